package render

import (
	"slices"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/standings"
	"handplay/games"
)

// Home is a player's own page.
type Home struct {
	Matches []PlayerMatch
	Careers []standings.Career
	Admin   bool
}

// Home shows the page, with the matches that await the player first.
func (r Renderer) Home(h Home) chat.Card {
	more := slices.Concat([]chat.Button{r.PuzzleButton(chat.Ordinary)}, r.commandButtons(chat.CmdLeaderboard, chat.CmdSettings), r.Buttons(0, button.Refresh))
	top := chat.Section{Buttons: [][]chat.Button{r.newGameButtons(true), more}}
	if len(h.Matches) == 0 {
		top.Lines = []chat.Line{r.Line("home.welcome", nil)}
	}
	card := r.Titled("", top)
	for _, awaited := range []bool{true, false} {
		for _, m := range h.Matches {
			if m.Awaited() == awaited {
				card.Sections = append(card.Sections, r.onHome(m))
			}
		}
	}
	var strengths []games.Value
	for _, c := range h.Careers {
		if c.Standing != nil {
			strengths = append(strengths, games.Say("home.strength_in", games.Args{"Game": c.Game.Info().Title(), "Strength": games.Int(c.Strength)}))
		}
	}
	if strengths != nil {
		card.Sections = append(card.Sections, chat.Section{Size: chat.Small, Lines: []chat.Line{r.Line("home.strengths", games.Args{"Strengths": games.Commas.Of(strengths...)})}})
	}
	if h.Admin {
		card.Sections = append(card.Sections, chat.Section{Size: chat.Small, Lines: []chat.Line{r.Line("home.for_admins", nil)}, Buttons: Rows([]chat.Button{r.SetupButton()})})
	}
	return card
}

func (r Renderer) onHome(m PlayerMatch) chat.Section {
	var against games.Value
	switch others := slices.Delete(r.Match(m.Match).Names(), int(m.Seat-1), int(m.Seat)); len(others) {
	case 0:
		against = games.Say("home.lobby", nil)
	case 1:
		against = games.Literal(others[0])
	default:
		against = games.Say("stats.others", games.Args{"Count": games.Int(len(others))})
	}
	label, style := games.Say("button.view", nil), chat.Ordinary
	if m.Awaited() {
		label, style = games.Say("button.your_move", nil), chat.Primary
	}
	section := r.Section("home.match", games.Args{"Game": m.Game.Info().Title(), "Opponent": against})
	section.Beside = new(r.Button(label, style, button.Button{Action: button.Open, ID: m.Contest.ID}))
	return section
}
