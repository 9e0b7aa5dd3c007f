package gallery

import (
	"time"

	"handplay/bot/button"
	"handplay/bot/daily"
	"handplay/games"
	"handplay/store"
)

func (s *stage) puzzle() {
	today, _ := daily.Of(s.games, store.TimeOf(s.Now()), time.UTC)
	move := func(turn int, move games.Move) button.Button {
		return button.Puzzle{Day: today.Day, Edition: games.LatestEdition, Turn: turn, Does: string(move)}.Button()
	}
	solution, miss := today.Puzzle(today.Day, games.LatestEdition).Solution()
	for _, solver := range s.cast[50:57] {
		for turn, right := range solution {
			s.tap(solver, move(turn, right))
		}
	}
	me := s.cast[49]
	s.showAnswer("daily", s.run(me, "hands daily"))
	s.showAnswer("daily-rules", s.tap(me, move(0, button.PuzzleRules)))
	s.showAnswer("daily-missed", s.tap(me, move(0, miss)))
	s.showAnswer("daily-day-over", s.tap(me, button.Puzzle{Day: today.Day - 2}.Button()))
	s.showAnswer("daily-unsolved", s.tap(me, move(0, "").Sharing()))
	s.showAnswer("daily-on-track", s.tap(me, move(1, solution[0])))
	s.showAnswer("daily-hint", s.tap(me, move(2, button.PuzzleHint)))
	var last *answer
	for turn, right := range solution[1:] {
		last = s.tap(me, move(2+turn, right))
	}
	s.tap(me, s.offered(s.showAnswer("daily-solved", last), button.Share))
	s.showPosted("daily-shared", s.latest(s.ids.Channel))

	late := s.cast[57]
	yesterday := button.Puzzle{Day: today.Day - 1, Edition: games.LatestEdition, Does: button.PuzzleHint}
	s.showAnswer("daily-hardest", s.tap(late, button.Puzzle{Day: yesterday.Day, Edition: yesterday.Edition}.Button()))
	s.tap(late, yesterday.Button())
	s.showAnswer("daily-after-midnight", s.run(late, "hands daily"))
	solution, _ = today.Puzzle(yesterday.Day, yesterday.Edition).Solution()
	for turn, right := range solution {
		yesterday.Turn, yesterday.Does = turn, string(right)
		last = s.tap(late, yesterday.Button())
	}
	s.showAnswer("daily-solved-after-midnight", last)
}
