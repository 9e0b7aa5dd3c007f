package gallery

import "handplay/bot/button"

// longReview shows each kind of page, for a best of nine whose first game goes the distance.
func (s *stage) longReview() {
	players := s.cast[58:60]
	c := s.start("duel best_of=9", players...)
	for turn := 1; turn <= 30; turn++ {
		for _, player := range players {
			c.press(player, c.board, button.Button{Action: button.Play, ID: c.id, N: turn, Arg: "grapple"})
		}
	}
	c.playOut()
	page := func(number int) *answer {
		return s.tap(players[0], button.Button{Action: button.Review, ID: c.id, N: number})
	}
	s.showAnswer("duel-long-review-rounds", page(3))
	s.showAnswer("duel-long-review-chances", page(longestMatch))
	s.tap(players[0], s.offered(s.showAnswer("duel-long-review", page(1)), button.Share))
	s.showPosted("duel-long-review-shared", s.latest(s.ids.Channel))
}
