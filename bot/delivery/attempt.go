package delivery

import (
	"errors"
	"time"

	"handplay/bot/chat"
	"handplay/bot/flow"
	"handplay/bot/records"
	"handplay/bot/referee"
	"handplay/store"
)

const (
	maxBackoff = time.Minute
	// A board that the platform keeps refusing is tried less often, since Discord bans an address for too many refusals.
	maxBoardlessBackoff = time.Hour
	// A DM is given up soon, since the board serves. A final board is tried for about a day.
	dmAttempts         = 5
	finalBoardAttempts = 1440
	// BarrierAttempts is how often in a row a board must be refused for that to be believed.
	BarrierAttempts = 3
)

// Outcome is how a write went, in a word fit for a metric.
type Outcome string

// The outcomes. After Failed, it is unknown whether the write was applied.
const (
	OK     Outcome = "ok"
	Busy   Outcome = "busy"
	Barred Outcome = "barred"
	Gone   Outcome = "gone"
	Failed Outcome = "failed"
)

// attempt is one write to a platform, and how it went.
type attempt struct {
	Target
	// display is as it stood when the card was drawn.
	display store.Display
	// posted is the new message, if the write made one.
	posted chat.Message
	// visible is from when it could be read, by the platform's clock.
	visible store.Time
	// answer is set when the write answered an input.
	answer bool
	err    error
}

func (a attempt) outcome() Outcome {
	_, busy := errors.AsType[*chat.Busy](a.err)
	_, barred := errors.AsType[*chat.Barrier](a.err)
	switch {
	case a.err == nil:
		return OK
	case busy:
		return Busy
	case barred:
		return Barred
	case errors.Is(a.err, chat.ErrMessageGone):
		return Gone
	}
	return Failed
}

// concerns reports whether the display is still the message that was written.
func (a attempt) concerns(d *store.Display) bool {
	if a.answer && a.posted.ID != "" {
		return d.Want > 0
	}
	// A press on a new board can tell its id before the post's own outcome is recorded.
	same := d.Message == a.display.Message || a.posted.ID != "" && d.Message == store.MessageID(a.posted.ID)
	return same && d.Posting == a.display.Posting
}

// record saves the outcome of a write, and lets any clock that waited on it move on.
func (c *Courier) record(tried attempt) ([]Target, error) {
	return c.commitAlone(func(u *records.Update) error {
		contest, err := c.Referee.Find(&u.Reader, tried.ID)
		if contest == nil {
			return err
		}
		u.Save(contest)
		switch d := displayOf(contest, tried.Slot); {
		case d == nil || !tried.concerns(d):
		case tried.err == nil:
			c.recordShown(contest, d, tried)
		default:
			if err := (setback{c, u, contest, d, tried}).record(); err != nil {
				return err
			}
		}
		return c.Referee.Tick(u, contest, referee.Proof{})
	})
}

func (c *Courier) recordShown(contest referee.Contest, d *store.Display, tried attempt) {
	if tried.Slot == store.PingSlot {
		d.Settle()
		return
	}
	d.Shown, d.Failures = tried.display.Want, 0
	if tried.posted.ID != "" {
		d.Channel, d.Message = store.ChannelID(tried.posted.Channel), store.MessageID(tried.posted.ID)
		if !tried.answer {
			// The platform may have answered with an earlier attempt at this post.
			d.Shown = d.Posting
		}
	}
	if m, ok := contest.(*referee.Match); ok {
		m.NoteShown(tried.Slot, d.Shown, tried.visible)
	}
	switch {
	case !c.holds(d):
		// The claim ran out, so another process may have written first.
		contest.Place().Touch(d)
	case !d.Behind():
		d.Settle()
	}
}

// setback is a write that failed, while its consequences are decided.
type setback struct {
	courier *Courier
	u       *records.Update
	contest referee.Contest
	display *store.Display
	tried   attempt
}

func (s setback) record() error {
	if s.tried.answer {
		s.retryIn(time.Second)
		return nil
	}
	if busy, ok := errors.AsType[*chat.Busy](s.tried.err); ok {
		s.retryIn(max(busy.RetryAfter, 0) + time.Millisecond)
		return nil
	}
	s.display.Failures++
	switch v := s.contest.Place(); {
	case s.tried.Slot == store.PingSlot:
		s.display.Settle() // better a lost ping than a second one
	case s.tried.Slot != store.BoardSlot:
		s.dmFailed(s.contest.(*referee.Match))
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
		d.Claimant, d.NotBefore = "", s.u.Now.Add(wait)
	}
}

func (s setback) backOff(limit time.Duration) { s.retryIn(flow.Backoff(s.display.Failures, limit)) }

func (s setback) dmFailed(m *referee.Match) {
	onlyRoute := m.Boardless && m.Phase == store.Playing
	if s.tried.outcome() == Failed && (s.display.Failures < dmAttempts || onlyRoute) {
		s.backOff(maxBackoff)
		return
	}
	m.Seats[s.tried.Slot-1].FollowsDM = false
	s.display.Settle()
}

func (s setback) finalBoardFailed(v *store.Venue) {
	switch outcome, failures := s.tried.outcome(), s.display.Failures; {
	case outcome == Failed && failures < finalBoardAttempts, outcome == Barred && failures < BarrierAttempts:
		s.backOff(maxBackoff)
	case outcome == Gone && !v.Interrupted && !v.Boardless:
		repost(v)
	default:
		s.display.Settle()
	}
}

// boardFailed never ends a contest that has begun. Its players get time again
// for the first refusal in a turn and for the board's loss, and for no more, so
// that deleting or hiding the board is no way to stall.
func (s setback) boardFailed(v *store.Venue) error {
	m, isMatch := s.contest.(*referee.Match)
	outcome, failures := s.tried.outcome(), s.display.Failures
	firstPost := v.Board.Message == "" && !v.Reposted && !(isMatch && m.Event != 0)
	stillInDoubt := outcome == Barred && failures < BarrierAttempts && (failures > 1 || v.Phase == store.Gathering)
	switch {
	case v.Boardless:
		s.backOff(maxBoardlessBackoff)
	case outcome == Failed:
		s.backOff(maxBackoff)
		if isMatch && m.Clock == store.ClockChecking {
			m.Interrupt(s.u.Now)
		}
	case !firstPost && !v.Interrupted:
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

func repost(v *store.Venue) {
	v.Reposted, v.Interrupted = true, true
	v.Board.Message, v.Board.Posting = "", 0
	v.TouchBoard()
}
