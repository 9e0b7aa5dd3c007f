package games

import (
	"slices"
	"time"
)

// Day is a date, counted in days from 1 January 1970.
type Day int

const dayLength = 24 * time.Hour

// DayOf returns the date of a time, in that time's own zone.
func DayOf(t time.Time) Day {
	year, month, day := t.Date()
	return Day(time.Date(year, month, day, 0, 0, 0, 0, time.UTC).UnixMilli() / dayLength.Milliseconds())
}

// Start is when the day begins in a zone.
func (d Day) Start(zone *time.Location) time.Time {
	start := time.Date(1970, time.January, 1+int(d), 0, 0, 0, 0, zone)
	if DayOf(start) < d {
		return start.Add(time.Hour) // summer time skipped midnight
	}
	return start
}

// Edition numbers the calendars of puzzles. A new one changes which puzzle a day has, so
// an earlier one is kept for the tries that were begun on it.
type Edition int

// LatestEdition is the one that new tries use.
const LatestEdition Edition = 1

// Puzzler is a Game that sets a puzzle each day.
type Puzzler interface {
	// Puzzle is the same in every process. It is quick, and waits for no other solve.
	Puzzle(day Day, edition Edition) Puzzle
}

// HardestPuzzle is the highest Difficulty of a Puzzle, and 1 the lowest.
const HardestPuzzle = 7

// Puzzle is a position in which seat 1 is to move and win, and in which one first move alone is fastest.
type Puzzle struct {
	Variant Variant
	Start   State
	// Moves is how many of seat 1's moves the win takes against perfect defence.
	Moves      int
	Difficulty int
	// Rules tells the rules in one line.
	Rules Phrase
	// Primer tells someone who has never played what to aim for, and what a button does.
	Primer Phrase
	Judge  Judge
}

// Judge is a Puzzle's solver.
type Judge interface {
	// Weigh rates a legal move for seat 1.
	Weigh(view View, move Move) Verdict
	// Defend returns seat 2's best move, which is the same every time.
	Defend(view View) Move
	// BearsOn reports whether the puzzle's answers could help in a match under these rules.
	BearsOn(rules Variant) bool
}

// Verdict is what a move does to a won position.
type Verdict int

// The verdicts.
const (
	Fastest Verdict = iota
	Slower          // it still wins, but later
	NoWin
)

// Hint returns the button of a fastest move, in a position that seat 1 has reached by such moves.
func (p Puzzle) Hint(view View) Option {
	options := slices.Concat(view.Moves(1)...)
	return options[slices.IndexFunc(options, func(option Option) bool { return p.Judge.Weigh(view, option.Move) == Fastest })]
}

// Solution returns seat 1's moves in one line that wins, and a first move that is not the fastest. Each has a button.
func (p Puzzle) Solution() (moves []Move, miss Move) {
	state := p.Start
	for range p.Moves {
		var best Move
		for _, option := range slices.Concat(state.View().Moves(1)...) {
			if p.Judge.Weigh(state.View(), option.Move) == Fastest {
				best = option.Move
			} else if moves == nil {
				miss = option.Move
			}
		}
		moves = append(moves, best)
		if len(moves) < p.Moves {
			// Both moves are the game's own, and so are legal.
			state, _ = state.Play(1, best)
			state, _ = state.Play(2, p.Judge.Defend(state.View()))
		}
	}
	return moves, miss
}
