package outbox

import (
	"cmp"
	"context"
	"errors"
	"time"

	"handplay/bot/chat"
	"handplay/bot/match"
	"handplay/bot/scheduler"
	"handplay/bot/txn"
	"handplay/store"
)

const (
	// opening is how soon after an arena's start its first boards have all been tried once.
	opening = 3 * time.Second
	// longestQueue is how long one of those waits for the thread, while its arena's time runs.
	longestQueue = 8 * time.Second
)

// NoThread reports whether a post under a message failed for good, where its channel might still take it.
func NoThread(err error) bool { return outcomeOf(err) == Barred || outcomeOf(err) == Gone }

// threadOf returns the message whose thread takes what a match keeps out of its channel.
func threadOf(v *store.Contest) chat.Message {
	return chat.Message{Channel: chat.ChannelID(v.Channel), ID: chat.MessageID(cmp.Or(v.Thread, v.Board.Message))}
}

// postInThread posts the board of an event's match. An arena's first boards all fall due at once, so
// the channel takes what it can of those that the thread's own rate limit would hold up for long.
func (c *Outbox) postInThread(ctx context.Context, m *match.Match, key string, card chat.Card) (chat.Message, error) {
	posted, err := c.Platform.PostUnder(ctx, threadOf(&m.Contest), key, card)
	if limit, limited := errors.AsType[*chat.RateLimitError](err); limited && limit.RetryAfter > longestQueue && c.isOpening(m) {
		if posted, err := c.Platform.Post(ctx, chat.ChannelID(m.Channel), key, card); outcomeOf(err) == OK || outcomeOf(err) == Failed {
			return posted, err
		}
	}
	return posted, err
}

// isOpening reports whether a match is of an arena that has only just begun.
func (c *Outbox) isOpening(m *match.Match) bool {
	e, _ := txn.Read(c.DB, func(r *txn.Reader) (*store.Event, error) { return r.Store.Event(m.Event) }) // unread, the board waits
	return e != nil && e.Format == store.Arena && c.DB.Now() < e.Deadline.Add(opening-e.Length)
}

// isBeside reports whether an input was made where a contest's board may stand.
func isBeside(in *chat.Input, contest match.Contest) bool {
	m, isMatch := contest.(*match.Match)
	channel := chat.ChannelID(contest.Base().Channel)
	return in.Channel == channel || isMatch && m.Event != 0 && in.Parent == channel
}

// threadFailed reports whether a board was refused where its channel might still take it.
func (s setback) threadFailed() bool {
	v := s.contest.Base()
	switch {
	case s.tried.Slot != store.BoardSlot:
		return false
	case v.Board.Message == "":
		return v.Thread != "" && NoThread(s.tried.err)
	}
	return outcomeOf(s.tried.err) == Barred && v.Board.Channel != v.Channel && v.Phase == store.Playing
}

// leaveThread moves a match's messages to its event's channel for good.
func (s setback) leaveThread(m *match.Match) error {
	m.Thread = ""
	if m.Board.Message != "" {
		repost(&m.Contest)
		m.Interrupt(s.u.Now)
		return nil
	}
	refused, barred := errors.AsType[*chat.PermanentError](s.tried.err)
	if !barred || len(refused.Permissions) == 0 {
		return nil
	}
	event, err := s.courier.Referee.Find(&s.u.Reader, m.Event)
	if event == nil || event.Base().ThreadRefused {
		return err
	}
	event.Base().ThreadRefused = true
	s.u.Save(event)
	_, err = scheduler.AddJob(s.u, store.ThreadJob, m.Server, s.u.Now, store.ThreadRefusal{Event: m.Event, Permissions: refused.Permissions})
	return err
}
