package board

import (
	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/picture"
	"handplay/games"
	"handplay/store"
)

// Rules is a game under the terms of a server, or of the match or event with the ID.
type Rules struct {
	Game    games.Game
	Variant games.Variant
	Terms   store.Terms
	ID      store.ID
}

// Rules shows one page, counted from zero: three illustrated steps, then the detail, then any chart.
func (v Voice) Rules(r Rules, at int) chat.Card {
	info, guide := r.Game.Info(), r.Variant.HowToPlay()
	chart, charted := r.Variant.Chart()
	pages := 1 + len(guide.Pages)
	if charted {
		pages++
	}
	at = max(0, min(at, pages-1))
	card := v.Titled(v.Text("help.rules_title", args{"Game": info.Title()}))
	card.Footer = v.Text("help.page", args{"Number": number(at + 1), "Most": number(pages)})
	var page page
	switch {
	case at == 0:
		for _, step := range guide.Steps {
			page.add(chat.Large, v.Writer.Line(step.Hands))
			page.add(chat.Body, v.Writer.Line(step.Caption))
		}
	case at > len(guide.Pages):
		page.add(chat.Small, v.Line("help.chart", nil))
		card.Picture = picture.Chart(v.Writer, chart)
	default:
		page.add(chat.Body, v.Lines(guide.Pages[at-1]...)...)
	}
	if at == len(guide.Pages) {
		page.divide(chat.Small, v.stakes(r.Game, r.Terms, games.Say("terms.host", nil))...)
	}
	var buttons []chat.Button
	if _, solvable := r.Variant.(games.Solvable); solvable {
		buttons = append(buttons, v.Run(games.Say("button.practise_any", nil), chat.Primary, chat.CmdPractice, string(info.ID)))
	}
	turn := func(label games.MessageID, to int) {
		if 0 <= to && to < pages {
			buttons = append(buttons, v.Press(games.Say(label, nil), chat.Ordinary, button.Button{Action: button.RulesPage, ID: r.ID, N: to, Arg: string(info.ID)}))
		}
	}
	turn("button.back", at-1)
	turn("button.more", at+1)
	page.offer(buttons)
	card.Sections = page
	return card
}
