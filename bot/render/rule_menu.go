package render

import (
	"slices"
	"time"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/prose"
	"handplay/bot/rules"
	"handplay/games"
)

// RuleMenu is some rules that can be changed by tapping: a list of them, a card
// of values for each, and a form for a value that must be typed.
type RuleMenu struct {
	// Owner is the button whose handler is given every step; see button.RuleStep.
	Owner button.Button
	// Back leads from a rule's card to the card that holds the list.
	Back   button.Button
	Rules  []games.Rule // at most chat.MaxChoices
	Values games.Settings
}

// ValueField is the name of the one field in a rule's form.
const ValueField = "value"

// The most characters in the parts of a form, and in a line of help.
const (
	formTitleLength  = 24
	fieldLabelLength = 45
	helpLength       = 100
)

// valueWords holds the label and help of a value, by "rule=value" or else by the value alone. Any other shows as it is typed.
var valueWords = map[string]struct{ label, help games.MessageID }{
	"":                  {label: "value.none"},
	games.On:            {label: "value.on"},
	games.Off:           {label: "value.off"},
	"manual":            {label: "value.manual"},
	"monthly":           {label: "value.monthly"},
	"quarterly":         {label: "value.quarterly"},
	"weekly":            {label: "value.weekly"},
	"daily":             {label: "value.daily"},
	"weekdays":          {label: "value.weekdays"},
	"always":            {label: "value.always"},
	"preset=schoolyard": {"value.schoolyard", "value.schoolyard_help"},
	"preset=classic":    {"value.classic", "value.classic_help"},
	"preset=splits":     {"value.splits", "value.splits_help"},
	"preset=rollover":   {"value.rollover", "value.rollover_help"},
	"overflow=cutoff":   {"value.cutoff", "value.cutoff_help"},
	"overflow=rollover": {"value.wraps", "value.rollover_help"},
	"splits=off":        {"value.off", "value.splits_off_help"},
	"splits=keep":       {"value.keep", "value.keep_help"},
	"splits=free":       {"value.free", "value.free_help"},
	"splits=halves":     {"value.halves", "value.halves_help"},
	"fouls=blocked":     {"value.blocked", "value.blocked_help"},
	"fouls=strict":      {"value.strict", "value.strict_help"},
	"calling=both":      {"value.both", "value.both_help"},
	"calling=turns":     {"value.turns", "value.turns_help"},
	"hosts=anyone":      {"value.anyone", "value.anyone_help"},
	"hosts=moderators":  {"value.moderators", "value.moderators_help"},
	"signs=3":           {"value.three_signs", "value.three_signs_help"},
	"signs=5":           {"value.five_signs", "value.five_signs_help"},
	"goal=winner":       {"value.winner", "value.winner_help"},
	"goal=loser":        {"value.loser", "value.loser_help"},
}

// Choice words one entry of a menu. The help may be empty.
func (r Renderer) Choice(value string, label games.Phrase, help games.MessageID) chat.Choice {
	choice := chat.Choice{Value: value, Label: prose.Clip(r.Writer.Text(label), chat.MaxChoiceText)}
	if help != "" {
		choice.Help = prose.Clip(r.Text(help, nil), helpLength)
	}
	return choice
}

// ValueChoice words one of a rule's values.
func (r Renderer) ValueChoice(rule games.Rule, value string) chat.Choice {
	words, worded := valueWords[rule.Name+"="+value]
	if !worded && (rule.Kind != games.FreeText || value == "") {
		words, worded = valueWords[value]
	}
	if worded {
		return r.Choice(value, games.Say(words.label, nil), words.help)
	}
	choice := chat.Choice{Label: value, Value: value}
	if length, err := time.ParseDuration(value); rule.Kind == games.Duration && err == nil {
		choice.Label = r.Facts(games.Period(length))
	}
	if rule.Name == rules.Language.Name {
		for _, language := range r.LanguageChoices() {
			if language.Value == value {
				return language
			}
		}
	}
	return choice
}

