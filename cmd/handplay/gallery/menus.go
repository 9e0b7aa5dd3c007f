package gallery

import (
	"fmt"
	"strings"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/rules"
	"handplay/games"
	"handplay/store"
)

// menus shows the players' menu, and each kind of game being set up by tapping.
func (s *stage) menus() {
	me, game := s.cast[11], s.games[0]
	s.show("menu-greeting", InDM, s.send(me, chat.Typed{Text: chat.Text{Body: "hello"}}, func(in *chat.Input) { in.Server, in.Reach = "", chat.InBotDM }).last())
	s.showAnswer("menu-practise", s.tap(me, button.Button{Action: button.PractiseWhich}))
	plan := func(kind string) button.Button {
		return button.GamePlan{Kind: kind, Game: game.Info().ID}.Button(button.ShowPlan)
	}
	for _, kind := range []string{button.ChallengePlan, button.DecisionPlan, string(games.Normal), string(store.Knockout)} {
		s.showAnswer("new-"+kind, s.tap(me, plan(kind)))
	}
	arena := plan(string(store.Arena))
	step := func(rule games.Rule, typed bool) button.Button {
		return arena.WithRuleStep(button.RuleStep{Rule: rule.Name, Typed: typed})
	}
	for _, rule := range []games.Rule{game.Rules()[0], rules.Clock, rules.Repeat} {
		s.showAnswer("new-rule-"+rule.Name, s.tap(me, step(rule, false)))
	}
	s.showAsked("form-new-start", InPrivate, s.tap(me, step(rules.Start, true)))
	s.showAsked("form-new-clock", InPrivate, s.tap(me, step(rules.Clock, true)))
	enter := func(rule games.Rule, value string) *answer {
		return s.send(me, chat.Submission{Form: step(rule, true).Encode(), On: chat.Private, Values: map[string]string{"value": value}})
	}
	s.showAnswer("new-form-refused", enter(rules.Clock, "soon"))
	enter(rules.Name, "Friday night fights")
	enter(rules.Start, "fri 19:00")
	enter(rules.Prize, strings.Repeat("a free lunch ", 3))
	examples := game.Rules()[0].Examples()
	s.showAnswer("new-arena-changed", enter(game.Rules()[0], examples[len(examples)-1]))

	noChannel := func(in *chat.Input) { in.Channel = "" }
	fromHome := s.showAnswer("new-challenge-from-home", s.send(s.cast[12], chat.Press{Button: plan(button.ChallengePlan).Encode(), On: chat.Home}, noChannel))
	if next := buttons(fromHome, button.NewGame); next != nil {
		s.showAsked("form-new-challenge", OnHome, s.send(s.cast[12], chat.Press{Button: next[0].Encode(), On: chat.Private}, noChannel))
	}
}

func (s *stage) showAsked(name string, place Place, a *answer) {
	if a.form == nil {
		s.fail(fmt.Errorf("the bot showed no %s", name))
	}
	s.exhibits = append(s.exhibits, Exhibit{Name: name, Place: place, At: s.Now(), Form: a.form})
}
