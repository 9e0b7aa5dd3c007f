package gallery

import (
	"time"

	"handplay/bot/button"
	"handplay/bot/render"
	"handplay/store"
)

// showcase shows what is posted for a whole channel. It lets a week pass.
func (s *stage) showcase() {
	admin, game, club := s.cast[0], string(s.games[0].Info().ID), s.cast[30:42]
	for n := range club {
		s.start(game, club[n%2], club[2+n%10]).concede()
	}
	s.start(game, club[11], club[0]).concede()
	for n, shared := range [][2]string{{"leaderboard", "hands leaderboard " + game}, {"stats", "hands stats"}} {
		s.tap(club[n], s.offered(s.run(club[n], shared[1]).last(), button.Share))
		s.showPosted("shared-"+shared[0], s.latest(s.ids.Channel))
	}
	s.showAnswer("admin-live", s.run(admin, "hands-admin live "+game))
	s.showPosted("live-leaderboard", s.latest(s.ids.Channel))
	s.run(admin, "hands-admin live")
	s.showPosted("live-tops", s.latest(s.ids.Channel))
	s.showAnswer("admin-set-seasons", s.run(admin, "hands-admin set all seasons quarterly"))
	s.showAnswer("admin-set-recap", s.run(admin, "hands-admin set all recap weekly"))
	s.pass(7 * 24 * time.Hour)
	s.fail(s.bot.Settle(s.ctx))
	s.showPosted("recap", s.latest(s.ids.Channel))
	s.show("notice", InDM, render.In(admin.Locale).Notice(store.RecapJob, store.ChannelID(s.ids.Channel)))
}
