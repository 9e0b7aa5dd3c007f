package gallery

import (
	"time"

	"handplay/bot/button"
)

func (s *stage) arena() {
	first := len(s.messages)
	c := s.gather("arena", "hands tournament arena length=5m", s.cast[:64])
	me := s.cast[1]
	s.showPosted("arena-board-ready", s.privateBoard(me))
	s.settleAfter(time.Second)
	mine := contest{s, s.offered(s.privateBoard(me).card, button.Resign).ID, s.privateBoard(me)}
	mine.showBoard("arena-board-match")
	s.press(me, mine.board, button.Button{Action: button.Play, ID: mine.id, N: 1, Arg: "block"})
	mine.showBoard("arena-board-picked")
	for range 2 {
		s.round(first)
		s.settleAfter(8 * time.Second)
	}
	c.each(button.Leave, s.cast[20:25]...)
	mine = contest{s, s.offered(s.privateBoard(me).card, button.Resign).ID, s.privateBoard(me)}
	mine.concede()
	s.settleAfter(time.Second)
	s.showPosted("arena-result", s.privateBoard(me))
	s.showAnswer("arena-board-waiting", c.do(me, button.MyBoard))
	s.showAnswer("arena-board-paused", c.do(me, button.Leave))
	s.showAnswer("arena-table", c.do(s.cast[30], button.ArenaTable))
	c.showBoard("arena-running")
	c.each(button.Leave, s.cast[:64]...)
	s.playOn(first)
	s.wait(5 * time.Minute)
	c.showBoard("arena-over")
	s.showAnswer("arena-table-final", c.do(me, button.ArenaTable))

	first = len(s.messages)
	c = s.open(s.cast[0], "hands tournament arena length=1m")
	c.each(button.Join, s.cast[1:4]...)
	c.do(s.cast[0], button.Start)
	s.settleAfter(time.Second)
	s.round(first)
	c.each(button.Leave, s.cast[:4]...)
	s.wait(90 * time.Second)
	c.showBoard("arena-shared")

	first = len(s.messages)
	c = s.open(s.cast[0], "hands tournament arena length=1m")
	c.each(button.Join, s.cast[1:4]...)
	c.do(s.cast[0], button.Start)
	s.settleAfter(time.Second)
	s.settleAfter(28 * time.Second)
	s.round(first)
	s.settleAfter(time.Second)
	s.settleAfter(10 * time.Second)
	s.settleAfter(22 * time.Second)
	c.showBoard("arena-time-up")
	s.playOn(first)
	s.settleAfter(time.Second)
	s.scheduledArena()
}

func (s *stage) scheduledArena() {
	c := s.open(s.cast[0], "hands tournament arena start=20m length=1m")
	c.each(button.Join, s.cast[1:3]...)
	s.showAnswer("arena-board-signed-up", c.do(s.cast[3], button.Join))
	s.wait(15 * time.Minute)
	c.showBoard("arena-check-in")
	s.wait(5 * time.Minute)
	s.settleAfter(time.Second)
	s.showPosted("arena-board-ping", s.latest(s.ids.Channel))
	s.wait(2 * time.Minute)
}

// settleAfter lets time pass in one step.
func (s *stage) settleAfter(d time.Duration) {
	s.pass(d)
	s.fail(s.bot.Settle(s.ctx))
}
