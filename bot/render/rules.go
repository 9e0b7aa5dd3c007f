package render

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
	// People names the author of any penalty.
	People People
	// ShowsPNG is set where the whole chart fits one page.
	ShowsPNG bool
}

// rulesPages lays out three illustrated steps, then the detail and the terms.
func (r Renderer) rulesPages(subject Rules) []page {
	const shortPage, usualStakes = 5, 2
	guide := subject.Variant.HowToPlay()
	pages := make([]page, 1+len(guide.Pages))
	for _, step := range guide.Steps {
		pages[0].add(chat.Large, r.Writer.Line(step.Hands))
		pages[0].add(chat.Body, r.Writer.Line(step.Caption))
	}
	for i, detail := range guide.Pages {
		// A list stays together, and paragraphs stand apart.
		if len(detail) > shortPage {
			pages[i+1].add(chat.Body, r.Lines(detail...)...)
			continue
		}
		for _, paragraph := range detail {
			pages[i+1] = append(pages[i+1], chat.Section{Lines: r.Lines(paragraph)})
		}
	}
	stakes := r.stakes(subject.Game, subject.Terms, r.author(subject.Terms, subject.People))
	if len(stakes) > usualStakes {
		return append(pages, page{{Lines: stakes}})
	}
	pages[len(pages)-1].divide(chat.Small, stakes...)
	return pages
}

// Rules shows one page, counted from zero.
func (r Renderer) Rules(subject Rules, at int) chat.Card {
	info, pages := subject.Game.Info(), r.rulesPages(subject)
	pictures := make([]*chat.Picture, len(pages))
	if chart, charted := subject.Variant.Chart(); charted {
		parts := []*chat.Picture{picture.Chart(r.Writer, chart)}
		if !subject.ShowsPNG {
			parts = picture.InPages(parts[0])
		}
		for _, part := range parts {
			pages, pictures = append(pages, page{r.Section("help.chart", nil)}), append(pictures, part)
		}
	}
	at = max(0, min(at, len(pages)-1))
	card := r.Titled(r.Text("help.rules_title", games.Args{"Game": info.Title()}))
	card.Footer = r.Text("help.page", games.Args{"Number": games.Int(at + 1), "Most": games.Int(len(pages))})
	card.Picture = pictures[at]
	var buttons []chat.Button
	if _, solvable := subject.Variant.(games.Solvable); solvable {
		buttons = append(buttons, r.CommandButton(games.Say("button.practise_any", nil), chat.Primary, chat.CmdPractice, string(info.ID)))
	}
	turn := func(label games.MessageID, to int) {
		if 0 <= to && to < len(pages) {
			buttons = append(buttons, r.Button(games.Say(label, nil), chat.Ordinary, button.Button{Action: button.RulesPage, ID: subject.ID, N: to, Arg: string(info.ID)}))
		}
	}
	turn("button.back", at-1)
	turn("button.more", at+1)
	pages[at].offer(buttons)
	card.Sections = pages[at]
	return card
}
