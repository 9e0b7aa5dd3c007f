package bot

import (
	"context"
	"slices"
	"strings"

	"handplay/bot/call"
	"handplay/bot/chat"
	"handplay/bot/house"
	"handplay/bot/records"
	"handplay/games"
)

const (
	maxChoices      = 25
	maxChoiceLength = 100
)

// complete suggests values for the option that is being typed. It reads no store, since it runs at every keystroke.
func complete(c *call.Call, request chat.Completion) error {
	command := request.Command
	typed := command.Arg(request.Focus)
	root, _, _ := chat.Spec(command.Name)
	game, err := c.Scope(command.Arg(chat.OptGame))
	if err != nil && !root.AdminOnly {
		game = c.Games[0]
	}
	var choices []chat.Choice
	rules := house.RulesFor(game)
	if command.Name == chat.CmdHill || command.Name == chat.CmdTournament {
		rules = house.RulesForEvent(game)
	}
	switch {
	case len(typed) > maxChoiceLength:
	case request.Focus == chat.OptGame:
		choices = gameChoices(c, typed, root.AdminOnly)
	case request.Focus == chat.OptLanguage:
		choices = slices.DeleteFunc(c.Voice.LanguageChoices(), func(choice chat.Choice) bool { return !matches(choice.Label+"|"+choice.Value, typed) })
	case request.Focus == chat.OptRule:
		choices = ruleChoices(rules, "", typed, "")
	case request.Focus == chat.OptValue:
		choices = valueChoices(rules, "", command.Arg(chat.OptRule), typed)
	case request.Focus == chat.OptRules:
		cut := strings.LastIndex(typed, " ") + 1
		if name, value, named := strings.Cut(typed[cut:], "="); named {
			choices = valueChoices(rules, typed[:cut]+name+"=", name, value)
		} else {
			choices = ruleChoices(rules, typed[:cut], name, "=")
		}
	}
	choices = slices.DeleteFunc(choices, func(choice chat.Choice) bool { return len(choice.Value) > maxChoiceLength })
	c.Respond(func(ctx context.Context, reply chat.Responder) error {
		return reply.Suggest(ctx, choices[:min(maxChoices, len(choices))])
	})
	return nil
}

func matches(candidate, typed string) bool {
	return strings.Contains(strings.ToLower(candidate), strings.ToLower(strings.TrimSpace(typed)))
}

func gameChoices(c *call.Call, typed string, withAll bool) []chat.Choice {
	var choices []chat.Choice
	for _, game := range c.Games {
		info := game.Info()
		if matches(string(info.ID)+"|"+c.Voice.ScopeChoice(game).Label+"|"+strings.Join(info.Aliases, "|"), typed) {
			choices = append(choices, c.Voice.ScopeChoice(game))
		}
	}
	if all := c.Voice.ScopeChoice(nil); withAll && matches(all.Label, typed) {
		choices = append(choices, all)
	}
	return choices
}

// ruleChoices offers the rules whose names fit. Within a line of rules each
// comes with its default and is its own label, since a client may send back the label.
func ruleChoices(rules []games.Rule, before, typed, after string) []chat.Choice {
	var choices []chat.Choice
	for _, rule := range rules {
		switch line := before + rule.Name + after + rule.Default; {
		case !matches(rule.Name, typed):
		case after == "":
			choices = append(choices, chat.Choice{Label: rule.Name, Value: rule.Name})
		default:
			choices = append(choices, chat.Choice{Label: line, Value: line})
		}
	}
	return choices
}

func valueChoices(rules []games.Rule, before, name, typed string) []chat.Choice {
	rule, err := games.FindRule(rules, name)
	if err != nil {
		return nil
	}
	// What was typed comes first when it is allowed, so that Enter does not swap it for a look-alike.
	var values []string
	if value, err := rule.Parse(typed); err == nil && value != "" {
		values = append(values, value)
	}
	for _, value := range rule.Examples() {
		if value != "" && matches(value, typed) {
			records.Include(&values, value)
		}
	}
	var choices []chat.Choice
	for _, value := range values {
		choices = append(choices, chat.Choice{Label: before + value, Value: before + value})
	}
	return choices
}
