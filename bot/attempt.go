package bot

import (
	"errors"
	"time"

	"handplay/bot/chat"
	"handplay/store"
)

const (
	firstBackoff = time.Second
	maxBackoff   = time.Minute
	// A DM is given up soon, since the board serves. A final board is tried for about a day.
	dmAttempts         = 5
	finalBoardAttempts = 1440
)

// attempt is one write to a platform, and how it went.
type attempt struct {
	target
	// display is as it stood when the card was drawn.
	display store.Display
	// posted is the new message, if the write made one.
	posted chat.Message
	// answer is set when the write answered an input.
	answer bool
	err    error
}

func (a attempt) outcome() string {
	_, busy := errors.AsType[*chat.Busy](a.err)
	_, barred := errors.AsType[*chat.Barrier](a.err)
	switch {
	case a.err == nil:
		return "ok"
	case busy:
		return "busy"
	case barred:
		return "barred"
	case errors.Is(a.err, chat.ErrMessageGone):
		return "gone"
	}
	return "failed"
}

// record saves the outcome of a write, and lets any clock that waited on it move on.
func (b *Bot) record(p *platform, tried attempt) ([]target, error) {
	return b.apply(p, nil, func(u *update) error {
		f, err := u.fixture(tried.id)
		if f == nil {
			return err
		}
		u.save(f)
		d := displayOf(f, tried.slot)
		switch {
		case d == nil || !tried.concerns(d):
		case tried.err == nil:
			u.recordShown(f.venue(), d, tried)
		default:
			if err := u.recordFailure(f, d, tried); err != nil {
				return err
			}
		}
		return f.tick(u)
	})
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

func (u *update) recordShown(v *store.Venue, d *store.Display, tried attempt) {
	if tried.slot == pingSlot {
		giveUp(d)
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
	switch {
	case d.Claimant != u.bot.store.Claimant():
		// The claim ran out, so another process may have written first.
		touch(v, d)
	case !behind(d):
		giveUp(d)
	}
}

func (u *update) recordFailure(f fixture, d *store.Display, tried attempt) error {
	v := f.venue()
	m, _ := f.(*match)
	retryIn := func(wait time.Duration) {
		// A newer change keeps the claim: it may come with a press, whose answer is a write of its own.
		if d.Want == tried.display.Want && d.Claimant == u.bot.store.Claimant() {
			d.Claimant, d.NotBefore = "", u.now.Add(wait)
		}
	}
	if busy, ok := errors.AsType[*chat.Busy](tried.err); ok || tried.answer {
		wait := firstBackoff
		if ok && !tried.answer {
			wait = max(busy.RetryAfter, 0) + time.Millisecond
		}
		retryIn(wait)
		return nil
	}
	outcome := tried.outcome()
	d.Failures++
	switch {
	case tried.slot == pingSlot:
		// Better a lost ping than a second one.
		giveUp(d)
	case tried.slot > boardSlot && (outcome != "failed" || d.Failures >= dmAttempts):
		m.Seats[tried.slot-1].FollowsDM = false
		giveUp(d)
	case outcome == "gone" && !v.Unheeded:
		v.Reposted, v.Unheeded = true, true
		d.Message, d.Posting = "", 0
		touchBoard(v)
		m.interrupt(u.now)
	case outcome != "failed" || v.Phase == store.Over && d.Failures >= finalBoardAttempts:
		defer giveUp(d)
		if v.Phase != store.Over {
			return f.callOff(u, store.BoardLost)
		}
	default:
		retryIn(min(firstBackoff<<min(d.Failures-1, 10), maxBackoff))
		if tried.slot == boardSlot && m != nil && m.Clock == store.ClockChecking {
			m.Clock, m.Allowance = store.ClockHeld, grace(m.Terms.Clock)
		}
	}
	return nil
}
