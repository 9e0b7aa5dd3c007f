package match

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"handplay/bot/chat"
	"handplay/bot/flow"
	"handplay/bot/outbox"
	"handplay/bot/txn"
	"handplay/store"
)

const (
	// proofTimeout is long, since a pong from Slack can take ten seconds.
	proofTimeout = 15 * time.Second
	// maxTicking is how many contests commit at once, so that a backlog of them leaves room for people's presses.
	maxTicking = 8
	// longestTick is when one of those makes room for the next, as it may be waiting on a solve or a slow write.
	longestTick = time.Second
)

// Timekeeper does what falls due in contests: their clocks, and their messages that are behind.
type Timekeeper struct {
	referee *Referee
	outbox  *outbox.Outbox
	// awaitInputs returns once all that a user has sent so far has been acted on, but for
	// a move that waits on a solve. That can matter only in a match with the computer.
	awaitInputs func(user chat.UserID, withComputer bool)
	ticking     flow.Semaphore
}

// NewTimekeeper returns the timekeeper of a referee's contests.
func NewTimekeeper(referee *Referee, box *outbox.Outbox, awaitInputs func(user chat.UserID, withComputer bool)) *Timekeeper {
	return &Timekeeper{referee, box, awaitInputs, make(flow.Semaphore, maxTicking)}
}

// Run does what is due in one contest.
func (t *Timekeeper) Run(id store.ID) error {
	found, err := t.outbox.Load(id)
	if found == nil || err != nil {
		return err
	}
	proof := t.prove(found.(Contest))
	t.ticking.Take(context.Background())
	release := sync.OnceFunc(t.ticking.Release)
	defer release()
	defer time.AfterFunc(longestTick, release).Stop()
	leased, err := t.outbox.Renew(id, func(u *txn.Update, contest outbox.Contest) error {
		return t.referee.Tick(u, contest.(Contest), proof)
	})
	t.outbox.DeliverAndWait(leased)
	return err
}

// prove finds out, once a deadline has passed, whether everything that was sent in time has been acted on.
func (t *Timekeeper) prove(contest Contest) LivenessProof {
	proof := LivenessProof{At: t.outbox.DB.Now()}
	if !Overdue(contest, proof.At) {
		return LivenessProof{}
	}
	ctx, cancel := context.WithTimeout(context.Background(), proofTimeout)
	defer cancel()
	platform, server := t.referee.Uptime.Liveness, chat.ServerID(contest.Base().Server.ID)
	if _, connected := platform.ConnectedSince(server); !connected || platform.CatchUp(ctx, server) != nil {
		return proof
	}
	if m, ok := contest.(*Match); ok {
		for _, seat := range m.Seats {
			if identity := m.Roster[seat.Player]; identity != nil {
				t.awaitInputs(chat.UserID(identity.User), slices.Contains(m.Players(), 0))
			}
		}
	}
	proof.Alive = true
	return proof
}

// NewOutbox returns an outbox for a referee's contests. It fills in the config's Find and Prepare.
func NewOutbox(referee *Referee, config outbox.Config) *outbox.Outbox {
	config.Find = func(r *txn.Reader, id store.ID) (outbox.Contest, error) { return referee.Find(r, id) }
	config.Prepare = func(err error) bool {
		unsolved, ok := errors.AsType[*UnsolvedError](err)
		if ok {
			unsolved.Coach()
		}
		return ok
	}
	referee.outbox = outbox.New(config)
	return referee.outbox
}
