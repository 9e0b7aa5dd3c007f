package render

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"handplay/bot/chat"
	"handplay/bot/prose"
	"handplay/games"
	"handplay/store"
)

// People names the players on a card. Someone who has been forgotten has no entry.
type People map[store.PlayerNo]*store.Identity

// People names some of a roster, or with none given all of it, as a server knows them and so that no two look alike.
func (r Renderer) People(server store.ServerID, roster map[store.PlayerNo]*store.Identity, players ...store.PlayerNo) People {
	known := make(map[store.PlayerNo]string, len(players))
	for player, identity := range roster {
		if identity != nil && (players == nil || slices.Contains(players, player)) {
			if known[player] = prose.CleanName(identity.NameOn(server)); known[player] == "" {
				known[player] = r.Text("name.unknown", games.Args{"Number": games.Int(player)})
			}
		}
	}
	ours := []string{r.Text("name.computer", nil), r.Text("name.forgotten", nil)}
	people := make(People, len(known))
	for player, name := range prose.DistinctNames(known, prose.LongestName, ours...) {
		people[player] = &store.Identity{User: roster[player].User, Name: name, Username: roster[player].Username}
	}
	return people
}

// Shortened returns people's names in at most width characters, and still apart.
func (r Renderer) Shortened(people People, width int) map[store.PlayerNo]string {
	known := make(map[store.PlayerNo]string, len(people))
	for player, identity := range people {
		if identity != nil {
			known[player] = string(r.ShownName(people, player))
		}
	}
	return prose.DistinctNames(known, width)
}

// Name is a player's name on a server with nothing added, as for a spreadsheet.
func (r Renderer) Name(server store.ServerID, roster map[store.PlayerNo]*store.Identity, player store.PlayerNo) string {
	if identity := roster[player]; identity != nil && identity.NameOn(server) != "" {
		return identity.NameOn(server)
	}
	return string(r.ShownName(roster, player))
}

// Person is someone's name where it stands alone in a sentence.
func Person(name string) games.Value {
	if name = prose.CleanName(name); name == "" {
		return games.Say("name.someone", nil)
	}
	return games.Literal(prose.Isolate(name))
}

// Username returns a player's username, unless it could be taken for another player's name.
func (p People) Username(player store.PlayerNo) string {
	if p[player] == nil {
		return ""
	}
	for other, identity := range p {
		if other != player && identity != nil && strings.EqualFold(identity.Name, p[player].Username) {
			return ""
		}
	}
	return p[player].Username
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

// ShownName is a player's name as a card shows it.
func (r Renderer) ShownName(people People, player store.PlayerNo) games.Literal {
	identity := people[player]
	switch {
	case player == 0:
		return games.Literal(r.Text("name.computer", nil))
	case identity == nil:
		return games.Literal(r.Text("name.forgotten", nil))
	case identity.Name == "":
		return games.Literal(r.Text("name.unknown", games.Args{"Number": games.Int(player)}))
	}
	return games.Literal(identity.Name)
}

// Mention is a player as a value.
func (r Renderer) Mention(people People, player store.PlayerNo) prose.Span {
	name := string(r.ShownName(people, player))
	if identity := people[player]; identity != nil {
		return prose.Span{Span: chat.Mention{ID: chat.UserID(identity.User), Name: name}}
	}
	return prose.Span{Span: chat.Strong(name)}
}

// Mentions lists players.
func (r Renderer) Mentions(people People, players []store.PlayerNo) games.List {
	return ListOf(games.And, players, func(player store.PlayerNo) games.Value { return r.Mention(people, player) })
}

// WithSeats returns a renderer that knows who sits in each seat.
func (r Renderer) WithSeats(people People, players []store.PlayerNo) Renderer {
	r.Writer.Seats = make([]chat.Span, len(players))
	computers := 0
	for i, player := range players {
		if player == 0 {
			computers++
		}
		if player == 0 && computers > 1 {
			r.Writer.Seats[i] = chat.Strong(r.Text("name.another_computer", games.Args{"Number": games.Int(computers)}))
		} else {
			r.Writer.Seats[i] = r.Mention(people, player).Span
		}
	}
	return r
}

// briefName is the most characters of a name in a sentence on a board.
const briefName = 12

// WithShortNames makes a renderer from WithSeats give the players short names in place of mentions.
func (r Renderer) WithShortNames(people People, players []store.PlayerNo) Renderer {
	var short map[store.PlayerNo]string
	seats := slices.Clone(r.Writer.Seats)
	for _, seat := range seats {
		if mention, ok := seat.(chat.Mention); ok && short == nil && utf8.RuneCountInString(mention.Name) > briefName {
			short = r.firstNames(people)
		}
	}
	for i, seat := range seats {
		if mention, ok := seat.(chat.Mention); ok {
			seats[i] = chat.Strong(cmp.Or(short[players[i]], mention.Name))
		}
	}
	r.Writer.Seats = seats
	return r
}

// firstNames cuts each long name to its first word, unless someone could then be taken for another.
func (r Renderer) firstNames(people People) map[store.PlayerNo]string {
	const shortestWord = 4
	first := make(map[store.PlayerNo]string, len(people))
	for player := range people {
		name := prose.CleanName(string(r.ShownName(people, player)))
		if word, _, _ := strings.Cut(name, " "); utf8.RuneCountInString(name) > briefName && utf8.RuneCountInString(word) >= shortestWord {
			name = word
		}
		first[player] = prose.Clip(name, briefName)
	}
	apart := prose.DistinctNames(first, briefName, r.Text("name.computer", nil))
	if maps.EqualFunc(apart, first, func(shown, name string) bool { return shown == prose.Isolate(name) }) {
		return apart
	}
	return r.Shortened(people, briefName)
}
