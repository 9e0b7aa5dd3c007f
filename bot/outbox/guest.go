package outbox

import (
	"errors"
	"time"

	"handplay/bot/chat"
	"handplay/bot/match"
	"handplay/bot/txn"
	"handplay/store"
)

// guestPatience is how long past its deadline a guest's board waits for a press to bring it a handle.
const guestPatience = 24 * time.Hour

// errNoHandle is a write to a guest's board, which only a handle can make. It is no failure, and so counts as a wait.
var errNoHandle = &chat.RateLimitError{RetryAfter: guestPatience}

// awaitPress leaves a guest's board behind until a press. A turn that nobody has been shown holds its clock meanwhile.
func (s setback) awaitPress() {
	wait := s.contest.Base().Deadline.Add(guestPatience).Sub(s.u.Now)
	if wait <= 0 {
		s.display.Settle()
		return
	}
	s.retryIn(wait)
	s.display.Queued = int(chat.PlayerWaits) + 1
}

// reclaim takes back a guest's board that a write gave up while a press was waiting for the lane.
func (c *Outbox) reclaim(id store.ID) (match.Contest, error) {
	_, err := c.commitAlone(func(u *txn.Update) error {
		contest, err := c.Referee.Find(&u.Reader, id)
		if contest != nil && contest.Base().Board.LeaseHolder == "" {
			contest.Base().Board.NotBefore = 0
			u.Save(contest)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	return c.look(id)
}

// abandon ends a contest whose board a guest could not announce.
func (c *Outbox) abandon(id store.ID) error {
	_, err := c.commitAlone(func(u *txn.Update) error {
		contest, err := c.Referee.Find(&u.Reader, id)
		if contest == nil {
			return err
		}
		defer contest.Base().Board.Settle()
		return contest.CallOff(u, store.BoardLost)
	})
	return err
}

// announceFailed deals with a guest's board that may not have appeared, and returns the reason if it surely has not.
func (r *Reply) announceFailed(tried attempt, claims []Target) ([]Target, error) {
	if outcomeOf(tried.err) == Failed && !errors.Is(tried.err, errors.ErrUnsupported) {
		tried.posted, tried.err = chat.Message{Channel: r.in.Channel, ID: chat.UnknownMessage}, nil
		tried.display.Want = tried.display.Shown // no clock starts until a press proves that it is there
		return r.record(tried, claims), nil
	}
	return nil, errors.Join(tried.err, r.courier.abandon(r.id))
}
