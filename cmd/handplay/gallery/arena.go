package gallery

import (
	"time"

	"handplay/bot/button"
)

func (s *stage) arena() {
	first := len(s.messages)
	c := s.gather("arena", "hands tournament arena length=5m", s.cast[:64])
	for range 2 {
		s.round(first)
		s.wait(30 * time.Second)
	}
	c.each(button.Leave, s.cast[20:25]...)
	for _, last := range s.contests(first, button.Pick)[:1] {
		last.concede()
		last.showBoard("arena-result")
	}
	c.showBoard("arena-running")
	c.each(button.Leave, s.cast[:64]...)
	s.playOn(first)
	s.wait(5 * time.Minute)
	c.showBoard("arena-over")
}
