package match

import (
	"time"

	"handplay/bot/txn"
	"handplay/games"
	"handplay/store"
)

// In an arena, time spent waiting for an opponent costs matches against others. A short clock does not limit
// that, as a slow player can use nearly all of it in every round. So each player also has a reserve for the
// whole match, which runs only while they alone are awaited.
const (
	// freeWait is how long a player can keep the other waiting in each turn before the reserve runs.
	freeWait = 5 * time.Second
	reserve  = 45 * time.Second
)

// chargeWait takes from a seat's reserve the time for which it has kept the other waiting. Call it before the move is applied.
func (m *Match) chargeWait(u *txn.Update, seat games.Seat) {
	mover := &m.Seats[seat-1]
	if !m.InArena || !mover.Moved || m.Clock == store.ClockHeld || len(m.View.Awaited()) > 1 {
		return
	}
	waited := m.TimeAllowed - m.left(u.Now)
	mover.ReserveUsed += max(0, waited-freeWait)
}

// limitWait shortens the clock to what is left of a player's reserve, once they alone are awaited. Call it after a move is applied.
func (m *Match) limitWait(u *txn.Update) {
	if !m.InArena || m.Phase != store.Playing || len(m.View.Awaited()) != 1 {
		return
	}
	if m.Clock != store.ClockHeld {
		m.TimeAllowed = m.left(u.Now) // the wait is measured from here
	}
	awaited := m.Seats[m.View.Awaited()[0]-1]
	if limit := freeWait + max(0, reserve-awaited.ReserveUsed); awaited.Moved && limit < m.TimeAllowed {
		m.hold(limit) // it runs only once they have been shown it
	}
}
