package say

import (
	"cmp"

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
	Tops    []Leaderboard
	Admin   bool
}

// Home shows the page.
func (v Voice) Home(h Home) chat.Card {
	top := v.Section("home.welcome", nil)
	top.Buttons = kit.Rows(v.On(0, button.ChallengeForm, button.Refresh))
	matches := v.Section("home.matches", nil)
	if len(h.Matches) == 0 {
		matches.Lines = append(matches.Lines, v.Line("home.no_matches", nil))
	}
	card := v.Titled(v.Text("help.title", nil), top, matches)
	for _, m := range h.Matches {
		card.Sections = append(card.Sections, v.onHome(m))
	}
	ratings := v.Section("home.ratings", nil)
	for _, record := range h.Careers {
		ratings.Lines = append(ratings.Lines, v.record(record, 0)...)
	}
	if len(ratings.Lines) == 1 {
		ratings.Lines = append(ratings.Lines, v.Line("stats.none_this_season", nil))
	}
	card.Sections = append(card.Sections, ratings)
	admin := []chat.Button{v.rulesFormButton(nil)}
	for _, board := range h.Tops {
		card.Sections = append(card.Sections, v.top(board))
		admin = append(admin, v.rulesFormButton(board.Game))
	}
	if h.Admin {
		card.Sections = append(card.Sections, chat.Section{Lines: []line{v.Line("home.house_rules", nil)}, Buttons: kit.Rows(admin)})
	}
	card.Footer = v.Text(strengthExplained, nil)
	return card
}

func (v Voice) onHome(m Mine) chat.Section {
	section := chat.Section{Lines: []line{v.Linked(v.Writer.Line(v.Status(m)), m.Venue)}}
	if m.Awaited() {
		var card chat.Card
		v.Match(m.Match).Table(&card, false)
		for _, part := range card.Sections {
			section.Lines, section.Buttons = append(section.Lines, part.Lines...), part.Buttons
		}
	}
	return section
}

func rulesFor(game games.Game) phrase {
	return games.Say("home.rules_for", args{"Game": scopeTitle(game)})
}

func (v Voice) rulesFormButton(game games.Game) chat.Button {
	return v.Press(rulesFor(game), chat.Ordinary, button.Button{Action: button.RulesForm, Arg: string(house.Scope(game))})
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
	form := v.form(button.Button{Action: button.RulesForm, Arg: string(house.Scope(game))}, rulesFor(game), "button.save")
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
