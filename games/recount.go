package games

// The ways to leave a game, as a Transcript of three or more players spells them. A timeout has no seat.
const (
	Resignation Move = "(resign)"
	Timeout     Move = "(timeout)"
)

// Recounter is a View of a game whose review lists its rounds.
type Recounter interface {
	// LastRound has an entry for each seat that played the round just revealed, or left during it.
	LastRound() []Showing
}

// Showing is one seat's part in a round.
type Showing struct {
	Seat Seat
	// Move is named as on its button, or else says how the seat left.
	Move Phrase
	// Target is set where there was a choice of opponent.
	Target Seat
	// Health is what the round left them.
	Health int
}

// Recount plays a game again, and returns its rounds. It returns none if the
// game is not one that lists them, or if the transcript does not fit the rules.
func Recount(variant Variant, players int, game Transcript) (rounds [][]Showing) {
	state := variant.Start(players, game.First)
	if _, ok := state.View().(Recounter); !ok {
		return nil
	}
	for _, ply := range game.Plies {
		var err error
		switch ply.Move {
		case Resignation:
			state = state.Resign(ply.Seat)
		case Timeout:
			state = state.Timeout()
		default:
			if state, err = state.Play(ply.Seat, ply.Move); err != nil {
				return nil
			}
		}
		if view := state.View(); view.Turn() > len(rounds) {
			rounds = append(rounds, view.(Recounter).LastRound())
		}
	}
	return rounds
}
