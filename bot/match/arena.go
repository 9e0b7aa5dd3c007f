package match

import (
	"slices"
	"time"

	"handplay/bot/outbox"
	"handplay/bot/txn"
	"handplay/store"
)

// scorePatience is how long a finished match waits for its arena to take in its result, before it reports it.
const scorePatience = time.Minute

// CanWrite reports whether a private board can be written, as far as this process can tell.
func (ref *Referee) CanWrite(board outbox.PrivateBoard) bool {
	return ref.outbox == nil || ref.outbox.CanWrite(board)
}

// Scored notes that a match's arena has taken it in, and shows its players their Placing.
func (m *Match) Scored(u *txn.Update) {
	m.ScoreBy = 0
	for i := range m.Seats {
		if seat := &m.Seats[i]; m.PrivateBoards && seat.DM.Want != 0 { // zero once its player has been forgotten
			m.Touch(&seat.DM)
		}
	}
	u.Save(m)
}

// reportUnscored tells the arena of a result that it has not come for, if it is still there.
func (m *Match) reportUnscored(u *txn.Update) error {
	if m.ScoreBy == 0 || u.Now < m.ScoreBy {
		return nil
	}
	m.ScoreBy = 0
	u.Save(m)
	return m.ref.Tournaments.MatchEnded(u, m)
}

// BoardsAreFailing reports whether the platform keeps failing to write the match's private boards. Having no token is no failure.
func (m *Match) BoardsAreFailing() bool {
	return slices.ContainsFunc(m.Seats, func(seat store.Seat) bool { return seat.DM.Failures > 1 && seat.DM.Queued == 0 })
}
