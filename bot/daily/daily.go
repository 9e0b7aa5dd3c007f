// Package daily keeps each person's tries at the day's puzzle, their streak, and each server's solvers.
package daily

import (
	"time"

	"handplay/games"
	"handplay/store"
)

// The solver has the first seat, and the defence the second.
const solver, defence games.Seat = 1, 2

// Today is the date in one time zone, and the game that sets the puzzles.
type Today struct {
	Game games.Game
	Day  games.Day
	Zone *time.Location

	now store.Time
}

// Of returns the date in a zone, with the first game that sets puzzles. It reports false if none does.
func Of(catalog games.Catalog, now store.Time, zone *time.Location) (Today, bool) {
	for _, game := range catalog {
		if _, ok := game.(games.Puzzler); ok {
			return Today{game, games.DayOf(now.Time().In(zone)), zone, now}, true
		}
	}
	return Today{}, false
}

// Puzzle returns a day's puzzle.
func (t Today) Puzzle(day games.Day, edition games.Edition) games.Puzzle {
	return t.Game.(games.Puzzler).Puzzle(day, edition)
}

// IsOpen reports whether a card of a day's puzzle still works. Yesterday's does, so that it can be finished
// and shared. So does that of the day in UTC, which a server may have been shown before it had a day of its own.
func (t Today) IsOpen(day games.Day) bool {
	return day == t.Day || day == t.Day-1 || day == games.DayOf(t.now.Time().UTC())
}

// Attempt is how one person stands with one day's puzzle. Its position comes
// only from their record, so no button can ask the solver about another.
type Attempt struct {
	games.Puzzle
	Today    Today
	Player   *store.Player
	Progress store.DailyPuzzle
	// Latest holds the position after their last move, and then after any reply.
	Latest []games.View
	// Verdict is on a move that has just been played.
	Verdict games.Verdict

	record record
	state  games.State
}

// Resume takes up a player's try at a day's puzzle, or begins one in the given edition. A stranger is nil.
func (t Today) Resume(player *store.Player, day games.Day, edition games.Edition) *Attempt {
	s := &Attempt{Today: t, Player: player, record: recordOf(player)}
	progress, begun := s.record.puzzles[day]
	if !begun {
		progress = store.DailyPuzzle{Day: int(day), Edition: int(edition)}
	}
	s.Puzzle, s.Progress = t.Puzzle(day, games.Edition(progress.Edition)), progress
	s.restart()
	for _, move := range progress.Moves {
		if s.advance(games.Move(move)) != nil || s.Verdict != games.Fastest {
			s.restart() // another version set another puzzle
			break
		}
	}
	return s
}

func (s *Attempt) restart() {
	s.state, s.Progress.Moves, s.Latest, s.Verdict = s.Start, nil, nil, games.Fastest
}

// Day is the puzzle's date.
func (s *Attempt) Day() games.Day { return games.Day(s.Progress.Day) }

// View is the position now.
func (s *Attempt) View() games.View { return s.state.View() }

// Solved reports whether they have solved this puzzle.
func (s *Attempt) Solved() bool { return s.Progress.Won }

// Tries counts the one under way, or the one that won.
func (s *Attempt) Tries() int { return s.Progress.Misses + 1 }

// IsNewcomer reports whether they have yet to solve any puzzle.
func (s *Attempt) IsNewcomer() bool { return s.record.solved == 0 }

// Streak counts the puzzles of the run that this one belongs to, or would add to.
func (s *Attempt) Streak() int { return s.record.streakOn(s.Day(), s.Today.now) }

// LeftYesterday reports whether they began the day before's puzzle and have not solved it.
func (s *Attempt) LeftYesterday() bool {
	before, begun := s.record.puzzles[s.Today.Day-1]
	return s.Day() == s.Today.Day && begun && !before.Won
}

// Awaits reports whether a button that was offered in some edition and turn is for the position now.
func (s *Attempt) Awaits(edition games.Edition, turn int) bool {
	return int(edition) == s.Progress.Edition && turn == s.Progress.Turn && !s.Solved()
}

// TakeHint notes a hint in the player's record. Asking again in the same turn is free.
func (s *Attempt) TakeHint() {
	if !s.Progress.Hinted {
		s.Progress.Hints++
		s.Progress.Hinted = true
	}
	s.save()
}

// Play makes a move and the reply to it, and notes them in the player's record. Any but a fastest move ends the try.
func (s *Attempt) Play(move games.Move) error {
	if err := s.advance(move); err != nil {
		return err
	}
	progress := &s.Progress
	progress.Turn++
	progress.Hinted = false
	if s.Verdict != games.Fastest {
		progress.Misses, progress.Moves = progress.Misses+1, nil
	} else if _, progress.Won = s.View().Outcome(); progress.Won {
		s.record.addWin(s.Day(), s.Today.now)
	}
	s.save()
	return nil
}

func (s *Attempt) save() {
	s.record.puzzles[s.Day()] = s.Progress
	s.Player.Daily = s.record.stored(s.Today.Zone)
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
