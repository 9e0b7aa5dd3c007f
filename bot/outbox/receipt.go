package outbox

import (
	"errors"
	"time"

	"handplay/bot/chat"
	"handplay/bot/flow"
	"handplay/bot/txn"
	"handplay/store"
)

// Outcome is how a write went, in a word fit for a metric.
type Outcome string

// The outcomes. After Failed, it is unknown whether the write was applied.
const (
	Shown       Outcome = "ok"
	RateLimited Outcome = "busy"
	Refused     Outcome = "barred"
	Gone        Outcome = "gone"
	Failed      Outcome = "failed"
)

// errNoToken is a write that only a token can make, when there is none. It is a wait, and no failure.
var errNoToken = &chat.RateLimitError{}

// tokenOffer is how long a private board that this process has no token for is left to any other that has one.
const tokenOffer = 3 * time.Second

// OutcomeOf sorts the error of a write.
func OutcomeOf(err error) Outcome {
	if err == nil {
		return Shown
	}
	if _, limited := errors.AsType[*chat.RateLimitError](err); limited {
		return RateLimited
	}
	if _, refused := errors.AsType[*chat.PermanentError](err); refused {
		return Refused
	}
	if errors.Is(err, chat.ErrMessageGone) {
		return Gone
	}
	return Failed
}

// NoThread reports whether a post under a message failed for good, where its channel might still take it.
func NoThread(err error) bool { return OutcomeOf(err) == Refused || OutcomeOf(err) == Gone }

// Receipt is how one write went. A contest is not told of rate limits, which the outbox waits out by itself.
type Receipt struct {
	Key
	// Plan and Before are the plan and the message as they stood when the card was drawn.
	Plan   Plan
	Before store.TrackedMessage
	Err    error
	// Posted is the new message, if the write made one that can be found again.
	Posted chat.Message
	// VisibleAt is from when it could be read, by the platform's clock.
	VisibleAt store.Time
	// Superseded is set when the slot has moved on to another message since the card was drawn.
	Superseded bool
	// Displaced is the message that the slot held, when the write has given it another.
	Displaced chat.Message

	// answer is set when the write answered an input.
	answer bool
}

// Outcome sorts the receipt's error.
func (r Receipt) Outcome() Outcome { return OutcomeOf(r.Err) }

// concerns reports whether a slot still holds the message that was written.
func (r Receipt) concerns(tracked *store.TrackedMessage) bool {
	if r.answer && r.Posted.ID != "" {
		return tracked.Want > 0
	}
	// A press on a new board can tell its id before the post's own receipt is saved.
	same := tracked.Message == r.Before.Message || r.Posted.ID != "" && tracked.Message == store.MessageID(r.Posted.ID)
	return same && tracked.Posting == r.Before.Posting
}

// save stores a receipt, and lets whatever waited on the write move on.
func (o *Outbox) save(receipt Receipt) ([]Key, error) {
	var board store.TrackedMessage
	leased, err := o.Change(receipt.ID, func(u *txn.Update, contest Contest) error {
		u.Save(contest)
		if err := o.apply(u, contest, receipt); err != nil {
			return err
		}
		board = contest.Base().Board
		return contest.AfterWrite(u)
	})
	if err == nil && receipt.Slot == store.BoardSlot {
		o.deleteDuplicate(receipt.Posted, &board)
	}
	return leased, err
}

func (o *Outbox) apply(u *txn.Update, contest Contest, receipt Receipt) error {
	tracked := messageIn(contest, receipt.Slot)
	if tracked == nil {
		return nil
	}
	if receipt.Posted.ID == chat.UnknownMessage && tracked.Message != "" {
		receipt.Posted.ID = chat.MessageID(tracked.Message) // a quick press has told it already
	}
	switch {
	case !receipt.concerns(tracked):
		receipt.Superseded = true
		_, err := contest.Report(u, receipt)
		return err
	case receipt.Err == nil:
		return o.applyShown(u, contest, tracked, receipt)
	}
	return o.applyFailure(u, contest, tracked, receipt)
}

func (o *Outbox) applyShown(u *txn.Update, contest Contest, tracked *store.TrackedMessage, receipt Receipt) error {
	tracked.Shown, tracked.Failures, tracked.Queued = receipt.Before.Want, 0, 0
	if posted := receipt.Posted; posted.ID != "" {
		if tracked.Message != store.MessageID(posted.ID) {
			receipt.Displaced = locationOf(tracked)
		}
		tracked.Channel, tracked.Message = store.ChannelID(posted.Channel), store.MessageID(posted.ID)
		if !receipt.answer {
			tracked.Shown = tracked.Posting // the platform may have answered with an earlier attempt at this post
		}
	}
	if _, err := contest.Report(u, receipt); err != nil {
		return err
	}
	switch writeOnce := contest.PlanWrite(receipt.Slot).WriteOnce; {
	case writeOnce && tracked.Behind():
		tracked.Detach()
	case !writeOnce && !o.hasLease(tracked):
		contest.Base().Touch(tracked) // the lease ran out, so another process may have written first
	case !tracked.Behind():
		tracked.Settle()
	}
	return nil
}

func (o *Outbox) applyFailure(u *txn.Update, contest Contest, tracked *store.TrackedMessage, receipt Receipt) error {
	// A newer change keeps the lease: it may come with a press, whose answer is a write of its own.
	unchanged := tracked.Want == receipt.Before.Want && o.hasLease(tracked)
	retryIn := func(wait time.Duration) {
		if unchanged {
			tracked.LeaseHolder, tracked.NotBefore = "", u.Now.Add(wait)
		}
	}
	limit, limited := errors.AsType[*chat.RateLimitError](receipt.Err)
	switch {
	case limit == errNoToken && tracked.Queued == 0 && o.mayBeHeldElsewhere(receipt):
		if retryIn(tokenOffer); unchanged {
			tracked.Queued = queuedAs(chat.PlayerWaits)
		}
	case limit == errNoToken && receipt.Plan.GiveUpAt <= u.Now:
		tracked.Settle()
	case limit == errNoToken:
		retryIn(receipt.Plan.GiveUpAt.Sub(u.Now))
		tracked.Queued = queuedAs(chat.PlayerWaits)
	case limited:
		wait := max(limit.RetryAfter, 0)
		if receipt.answer {
			wait = 0 // the next route has limits of its own
		}
		retryIn(wait + time.Millisecond)
		if receipt.Plan.Routes&ByAPI != 0 { // otherwise the token that was limited is kept, and must not end the wait
			tracked.Queued = queuedAs(receipt.Plan.Urgency)
		}
	case receipt.answer:
		retryIn(time.Second)
	default:
		tracked.Failures, tracked.Queued = tracked.Failures+1, 0
		retry, err := contest.Report(u, receipt)
		switch retry {
		case RetryNow:
		case RetrySoon:
			retryIn(flow.Backoff(tracked.Failures, time.Minute))
		case RetryRarely:
			retryIn(flow.Backoff(tracked.Failures, time.Hour))
		case GiveUp:
			tracked.Settle()
		}
		return err
	}
	return nil
}
