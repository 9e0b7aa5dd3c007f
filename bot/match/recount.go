package match

import (
	"handplay/games"
	"handplay/store"
)

// recordExit notes a resignation or a timeout that others will play on after, so that a review can replay the game.
func (m *Match) recordExit(seat games.Seat, exit games.Move) {
	if _, reviewed := m.View.(games.Recounter); reviewed && len(m.Seats) > 2 {
		game := &m.Games[len(m.Games)-1]
		game.Plies = append(game.Plies, store.Ply{Seat: int(seat), Move: string(exit)})
	}
}
