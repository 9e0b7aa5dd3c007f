package outbox

import (
	"errors"
	"time"

	"handplay/bot/chat"
	"handplay/bot/flow"
	"handplay/bot/match"
	"handplay/bot/txn"
	"handplay/games"
	"handplay/store"
)

const (
	maxBackoff = time.Minute
	// A board that the platform keeps refusing is tried less often, since Discord bans an address for too many refusals.
	maxBoardlessBackoff = time.Hour
	// A DM is given up soon, since the board serves. A final board is tried for about a day.
	dmAttempts         = 5
	finalBoardAttempts = 1440
	// PermanentErrorAttempts is how often in a row a board must be refused for that to be believed.
	PermanentErrorAttempts = 3
)

// setback is a write that failed, while its consequences are decided.
type setback struct {
	courier *Outbox
	u       *txn.Update
	contest match.Contest
	display *store.TrackedMessage
	tried   attempt
}

func (s setback) record() error {
	if errors.Is(s.tried.err, errNoHandle) {
		s.awaitPress()
		return nil
	}
	limit, limited := errors.AsType[*chat.RateLimitError](s.tried.err)
	if s.tried.answer && !limited {
		s.retryIn(time.Second)
		return nil
	}
	if limited {
		wait := max(limit.RetryAfter, 0)
		if s.tried.answer {
			wait = 0 // the next route has limits of its own
		}
		s.retryIn(wait + time.Millisecond)
		if guests := s.contest.Base().Guest && s.tried.Slot == store.BoardSlot; !guests {
			s.display.Queued = int(s.tried.urgency) + 1 // a guest has kept the handle that was limited, and must not hurry back to it
		}
		return nil
	}
	if m, ok := s.contest.(*match.Match); ok && m.Event != 0 && s.threadFailed() {
		return s.leaveThread(m)
	}
	s.display.Failures, s.display.Queued = s.display.Failures+1, 0
	switch v := s.contest.Base(); {
	case s.tried.Slot == store.PingSlot:
		s.display.Settle() // better a lost ping than a second one
	case s.tried.Slot != store.BoardSlot:
		s.dmFailed(s.contest.(*match.Match))
	case v.Phase == store.Over:
		s.finalBoardFailed(v)
	default:
		return s.boardFailed(v)
	}
	return nil
}

func (s setback) retryIn(wait time.Duration) {
	// A newer change keeps the claim: it may come with a press, whose answer is a write of its own.
	if d := s.display; d.Want == s.tried.display.Want && s.courier.holds(d) {
		d.LeaseHolder, d.NotBefore = "", s.u.Now.Add(wait)
	}
}

func (s setback) backOff(limit time.Duration) { s.retryIn(flow.Backoff(s.display.Failures, limit)) }

func (s setback) dmFailed(m *match.Match) {
	d, seat, outcome := s.display, &m.Seats[s.tried.Slot.Seat()-1], outcomeOf(s.tried.err)
	onlyRoute := m.Boardless && m.Phase == store.Playing
	// An edit that only takes buttons away holds up no clock.
	tidying := d.Message != "" && (s.tried.Slot < store.PingSlot || !seat.FollowsDM) && d.Failures < finalBoardAttempts
	if outcome == Failed && (d.Failures < dmAttempts || onlyRoute || tidying) {
		s.backOff(maxBackoff)
		return
	}
	if s.tried.Slot > store.BoardSlot {
		match.PlayerMatch{Match: m, Seat: games.Seat(s.tried.Slot)}.LoseDM(outcome == Barred)
		if outcome == Failed && d.Message != "" && d.Failures < finalBoardAttempts {
			seat.LeftDM = true // it is then to say so
			s.backOff(maxBackoff)
			return
		}
	}
	s.display.Settle()
}

func (s setback) finalBoardFailed(v *store.Contest) {
	switch outcome, failures := outcomeOf(s.tried.err), s.display.Failures; {
	case outcome == Failed && failures < finalBoardAttempts, outcome == Barred && failures < PermanentErrorAttempts:
		s.backOff(maxBackoff)
	case outcome == Gone && !v.Interrupted && !v.Boardless && !v.Guest:
		repost(v)
	default:
		s.display.Settle()
	}
}

// boardFailed never ends a contest that has begun. Its players get time again
// for the first refusal in a turn and for the board's loss, and for no more, so
// that deleting or hiding the board is no way to stall.
func (s setback) boardFailed(v *store.Contest) error {
	m, isMatch := s.contest.(*match.Match)
	outcome, failures := outcomeOf(s.tried.err), s.display.Failures
	firstPost := v.Board.Message == "" && !v.Reposted && (!isMatch || m.Event == 0)
	stillInDoubt := outcome == Barred && failures < PermanentErrorAttempts && (failures > 1 || v.Phase == store.Gathering)
	switch {
	case v.Boardless:
		s.backOff(maxBoardlessBackoff)
	case outcome == Failed:
		s.backOff(maxBackoff)
		if isMatch && m.Clock == store.ClockChecking {
			m.Interrupt(s.u.Now)
		}
	case !firstPost && !v.Interrupted && !v.Guest:
		if v.Interrupted = true; outcome == Gone {
			repost(v)
		} else {
			s.backOff(maxBackoff)
		}
		if isMatch {
			m.Interrupt(s.u.Now)
		}
	case !firstPost && stillInDoubt:
		s.backOff(maxBackoff)
	case firstPost || v.Phase == store.Gathering:
		defer s.display.Settle()
		return s.contest.CallOff(s.u, store.BoardLost)
	default:
		v.Boardless = true
		s.backOff(maxBoardlessBackoff)
		if isMatch {
			m.LoseBoard(s.u.Now)
		}
	}
	return nil
}

func repost(v *store.Contest) {
	v.Reposted, v.Interrupted = true, true
	v.Board.Message, v.Board.Posting = "", 0
	v.TouchBoard()
}
