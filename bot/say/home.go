package say

import (
	"cmp"
	"slices"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/house"
	"handplay/bot/say/kit"
	"handplay/bot/say/prose"
	"handplay/bot/standings"
	"handplay/games"
)

// Home is a player's own page.
type Home struct {
	Matches []Mine
	Careers []standings.Career
	Catalog games.Catalog
	Admin   bool
}

// Home shows the page, with the matches that await the player first.
func (v Voice) Home(h Home) chat.Card {
	buttons := append(v.On(0, button.ChallengeForm, button.Refresh), v.PuzzleButton(chat.Ordinary))
	top := chat.Section{Buttons: kit.Rows(append(buttons, v.commandButtons(chat.CmdLeaderboard)...))}
	if len(h.Matches) == 0 {
		top.Lines = []line{v.Line("home.welcome", nil)}
	}
	card := v.Titled("", top)
	for _, awaited := range []bool{true, false} {
		for _, m := range h.Matches {
			if m.Awaited() == awaited {
				card.Sections = append(card.Sections, v.onHome(m))
			}
		}
	}
	var strengths []games.Value
	for _, c := range h.Careers {
		if c.Standing != nil {
			strengths = append(strengths, games.Say("home.strength_in", args{"Game": c.Game.Info().Title(), "Strength": number(c.Strength)}))
		}
	}
	if strengths != nil {
		card.Sections = append(card.Sections, chat.Section{Size: chat.Small, Lines: []line{v.Line("home.strengths", args{"Strengths": games.Commas.Of(strengths...)})}})
	}
	if h.Admin {
		forms := []chat.Button{v.Press(games.Say("home.all_games", nil), chat.Ordinary, rulesFormButton(nil))}
		for _, game := range h.Catalog {
			forms = append(forms, v.Press(scopeTitle(game), chat.Ordinary, rulesFormButton(game)))
		}
		card.Sections = append(card.Sections, chat.Section{Size: chat.Small, Lines: []line{v.Line("home.house_rules", nil)}, Buttons: kit.Rows(forms)})
	}
	return card
}

func (v Voice) onHome(m Mine) chat.Section {
	var against games.Value
	switch others := slices.Delete(v.Match(m.Match).Names(), int(m.Seat-1), int(m.Seat)); len(others) {
	case 0:
		against = games.Say("home.lobby", nil)
	case 1:
		against = literal(others[0])
	default:
		against = games.Say("stats.others", args{"Count": number(len(others))})
	}
	label, style := games.Say("button.view", nil), chat.Ordinary
	if m.Awaited() {
		label, style = games.Say("button.your_move", nil), chat.Primary
	}
	section := v.Section("home.match", args{"Game": m.Game.Info().Title(), "Opponent": against})
	section.Beside = new(v.Press(label, style, button.Button{Action: button.Open, ID: m.Venue.ID}))
	return section
}

func rulesFormButton(game games.Game) button.Button {
	return button.Button{Action: button.RulesForm, Arg: string(house.Scope(game))}
}

// PlaceField is the name of the challenge form's channel field.
const PlaceField = "channel"

func (v Voice) form(b button.Button, title phrase, submit games.MessageID) chat.Form {
	const longest = 24
	return chat.Form{ID: b.Encode(), Title: prose.Clip(v.Writer.Text(title), longest), Submit: prose.Clip(v.Text(submit, nil), longest)}
}

// ChallengeForm asks what /hands challenge would.
func (v Voice) ChallengeForm(catalog games.Catalog) chat.Form {
	var choices []chat.Choice
	for _, game := range catalog {
		choices = append(choices, v.ScopeChoice(game))
	}
	form := v.form(button.Button{Action: button.ChallengeForm}, games.Say("button.new_challenge", nil), "button.challenge")
	form.Fields = []chat.Field{
		{Name: string(chat.OptOpponent), Label: v.Text("home.opponents", nil), Help: v.Text("home.opponents_help", nil), Kind: chat.People, Optional: true},
		{Name: string(chat.OptGame), Label: v.Text("home.game", nil), Kind: chat.Menu, Choices: choices, Value: choices[0].Value},
		{Name: PlaceField, Label: v.Text("home.channel", nil), Help: v.Text("home.channel_help", nil), Kind: chat.Place},
		{Name: string(chat.OptRules), Label: v.Text("home.rules", nil), Help: v.Text("home.rules_help", nil), Kind: chat.Words, Optional: true},
	}
	return form
}

// Unset is the choice, in a form of house rules, that leaves a rule at its default.
const Unset = "default"

// RulesForm offers a scope's rules. Only those that the server has set are filled in.
func (v Voice) RulesForm(game games.Game, set, inForce games.Settings) chat.Form {
	form := v.form(rulesFormButton(game), games.Say("home.rules_for", args{"Game": scopeTitle(game)}), "button.save")
	for _, rule := range house.RulesFor(game) {
		field := chat.Field{Name: rule.Name, Label: rule.Name, Kind: chat.Words, Value: set[rule.Name], Optional: true}
		help := []phrase{games.Say(rule.Help, nil)}
		if value, ok := inForce[rule.Name]; ok {
			help = append(help, games.Say("home.rule_now", args{"Value": ruleValue(value)}))
		}
		if rule.Kind == games.Choice || rule.Kind == games.Toggle {
			field.Kind, field.Value = chat.Menu, cmp.Or(field.Value, Unset)
			field.Choices = []chat.Choice{{Label: v.Text("home.rule_unset", nil), Value: Unset}}
			for _, value := range rule.Examples() {
				field.Choices = append(field.Choices, chat.Choice{Label: value, Value: value})
			}
		} else {
			help = append(help, games.Say("home.rule_takes", args{"Allowed": rule.Allowed()}))
		}
		field.Help = v.Writer.Text(games.Together(help...))
		form.Fields = append(form.Fields, field)
	}
	return form
}
