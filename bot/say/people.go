package say

import (
	"slices"

	"handplay/bot/chat"
	"handplay/bot/names"
	"handplay/bot/say/prose"
	"handplay/games"
	"handplay/store"
)

// People names the players on a card. Someone who has been forgotten has no entry.
type People map[store.PlayerNo]*store.Identity

// People names some of a roster, or with none given all of it, as a server knows them and so that no two look alike.
func (v Voice) People(server store.ServerID, roster map[store.PlayerNo]*store.Identity, players ...store.PlayerNo) People {
	known := make(map[store.PlayerNo]string, len(players))
	for player, identity := range roster {
		if identity != nil && (players == nil || slices.Contains(players, player)) {
			known[player] = identity.NameOn(server)
		}
	}
	ours := []string{v.text("name.computer", nil), v.text("name.forgotten", nil), v.text("name.unknown", args{"Number": number(0)})}
	people := make(People, len(known))
	for player, name := range names.Apart(known, names.Longest, ours...) {
		people[player] = &store.Identity{User: roster[player].User, Name: name}
	}
	return people
}

// shortened returns people's names in at most width characters, and still apart.
func (v Voice) shortened(people People, width int) map[store.PlayerNo]string {
	known := make(map[store.PlayerNo]string, len(people))
	for player, identity := range people {
		if identity != nil {
			known[player] = string(v.name(people, player))
		}
	}
	return names.Apart(known, width)
}

// Name is a player's name on a server with nothing added, as for a spreadsheet.
func (v Voice) Name(server store.ServerID, roster map[store.PlayerNo]*store.Identity, player store.PlayerNo) string {
	if identity := roster[player]; identity != nil && identity.NameOn(server) != "" {
		return identity.NameOn(server)
	}
	return string(v.name(roster, player))
}

// person is someone's name where it stands alone in a sentence.
func person(name string) games.Value {
	if name = names.Clean(name); name == "" {
		return games.Say("name.someone", nil)
	}
	return literal(names.Isolate(name))
}

func (p People) users(players []store.PlayerNo) []chat.UserID {
	var users []chat.UserID
	for _, player := range players {
		if identity := p[player]; identity != nil {
			users = append(users, chat.UserID(identity.User))
		}
	}
	return users
}

func (v Voice) name(people People, player store.PlayerNo) literal {
	identity := people[player]
	switch {
	case player == 0:
		return literal(v.text("name.computer", nil))
	case identity == nil:
		return literal(v.text("name.forgotten", nil))
	case identity.Name == "":
		return literal(v.text("name.unknown", args{"Number": number(player)}))
	}
	return literal(identity.Name)
}

func (v Voice) mention(people People, player store.PlayerNo) prose.Run {
	name := string(v.name(people, player))
	if identity := people[player]; identity != nil {
		return prose.Run{Run: chat.Mention{ID: chat.UserID(identity.User), Name: name}}
	}
	return prose.Run{Run: chat.Strong(name)}
}

func (v Voice) mentions(people People, players []store.PlayerNo) games.List {
	return listOf(games.And, players, func(player store.PlayerNo) games.Value { return v.mention(people, player) })
}

// seated returns a voice that knows who sits in each seat.
func (v Voice) seated(people People, players []store.PlayerNo) Voice {
	v.writer.Seats = make([]chat.Run, len(players))
	computers := 0
	for i, player := range players {
		if player == 0 {
			computers++
		}
		if player == 0 && computers > 1 {
			v.writer.Seats[i] = chat.Strong(v.text("name.another_computer", args{"Number": number(computers)}))
		} else {
			v.writer.Seats[i] = v.mention(people, player).Run
		}
	}
	return v
}
