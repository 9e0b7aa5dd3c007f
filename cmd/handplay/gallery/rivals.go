package gallery

import (
	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/games"
)

func (s *stage) rivals() {
	me := s.cast[48]
	ladder := s.showAnswer("rivals", s.run(me, "hands rivals rps"))
	before := len(s.messages)
	s.tap(me, s.offered(ladder, button.Rival))
	for _, c := range s.contests(before, button.Resign) {
		c.showBoard("rivals-match")
		c.keepPicking(me, "paper")
		c.showBoard("rivals-result")
	}
	s.showAnswer("rivals-climbing", s.run(me, "hands rivals rps"))
	c := s.open(me, "hands practice rps reader best_of=9")
	c.keepPicking(me, "paper")
	c.showBoard("reader-result")
	s.press(me, c.board, s.offered(c.board.card, button.Share))
	s.showPosted("practice-shared", s.latest(s.ids.Channel))
	s.showAnswer("stats-practice", s.run(me, "hands stats rps"))
	s.longReview()
}

// keepPicking plays a practice to its end with one move.
func (c contest) keepPicking(by chat.User, move games.Move) {
	for range longestMatch {
		p, playing := c.position()
		if !playing {
			return
		}
		c.press(by, c.board, button.Button{Action: button.Play, ID: c.id, N: p.turn, Arg: string(move)})
	}
}
