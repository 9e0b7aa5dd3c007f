// Package moderation makes the cards of a server's bans and moderators.
package moderation

import (
	"slices"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/say/kit"
	"handplay/games"
	"handplay/store"
)

const pageSize = 6

// Words is how one of a server's lists of people is told.
type Words struct {
	action             button.Action
	title, empty, drop games.MessageID
	added, dropped     func(player games.Value) games.Phrase
}

// The lists.
var (
	Bans = Words{
		button.Bans, "moderation.bans", "moderation.no_bans", "moderation.unban",
		func(player games.Value) games.Phrase {
			return games.Say("moderation.banned", games.Args{"Player": player})
		},
		func(player games.Value) games.Phrase {
			return games.Say("moderation.unbanned", games.Args{"Player": player})
		},
	}
	Moderators = Words{
		button.Moderators, "moderation.moderators", "moderation.no_moderators", "moderation.dismiss",
		func(player games.Value) games.Phrase {
			return games.Say("moderation.appointed", games.Args{"Player": player})
		},
		func(player games.Value) games.Phrase {
			return games.Say("moderation.dismissed", games.Args{"Player": player})
		},
	}
)

// Page is some of a list. Number counts from zero.
type Page struct {
	Players      []store.PlayerNo
	Number, Last int
}

// PageOf returns the page of a list that is nearest to a number.
func PageOf(players []store.PlayerNo, number int) Page {
	pages := slices.Collect(slices.Chunk(players, pageSize))
	if len(pages) == 0 {
		return Page{}
	}
	number = max(0, min(number, len(pages)-1))
	return Page{pages[number], number, len(pages) - 1}
}

func (w Words) dropButton(v kit.Voice, player store.PlayerNo) chat.Button {
	return v.Press(games.Say(w.drop, nil), chat.Ordinary, button.Button{Action: w.action, ID: store.ID(player)})
}

func (w Words) pageButton(v kit.Voice, label games.MessageID, page int) chat.Button {
	return v.Press(games.Say(label, nil), chat.Ordinary, button.Button{Action: w.action, N: page})
}

// Added confirms that someone is on the list, and offers to undo it.
func (w Words) Added(locale chat.Locale, player store.PlayerNo, name string) chat.Card {
	v := kit.In(locale)
	return v.Paragraph(v.Lines(w.added(kit.Person(name))), w.dropButton(v, player), w.pageButton(v, w.title, 0))
}

// Dropped confirms that someone is off the list.
func (w Words) Dropped(locale chat.Locale, name string) chat.Card {
	v := kit.In(locale)
	return v.Paragraph(v.Lines(w.dropped(kit.Person(name))), w.pageButton(v, w.title, 0))
}

// List shows a page, with a button beside each name that takes it off.
func (w Words) List(locale chat.Locale, page Page, people kit.People) chat.Card {
	v := kit.In(locale)
	if len(page.Players) == 0 {
		return v.Answer(w.empty, nil)
	}
	card := v.Titled(v.Text(w.title, nil))
	for _, player := range page.Players {
		card.Sections = append(card.Sections, chat.Section{Lines: []chat.Line{{v.Mention(people, player).Run}}, Beside: new(w.dropButton(v, player))})
	}
	var turns []chat.Button
	if page.Number > 0 {
		turns = append(turns, w.pageButton(v, "button.previous", page.Number-1))
	}
	if page.Number < page.Last {
		turns = append(turns, w.pageButton(v, "button.next", page.Number+1))
	}
	if turns != nil {
		card.Sections = append(card.Sections, chat.Section{Buttons: kit.Rows(turns)})
		card.Footer = v.Text("help.page", games.Args{"Number": games.Int(page.Number + 1), "Most": games.Int(page.Last + 1)})
	}
	return card
}
