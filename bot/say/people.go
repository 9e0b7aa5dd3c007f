package say

import (
	"handplay/bot/chat"
	"handplay/bot/say/prose"
	"handplay/games"
	"handplay/store"
)

// People names the players on a card. Someone who has been forgotten has no entry.
type People map[store.PlayerNo]*store.Identity

// Name is the player's name as plain text, in English where they have none of their own.
func (p People) Name(player store.PlayerNo) string { return string(In("").name(p, player)) }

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
