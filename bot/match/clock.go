package match

import (
	"errors"
	"time"

	"handplay/bot/txn"

	"handplay/store"
)

// remindFrom is the shortest clock that gets a reminder.
const remindFrom = time.Minute

// hold stops the clock until the match, as it now is, has reached its players. It then runs for the time allowed.
func (m *Match) hold(allowed time.Duration) {
	m.TouchBoard()
	m.Clock, m.TimeAllowed, m.ClockVersion = store.ClockHeld, allowed, m.Board.Want
	m.touchDMs()
}

// Interrupt gives the players time again after something kept them from playing.
func (m *Match) Interrupt(now store.Time) {
	if m.Phase != store.Playing {
		return
	}
	allowed := m.TimeAllowed
	if m.Clock != store.ClockHeld {
		left := m.left(now)
		allowed = max(left, min(m.Terms.Clock, left+Grace(m.Terms.Clock)))
		m.Reminded = m.Reminded || left <= m.Terms.Clock/2
	}
	m.hold(allowed)
}

// RunsOut is the deadline as the cards give it.
func (m *Match) RunsOut(now store.Time) store.Time {
	if m.Clock == store.ClockHeld {
		return m.after(now, m.TimeAllowed)
	}
	return m.Deadline
}

// WakeAt implements txn.Contest.
func (m *Match) WakeAt() store.Time {
	switch {
	case m.Phase == store.Gathering:
		return m.Deadline
	case m.Phase == store.Over:
		return m.ScoreBy
	case m.Clock != store.ClockRunning:
		return 0
	}
	return m.callAt()
}

// Overdue reports whether a contest's deadline has passed, and awaits a Proof.
func Overdue(contest Contest, now store.Time) bool {
	_, isMatch := contest.(*Match)
	base := contest.Base()
	needsProof := base.Phase == store.Gathering || isMatch && base.Phase == store.Playing
	return needsProof && contest.WakeAt() != 0 && base.Deadline <= now
}

// Tick does what is due in a contest, and saves it if that changed it. No deadline is enforced without a proof.
func (ref *Referee) Tick(u *txn.Update, contest Contest, proof LivenessProof) error {
	m, isMatch := contest.(*Match)
	switch phase := contest.Base().Phase; {
	case phase == store.Gathering && contest.Base().Deadline <= u.Now:
		return ref.expire(u, contest, proof)
	case !isMatch:
		return ref.Tournaments.Tick(u, contest)
	case phase == store.Gathering:
	case phase == store.Over:
		return m.reportUnscored(u)
	case m.Clock == store.ClockRunning:
		return m.tickRunning(u, proof)
	case m.Clock == store.ClockHeld && m.delivered():
		u.Save(m)
		m.Clock, m.Deadline = store.ClockRunning, m.after(u.Now, m.TimeAllowed)
		m.planCall(u.Now)
	case m.Clock == store.ClockChecking && m.Board.Shown >= m.ClockVersion:
		return m.runOut(u)
	case m.Clock == store.ClockChecking:
		// Only the process that failed a move knows of it, and another may be checking the board.
		_, err := m.excuse(u)
		return err
	}
	return nil
}

// excuse gives time again, once in a turn, if this process has lately failed an awaited player's move.
func (m *Match) excuse(u *txn.Update) (bool, error) {
	if err := errors.Join(m.Load(), u.LoadNames(m.Players()...)); err != nil {
		return false, err
	}
	if m.Extended || !m.ref.Uptime.FailedAny(u.Roster, m.awaitedPlayers(), u.Now.Add(-Grace(m.Terms.Clock))) {
		return false, nil
	}
	m.Extended = true
	m.Interrupt(u.Now)
	u.Save(m)
	return true, nil
}

// expire closes a challenge or lobby whose time is up.
func (ref *Referee) expire(u *txn.Update, contest Contest, proof LivenessProof) error {
	v := contest.Base()
	switch ref.Uptime.Judge(v, v.Terms.Invite, u.Now, proof) {
	case EnforceDeadline:
		if m, deciding := Deciding(contest); deciding {
			return m.Begin(u)
		}
		if _, isMatch := contest.(*Match); !isMatch {
			return ref.Tournaments.CloseLobby(u, contest)
		}
		return contest.CallOff(u, store.Expired)
	case ExtendDeadline:
		v.Deadline = u.Now.Add(Grace(v.Terms.Invite))
		v.TouchBoard()
		u.Save(contest)
	case AwaitProof:
	}
	return nil
}

func (m *Match) tickRunning(u *txn.Update, proof LivenessProof) error {
	if u.Now < m.WakeAt() {
		return nil
	}
	if err := m.Load(); err != nil {
		return err
	}
	if u.Now < m.Deadline {
		m.call(u.Now)
		u.Save(m)
		return nil
	}
	switch m.ref.Uptime.Judge(&m.Contest, m.Terms.Clock, u.Now, proof) {
	case AwaitProof:
		return nil
	case ExtendDeadline:
		m.Interrupt(u.Now)
	case EnforceDeadline:
		if m.Boardless || channelRoute(&m.Contest) == 0 {
			return m.runOut(u)
		}
		// Only a write can prove that the board is still there.
		m.TouchBoard()
		m.Clock, m.ClockVersion = store.ClockChecking, m.Board.Want
	}
	u.Save(m)
	return nil
}

// runOut is the clock running out on everyone who is awaited, unless the bot has since let one of them down.
func (m *Match) runOut(u *txn.Update) error {
	u.Save(m)
	if m.Decides {
		return m.breakTie(u) // format 2 left a tie to its players
	}
	if !m.ref.Uptime.Reachable(&m.Contest, m.Terms.Clock, u.Now) {
		m.Interrupt(u.Now)
		return nil
	}
	if excused, err := m.excuse(u); excused || err != nil {
		return err
	}
	switch awaited := m.View.Awaited(); {
	case len(m.Seats) > 2 || len(awaited) > 1 || m.Seats[awaited[0]-1].Moved:
		m.recordExit(0)
		if err := m.advance(u, m.state.Timeout(), store.TimedOut); err != nil {
			return err
		}
		return m.computerMoves(u)
	case m.Event == 0:
		return m.CallOff(u, store.Abandoned)
	}
	m.setState(m.state.Timeout())
	ended, _ := m.View.Outcome()
	return m.finish(u, store.Walkover, ended.Places)
}
