package admin

import (
	"maps"
	"strings"

	"handplay/bot/button"
	"handplay/bot/call"
	"handplay/bot/chat"
	"handplay/bot/house"
	"handplay/bot/refusal"
	"handplay/bot/say"
	"handplay/bot/servers"
	"handplay/games"
	"handplay/store"
)

// SplitAssignment reads "hp=5", where a rule and a value were asked for, as those two.
func SplitAssignment(command chat.Command) {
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
func findRule(c *call.Call, game games.Game, typed string) (games.Rule, error) {
	rule, err := games.FindRule(house.RulesFor(game), typed)
	if err == nil {
		return rule, nil
	}
	for _, other := range append(games.Catalog{nil}, c.Games...) {
		if rule, missing := games.FindRule(house.RulesFor(other), typed); missing == nil {
			return games.Rule{}, call.Refuse(c.Voice.WrongScope(rule, other))
		}
	}
	return games.Rule{}, err
}

func SetRule(c *call.Call, command chat.Command) error {
	game, err := c.Scope(command.Arg(chat.OptGame))
	if err != nil {
		return err
	}
	rule, err := findRule(c, game, command.Arg(chat.OptRule))
	if err != nil {
		return err
	}
	value, err := rule.Parse(command.Arg(chat.OptValue))
	if err != nil {
		return err
	}
	var here string
	if posts(rule, value) {
		if here, err = rule.Name, needChannel(c); err != nil {
			return err
		}
	}
	return changeRules(c, game, here, func(set games.Settings) error {
		set[rule.Name] = value
		return nil
	})
}

func ResetRules(c *call.Call, command chat.Command) error {
	game, err := c.Scope(command.Arg(chat.OptGame))
	if err != nil {
		return err
	}
	rules := house.RulesFor(game)
	if typed := command.Arg(chat.OptRule); typed != "" {
		rule, err := findRule(c, game, typed)
		if err != nil {
			return err
		}
		rules = []games.Rule{rule}
	}
	return changeRules(c, game, "", func(set games.Settings) error {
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
func changeRules(c *call.Call, game games.Game, here string, edit func(set games.Settings) error) error {
	var change servers.RulesChange
	var before store.Server
	var after *store.Server
	return administer(c, func(a servers.Admin) (err error) {
		before, after = *a.Home, a.Home
		if routine := routineOf(after, here); routine != nil {
			routine.Outlet, routine.Told = a.Outlet(c.In.Channel, c.SharedLocale()), false
		}
		showed := c.Referee.Defaults.On(after, nil).ShowsMemberText()
		change, err = a.ChangeRules(c.Referee.Defaults, game, edit)
		if err != nil || !showed || c.Referee.Defaults.On(after, nil).ShowsMemberText() {
			return err
		}
		return hush(c, a)
	}, func() chat.Card {
		return withTimetable(c, c.Voice.RulesChanged(game, change.Before, change.After, change.Overriding), &before, after, here)
	})
}

func AskRules(c *call.Call, pressed button.Button) error {
	game, err := c.Scope(pressed.Arg)
	if err != nil {
		return err
	}
	server, err := c.Server()
	if err != nil {
		return err
	}
	var set store.Settings
	if server != nil {
		set = server.Rules[store.GameID(house.Scope(game))]
	}
	// Rules that contradict each other have no values in force, and the form is how to mend them.
	inForce, _ := c.Referee.Defaults.On(server, game).Values()
	return c.Ask(c.Voice.RulesForm(game, games.Settings(set), inForce))
}

func SubmitRules(c *call.Call, scope string, form chat.Submission) error {
	if err := c.NeedAdmin(); err != nil {
		return err
	}
	game, err := c.Scope(scope)
	if err != nil {
		return err
	}
	rules, wanted := house.RulesFor(game), games.Settings{}
	for _, rule := range rules {
		typed := strings.TrimSpace(form.Values[rule.Name])
		if typed == "" || typed == say.Unset {
			continue
		}
		if wanted[rule.Name], err = rule.Parse(typed); err != nil {
			return call.InField(rule.Name, err)
		}
	}
	return call.InField(rules[0].Name, changeRules(c, game, "", func(set games.Settings) error {
		clear(set)
		maps.Copy(set, wanted)
		return nil
	}))
}
