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

	first = len(s.messages)
	c = s.open(s.cast[0], "hands tournament arena length=1m")
	c.each(button.Join, s.cast[1:4]...)
	c.do(s.cast[0], button.Start)
	s.round(first)
	c.each(button.Leave, s.cast[:4]...)
	s.wait(90 * time.Second)
	c.showBoard("arena-shared")

	first = len(s.messages)
	c = s.open(s.cast[0], "hands tournament arena length=1m")
	c.each(button.Join, s.cast[1:4]...)
	c.do(s.cast[0], button.Start)
	s.pass(20 * time.Second)
	s.round(first)
	s.wait(30 * time.Second)
	s.pass(10 * time.Second)
	s.fail(s.bot.Settle(s.ctx))
	c.showBoard("arena-time-up")
	s.playOn(first)
}
