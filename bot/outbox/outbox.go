// Package outbox keeps messages up to date, and runs whatever is due.
//
// An update only marks a message as behind. A process then claims it in the
// store, writes it, and records how that went, so a crash at any point loses nothing.
package outbox

import (
	"context"
	"errors"
	"iter"
	"log/slog"
	"time"

	"handplay/bot/chat"
	"handplay/bot/flow"
	"handplay/bot/match"
	"handplay/bot/txn"
	"handplay/store"
)

const (
	// claimFor is how long a claim keeps other processes off a message.
	claimFor = 8 * time.Second
	// WriteTimeout is shorter than claimFor, so that a write ends before another process may make one.
	WriteTimeout = 5 * time.Second
	// claimNeeded is what must be left of a claim for a write to begin.
	claimNeeded = WriteTimeout + time.Second
	maxWriters  = 1024
)

// Context bounds one call to a platform.
func Context() (context.Context, context.CancelFunc) {
	return context.WithTimeout(context.Background(), WriteTimeout)
}

// Config is what a Courier works with.
type Config struct {
	Platform chat.Platform
	DB       *txn.DB
	Referee  *match.Referee
	// Draw makes the card for one of a contest's messages, once its players have been named.
	Draw    func(match.Contest, store.Slot) (chat.Card, error)
	Observe func(Outcome)
	Work    *flow.WorkGroup
	Log     *slog.Logger
}

// Outbox writes one platform's messages.
type Outbox struct {
	Config
	// lanes orders the writes to each message.
	lanes   flow.KeyedQueue[Target]
	writers flow.Semaphore
	handles *handles
	// shares counts each person's urgent edits.
	shares flow.Throttle
	askers askers
}

// New returns a courier with nothing in hand.
func New(config Config) *Outbox {
	return &Outbox{
		Config: config, writers: make(flow.Semaphore, maxWriters), handles: newHandles(), askers: newAskers(),
		shares: flow.Throttle{Most: urgentEdits, Window: time.Minute},
	}
}

// Target is one message of one contest.
type Target struct {
	ID   store.ID
	Slot store.Slot
}

// Commit applies an update, and returns the messages that this process has now claimed to write.
func (c *Outbox) Commit(decide func(*txn.Update) error) (claims []Target, err error) {
	err = c.DB.Update(func(u *txn.Update) error {
		if err := decide(u); err != nil {
			return err
		}
		claims = c.stage(u)
		return nil
	})
	if err != nil {
		return nil, err
	}
	return claims, nil
}

// commitAlone is Commit for work that no input waits on.
func (c *Outbox) commitAlone(decide func(*txn.Update) error) ([]Target, error) {
	for {
		claims, err := c.Commit(decide)
		if unsolved, ok := errors.AsType[*match.UnsolvedError](err); ok {
			unsolved.Coach()
			continue
		}
		return claims, err
	}
}

// stage claims the messages that are behind, works out when each saved contest
// next needs attention, and drops those that never will again.
func (c *Outbox) stage(u *txn.Update) (claims []Target) {
	for _, contest := range u.Saved {
		v := contest.Base()
		v.Due = contest.WakeAt()
		for slot, d := range owing(contest) {
			if d.LeaseHolder == "" && pointless(contest, slot) {
				d.Settle()
				continue
			}
			c.hurry(contest, slot, d)
			if d.Posting == 0 {
				d.Posting = d.Want
			}
			if c.claim(d, u.Now) {
				claims = append(claims, Target{v.ID, slot})
			}
			if v.Due == 0 || d.NotBefore < v.Due {
				v.Due = d.NotBefore
			}
		}
		contest.Stage(&u.Changes, v.Phase == store.Over && v.Due == 0)
	}
	return claims
}

// claim takes or renews the right to write a message, unless another process has it or a retry is not yet due.
func (c *Outbox) claim(d *store.TrackedMessage, now store.Time) bool {
	if !c.holds(d) && d.NotBefore > now {
		return false
	}
	d.LeaseHolder, d.NotBefore = c.DB.Store.ProcessID(), now.Add(claimFor)
	return true
}

func (c *Outbox) holds(d *store.TrackedMessage) bool { return d.LeaseHolder == c.DB.Store.ProcessID() }

// owing yields the messages that are behind. The rest wait until the board is posted, since they link to it,
// but for the DMs of an arena's match, as its board may be in a queue.
func owing(contest txn.Contest) iter.Seq2[store.Slot, *store.TrackedMessage] {
	v := contest.Base()
	return func(yield func(store.Slot, *store.TrackedMessage) bool) {
		for slot, d := range contest.Messages() {
			waits := slot != store.BoardSlot && v.Board.Message == "" && v.Board.Behind() && !v.Boardless && (!v.InArena || slot == store.PingSlot)
			if d.Behind() && !waits && !yield(slot, d) {
				return
			}
		}
	}
}

func pointless(contest txn.Contest, slot store.Slot) bool {
	m, ok := contest.(*match.Match)
	return ok && m.Pointless(slot)
}

func displayOf(contest txn.Contest, wanted store.Slot) *store.TrackedMessage {
	for slot, d := range contest.Messages() {
		if slot == wanted {
			return d
		}
	}
	return nil
}

// look reads a contest afresh, with its players named. It is nil once the contest is gone.
func (c *Outbox) look(id store.ID) (match.Contest, error) {
	return txn.Read(c.DB, func(r *txn.Reader) (match.Contest, error) {
		contest, err := c.Referee.Find(r, id)
		if contest == nil {
			return nil, err
		}
		return contest, r.LoadNames(contest.Named()...)
	})
}

// owed returns the display in a slot if it is behind and this process has claimed it.
func (c *Outbox) owed(contest match.Contest, slot store.Slot) *store.TrackedMessage {
	if contest == nil {
		return nil
	}
	if d := displayOf(contest, slot); d != nil && d.Behind() && c.holds(d) {
		return d
	}
	return nil
}

// tick does what is due in a contest, and claims its messages that are behind.
func (c *Outbox) tick(id store.ID, proof match.LivenessProof) ([]Target, error) {
	return c.commitAlone(func(u *txn.Update) error {
		contest, err := c.Referee.Find(&u.Reader, id)
		if contest == nil {
			return err
		}
		for slot, d := range owing(contest) {
			// Left unclaimed, a pointless message is dropped as the contest is staged.
			if d.NotBefore <= u.Now && pointless(contest, slot) {
				d.LeaseHolder = ""
				u.Save(contest)
			} else if c.claim(d, u.Now) {
				u.Save(contest)
			}
		}
		return c.Referee.Tick(u, contest, proof)
	})
}
