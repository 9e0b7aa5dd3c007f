// Package people keeps accounts: who someone is, what they have chosen, whom
// they have blocked, and what little is left once they ask to be forgotten.
package people

import (
	"cmp"
	"errors"
	"hash/fnv"
	"slices"

	"handplay/bot/chat"
	"handplay/bot/prose"
	"handplay/bot/refusal"
	"handplay/bot/txn"
	"handplay/store"
)

// inputsRemembered is how many of a player's inputs are known again by their ids.
const inputsRemembered = 12

// ErrRepeat is a second delivery of an input that has been applied.
var ErrRepeat = errors.New("repeated input")

// Actor is a person doing one thing.
type Actor struct {
	chat.User
	// Server is where they do it. It has no ID in a DM that belongs to no server.
	Server  store.ServerKey
	Channel store.ChannelID
	// Input recognises the same deed if it is delivered again.
	Input store.SeenInput
}

// ActorOf returns who sent an input.
func ActorOf(in *chat.Input) Actor {
	hash := fnv.New64a()
	hash.Write([]byte(in.ID))
	return Actor{
		User:    in.User,
		Server:  store.ServerKey{Platform: store.Platform(in.Platform), ID: store.ServerID(in.Server)},
		Channel: store.ChannelID(in.Channel),
		Input:   store.SeenInput{Hash: hash.Sum64(), At: store.TimeOf(in.Time)},
	}
}

// Among returns which of some named players the actor is, or zero.
func (a Actor) Among(roster txn.Roster, players ...store.PlayerNo) store.PlayerNo {
	return roster.Find(store.UserID(a.ID), players...)
}

// NameOf is what a refusal calls a user.
func NameOf(user chat.User) string { return prose.CleanName(cmp.Or(user.Nickname, user.Name)) }

// Number returns a user's number, or zero for a stranger.
func Number(r *txn.Reader, user chat.User) (store.PlayerNo, error) {
	numbers, err := r.Store.Accounts(r.Platform, store.UserID(user.ID))
	if err != nil {
		return 0, err
	}
	return numbers[0], nil
}

// Account reads a user's record, or nil for a stranger.
func Account(r *txn.Reader, user chat.User) (*store.Player, error) {
	number, err := Number(r, user)
	if number == 0 {
		return nil, err
	}
	players, err := r.Store.Players(number)
	if err != nil {
		return nil, err
	}
	return players[0], nil
}

// Enrol returns the records of the actor and then of the others, all different
// people, making any that are new. It stops an input that was applied before.
func Enrol(u *txn.Update, actor Actor, others ...chat.User) ([]*store.Player, error) {
	users := append([]chat.User{actor.User}, others...)
	ids := make([]store.UserID, len(users))
	for i, user := range users {
		ids[i] = store.UserID(user.ID)
	}
	numbers, err := u.Tx.Accounts(u.Platform, ids...)
	if err != nil {
		return nil, err
	}
	players, err := u.Players(numbers...)
	if err != nil {
		return nil, err
	}
	for i, user := range users {
		if players[i] == nil {
			if players[i], err = create(u, ids[i]); err != nil {
				return nil, err
			}
		}
		Refresh(u, players[i], user, actor.Server.ID)
	}
	return players, Deduplicate(u, actor, players[0])
}

func create(u *txn.Update, user store.UserID) (*store.Player, error) {
	id, err := u.Tx.NewID()
	if err != nil {
		return nil, err
	}
	player := &store.Player{No: store.PlayerNo(id), Identity: store.Identity{Platform: u.Platform, User: user}}
	u.SetPlayer(player.No, player)
	u.SavePlayer(player)
	return player, inherit(u, player)
}

// AddServer notes that a server knows a player.
func AddServer(u *txn.Update, player *store.Player, server store.ServerID) {
	if !slices.Contains(player.Servers, server) {
		player.Servers = append(player.Servers, server)
		u.SavePlayer(player)
	}
}

// Refresh notes what a player is now called on a server, that the server knows them, and their client's language.
func Refresh(u *txn.Update, player *store.Player, user chat.User, server store.ServerID) {
	AddServer(u, player, server)
	noteLocale(u, player, user)
	name, nickname := prose.CleanName(user.Name), prose.CleanName(user.Nickname)
	username := cmp.Or(prose.CleanName(user.Username), player.Username)
	if user.Name == "" || name == player.Name && username == player.Username && nickname == player.Nicknames[server] {
		return
	}
	player.Name, player.Username = name, username
	delete(player.Nicknames, server)
	if nickname != "" {
		if player.Nicknames == nil {
			player.Nicknames = map[store.ServerID]string{}
		}
		player.Nicknames[server] = nickname
	}
	u.SavePlayer(player)
}

