package commands

import (
	"cmp"
	"slices"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/refusal"
	"handplay/bot/render"
	"handplay/bot/request"
	"handplay/games"
)

// stepInRules answers a press, a choice or a form in a menu of rules. Once there is
// a value it calls set, with the canonical spelling, to keep it and to answer.
func stepInRules(req *request.Request, menu render.RuleMenu, step button.RuleStep, set func(rule games.Rule, value string) error) error {
	chosen := req.Chosen()
	at := slices.IndexFunc(menu.Rules, func(rule games.Rule) bool { return rule.Name == cmp.Or(step.Rule, chosen.Value()) })
	if at < 0 {
		return refusal.UnknownChoice
	}
	rule := menu.Rules[at]
	parseAndSet := func(typed string) error {
		value, err := rule.Parse(typed)
		if err != nil {
			return err
		}
		return set(rule, value)
	}
	switch form, submitted := req.In.Action.(chat.Submission); {
	case submitted:
		return request.InField(render.ValueField, parseAndSet(form.Values[render.ValueField]))
	case step.Typed || rule.Kind == games.FreeText:
		return req.Ask(req.Render.RuleForm(menu, rule))
	case step.Rule == "" || chosen == nil:
		req.AnswerInPlace(req.Render.RuleCard(menu, rule))
		return nil
	case !slices.Contains(rule.Examples(), chosen.Value()):
		return refusal.UnknownChoice
	default:
		return parseAndSet(chosen.Value())
	}
}
