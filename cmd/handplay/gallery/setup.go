package gallery

import (
	"fmt"
	"time"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/render"
	"handplay/bot/rules"
)

// welcome shows the card that a new server gets, and the panel before anything is set.
func (s *stage) welcome() {
	elsewhere := func(in *chat.Input) { in.Server, in.ServerLocale = in.Server+"1", s.cast[0].Locale }
	s.send(chat.User{}, chat.Joined{}, elsewhere)
	s.showPosted("welcome", s.latest(s.ids.Channel))
	s.showAnswer("setup-new", s.send(s.cast[0], command("hands-admin setup"), elsewhere))
	s.showAnswer("usage-none", s.send(s.cast[0], command("hands-admin usage"), elsewhere))
}

// setup shows the admins' panel at its fullest, and some weeks of play.
func (s *stage) setup() {
	s.welcome()
	admin, panel := s.cast[0], button.Button{Action: button.Setup}
	choose := func(menu button.Button, value string) *answer {
		return s.send(admin, chat.Press{Button: menu.Encode(), On: chat.Private, Chosen: &chat.Selection{Values: []string{value}}})
	}
	at := func(owner button.Button, rule string) button.Button {
		return owner.WithRuleStep(button.RuleStep{Rule: rule})
	}
	s.showAnswer("setup-setting", choose(at(panel, ""), rules.Hosts.Name))
	s.showAnswer("setup-zones", choose(at(panel, ""), rules.Timezone.Name))
	s.showForm("form-zone", panel.WithRuleStep(button.RuleStep{Rule: rules.Timezone.Name, Typed: true}))
	s.showAnswer("setup-where", choose(at(panel, rules.Seasons.Name), "monthly"))
	s.showAnswer("setup-live", s.tap(admin, button.Button{Action: button.Live}))
	s.showForm("form-game-night", button.Button{Action: button.GameNight})
	s.showAnswer("setup-game-night", s.send(admin, chat.Submission{
		Form: button.Button{Action: button.GameNight}.Encode(), On: chat.Private, Channel: s.ids.Channel,
		Values: map[string]string{"name": "The Friday Night Fights Club", "start": "Friday 19:00", "game": string(s.games[0].Info().ID), "format": "knockout"},
	}))
	s.showAnswer("setup-zone-changed", choose(at(panel, rules.Timezone.Name), "America/Los_Angeles"))
	s.show("setup-on-home", OnHome, s.send(admin, chat.Press{Button: panel.Encode(), On: chat.Home}).last())
	s.showAnswer("setup-rules-all", s.tap(admin, render.HouseRulesButton(nil)))
	for _, game := range s.games {
		s.showAnswer(fmt.Sprint("setup-rules-", game.Info().ID), choose(at(render.HouseRulesButton(game), rules.BestOf.Name), "1"))
	}

	for week := range 3 {
		for n := range 2 + week {
			s.start(string(s.games[n%len(s.games)].Info().ID), s.cast[44+n], s.cast[50+n+week]).concede()
		}
		s.pass(7 * 24 * time.Hour)
		s.fail(s.bot.Settle(s.ctx))
	}
	s.showAnswer("usage", s.run(admin, "hands-admin usage"))
	s.showAnswer("usage-players", s.tap(admin, button.Button{Action: button.Usage, N: button.UsagePlayers}))
	s.showAnswer("usage-matches", s.tap(admin, button.Button{Action: button.Usage, N: button.UsageMatches}))
	s.show("usage-counting", InPrivate, render.In(admin.Locale).StillCounting())
}
