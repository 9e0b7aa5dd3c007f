package outbox

import (
	"context"
	"log/slog"
	"strconv"
	"time"

	"handplay/bot/chat"
	"handplay/bot/flow"
	"handplay/bot/txn"
	"handplay/store"
)

const (
	// LeaseLength is how long a lease keeps other processes off a message.
	LeaseLength = 8 * time.Second
	// WriteTimeout is shorter than a lease, so that a write ends before another process may make one.
	WriteTimeout = 5 * time.Second
	// PermanentErrorAttempts is how often in a row a write must be refused for that to be believed.
	PermanentErrorAttempts = 3

	// leaseNeeded is what must be left of a lease for a write to begin.
	leaseNeeded = WriteTimeout + time.Second
	maxWriters  = 1024
	// urgentEdits is how many edits a minute one payer may have ahead of everyone else's boards.
	urgentEdits = 10
)

// Context bounds one call to a platform.
func Context() (context.Context, context.CancelFunc) {
	return context.WithTimeout(context.Background(), WriteTimeout)
}

// Config is what an Outbox works with.
type Config struct {
	Platform chat.Platform
	DB       *txn.DB
	// Find returns the contest with an id, or nil.
	Find func(*txn.Reader, store.ID) (Contest, error)
	// Draw makes the card for one of a contest's messages, once its people's names are loaded.
	Draw func(Contest, store.Slot) (chat.Card, error)
	// Prepare does any slow work that a failed update asks for, and reports whether to try it again.
	Prepare func(error) bool
	// SoleWriter is set when no other process shares the store, so that none can be waiting for a lease.
	SoleWriter bool
	Observe    func(Outcome)
	Work       *flow.WorkGroup
	Log        *slog.Logger
}

// Outbox writes one platform's messages.
type Outbox struct {
	Config
	// queue orders the writes to each message, and privateQueue those of different contests to one private board.
	privateQueue flow.KeyedQueue[PrivateBoard]
	queue        flow.KeyedQueue[Key]
	writers      flow.Semaphore
	tokens       *tokens
	urgent       flow.Throttle
	watchers     watchers
	unsaved      unsavedReceipts
}

// New returns an empty outbox.
func New(config Config) *Outbox {
	return &Outbox{
		Config: config, writers: make(flow.Semaphore, maxWriters), tokens: newTokens(), watchers: newWatchers(),
		urgent: flow.Throttle{Most: urgentEdits, Window: time.Minute},
	}
}

