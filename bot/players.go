package bot

import (
	"hash/fnv"
	"slices"
	"strings"
	"unicode"

	"handplay/bot/chat"
	"handplay/bot/say"
	"handplay/bot/say/prose"
	"handplay/store"
)

const (
	// maxOpen is how many matches one player may have joined at once.
	maxOpen = 10
	// maxName is Discord's own limit, which keeps every card within bounds.
	maxName = 32
	// inputsRemembered is how many of a player's inputs are known again by their ids.
	inputsRemembered = 12
	// listingsRemembered bounds what strangers can add to a player's record by inviting them.
	listingsRemembered = 20
)

// load returns players' records for changing, with nil for the computer and the forgotten.
func (u *update) load(numbers ...store.PlayerNo) ([]*store.Player, error) {
	if missing := unknownTo(u.players, numbers); len(missing) > 0 {
		records, err := u.tx.Players(missing...)
		if err != nil {
			return nil, err
		}
		for i, record := range records {
			u.remember(missing[i], record)
		}
	}
	players := make([]*store.Player, len(numbers))
	for i, number := range numbers {
		players[i] = u.players[number]
	}
	return players, nil
}

func (u *update) remember(number store.PlayerNo, player *store.Player) {
	if u.players == nil {
		u.players = map[store.PlayerNo]*store.Player{}
	}
	u.players[number], u.people[number] = player, nil
	if player != nil {
		u.people[number] = &player.Identity
	}
}

// sender returns the records of the input's sender and then of the others, all
// different people, making any that are new. It stops an input that was applied before.
func (u *update) sender(others ...chat.User) ([]*store.Player, error) {
	users := append([]chat.User{u.in.User}, others...)
	ids := make([]store.UserID, len(users))
	for i, user := range users {
		ids[i] = store.UserID(user.ID)
	}
	numbers, err := u.tx.Accounts(u.platform.name, ids...)
	if err != nil {
		return nil, err
	}
	players, err := u.load(numbers...)
	if err != nil {
		return nil, err
	}
	for i, user := range users {
		if players[i] == nil {
			id, err := u.tx.NewID()
			if err != nil {
				return nil, err
			}
			players[i] = &store.Player{No: store.PlayerNo(id), Identity: store.Identity{Platform: u.platform.name, User: ids[i]}}
			u.remember(players[i].No, players[i])
		}
		u.refresh(players[i], user)
	}
	return players, u.once(players[0])
}

// refresh notes a player's current name, and that this server knows them.
func (u *update) refresh(player *store.Player, user chat.User) {
	if name := cleanName(user.Name); name != "" && name != player.Name {
		player.Name = name
		u.savePlayer(player)
	}
	if server := store.ServerID(u.in.Server); !slices.Contains(player.Servers, server) {
		player.Servers = append(player.Servers, server)
		u.savePlayer(player)
	}
}

// cleanName keeps a name to one short line that cannot turn the text around it.
func cleanName(name string) string {
	visible := strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) {
			return ' '
		}
		return r
	}, name)
	return prose.Clip(strings.Join(strings.Fields(visible), " "), maxName)
}

func fingerprint(in *chat.Input) store.SeenInput {
	hash := fnv.New64a()
	hash.Write([]byte(in.ID))
	return store.SeenInput{Hash: hash.Sum64(), At: store.TimeOf(in.Time)}
}

// checkNew stops an input that was applied before, or that is too old for anyone to tell.
func checkNew(player *store.Player, in *chat.Input) error {
	this := fingerprint(in)
	if slices.ContainsFunc(player.Seen, func(seen store.SeenInput) bool { return seen.Hash == this.Hash }) {
		return errRepeat
	}
	if this.At < player.SeenSince {
		return no(say.TooLate)
	}
	return nil
}

// once lets the input change something only this one time. A press on a move
// needs no such record: its turn number already makes a repeat harmless.
func (u *update) once(player *store.Player) error {
	if err := checkNew(player, u.in); err != nil {
		return err
	}
	if len(player.Seen) == inputsRemembered {
		player.SeenSince = max(player.SeenSince, player.Seen[0].At)
		player.Seen = player.Seen[1:]
	}
	player.Seen = append(player.Seen, fingerprint(u.in))
	u.savePlayer(player)
	return nil
}

func checkRoom(player *store.Player) error {
	if len(player.Open) >= maxOpen {
		return refuse(say.In("").TooManyOpen(maxOpen))
	}
	return nil
}

func (u *update) occupy(player *store.Player, match store.ID) {
	include(&player.Open, match)
	u.savePlayer(player)
}

// list notes that a challenge or an event names a player, so that forgetting them can reach it.
func (u *update) list(player *store.Player, id store.ID) {
	player.Listed = player.Listed[max(0, len(player.Listed)-listingsRemembered+1):]
	include(&player.Listed, id)
	u.savePlayer(player)
}

// free takes a match off the players' lists.
func (u *update) free(match store.ID, numbers ...store.PlayerNo) error {
	players, err := u.load(numbers...)
	for _, player := range players {
		if player != nil && slices.Contains(player.Open, match) {
			player.Open = without(player.Open, match)
			u.savePlayer(player)
		}
	}
	return err
}