// RuleFact gives a rule's label and its value, as in "Health: 10".
func (r Renderer) RuleFact(rule games.Rule, value string) games.Phrase {
	return games.Say("menu.rule", games.Args{"Label": games.Say(rule.Label, nil), "Value": games.Literal(r.ValueChoice(rule, value).Label)})
}

// RuleList is a menu of the rules as they stand, each with its line of help.
func (r Renderer) RuleList(m RuleMenu, label games.Phrase) *chat.Menu {
	list := &chat.Menu{ID: m.Owner.WithRuleStep(button.RuleStep{}).Encode(), Label: r.Writer.Text(label)}
	for _, rule := range m.Rules {
		list.Choices = append(list.Choices, r.Choice(rule.Name, r.RuleFact(rule, m.Values[rule.Name]), rule.Help))
	}
	return list
}

// RuleCard explains one rule, and offers its values.
func (r Renderer) RuleCard(m RuleMenu, rule games.Rule) chat.Card {
	value, offered := m.Values[rule.Name], rule.Examples()
	values := &chat.Menu{ID: m.Owner.WithRuleStep(button.RuleStep{Rule: rule.Name}).Encode(), Label: r.Text("menu.choose", nil)}
	for _, example := range offered {
		values.Choices = append(values.Choices, r.ValueChoice(rule, example))
	}
	section := chat.Section{Lines: r.Lines(games.Say(rule.Help, nil)), Menu: values}
	if slices.Contains(offered, value) {
		values.Chosen.Values = []string{value}
	} else {
		section.Lines = append(section.Lines, r.Line("menu.rule_now", games.Args{"Value": games.Literal(r.ValueChoice(rule, value).Label)}))
	}
	buttons := []chat.Button{r.Button(games.Say("button.back", nil), chat.Ordinary, m.Back)}
	if !offersEveryValue(rule) {
		buttons = append(buttons, r.Button(games.Say("menu.type_other", nil), chat.Ordinary, m.typing(rule)))
	}
	section.Buttons = Rows(buttons)
	return r.Titled(r.Text(rule.Label, nil), section)
}

func offersEveryValue(rule games.Rule) bool {
	return rule.Kind == games.Choice || rule.Kind == games.Toggle || rule.Name == rules.Language.Name ||
		rule.Kind == games.Number && len(rule.Examples()) == rule.Max-rule.Min+1
}

func (m RuleMenu) typing(rule games.Rule) button.Button {
	return m.Owner.WithRuleStep(button.RuleStep{Rule: rule.Name, Typed: true})
}

// RuleForm asks for a rule's value in words.
func (r Renderer) RuleForm(m RuleMenu, rule games.Rule) chat.Form {
	field := chat.Field{
		Name: ValueField, Label: prose.Clip(r.Text(rule.Label, nil), fieldLabelLength), Help: r.Text(rule.Help, nil),
		Kind: chat.TextField, Value: m.Values[rule.Name], Optional: rule.Kind == games.FreeText,
	}
	if rule.Kind != games.FreeText {
		field.Help = r.Text("menu.takes", games.Args{"Allowed": rule.Allowed()})
	}
	field.Help = prose.Clip(field.Help, helpLength)
	return r.Form(m.typing(rule), games.Say(rule.Label, nil), "button.save", field)
}

// Form makes the form that a button opens.
func (r Renderer) Form(opener button.Button, title games.Phrase, submit games.MessageID, fields ...chat.Field) chat.Form {
	return chat.Form{
		ID: opener.Encode(), Title: prose.Clip(r.Writer.Text(title), formTitleLength), Submit: prose.Clip(r.Text(submit, nil), formTitleLength), Fields: fields,
	}
}

// FormAgain gives the reason why a form was refused, with a button that opens it again.
func (r Renderer) FormAgain(reason chat.Card, form chat.ButtonID) chat.Card {
	again := chat.Button{ID: form, Label: r.Text("menu.correct", nil), Style: chat.Primary}
	return r.Paragraph(append(slices.Clip(reason.Sections[0].Lines), r.Line("menu.form_kept", nil)), again)
}