// Commit applies an update, and returns the messages that this process has now leased. The caller hands them to Deliver.
func (o *Outbox) Commit(decide func(*txn.Update) error) (leased []Key, err error) {
	var saved []Receipt
	err = o.DB.Update(func(u *txn.Update) (err error) {
		if err := decide(u); err != nil {
			return err
		}
		if saved, err = o.applyUnsaved(u); err != nil {
			return err
		}
		leased = nil
		for _, contest := range u.Saved {
			leased = append(leased, o.stage(u, contest.(Contest))...)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	o.unsaved.remove(saved)
	return leased, nil
}

// Change commits a change to a contest, if it is still there. It is for work that no input waits on.
func (o *Outbox) Change(id store.ID, change func(*txn.Update, Contest) error) ([]Key, error) {
	for {
		leased, err := o.Commit(func(u *txn.Update) error {
			contest, err := o.Find(&u.Reader, id)
			if contest == nil {
				return err
			}
			return change(u, contest)
		})
		if err == nil || !o.Prepare(err) {
			return leased, err
		}
	}
}

// Renew is Change that also leases those of the contest's messages whose turn has come.
func (o *Outbox) Renew(id store.ID, change func(*txn.Update, Contest) error) ([]Key, error) {
	return o.Change(id, func(u *txn.Update, contest Contest) error {
		for slot, tracked := range contest.Messages() {
			if !tracked.Behind() {
				continue
			}
			if plan := contest.PlanWrite(slot); plan.Need == WriteLater || !o.mayLease(tracked, u.Now) && !o.canSkipWait(tracked, plan) {
				continue
			}
			if tracked.NotBefore <= u.Now {
				tracked.LeaseHolder = "" // it has run out
			}
			u.Save(contest)
		}
		return change(u, contest)
	})
}

// stage leases a saved contest's messages that are behind, and works out when it next
// needs attention. One that is over and has nothing left to show is deleted.
func (o *Outbox) stage(u *txn.Update, contest Contest) (leased []Key) {
	base := contest.Base()
	base.Due = contest.WakeAt()
	for slot, tracked := range contest.Messages() {
		if !tracked.Behind() {
			continue
		}
		plan := contest.PlanWrite(slot)
		if plan.Need == WriteLater {
			continue
		}
		if plan.Need == Unneeded && tracked.LeaseHolder == "" {
			tracked.Settle()
			continue
		}
		if o.canSkipWait(tracked, plan) {
			tracked.NotBefore, tracked.Queued = 0, 0
		}
		if tracked.Posting == 0 {
			tracked.Posting = tracked.Want
		}
		if o.mayLease(tracked, u.Now) {
			tracked.LeaseHolder, tracked.NotBefore = o.DB.Store.ProcessID(), u.Now.Add(LeaseLength)
			leased = append(leased, Key{base.ID, slot})
		}
		due := tracked.NotBefore
		if slot.Kind == store.PrivateBoard && !o.SoleWriter && tracked.Queued != 0 && tracked.LeaseHolder == "" {
			due = due.Add(-tokenOffer) // due early, so that every process looks whether it has the token
		}
		if base.Due == 0 || due < base.Due {
			base.Due = due
		}
	}
	contest.Stage(&u.Changes, base.Phase == store.Over && base.Due == 0)
	return leased
}

// mayLease is false while another process has the lease, or a retry is not yet due.
func (o *Outbox) mayLease(tracked *store.TrackedMessage, now store.Time) bool {
	return o.hasLease(tracked) || tracked.NotBefore <= now
}

func (o *Outbox) hasLease(tracked *store.TrackedMessage) bool {
	return tracked.LeaseHolder == o.DB.Store.ProcessID()
}

// queuedAs is what TrackedMessage.Queued holds while a message waits at an urgency. Zero is kept for one that does not wait.
func queuedAs(urgency chat.Urgency) int { return int(urgency) + 1 }

// canSkipWait reports whether a message that waits has become more urgent, or this process now has a token for it.
func (o *Outbox) canSkipWait(tracked *store.TrackedMessage, plan Plan) bool {
	if tracked.Queued == 0 || tracked.LeaseHolder != "" {
		return false
	}
	moreUrgent := plan.Routes&ByAPI != 0 && queuedAs(o.demoteIfOverQuota(plan).Urgency) < tracked.Queued
	return moreUrgent || plan.Routes&ByToken != 0 && o.tokens.freshest(targetOf(tracked, plan), plan.SpareEdits) != nil
}

// demoteIfOverQuota ranks a write with the spectators' once its payer has had their share of urgent edits.
func (o *Outbox) demoteIfOverQuota(plan Plan) Plan {
	if plan.ChargedTo != 0 && o.urgent.Spent(quotaKey(plan), o.DB.Clock()) {
		plan.Urgency, plan.ChargedTo = chat.SpectatorsWait, 0
	}
	return plan
}

func quotaKey(plan Plan) string { return strconv.FormatUint(uint64(plan.ChargedTo), 10) }

// Load reads a contest afresh, with its people's names. It is nil once the contest is gone.
func (o *Outbox) Load(id store.ID) (Contest, error) {
	return txn.Read(o.DB, func(r *txn.Reader) (Contest, error) {
		contest, err := o.Find(r, id)
		if contest == nil {
			return nil, err
		}
		return contest, r.LoadNames(contest.NamedPlayers()...)
	})
}

// leasedMessage returns a contest's message if it is behind and this process has the lease. The contest may be nil.
func (o *Outbox) leasedMessage(contest Contest, slot store.Slot) *store.TrackedMessage {
	if contest == nil {
		return nil
	}
	tracked := messageIn(contest, slot)
	if tracked == nil || !tracked.Behind() || !o.hasLease(tracked) || o.unsaved.shows(Key{contest.Base().ID, slot}, tracked.Want) {
		return nil
	}
	return tracked
}
