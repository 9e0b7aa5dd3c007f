// Package daily keeps each person's tries at the day's puzzle, their streak, and each server's solvers.
package daily

import (
	"handplay/games"
	"handplay/store"
)

// The solver has the first seat, and the defence the second.
const solver, defence games.Seat = 1, 2

// Today is one day's puzzle.
type Today struct {
	games.Puzzle
	Game games.Game
	Day  games.Day
}

// Of returns the puzzle of the first game that sets one.
func Of(catalog games.Catalog, now store.Time) (Today, bool) {
	for _, game := range catalog {
		if puzzler, ok := game.(games.Puzzler); ok {
			day := games.DayOf(now.Time())
			return Today{puzzler.Puzzle(day), game, day}, true
		}
	}
	return Today{}, false
}

// Attempt is how one person stands with today's puzzle. Its position comes
// only from their record, so no button can ask the solver about another.
type Attempt struct {
	Today
	Player   *store.Player
	Progress store.Daily
	// Latest holds the position after their last move, and then after any reply.
	Latest []games.View
	// Verdict is on a move that has just been played.
	Verdict games.Verdict

	state games.State
}

// Resume takes up a player's try. They are nil if they are a stranger.
func (t Today) Resume(player *store.Player) *Attempt {
	s := &Attempt{Today: t, Player: player, Progress: store.Daily{Day: int(t.Day)}, state: t.Start}
	if player == nil || player.Daily == nil {
		return s
	}
	kept := *player.Daily
	if kept.Solved >= int(t.Day)-1 {
		s.Progress.Streak = kept.Streak
	}
	if s.Progress.Solved = kept.Solved; kept.Day != int(t.Day) {
		return s
	}
	s.Progress.Turn, s.Progress.Misses = kept.Turn, kept.Misses
	for _, move := range kept.Moves {
		if s.advance(games.Move(move)) != nil || s.Verdict != games.Fastest {
			// Another version set another puzzle today.
			kept.Moves, player.Daily = nil, &kept
			return t.Resume(player)
		}
	}
	return s
}

// View is the position now.
func (s *Attempt) View() games.View { return s.state.View() }

// Solved reports whether they have solved today's puzzle.
func (s *Attempt) Solved() bool { return s.Progress.Solved == int(s.Day) }

// Tries counts the one under way, or the one that won.
func (s *Attempt) Tries() int { return s.Progress.Misses + 1 }

// Awaits reports whether a move that was offered in one of today's turns is for the position now.
func (s *Attempt) Awaits(turn int) bool { return turn == s.Progress.Turn && !s.Solved() }

// Play makes a move and the reply to it, and notes them in the player's record. Any but a fastest move ends the try.
func (s *Attempt) Play(move games.Move) error {
	if err := s.advance(move); err != nil {
		return err
	}
	progress := &s.Progress
	progress.Turn++
	if s.Verdict != games.Fastest {
		progress.Misses, progress.Moves = progress.Misses+1, nil
	} else if _, won := s.View().Outcome(); won {
		progress.Solved, progress.Streak = int(s.Day), progress.Streak+1
	}
	s.Player.Daily = progress
	return nil
}

func (s *Attempt) advance(move games.Move) error {
	next, err := s.state.Play(solver, move)
	if err != nil {
		return err
	}
	s.Verdict, s.Progress.Moves = s.Judge.Weigh(s.View(), move), append(s.Progress.Moves, string(move))
	s.state, s.Latest = next, []games.View{next.View()}
	if _, over := s.View().Outcome(); over {
		return nil
	}
	if next, err = s.state.Play(defence, s.Judge.Defend(s.View())); err == nil {
		s.state, s.Latest = next, append(s.Latest, next.View())
	}
	return err
}
