package say

import (
	"cmp"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/house"
	"handplay/games"
)

// Home is a player's own page.
type Home struct {
	Matches []Mine
	Records []Record
	Tops    []Leaderboard
	Admin   bool
}

// Card shows the page.
func (h Home) Card() chat.Card {
	card := titled("Handplay", chat.Section{
		Lines:   []line{{text("Challenge someone here, or type "), code("/hands"), text(" in any channel.")}},
		Buttons: [][]chat.Button{{on(0, "New challenge", chat.Primary, button.ChallengeForm), on(0, "Refresh", chat.Ordinary, button.Refresh)}},
	})
	matches := chat.Section{Lines: []line{{strong("Your open matches")}}}
	if len(h.Matches) == 0 {
		matches.Lines = append(matches.Lines, line{text("None just now.")})
	}
	card.Sections = append(card.Sections, matches)
	for _, m := range h.Matches {
		card.Sections = append(card.Sections, m.onHome())
	}
	ratings := chat.Section{Lines: []line{{strong("Your ratings")}}}
	for _, record := range h.Records {
		ratings.Lines = append(ratings.Lines, record.lines(0)...)
	}
	if len(ratings.Lines) == 1 {
		ratings.Lines = append(ratings.Lines, line{text("No rated matches this season.")})
	}
	card.Sections = append(card.Sections, ratings)
	admin := []chat.Button{rulesFormButton(nil)}
	for _, board := range h.Tops {
		card.Sections = append(card.Sections, board.top())
		admin = append(admin, rulesFormButton(board.Game))
	}
	if h.Admin {
		card.Sections = append(card.Sections, chat.Section{Lines: []line{{strong("House rules")}}, Buttons: rows(admin)})
	}
	card.Footer = pointsExplained
	return card
}

func (m Mine) onHome() chat.Section {
	section := chat.Section{Lines: []line{m.status()}}
	if m.Awaited() {
		var card chat.Card
		m.table(&card, false)
		for _, part := range card.Sections {
			section.Lines, section.Buttons = append(section.Lines, part.Lines...), part.Buttons
		}
	}
	return section
}

func rulesFormButton(game games.Game) chat.Button {
	return press("Rules for "+scopeTitle(game), chat.Ordinary, button.Button{Action: button.RulesForm, Arg: string(house.Scope(game))})
}

// PlaceField is the name of the challenge form's channel field.
const PlaceField = "channel"

// ChallengeForm asks what /hands challenge would.
func ChallengeForm(catalog games.Catalog) chat.Form {
	var choices []chat.Choice
	for _, game := range catalog {
		choices = append(choices, ScopeChoice(game))
	}
	return chat.Form{ID: button.Button{Action: button.ChallengeForm}.Encode(), Title: "New challenge", Submit: "Challenge", Fields: []chat.Field{
		{Name: string(chat.OptOpponent), Label: "Opponents", Help: "Name nobody to open a lobby for anyone.", Kind: chat.People, Optional: true},
		{Name: string(chat.OptGame), Label: "Game", Kind: chat.Menu, Choices: choices, Value: choices[0].Value},
		{Name: PlaceField, Label: "Channel", Help: "Where the board is posted. Only people in that channel are pinged.", Kind: chat.Place},
		{Name: string(chat.OptRules), Label: "Rules", Help: "Changes to the house rules, such as best_of=3 clock=1m.", Kind: chat.Words, Optional: true},
	}}
}

// Unset is the choice, in a form of house rules, that leaves a rule at its default.
const Unset = "default"

// RulesForm offers a scope's rules. Only those that the server has set are filled in.
func RulesForm(game games.Game, set, inForce games.Settings) chat.Form {
	form := chat.Form{
		ID:     button.Button{Action: button.RulesForm, Arg: string(house.Scope(game))}.Encode(),
		Title:  Clip("Rules for "+scopeTitle(game), 24),
		Submit: "Save",
	}
	for _, rule := range house.RulesFor(game) {
		field := chat.Field{Name: rule.Name, Label: rule.Name, Help: rule.Help, Kind: chat.Words, Value: set[rule.Name], Optional: true}
		if value, ok := inForce[rule.Name]; ok {
			field.Help += " Now: " + valueText(value) + "."
		}
		if rule.Kind == games.Choice || rule.Kind == games.Toggle {
			field.Kind, field.Value = chat.Menu, cmp.Or(field.Value, Unset)
			for _, value := range append([]string{Unset}, rule.Examples()...) {
				field.Choices = append(field.Choices, chat.Choice{Label: value, Value: value})
			}
		} else {
			field.Help += " Takes " + rule.Allowed() + "; leave it empty for the default."
		}
		form.Fields = append(form.Fields, field)
	}
	return form
}

// Reason gives a short answer as plain text, for a place that shows nothing else.
func Reason(card chat.Card) string {
	var reason string
	for _, run := range card.Sections[0].Lines[0] {
		switch run := run.(type) {
		case text:
			reason += string(run)
		case strong:
			reason += string(run)
		case code:
			reason += string(run)
		}
	}
	return reason
}
