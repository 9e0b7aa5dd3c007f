// Package delivery keeps messages up to date, and runs whatever is due.
//
// An update only marks a message as behind. A process then claims it in the
// store, writes it, and records how that went, so a crash at any point loses nothing.
package delivery

import (
	"context"
	"errors"
	"iter"
	"log/slog"
	"time"

	"handplay/bot/chat"
	"handplay/bot/flow"
	"handplay/bot/records"
	"handplay/bot/referee"
	"handplay/bot/uptime"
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
	Book     *records.Book
	Referee  *referee.Referee
	// Draw makes the card for one of a contest's messages, once its players have been named.
	Draw    func(referee.Contest, store.Slot) (chat.Card, error)
	Observe func(Outcome)
	Work    *flow.Work
	Log     *slog.Logger
}

// Courier writes one platform's messages.
type Courier struct {
	Config
	// lanes orders the writes to each message.
	lanes   flow.Lanes[Target]
	writers flow.Slots
	handles *handles
	// shares counts each person's urgent edits.
	shares flow.Throttle
	askers askers
}

// New returns a courier with nothing in hand.
func New(config Config) *Courier {
	return &Courier{
		Config: config, writers: make(flow.Slots, maxWriters), handles: newHandles(), askers: newAskers(),
		shares: flow.Throttle{Most: urgentEdits, Window: time.Minute},
	}
}

// Target is one message of one contest.
type Target struct {
	ID   store.ID
	Slot store.Slot
}

// Commit applies an update, and returns the messages that this process has now claimed to write.
func (c *Courier) Commit(decide func(*records.Update) error) (claims []Target, err error) {
	err = c.Book.Update(func(u *records.Update) error {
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
func (c *Courier) commitAlone(decide func(*records.Update) error) ([]Target, error) {
	for {
		claims, err := c.Commit(decide)
		if unsolved, ok := errors.AsType[*referee.Unsolved](err); ok {
			unsolved.Coach()
			continue
		}
		return claims, err
	}
}

// stage claims the messages that are behind, works out when each saved contest
// next needs attention, and drops those that never will again.
func (c *Courier) stage(u *records.Update) (claims []Target) {
	for _, contest := range u.Saved {
		v := contest.Place()
		v.Due = contest.WakeAt()
		for slot, d := range owing(contest) {
			if d.Claimant == "" && pointless(contest, slot) {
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
func (c *Courier) claim(d *store.Display, now store.Time) bool {
	if !c.holds(d) && d.NotBefore > now {
		return false
	}
	d.Claimant, d.NotBefore = c.Book.Store.Claimant(), now.Add(claimFor)
	return true
}

func (c *Courier) holds(d *store.Display) bool { return d.Claimant == c.Book.Store.Claimant() }

// owing yields the messages that are behind. The rest wait until the board is posted, since they link to it,
// but for the DMs of an arena's match, as its board may be in a queue.
func owing(contest records.Contest) iter.Seq2[store.Slot, *store.Display] {
	v := contest.Place()
	return func(yield func(store.Slot, *store.Display) bool) {
		for slot, d := range contest.Displays() {
			waits := slot != store.BoardSlot && v.Board.Message == "" && v.Board.Behind() && !v.Boardless && (!v.Brisk || slot == store.PingSlot)
			if d.Behind() && !waits && !yield(slot, d) {
				return
			}
		}
	}
}

func pointless(contest records.Contest, slot store.Slot) bool {
	m, ok := contest.(*referee.Match)
	return ok && m.Pointless(slot)
}

func displayOf(contest records.Contest, wanted store.Slot) *store.Display {
	for slot, d := range contest.Displays() {
		if slot == wanted {
			return d
		}
	}
	return nil
}

// look reads a contest afresh, with its players named. It is nil once the contest is gone.
func (c *Courier) look(id store.ID) (referee.Contest, error) {
	return records.Read(c.Book, func(r *records.Reader) (referee.Contest, error) {
		contest, err := c.Referee.Find(r, id)
		if contest == nil {
			return nil, err
		}
		return contest, r.Name(contest.Named()...)
	})
}

// owed returns the display in a slot if it is behind and this process has claimed it.
func (c *Courier) owed(contest referee.Contest, slot store.Slot) *store.Display {
	if contest == nil {
		return nil
	}
	if d := displayOf(contest, slot); d != nil && d.Behind() && c.holds(d) {
		return d
	}
	return nil
}

// tick does what is due in a contest, and claims its messages that are behind.
func (c *Courier) tick(id store.ID, proof uptime.Proof) ([]Target, error) {
	return c.commitAlone(func(u *records.Update) error {
		contest, err := c.Referee.Find(&u.Reader, id)
		if contest == nil {
			return err
		}
		for slot, d := range owing(contest) {
			// Left unclaimed, a pointless message is dropped as the contest is staged.
			if d.NotBefore <= u.Now && pointless(contest, slot) {
				d.Claimant = ""
				u.Save(contest)
			} else if c.claim(d, u.Now) {
				u.Save(contest)
			}
		}
		return c.Referee.Tick(u, contest, proof)
	})
}
