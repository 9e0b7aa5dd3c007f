package gallery

import (
	"handplay/bot/button"
	"handplay/bot/chat"
)

// round finishes the matches in play, among the lasting messages from the nth on, and reports whether there were any.
func (s *stage) round(n int) bool {
	playing := s.contests(n, button.Pick, button.Play)
	for _, c := range playing {
		c.concede()
	}
	return len(playing) > 0
}

// playOn plays rounds until there are no more.
func (s *stage) playOn(n int) {
	for range longestMatch {
		if !s.round(n) {
			return
		}
	}
}

// gather opens an event, shows its lobby when all but one have joined, and starts it.
func (s *stage) gather(name, line string, players []chat.User) contest {
	last := len(players) - 1
	c := s.open(players[0], line)
	c.each(button.Join, players[1:last]...)
	c.showBoard(name + "-lobby")
	if c.do(players[last], button.Join); len(buttons(c.board.card, button.Start)) > 0 {
		c.do(players[0], button.Start)
	}
	return c
}

func (s *stage) hill() {
	first, host := len(s.messages), s.cast[0]
	c := s.gather("hill", "hands hill", s.cast[:8])
	for range 6 {
		s.round(first)
	}
	c.showBoard("hill-running")
	s.showAnswer("hill-close-confirm", c.do(host, button.Close))
	s.tap(host, button.Button{Action: button.ConfirmClose, ID: c.id})
	s.playOn(first)
	c.showBoard("hill-over")
}

func (s *stage) tournaments() {
	s.tournament("knockout-8", "knockout", 8)
	s.tournament("knockout-64", "knockout", 64)
	s.tournament("league-4", "league", 4)
	s.tournament("league-12", "league", 12)
	s.arena()
	s.hosting()
}

func (s *stage) tournament(name, format string, size int) {
	first := len(s.messages)
	c := s.gather(name, "hands tournament "+format, s.cast[:size])
	c.showBoard(name + "-start")
	if name == "knockout-8" {
		s.showAnswer("tournament-leave-confirm", c.do(s.cast[1], button.Leave))
		s.showPosted("tournament-pairing", s.latest(s.ids.Channel))
	}
	s.round(first)
	s.round(first)
	c.showBoard(name + "-running")
	s.playOn(first)
	c.showBoard(name + "-over")
	if name == "knockout-8" {
		s.showPosted("tournament-champion", s.latest(s.ids.Channel))
	}
}
