package match

import (
	"slices"

	"handplay/games"
	"handplay/store"
)

// recordExit notes a seat's resignation, or with no seat a timeout, so that a review can replay a game
// that others played on in. A seat that resigns takes its secret pick with it.
func (m *Match) recordExit(seat games.Seat) {
	game := &m.Games[len(m.Games)-1]
	if i := slices.IndexFunc(game.Plies[game.Revealed:], func(ply store.Ply) bool { return ply.Seat == int(seat) }); i >= 0 {
		pick := game.Revealed + i
		game.Plies = slices.Delete(game.Plies, pick, pick+1)
		for j := range game.Exits {
			if game.Exits[j].After > pick {
				game.Exits[j].After--
			}
		}
	}
	if len(m.Seats) > 2 {
		game.Exits = append(game.Exits, store.Exit{After: len(game.Plies), Seat: int(seat)})
	}
}

// Transcripts gives a result's games as a coach reads them.
func Transcripts(result *store.Result) []games.Transcript {
	transcripts := make([]games.Transcript, len(result.Games))
	for i, played := range result.Games {
		var plies []games.Ply
		for _, ply := range played.Plies[:played.Revealed] {
			plies = append(plies, games.Ply{Seat: games.Seat(ply.Seat), Move: games.Move(ply.Move)})
		}
		for _, exit := range slices.Backward(played.Exits) {
			ply := games.Ply{Seat: games.Seat(exit.Seat), Move: games.Resignation}
			if exit.Seat == 0 {
				ply.Move = games.Timeout
			}
			if exit.After <= played.Revealed {
				plies = slices.Insert(plies, exit.After, ply)
			}
		}
		transcripts[i] = games.Transcript{First: FirstIn(result.First, i, len(result.Players)), Plies: plies}
	}
	return transcripts
}
