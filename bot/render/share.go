package render

import (
	"slices"

	"handplay/bot/button"
	"handplay/bot/chat"

	"handplay/games"
)

// Shareable ends a card with a button that shares what another shows.
func (r Renderer) Shareable(card chat.Card, shows button.Button) chat.Card {
	share := r.Button(games.Say("share.button", nil), chat.Ordinary, shows.Sharing())
	last := &card.Sections[len(card.Sections)-1]
	if n := len(last.Buttons); n > 0 && len(last.Buttons[n-1]) < RowWidth {
		last.Buttons[n-1] = append(last.Buttons[n-1], share)
	} else {
		last.Buttons = append(last.Buttons, []chat.Button{share})
	}
	return card
}

// Shared puts a card under its sharer's name. It pings nobody, and cannot be shared again.
func (r Renderer) Shared(card chat.Card, sharer string) chat.Card {
	credit := games.Args{"Player": Person(sharer)}
	card = without(card, button.Share)
	card.Sections = slices.Insert(card.Sections, 0, chat.Section{Size: chat.Small, Lines: []chat.Line{r.Line("share.by", credit)}})
	if card.Notify = nil; card.Spoken != "" {
		card.Spoken += "\n" + r.Text("share.by", credit)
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
	card.Sections = Sections(card.Sections...)
	return card
}
