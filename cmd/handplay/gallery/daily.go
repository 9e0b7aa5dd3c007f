package gallery

import (
	"handplay/bot/button"
	"handplay/bot/daily"
	"handplay/games"
	"handplay/store"
)

func (s *stage) puzzle() {
	today, _ := daily.Of(s.games, store.TimeOf(s.Now()))
	move := func(turn int, move games.Move) button.Button {
		return button.Button{Action: button.Daily, ID: store.ID(today.Day), N: turn, Arg: string(move)}
	}
	solution, miss := today.Solution()
	for _, solver := range s.cast[50:57] {
		for turn, right := range solution {
			s.tap(solver, move(turn, right))
		}
	}
	me := s.cast[49]
	s.showAnswer("daily", s.run(me, "hands daily"))
	s.showAnswer("daily-missed", s.tap(me, move(0, miss)))
	s.showAnswer("daily-day-over", s.tap(me, button.Button{Action: button.Daily, ID: store.ID(today.Day - 1)}))
	s.showAnswer("daily-unsolved", s.tap(me, move(0, "").Sharing()))
	s.showAnswer("daily-on-track", s.tap(me, move(1, solution[0])))
	var last *answer
	for turn, right := range solution[1:] {
		last = s.tap(me, move(2+turn, right))
	}
	s.tap(me, s.offered(s.showAnswer("daily-solved", last), button.Share))
	s.showPosted("daily-shared", s.latest(s.ids.Channel))
}
