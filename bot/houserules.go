package bot

import (
	"maps"
	"slices"
	"strings"

	"handplay/bot/chat"
	"handplay/bot/house"
	"handplay/bot/say"
	"handplay/games"
	"handplay/store"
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
func (b *Bot) findRule(game games.Game, typed string) (games.Rule, error) {
	rule, err := games.FindRule(house.RulesFor(game), typed)
	if err == nil {
		return rule, nil
	}
	for _, other := range append(games.Catalog{nil}, b.games...) {
		if rule, missing := games.FindRule(house.RulesFor(other), typed); missing == nil {
			return games.Rule{}, refuse(say.In("").WrongScope(rule.Name, other))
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
	return c.changeRules(game, func(set games.Settings) (games.Settings, error) {
		set[rule.Name] = value
		return set, nil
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
	return c.changeRules(game, func(set games.Settings) (games.Settings, error) {
		before := len(set)
		for _, rule := range rules {
			delete(set, rule.Name)
		}
		if len(set) == before {
			return nil, no(say.NothingToReset)
		}
		return set, nil
	})
}

// changeRules replaces what a server has set for a game, or for all games when it is nil.
func (c *call) changeRules(game games.Game, edit func(set games.Settings) (games.Settings, error)) error {
	scope := store.GameID(house.Scope(game))
	return c.administer(func(a administration) (chat.Card, error) {
		old := a.home.Rules[scope]
		// Rules that already contradict each other have no values before; only those after must hold.
		before, _ := c.defaults.On(a.home, game).Values()
		set := games.Settings{}
		maps.Copy(set, old)
		set, err := edit(set)
		if err != nil {
			return chat.Card{}, err
		}
		if a.home.Rules == nil {
			a.home.Rules = map[store.GameID]store.Settings{}
		}
		a.home.Rules[scope] = store.Settings(set)
		after, err := c.defaults.On(a.home, game).Values()
		if err != nil {
			return chat.Card{}, err
		}
		var changed []string
		for _, rule := range house.RulesFor(game) {
			was, wasSet := old[rule.Name]
			is, isSet := set[rule.Name]
			if was == is && wasSet == isSet {
				continue
			}
			entry := store.LogEntry{Action: say.DidReset, Game: scope, Rule: rule.Name, Value: is}
			if isSet {
				entry.Action = say.DidSet
			}
			if err := a.note(entry); err != nil {
				return chat.Card{}, err
			}
			changed = append(changed, rule.Name)
		}
		var overriding []games.Game
		for _, other := range c.games {
			own := a.home.Rules[store.GameID(other.Info().ID)]
			if game == nil && slices.ContainsFunc(changed, func(name string) bool { _, isSet := own[name]; return isSet }) {
				overriding = append(overriding, other)
			}
		}
		return c.voice().RulesChanged(game, before, after, overriding), nil
	})
}
