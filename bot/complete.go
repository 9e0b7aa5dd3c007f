package bot

import (
	"context"
	"slices"
	"strings"

	"handplay/bot/chat"
	"handplay/bot/commands"
	"handplay/bot/locales"
	"handplay/bot/request"
	"handplay/bot/rules"
	"handplay/bot/txn"
	"handplay/games"
)

const (
	maxChoices      = 25
	maxChoiceLength = 100
)

// complete suggests values for the option that is being typed. It reads no store, since it runs at every keystroke.
func complete(req *request.Request, completion chat.Completion) error {
	command := completion.Command
	typed := command.Arg(completion.Focus)
	root, _, _ := chat.Spec(command.Name)
	game, err := req.Scope(command.Arg(chat.OptGame))
	if err != nil && !root.AdminOnly {
		game = req.Games[0]
	}
	var choices []chat.Choice
	known := rules.For(game)
	switch command.Name {
	case chat.CmdHill, chat.CmdTournament:
		known = rules.ForEvent(game)
	case chat.CmdDecide:
		known = commands.DecideRules(req.Games)
	default:
	}
	switch {
	case len(typed) > maxChoiceLength:
	case completion.Focus == chat.OptGame:
		choices = gameChoices(req, typed, root.AdminOnly)
	case completion.Focus == chat.OptLanguage:
		choices = slices.DeleteFunc(req.Render.LanguageChoices(), func(choice chat.Choice) bool { return !matches(choice.Label+"|"+choice.Value, typed) })
	case completion.Focus == chat.OptRule:
		choices = ruleChoices(known, "", typed, "")
	case completion.Focus == chat.OptValue:
		choices = valueChoices(known, "", command.Arg(chat.OptRule), typed)
	case completion.Focus == chat.OptRules:
		cut := strings.LastIndex(typed, " ") + 1
		if name, value, named := strings.Cut(typed[cut:], "="); named {
			choices = valueChoices(known, typed[:cut]+name+"=", name, value)
		} else {
			choices = ruleChoices(known, typed[:cut], name, "=")
		}
	}
	choices = slices.DeleteFunc(choices, func(choice chat.Choice) bool { return len(choice.Value) > maxChoiceLength })
	req.Respond(func(ctx context.Context, reply chat.Responder) error {
		return reply.Suggest(ctx, choices[:min(maxChoices, len(choices))])
	})
	return nil
}

func matches(candidate, typed string) bool {
	return strings.Contains(locales.Fold(candidate), locales.Fold(typed))
}

func gameChoices(req *request.Request, typed string, withAll bool) []chat.Choice {
	var choices []chat.Choice
	for _, game := range req.Games {
		info := game.Info()
		if matches(string(info.ID)+"|"+req.Render.ScopeChoice(game).Label+"|"+strings.Join(info.Aliases, "|"), typed) {
			choices = append(choices, req.Render.ScopeChoice(game))
		}
	}
	if all := req.Render.ScopeChoice(nil); withAll && matches(all.Label, typed) {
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
			txn.Include(&values, value)
		}
	}
	var choices []chat.Choice
	for _, value := range values {
		choices = append(choices, chat.Choice{Label: before + value, Value: before + value})
	}
	return choices
}
