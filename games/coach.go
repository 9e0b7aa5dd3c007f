package games

import "math/rand/v2"

// Level is how well the computer plays.
type Level string

// The levels, weakest first.
const (
	Easy    Level = "easy"
	Normal  Level = "normal"
	Perfect Level = "perfect"
)

// Coach is a solved variant. It sees only views, and so never a secret pick.
// Choose and Hint are quick.
type Coach interface {
	// Choose returns a legal move for an awaited seat, with any number of players.
	Choose(view View, seat Seat, level Level, random *rand.Rand) Move
	// Advise is exact, for two players at the start of a turn or round.
	Advise(view View) Advice
	// Hint tells the best move or mix for a seat in a two-player game.
	Hint(view View, seat Seat) []Phrase
	// Review looks back on a two-player match.
	// The last game may stop short, after a resignation or a timeout.
	Review(match []Transcript) Review
}

// Learner is a Coach whose choices depend on how a match has gone.
type Learner interface {
	// Recall returns a coach that has seen these games, the one in play last.
	Recall(match []Transcript) Coach
}

// Review is how a match went.
type Review struct {
	// Lessons are its few turning points, in under 700 characters.
	Lessons []Phrase
	// Chances are seat 1's with best play, in each game: at its start, and after
	// each turn. A game that is all guesswork has none.
	Chances [][]Percent
}

// Advice is a position's worth and how to get it.
type Advice struct {
	Value float64 // seat 1's: win 1, draw 0, loss -1
	Best  map[Seat]map[Move]float64
}

// Transcript is one game's revealed moves, in the order in which Play took them.
type Transcript struct {
	First Seat
	From  Position // empty for the usual opening
	Plies []Ply
}

// Ply is one seat's move.
type Ply struct {
	Seat Seat
	Move Move
}

// Chance turns a value into a share of the point, where a draw is worth half.
func Chance(value float64) Percent { return Percent((value + 1) / 2) }

// Prospects ends a hint with what a position is worth to its reader.
func Prospects(value float64) Phrase {
	return Say("game.prospects", Args{"Chance": Chance(value)})
}

// Unknown describes a move that is not one of the game's.
func Unknown(move Move) Phrase { return Say("game.unknown_move", Args{"Move": Literal(move)}) }
