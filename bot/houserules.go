package bot

import (
	"strings"

	"handplay/bot/chat"
	"handplay/bot/house"
	"handplay/bot/refusal"
	"handplay/bot/servers"
	"handplay/games"
)

// splitAssignment reads "hp=5", where a rule and a value were asked for, as those two.
func splitAssignment(command chat.Command) {
	rule, value := command.Arg(chat.OptRule), command.Arg(chat.OptValue)
	if name, start, joined := strings.Cut(rule, "="); joined {
		rule, value = name, start+" "+value
	}
	if command.Args != nil {
		command.Args[chat.OptRule] = chat.Text{Body: rule}
		command.Args[chat.OptValue] = chat.Text{Body: strings.TrimPrefix(strings.TrimSpace(value), "=")}
	}
}

// findRule finds one of a game's rules, or with nil one for all games.
func (c *call) findRule(game games.Game, typed string) (games.Rule, error) {
	rule, err := games.FindRule(house.RulesFor(game), typed)
	if err == nil {
		return rule, nil
	}
	for _, other := range append(games.Catalog{nil}, c.games...) {
		if rule, missing := games.FindRule(house.RulesFor(other), typed); missing == nil {
			return games.Rule{}, refuse(c.voice.WrongScope(rule, other))
		}
	}
	return games.Rule{}, err
}

func (c *call) setRule(command chat.Command) error {
	game, err := c.scope(command.Arg(chat.OptGame))
	if err != nil {
		return err
	}
	rule, err := c.findRule(game, command.Arg(chat.OptRule))
	if err != nil {
		return err
	}
	value, err := rule.Parse(command.Arg(chat.OptValue))
	if err != nil {
		return err
	}
	return c.changeRules(game, func(set games.Settings) error {
		set[rule.Name] = value
		return nil
	})
}

func (c *call) resetRules(command chat.Command) error {
	game, err := c.scope(command.Arg(chat.OptGame))
	if err != nil {
		return err
	}
	rules := house.RulesFor(game)
	if typed := command.Arg(chat.OptRule); typed != "" {
		rule, err := c.findRule(game, typed)
		if err != nil {
			return err
		}
		rules = []games.Rule{rule}
	}
	return c.changeRules(game, func(set games.Settings) error {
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

// changeRules edits what a server has set for a game, or for all games when it is nil.
func (c *call) changeRules(game games.Game, edit func(set games.Settings) error) error {
	var change servers.RulesChange
	return c.administer(func(a servers.Admin) (err error) {
		change, err = a.ChangeRules(c.referee.Defaults, game, edit)
		return err
	}, func() chat.Card { return c.voice.RulesChanged(game, change.Before, change.After, change.Overriding) })
}
