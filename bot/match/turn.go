package match

import (
	"cmp"
	"slices"
	"time"

	"handplay/bot/people"
	"handplay/bot/txn"
	"handplay/games"
	"handplay/store"
)

// slowFrom is the shortest clock that gets a ping for each turn.
const slowFrom = 10 * time.Minute

// openTurn starts a new turn's clock and tells those who should know.
func (m *Match) openTurn() {
	m.AfterHours = m.outOfHours(m.now)
	m.Turn++
	m.TurnOpened, m.Extended, m.Reminded = 0, false, m.Terms.Clock < remindFrom
	m.Boardless = m.Boardless && m.Board.Failures > 0
	for i := range m.Seats {
		m.Seats[i].Reached = 0
	}
	m.retryBoard()
	m.hold(m.Terms.Clock)
	m.ping(store.PingTurn, nil)
	if m.Slow() && m.Board.Message != "" && !m.AfterHours {
		m.callAwaited(store.PingTurn)
	}
}

// Slow reports whether the clock is so long that players look away between turns.
func (m *Match) Slow() bool { return m.Terms.Clock >= slowFrom }

// callAwaited notifies those who are awaited. In a slow match, whoever follows it by DM gets a new one, since an edit notifies nobody.
func (m *Match) callAwaited(kind store.PingKind) {
	var others []store.PlayerNo
	for _, awaited := range m.View.Awaited() {
		if seat := &m.Seats[awaited-1]; seat.FollowsDM && !m.PrivateBoards && (m.Slow() || m.Boardless) {
			m.renewDM(seat)
		} else {
			others = append(others, seat.Player)
		}
	}
	m.ping(kind, others)
}

func (m *Match) awaitedPlayers() (players []store.PlayerNo) {
	for _, seat := range m.View.Awaited() {
		players = append(players, m.Seats[seat-1].Player)
	}
	return players
}

// ping replaces any notice that is still unsent. With nobody to notify, it only withdraws that one.
func (m *Match) ping(kind store.PingKind, players []store.PlayerNo) {
	m.Ping = store.Ping{}
	if players = txn.Without(players, 0); len(players) > 0 && !m.AfterHours && !m.Solo() {
		m.Ping.Kind, m.Ping.Players = kind, players
		m.Touch(&m.Ping.Message)
	}
}

// sparePing leaves the actor, who is plainly here, out of a ping that their action has just made.
func (m *Match) sparePing(actor people.Actor) {
	if me := actor.Among(m.Roster, m.Ping.Players...); me != 0 && m.Ping.Message.Behind() && m.Ping.Message.Posting == 0 {
		m.ping(m.Ping.Kind, txn.Without(m.Ping.Players, me))
	}
}

// delivered reports whether the turn has reached every player, or the platform has refused every route to them.
func (m *Match) delivered() bool {
	if m.Ping.Kind == store.PingStarted && m.Ping.Message.Behind() {
		return false
	}
	boardOwed := m.Board.Shown < m.ClockVersion && !m.Boardless && !m.PrivateBoards
	return !slices.ContainsFunc(m.Seats, func(seat store.Seat) bool {
		dmOwed := seat.FollowsDM && seat.DM.Behind() && seat.DM.Shown < m.ClockVersion
		picksInDM := seat.FollowsDM && seat.Moved
		return seat.Player != 0 && (dmOwed || boardOwed && !picksInDM)
	})
}

// NoteShown records when, by the platform's clock, a version of the match was shown in a slot.
// The earliest counts, as a board that is written after a DM can be recorded before it.
func (m *Match) NoteShown(slot store.Slot, version uint32, at store.Time) {
	if _, deciding := Deciding(m); m.Phase != store.Playing && !deciding || version < m.ClockVersion {
		return
	}
	for i := range m.Seats {
		if seat := &m.Seats[i]; (seat.Reached == 0 || at < seat.Reached) && (slot == store.BoardSlot || slot.Seat == i+1) {
			seat.Reached = at
		}
	}
}

// ReachedBy reports whether the seat could have seen this turn at a time by the platform's clock.
func (m PlayerMatch) ReachedBy(at store.Time) bool {
	reached := cmp.Or(m.TurnOpened, m.Seats[m.Seat-1].Reached)
	return reached != 0 && reached <= at
}

// loseBoard carries on by DM a match whose board the platform keeps refusing.
func (m *Match) loseBoard(now store.Time) {
	_ = m.Load() // one that cannot be played is held either way
	for i := range m.Seats {
		seat := &m.Seats[i]
		if seat.FollowsDM = seat.Player != 0 && m.View != nil && m.View.In(games.Seat(i+1)); seat.FollowsDM {
			m.renewDM(seat) // a new message notifies them
			seat.LeftDM = false
		}
	}
	m.Interrupt(now)
}

// retryBoard lets a board that is being refused be tried again at once, as there is news for it.
func (m *Match) retryBoard() {
	if m.Boardless && m.Board.LeaseHolder == "" {
		m.Board.NotBefore = 0
	}
}
