package kit

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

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
			if known[player] = names.Clean(identity.NameOn(server)); known[player] == "" {
				known[player] = v.Text("name.unknown", args{"Number": number(player)})
			}
		}
	}
	ours := []string{v.Text("name.computer", nil), v.Text("name.forgotten", nil)}
	people := make(People, len(known))
	for player, name := range names.Apart(known, names.Longest, ours...) {
		people[player] = &store.Identity{User: roster[player].User, Name: name}
	}
	return people
}

// Shortened returns people's names in at most width characters, and still apart.
func (v Voice) Shortened(people People, width int) map[store.PlayerNo]string {
	known := make(map[store.PlayerNo]string, len(people))
	for player, identity := range people {
		if identity != nil {
			known[player] = string(v.Shown(people, player))
		}
	}
	return names.Apart(known, width)
}

// Name is a player's name on a server with nothing added, as for a spreadsheet.
func (v Voice) Name(server store.ServerID, roster map[store.PlayerNo]*store.Identity, player store.PlayerNo) string {
	if identity := roster[player]; identity != nil && identity.NameOn(server) != "" {
		return identity.NameOn(server)
	}
	return string(v.Shown(roster, player))
}

// Person is someone's name where it stands alone in a sentence.
func Person(name string) games.Value {
	if name = names.Clean(name); name == "" {
		return games.Say("name.someone", nil)
	}
	return literal(names.Isolate(name))
}

// Users lists the accounts of those players who have one.
func (p People) Users(players []store.PlayerNo) []chat.UserID {
	var users []chat.UserID
	for _, player := range players {
		if identity := p[player]; identity != nil {
			users = append(users, chat.UserID(identity.User))
		}
	}
	return users
}

// Shown is a player's name as a card shows it.
func (v Voice) Shown(people People, player store.PlayerNo) literal {
	identity := people[player]
	switch {
	case player == 0:
		return literal(v.Text("name.computer", nil))
	case identity == nil:
		return literal(v.Text("name.forgotten", nil))
	case identity.Name == "":
		return literal(v.Text("name.unknown", args{"Number": number(player)}))
	}
	return literal(identity.Name)
}

// Mention is a player as a value.
func (v Voice) Mention(people People, player store.PlayerNo) prose.Run {
	name := string(v.Shown(people, player))
	if identity := people[player]; identity != nil {
		return prose.Run{Run: chat.Mention{ID: chat.UserID(identity.User), Name: name}}
	}
	return prose.Run{Run: chat.Strong(name)}
}

// Mentions lists players.
func (v Voice) Mentions(people People, players []store.PlayerNo) games.List {
	return ListOf(games.And, players, func(player store.PlayerNo) games.Value { return v.Mention(people, player) })
}

// Seated returns a voice that knows who sits in each seat.
func (v Voice) Seated(people People, players []store.PlayerNo) Voice {
	v.Writer.Seats = make([]chat.Run, len(players))
	computers := 0
	for i, player := range players {
		if player == 0 {
			computers++
		}
		if player == 0 && computers > 1 {
			v.Writer.Seats[i] = chat.Strong(v.Text("name.another_computer", args{"Number": number(computers)}))
		} else {
			v.Writer.Seats[i] = v.Mention(people, player).Run
		}
	}
	return v
}

// briefName is the most characters of a name in a sentence on a board.
const briefName = 12

// Brief returns a Seated voice that gives the players short names in place of mentions.
func (v Voice) Brief(people People, players []store.PlayerNo) Voice {
	var short map[store.PlayerNo]string
	seats := slices.Clone(v.Writer.Seats)
	for _, seat := range seats {
		if mention, ok := seat.(chat.Mention); ok && short == nil && utf8.RuneCountInString(mention.Name) > briefName {
			short = v.firstNames(people)
		}
	}
	for i, seat := range seats {
		if mention, ok := seat.(chat.Mention); ok {
			seats[i] = chat.Strong(cmp.Or(short[players[i]], mention.Name))
		}
	}
	v.Writer.Seats = seats
	return v
}

// firstNames cuts each long name to its first word, unless someone could then be taken for another.
func (v Voice) firstNames(people People) map[store.PlayerNo]string {
	const shortestWord = 4
	first := make(map[store.PlayerNo]string, len(people))
	for player := range people {
		name := names.Clean(string(v.Shown(people, player)))
		if word, _, _ := strings.Cut(name, " "); utf8.RuneCountInString(name) > briefName && utf8.RuneCountInString(word) >= shortestWord {
			name = word
		}
		first[player] = prose.Clip(name, briefName)
	}
	apart := names.Apart(first, briefName, v.Text("name.computer", nil))
	if maps.EqualFunc(apart, first, func(shown, name string) bool { return shown == names.Isolate(name) }) {
		return apart
	}
	return v.Shortened(people, briefName)
}
