// Package games is the contract between the bot and the games that it referees.
//
// Games are pure: no clock, no I/O and no randomness but what is passed in.
// They hold no wording either: they return each fact as a Phrase, for the bot to word.
// Every value here is immutable and safe to share between goroutines.
package games

import (
	"encoding/json"
	"slices"
)

// Seat is a place in a game, counted from 1. Zero is nobody.
type Seat int

// Move is a move in its canonical spelling, such as "tap right left" or
// "thumb+index 3". It is ASCII and at most 40 bytes, so it fits in a button.
type Move string

// ID is a game's name as people type it.
type ID string

// Info introduces a game.
type Info struct {
	ID         ID
	Aliases    []string
	Icon       Icon
	Example    string // a move as one might type it
	MaxPlayers int    // two is always the least
	Secret     bool   // picks are made together and hidden until all are in

	missing bool
}

// Title is the game's name.
func (i Info) Title() Phrase {
	if i.missing {
		return Say("game.missing", Args{"ID": Literal(i.ID)})
	}
	return Say(MessageID(i.ID+".title"), nil)
}

// Summary is one short sentence.
func (i Info) Summary() Phrase { return Say(MessageID(i.ID+".summary"), nil) }

// Game is a game before its house rules are chosen.
type Game interface {
	Info() Info
	Rules() []Rule
	// Configure applies layers of settings over the defaults, the last layer
	// winning. It ignores names that are not this game's rules, and returns a
	// *Refusal for a bad value or a contradiction. It runs for every move.
	Configure(layers ...Settings) (Variant, error)
}

// Decider is a Game that can find one loser among its players.
type Decider interface {
	// LoserRules are the settings under which it does. Its loser has the worst place alone.
	LoserRules() Settings
}

// Variant is a game under fixed house rules.
type Variant interface {
	// Settings gives the value of every rule that affects play. Two variants
	// play alike exactly when these are equal, and Configure restores one from them.
	Settings() Settings
	// BestOf is the usual number of games in a match.
	BestOf() int
	// HowToPlay explains these very rules.
	HowToPlay() Guide
	// Clauses tells the settings in short sentences. An invitation quotes those that the standard game lacks.
	Clauses() []Phrase
	// Chart shows what beats what, for a game where that helps.
	Chart() (Chart, bool)
	Start(players int, first Seat) State
	// Load restores what State.Save wrote under the same settings.
	Load(saved []byte) (State, error)
}

// Solvable is a Variant that the computer can play, hint at and review.
type Solvable interface {
	// Coach solves the game on first use, after the solves asked for before, and blocks until then.
	Coach() Coach
	// Solved returns the coach only if that takes no waiting.
	Solved() (Coach, bool)
}

// Position is a place to start from, in a game's own spelling.
type Position string

// Arrangeable is a Variant that can start from somewhere other than its opening.
type Arrangeable interface {
	// StartAt refuses a position that these rules cannot have, or in which the game is over.
	StartAt(position Position, first Seat) (State, error)
}

// State is a game in progress, secret picks included. A finished state holds
// no unrevealed pick. Errors are *Refusal values, for the mover's eyes alone.
type State interface {
	View() View
	Play(seat Seat, move Move) (State, error)
	// Pick returns the seat's own unrevealed pick, if it has made one.
	Pick(seat Seat) (Move, bool)
	// Resign takes a seat that is still in out of the game.
	Resign(seat Seat) State
	// Timeout is the clock running out on every awaited seat. The game then
	// either is over or has moved to a new turn.
	Timeout() State
	// Save is a stored format: what one version writes, all later ones load.
	Save() []byte
}

// View is what a spectator knows. It has no field that could hold an unrevealed pick.
type View interface {
	// Turn counts the turns or rounds resolved so far.
	Turn() int
	// Awaited lists, in order, the seats that must still move in this turn.
	Awaited() []Seat
	// In reports whether the seat is still playing. Nobody is once the game is over.
	In(seat Seat) bool
	Legal(seat Seat) []Move
	Outcome() (outcome Outcome, over bool)
	Board() Board
	// Moves lays out what any of the seats may pick in this turn, in at most 4 rows
	// of 5, and 3 where it can. It is the same whether or not they have picked.
	Moves(seats ...Seat) [][]Option
	// Lesson is the one thing that a newcomer in the seat most needs to know now. The first is a single short line.
	Lesson(seat Seat) Phrase
	// Parse reads a move as people type it. A target may be a seat number or
	// one of names, which holds seat 1's name first. The move may be one that
	// still needs its Step. A near miss is refused with a suggestion.
	Parse(seat Seat, typed string, names []string) (Move, error)
	// Step returns the private question that must follow a move from the
	// board's buttons, or nil if Play takes the move as it is. It refuses a move
	// that the seat could not complete.
	Step(seat Seat, move Move) (*Step, error)
	// Describe tells a move for the player who made it.
	Describe(move Move) Phrase
	// MarshalJSON gives an object of the game's own fields, for replays.
	json.Marshaler
}

// Outcome is how a game ended.
type Outcome struct {
	// Places holds seat 1's place first. Places count from 1, and level seats share one.
	Places []int
	// Abandoned means that nobody played on, and the game counts for nobody.
	Abandoned bool
	// LoserSought means that the game was played to find the worst place, and the best is no news.
	LoserSought bool
}

// WonBy is the outcome of a two-player game: a draw if winner is zero.
func WonBy(winner Seat) Outcome {
	places := []int{1, 1}
	if winner != 0 {
		places[Other(winner)-1] = 2
	}
	return Outcome{Places: places}
}

// Other returns the opponent's seat in a two-player game.
func Other(seat Seat) Seat { return 3 - seat }

// Worth is a finished game's value to seat 1: win 1, draw 0, loss -1.
func (o Outcome) Worth() float64 {
	switch o.Winner() {
	case 0:
		return 0
	case 1:
		return 1
	default:
		return -1
	}
}

// Winner returns the seat that is first alone, or zero.
func (o Outcome) Winner() Seat {
	var winner Seat
	for i, place := range o.Places {
		if place != 1 {
			continue
		}
		if winner != 0 {
			return 0
		}
		winner = Seat(i + 1)
	}
	return winner
}

// CheckTurn refuses a seat that the view does not await.
func CheckTurn(view View, seat Seat, secret bool) error {
	awaited := view.Awaited()
	switch {
	case slices.Contains(awaited, seat):
		return nil
	case len(awaited) == 0:
		return Refuse("game.over", nil)
	case !view.In(seat):
		return Refuse("game.out", nil)
	case secret:
		return Refuse("game.picked", nil)
	default:
		return Refuse("game.turn", Args{"Player": awaited[0]})
	}
}
