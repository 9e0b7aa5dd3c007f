package outbox

import (
	"cmp"
	"errors"

	"handplay/bot/chat"
	"handplay/bot/match"
	"handplay/bot/txn"
	"handplay/store"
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
	display store.TrackedMessage
	// posted is the new message, if the write made one.
	posted chat.Message
	// visible is from when it could be read, by the platform's clock.
	visible store.Time
	// answer is set when the write answered an input.
	answer bool
	// dropped is set when no write was needed after all, and buttons when a DM had them.
	dropped, buttons bool
	urgency          chat.Urgency
	err              error
}

func outcomeOf(err error) Outcome {
	_, busy := errors.AsType[*chat.RateLimitError](err)
	_, barred := errors.AsType[*chat.PermanentError](err)
	switch {
	case err == nil:
		return OK
	case busy:
		return Busy
	case barred:
		return Barred
	case errors.Is(err, chat.ErrMessageGone):
		return Gone
	}
	return Failed
}

// concerns reports whether the display is still the message that was written.
func (a attempt) concerns(d *store.TrackedMessage) bool {
	if a.answer && a.posted.ID != "" {
		return d.Want > 0
	}
	// A press on a new board can tell its id before the post's own outcome is recorded.
	same := d.Message == a.display.Message || a.posted.ID != "" && d.Message == store.MessageID(a.posted.ID)
	return same && d.Posting == a.display.Posting
}

// record saves the outcome of a write, and lets any clock that waited on it move on.
func (c *Outbox) record(tried attempt) ([]Target, error) {
	var contest match.Contest
	claims, err := c.commitAlone(func(u *txn.Update) (err error) {
		if contest, err = c.Referee.Find(&u.Reader, tried.ID); contest == nil {
			return err
		}
		u.Save(contest)
		d := displayOf(contest, tried.Slot)
		if tried.posted.ID == chat.UnknownMessage && d != nil && d.Message != "" {
			tried.posted.ID = chat.MessageID(d.Message) // a quick press has told it already
		}
		switch {
		case d == nil:
		case !tried.concerns(d):
			recordOvertaken(contest, tried)
		case tried.dropped:
			d.LeaseHolder, d.NotBefore = "", 0 // staging drops it, if it is still pointless
		case tried.err == nil:
			c.recordShown(contest, d, tried)
		default:
			if err := (setback{c, u, contest, d, tried}).record(); err != nil {
				return err
			}
		}
		if m, ok := contest.(*match.Match); ok {
			m.RetireNext()
		}
		return c.Referee.Tick(u, contest, match.LivenessProof{})
	})
	if err == nil && contest != nil && tried.Slot == store.BoardSlot {
		c.deleteSpare(tried.posted, contest.Base())
	}
	return claims, err
}

// recordOvertaken mends a DM that was taken up or given up while it was being written.
func recordOvertaken(contest match.Contest, tried attempt) {
	m, ok := contest.(*match.Match)
	if !ok || tried.Slot.Seat() == 0 {
		return
	}
	seat := &m.Seats[tried.Slot.Seat()-1]
	switch written := cmp.Or(store.MessageID(tried.posted.ID), tried.display.Message); {
	case written == "" || seat.DM.Want == 0: // its player has been forgotten
	case written != seat.DM.Message && tried.buttons:
		m.Retire(seat, cmp.Or(store.ChannelID(tried.posted.Channel), tried.display.Channel), written)
	case written == seat.DM.Message && tried.Slot < store.PingSlot:
		m.Touch(&seat.DM)
	}
}

func (c *Outbox) recordShown(contest match.Contest, d *store.TrackedMessage, tried attempt) {
	m, isMatch := contest.(*match.Match)
	if tried.Slot == store.PingSlot {
		if tried.posted.ID != "" && m.Slow() {
			m.LastPing = store.MessageID(tried.posted.ID)
		}
		d.Settle()
		return
	}
	d.Shown, d.Failures, d.Queued = tried.display.Want, 0, 0
	if tried.posted.ID != "" {
		if tried.Slot > store.BoardSlot && d.Message != "" && d.Message != store.MessageID(tried.posted.ID) {
			m.Retire(&m.Seats[tried.Slot-1], d.Channel, d.Message) // it was pressed while this answer was on its way
		}
		d.Channel, d.Message = store.ChannelID(tried.posted.Channel), store.MessageID(tried.posted.ID)
		if !tried.answer {
			// The platform may have answered with an earlier attempt at this post.
			d.Shown = d.Posting
		}
	}
	typedTo := isMatch && tried.Slot > store.BoardSlot && m.Seats[tried.Slot-1].Types
	if isMatch && (tried.Slot <= store.BoardSlot || !m.Seats[tried.Slot-1].LeftDM) {
		m.NoteShown(tried.Slot, d.Shown, tried.visible)
	}
	switch {
	case typedTo && tried.buttons:
		m.Retire(&m.Seats[tried.Slot-1], d.Channel, d.Message)
		d.Message, d.Posting = "", 0
	case typedTo && d.Behind():
		d.Message, d.Posting = "", 0 // what is newer is a message of its own
	case typedTo:
		d.Settle()
	case !c.holds(d):
		// The claim ran out, so another process may have written first.
		contest.Base().Touch(d)
	case !d.Behind():
		d.Settle()
	}
}
