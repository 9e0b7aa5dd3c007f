package commands

import (
	"handplay/bot/chat"
	"handplay/bot/refusal"
	"handplay/bot/request"
	"handplay/bot/rules"
	"handplay/bot/servers"
	"handplay/games"
	"handplay/store"
)

// findRule finds one of a game's rules, or with nil one for all games.
func findRule(req *request.Request, game games.Game, typed string) (games.Rule, error) {
	rule, err := games.FindRule(rules.For(game), typed)
	if err == nil {
		return rule, nil
	}
	for _, other := range append(games.Catalog{nil}, req.Games...) {
		if rule, missing := games.FindRule(rules.For(other), typed); missing == nil {
			return games.Rule{}, request.Refuse(req.Render.WrongScope(rule, other))
		}
	}
	return games.Rule{}, err
}

// valueFor reads a label such as "aus" as the value that it stands for, if the rule has that value.
func valueFor(req *request.Request, rule games.Rule, typed string) string {
	labels := map[string]games.MessageID{games.On: "command.choice_on", games.Off: "command.choice_off", "weekly": "command.choice_weekly"}
	for _, value := range rule.Examples() {
		if label, ok := labels[value]; ok && req.IsLabel(typed, games.Say(label, nil)) {
			return value
		}
	}
	return typed
}

// SetRule takes the command that sets one rule.
func SetRule(req *request.Request, command chat.Command) error {
	game, err := req.Scope(command.Arg(chat.OptGame))
	if err != nil {
		return err
	}
	rule, err := findRule(req, game, command.Arg(chat.OptRule))
	if err != nil {
		return err
	}
	value, err := rule.Parse(valueFor(req, rule, command.Arg(chat.OptValue)))
	if err != nil {
		return offerZones(req, err)
	}
	return setRule(req, game, rule, value, listChanges(req, game))
}

// rulesAnswer draws the answer to a change of rules. Any further news is added to its first section.
type rulesAnswer func(change servers.RulesChange, after *store.Server) chat.Card

func listChanges(req *request.Request, game games.Game) rulesAnswer {
	return func(change servers.RulesChange, _ *store.Server) chat.Card {
		return req.Render.RulesChanged(game, change.Before, change.After, change.Overriding)
	}
}

// setRule sets a rule to a value that has been parsed. Whatever that has posted will come to the request's channel.
func setRule(req *request.Request, game games.Game, rule games.Rule, value string, answer rulesAnswer) error {
	var here string
	if posts(rule, value) {
		if err := needChannel(req); err != nil {
			return err
		}
		here = rule.Name
	}
	return changeRules(req, game, here, answer, func(set games.Settings) error {
		set[rule.Name] = value
		return nil
	})
}

// ResetRules takes the command that returns one rule, or all of a game's, to the default.
func ResetRules(req *request.Request, command chat.Command) error {
	game, err := req.Scope(command.Arg(chat.OptGame))
	if err != nil {
		return err
	}
	rules := rules.For(game)
	if typed := command.Arg(chat.OptRule); typed != "" {
		rule, err := findRule(req, game, typed)
		if err != nil {
			return err
		}
		rules = []games.Rule{rule}
	}
	return resetRules(req, game, rules, listChanges(req, game))
}

func resetRules(req *request.Request, game games.Game, rules []games.Rule, answer rulesAnswer) error {
	return changeRules(req, game, "", answer, func(set games.Settings) error {
		before := len(set)
		for _, rule := range rules {
			delete(set, rule.Name)
		}
		if len(set) == before {
			return refusal.NothingToReset
		}
		return nil
	})
}

// changeRules edits what a server has set for a game, or for all games when it is nil. here names any rule whose posts are to come to this channel.
func changeRules(req *request.Request, game games.Game, here string, answer rulesAnswer, edit func(set games.Settings) error) error {
	var change servers.RulesChange
	var before store.Server
	var after *store.Server
	return administer(req, func(a servers.Admin) (err error) {
		before, after = *a.Record, a.Record
		if post := recurringOf(after, here); post != nil {
			post.Destination, post.Told = a.Destination(req.In.Channel, req.SharedLocale()), false
		}
		showed := req.Referee.Defaults.On(after, nil).ShowsMemberText()
		change, err = a.ChangeRules(req.Referee.Defaults, game, edit)
		if err != nil || !showed || req.Referee.Defaults.On(after, nil).ShowsMemberText() {
			return err
		}
		return eraseMemberText(req, a)
	}, func() chat.Card {
		card := withTimetable(req, answer(change, after), &before, after, here)
		return withZoneChange(req, card, change.Before[rules.Timezone.Name], change.After[rules.Timezone.Name], after)
	})
}