// NoteLocale keeps the language of a named actor's client, for their DMs. Unless that has changed, it reads nothing.
func NoteLocale(u *txn.Update, actor Actor, number store.PlayerNo) error {
	if known := u.Roster[number]; known == nil || actor.Locale == "" || string(actor.Locale) == known.ClientLocale {
		return nil
	}
	player, err := u.Player(number)
	if player != nil {
		noteLocale(u, player, actor.User)
	}
	return err
}

func noteLocale(u *txn.Update, player *store.Player, user chat.User) {
	if locale := string(user.Locale); locale != "" && locale != player.ClientLocale {
		player.ClientLocale = locale
		u.SavePlayer(player)
	}
}

// CheckNew stops an input that was applied before, or that is too old for anyone to tell.
func CheckNew(actor Actor, player *store.Player) error {
	if slices.ContainsFunc(player.Seen, func(seen store.SeenInput) bool { return seen.Hash == actor.Input.Hash }) {
		return ErrRepeat
	}
	if actor.Input.At < player.SeenSince {
		return refusal.TooLate
	}
	return nil
}

// Deduplicate lets the actor's input change something only this one time. A press on
// a move needs no such record: its turn number already makes a repeat harmless.
func Deduplicate(u *txn.Update, actor Actor, player *store.Player) error {
	if err := CheckNew(actor, player); err != nil {
		return err
	}
	if len(player.Seen) == inputsRemembered {
		// The bound is just past the input that is let go, but never past the present: a clock may stand still.
		player.SeenSince = max(player.SeenSince, min(player.Seen[0].At+1, actor.Input.At))
		player.Seen = player.Seen[1:]
	}
	player.Seen = append(player.Seen, actor.Input)
	NoteMissingRoles(u, player, actor.User, actor.Server.ID)
	u.SavePlayer(player)
	return nil
}

// DeduplicateAs is Once for an actor whose number is known.
func DeduplicateAs(u *txn.Update, actor Actor, number store.PlayerNo) error {
	player, err := u.Player(number)
	if player == nil {
		return cmp.Or[error](err, refusal.AlreadyOver)
	}
	return Deduplicate(u, actor, player)
}

// DropTitles takes away what a player has won on a server.
func DropTitles(u *txn.Update, player *store.Player, server store.ServerID) {
	player.Titles = slices.DeleteFunc(player.Titles, func(title store.Title) bool { return title.Server == server })
	u.SavePlayer(player)
}

// TitleIn returns a player's tournament wins in one game on one server.
func TitleIn(player *store.Player, server store.ServerID, game store.GameID) store.Title {
	for _, title := range player.Titles {
		if title.Server == server && title.Game == game {
			return title
		}
	}
	return store.Title{Server: server, Game: game}
}

// AwardTitle adds one to a player's tournament wins, and makes them the server's champion.
func AwardTitle(u *txn.Update, player *store.Player, key store.ServerKey, game store.GameID) error {
	title := TitleIn(player, key.ID, game)
	player.Titles = txn.Without(player.Titles, title)
	title.Count, title.Latest = title.Count+1, u.Now
	player.Titles = append(player.Titles, title)
	u.SavePlayer(player)
	server, err := u.LockServer(key)
	if server != nil {
		server.Champion = player.No
		u.SaveServer(server)
	}
	return err
}

// RemoveServer takes a server that is being purged out of its members' records, and erases those who knew no other.
func RemoveServer(u *txn.Update, server store.ServerID, members []store.PlayerNo) error {
	players, err := u.Players(members...)
	for _, player := range txn.Without(players, nil) {
		player.Servers = txn.Without(player.Servers, server)
		delete(player.Nicknames, server)
		player.Grants = slices.DeleteFunc(player.Grants, func(grant store.Grant) bool { return grant.Server == server })
		if len(player.Servers) > 0 {
			DropTitles(u, player, server)
			continue
		}
		u.Changes.DropPlayers = append(u.Changes.DropPlayers, player.No)
		// A block holds on every server.
		blocked, err := u.Tx.IsBlocked(player.No)
		if blocked {
			err = leaveTombstone(u, player)
		}
		if err != nil {
			return err
		}
	}
	return err
}
