// Package public makes the cards that a whole channel reads and that belong to no match: shared cards, live leaderboards and recaps.
package public

import (
	"slices"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/say"
	"handplay/bot/say/kit"
	"handplay/games"
)

type (
	args   = games.Args
	number = games.Int
)

// Voice makes the cards in one language.
type Voice struct{ say.Voice }

// In returns the voice of a locale.
func In(locale chat.Locale) Voice { return Voice{say.In(locale)} }

// Shareable ends a card with a button that shares what another shows.
func (v Voice) Shareable(card chat.Card, shows button.Button) chat.Card {
	share := v.Press(games.Say("share.button", nil), chat.Ordinary, shows.Sharing())
	last := &card.Sections[len(card.Sections)-1]
	if n := len(last.Buttons); n > 0 && len(last.Buttons[n-1]) < kit.RowWidth {
		last.Buttons[n-1] = append(last.Buttons[n-1], share)
	} else {
		last.Buttons = append(last.Buttons, []chat.Button{share})
	}
	return card
}

// Shared puts a card under its sharer's name. It pings nobody, and cannot be shared again.
func (v Voice) Shared(card chat.Card, sharer string) chat.Card {
	credit := args{"Player": kit.Person(sharer)}
	card = without(card, button.Share)
	card.Sections = slices.Insert(card.Sections, 0, chat.Section{Size: chat.Small, Lines: []chat.Line{v.Line("share.by", credit)}})
	if card.Notify = nil; card.Spoken != "" {
		card.Spoken += "\n" + v.Text("share.by", credit)
	}
	return card
}

func without(card chat.Card, action button.Action) chat.Card {
	for i := range card.Sections {
		var rows [][]chat.Button
		for _, row := range card.Sections[i].Buttons {
			if row = slices.DeleteFunc(row, func(b chat.Button) bool {
				does, _ := button.Decode(b.ID)
				return does.Action == action
			}); len(row) > 0 {
				rows = append(rows, row)
			}
		}
		card.Sections[i].Buttons = rows
	}
	card.Sections = kit.Sections(card.Sections...)
	return card
}
