package render

import (
	"slices"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/prose"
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
	section.Beside = new(r.Button(label, style, button.Button{Action: button.Open, ID: m.Venue.ID}))
	return section
}

func (r Renderer) form(b button.Button, title games.Phrase, submit games.MessageID) chat.Form {
	const longest = 24
	return chat.Form{ID: b.Encode(), Title: prose.Clip(r.Writer.Text(title), longest), Submit: prose.Clip(r.Text(submit, nil), longest)}
}

// ChallengeForm asks what /hands challenge would.
func (r Renderer) ChallengeForm(catalog games.Catalog) chat.Form {
	var choices []chat.Choice
	for _, game := range catalog {
		choices = append(choices, r.ScopeChoice(game))
	}
	form := r.form(button.Button{Action: button.ChallengeForm}, games.Say("button.new_challenge", nil), "button.challenge")
	form.Fields = []chat.Field{
		{Name: string(chat.OptOpponent), Label: r.Text("home.opponents", nil), Help: r.Text("home.opponents_help", nil), Kind: chat.PeopleField, Optional: true},
		{Name: string(chat.OptGame), Label: r.Text("home.game", nil), Kind: chat.MenuField, Choices: choices, Value: choices[0].Value},
		{Name: PlaceField, Label: r.Text("home.channel", nil), Help: r.Text("home.channel_help", nil), Kind: chat.ChannelField},
		{Name: string(chat.OptRules), Label: r.Text("home.rules", nil), Help: r.Text("home.rules_help", nil), Kind: chat.TextField, Optional: true},
	}
	return form
}
