package bot

import (
	"slices"
	"time"

	"handplay/games"
	"handplay/store"
)

const (
	// A clock under remindFrom gets no reminder, and one of pingTurnsFrom or more a ping for each turn.
	remindFrom    = time.Minute
	pingTurnsFrom = 10 * time.Minute
)

// hold stops the clock until the board, as it now is, has been shown. It then runs for the allowance.
func (m *match) hold(allowance time.Duration) {
	touchBoard(&m.Venue)
	m.Clock, m.Allowance, m.ClockVersion = store.ClockHeld, allowance, m.Board.Want
}

// interrupt gives the players time again after something kept them from playing. It does nothing on nil.
func (m *match) interrupt(now store.Time) {
	if m == nil || m.Phase != store.Playing {
		return
	}
	allowance := m.Allowance
	if m.Clock != store.ClockHeld {
		allowance = min(m.Terms.Clock, max(0, m.Deadline.Sub(now))+grace(m.Terms.Clock))
		m.Reminded = m.Reminded || now >= m.remindAt()
	}
	m.hold(allowance)
}

// runsOut is the deadline as the cards give it.
func (m *match) runsOut(now store.Time) store.Time {
	if m.Clock == store.ClockHeld {
		return now.Add(m.Allowance)
	}
	return m.Deadline
}

func (m *match) remindAt() store.Time { return m.Deadline.Add(-m.Terms.Clock / 2) }

func (m *match) wakeAt() store.Time {
	switch {
	case m.Phase == store.Gathering:
		return m.Deadline
	case m.Phase == store.Over || m.Clock != store.ClockRunning:
		return 0
	case !m.Reminded:
		return m.remindAt()
	}
	return m.Deadline
}

// turnShown reports whether the board shows the turn, and no DM that someone plays in is still queued for it.
func (m *match) turnShown() bool {
	return m.Board.Shown >= m.ClockVersion && !slices.ContainsFunc(m.Seats, func(seat store.Seat) bool {
		return seat.FollowsDM && seat.DM.Message != "" && behind(&seat.DM) && seat.DM.Failures == 0
	})
}

func (m *match) tick(u *update) error {
	switch {
	case m.Phase == store.Gathering:
		return u.expire(m)
	case m.Phase == store.Over:
		return nil
	case m.Clock == store.ClockRunning:
		return m.tickRunning(u)
	case !m.turnShown():
		return nil
	}
	u.save(m)
	switch {
	case m.Clock == store.ClockHeld:
		m.Clock, m.Deadline = store.ClockRunning, u.now.Add(m.Allowance)
	case u.reachable(&m.Venue, m.Terms.Clock):
		return u.timeOut(m)
	default:
		m.interrupt(u.now)
	}
	return nil
}

func (m *match) tickRunning(u *update) error {
	if u.now < m.wakeAt() {
		return nil
	}
	if u.now < m.Deadline {
		if err := m.load(); err != nil {
			return err
		}
		m.Reminded = true
		m.ping(store.PingReminder, m.view.Awaited())
		u.save(m)
		return nil
	}
	switch u.judge(&m.Venue, m.Terms.Clock) {
	case enforce:
		// Only a write can prove that the board is still there.
		touchBoard(&m.Venue)
		m.Clock, m.ClockVersion = store.ClockChecking, m.Board.Want
	case extend:
		m.interrupt(u.now)
	case leaveToOthers:
		return nil
	}
	u.save(m)
	return nil
}

// ping replaces any notice that is still unsent. With nobody to notify, it only withdraws that one.
func (m *match) ping(kind store.PingKind, seats []games.Seat) {
	m.Ping = store.Ping{}
	for _, seat := range seats {
		if player := m.Seats[seat-1].Player; player != 0 {
			m.Ping.Players = append(m.Ping.Players, player)
		}
	}
	if len(m.Ping.Players) > 0 {
		m.Ping.Kind = kind
		touch(&m.Venue, &m.Ping.Display)
	}
}

// othersThanSender leaves out the seat of whoever caused the update, who needs no ping.
func (u *update) othersThanSender(m *match, seats []games.Seat) []games.Seat {
	if u.in == nil {
		return seats
	}
	return without(slices.Clone(seats), u.seatOf(u.in.User, m))
}

// openTurn starts a new turn's clock and tells those who should know.
func (u *update) openTurn(m *match) {
	m.Turn++
	m.TurnOpened = u.eventTime()
	m.Reminded = m.Terms.Clock < remindFrom
	m.hold(m.Terms.Clock)
	m.touchDMs()
	var notify []games.Seat
	if m.Terms.Clock >= pingTurnsFrom && m.Board.Message != "" {
		notify = u.othersThanSender(m, m.view.Awaited())
	}
	m.ping(store.PingTurn, notify)
}

// touchDMs brings the DMs that players follow up to date. One who is out sees that, and no more.
func (m *match) touchDMs() {
	for i := range m.Seats {
		if seat := &m.Seats[i]; seat.FollowsDM {
			touch(&m.Venue, &seat.DM)
			seat.FollowsDM = m.Phase == store.Playing && m.view.In(games.Seat(i+1))
		}
	}
}
