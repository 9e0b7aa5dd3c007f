package button

import (
	"handplay/games"
	"handplay/store"
)

// Puzzle is what a Daily button asks for. The zero Puzzle shows today's.
type Puzzle struct {
	Day     games.Day
	Edition games.Edition
	Turn    int
	// Does is a move, PuzzleHint or PuzzleRules. If it is empty the puzzle is only shown.
	Does string
}

// What a puzzle's button can do besides a move.
const (
	PuzzleHint  = "hint"
	PuzzleRules = "rules"
)

// turnsPerEdition lets N hold both numbers. Buttons that were posted before there were editions read as edition 0.
const turnsPerEdition = 1_000_000

// Button returns the button that asks for it.
func (p Puzzle) Button() Button {
	return Button{Daily, store.ID(p.Day), int(p.Edition)*turnsPerEdition + p.Turn, p.Does}
}

// Puzzle reads a Daily button.
func (b Button) Puzzle() Puzzle {
	edition := max(0, min(games.Edition(b.N/turnsPerEdition), games.LatestEdition))
	return Puzzle{games.Day(b.ID), edition, b.N - int(edition)*turnsPerEdition, b.Arg}
}
