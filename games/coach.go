package games

import "math/rand/v2"

// Level is how well the computer plays.
type Level string

// The levels that a player can ask for. Each Rival has one more.
const (
	Easy    Level = "easy"
	Normal  Level = "normal"
	Perfect Level = "perfect"
	// Reader learns a person's habits. A game with no secret picks has none to learn, and plays it as Perfect.
	Reader Level = "reader"
)

// Coach is a solved variant. It sees only views, and so never a secret pick.
// Choose, Learn and Hint are quick.
type Coach interface {
	// Choose returns a legal move for an awaited seat, with any number of players.
	Choose(view View, seat Seat, level Level, known map[Seat]Memory, random *rand.Rand) Move
	// Learn adds to a person's memory the pick that they revealed between two views, a round apart.
	// It returns nil in a game with no secret picks.
	Learn(memory Memory, before, after View, person, computer Seat) Memory
	// Advise is exact, for two players at the start of a turn or round.
	Advise(view View) Advice
	// Hint tells the best move or mix for a seat in a two-player game.
	Hint(view View, seat Seat) []Phrase
	// Review looks back on a two-player match.
	// The last game may stop short, after a resignation or a timeout.
	Review(match []Transcript) Review
}

// Memory is what the computer has learnt of one person in one game, under any house rules.
// It is a stored format, under 4 KB, and empty for a stranger.
type Memory []byte

// Readable is a Game in which a person's habits can give them away.
type Readable interface {
	// Tell says what does, to that person, if the evidence is real.
	Tell(memory Memory) (Phrase, bool)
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
