package gallery

import (
	"time"

	"handplay/bot/button"
)

// resting lets everyone rest, and then has one player beat just two others. It takes a month, so it comes last.
func (s *stage) resting() {
	admin, farmer, game := s.cast[0], s.cast[50], string(s.games[0].Info().ID)
	beat := func(winner, loser int) contest {
		c := s.start(game, s.cast[winner], s.cast[loser])
		c.playTo(2)
		c.resign(s.cast[loser])
		return c
	}
	for range 2 {
		beat(50, 51)
		s.tap(admin, s.offered(s.run(admin, "hands-admin season").last(), button.ConfirmSeason))
	}
	for winner := 53; winner < 63; winner += 2 {
		beat(winner, winner+1)
	}
	s.pass(31 * 24 * time.Hour)
	s.fail(s.bot.Settle(s.ctx))
	for n := range 5 {
		if c := beat(50, 51+n%2); n == 1 {
			c.showBoard("result-moved-up")
		}
	}
	s.showAnswer("leaderboard-resting", s.run(farmer, "hands leaderboard "+game))
	s.showAnswer("leaderboard-tops-resting", s.run(farmer, "hands leaderboard"))
	s.showAnswer("stats-held", s.run(farmer, "hands stats"))
	s.showAnswer("stats-resting", s.run(farmer, "hands stats @", s.cast[53]))
	s.showAnswer("admin-inspect", s.run(admin, "hands-admin inspect @", farmer))
}
