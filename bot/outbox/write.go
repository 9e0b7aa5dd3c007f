package outbox

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"sync"
	"time"

	"handplay/bot/chat"
	"handplay/bot/flow"
	"handplay/bot/match"
	"handplay/bot/txn"
	"handplay/store"
)

// reaction is less than anyone takes to read a turn and type a move. A message is
// taken to have been visible for that long before the platform confirmed it.
const reaction = 500 * time.Millisecond

// Deliver writes claimed messages in the background. Any that it has no room
// for stay claimed, and the scheduler comes back to them.
func (c *Outbox) Deliver(claims []Target) { c.deliver(claims, new(sync.WaitGroup)) }

func (c *Outbox) deliver(claims []Target, done *sync.WaitGroup) {
	for _, claim := range claims {
		if !c.writers.TryTake() {
			return
		}
		done.Add(1)
		c.Work.Go(func() {
			defer done.Done()
			defer c.writers.Release()
			err := flow.CatchPanic(func() error {
				more, err := c.show(claim)
				c.deliver(more, done)
				return err
			})
			if err != nil {
				c.Log.Error("a delivery failed", "error", err)
			}
		})
	}
}

// NoteSeen records that a player has just been shown a match's turn on a private card.
func (c *Outbox) NoteSeen(seen match.PlayerMatch) error {
	at := store.TimeOf(c.Platform.Now().Add(-reaction))
	claims, err := c.commitAlone(func(u *txn.Update) error {
		contest, err := c.Referee.Find(&u.Reader, seen.ID)
		if m, ok := contest.(*match.Match); ok && m.Turn == seen.Turn {
			m.NoteShown(store.Slot(seen.Seat), m.ClockVersion, at)
			u.Save(m)
		}
		return err
	})
	c.Deliver(claims)
	return err
}

// AwaitWrites gives any write that is under way to a seat's board or DM a moment to be recorded.
func (c *Outbox) AwaitWrites(m match.PlayerMatch) {
	c.lanes.Await(Target{m.ID, store.BoardSlot}, lanePatience)
	c.lanes.Await(Target{m.ID, store.Slot(m.Seat)}, lanePatience)
}

// show brings one message up to date, and returns what is claimed afterwards.
//
// It reads the state only once it has the message's lane, and keeps the lane
// until the outcome is on disk. So no write is older than the one before it.
func (c *Outbox) show(at Target) ([]Target, error) {
	lane := c.lanes.Merge(at)
	defer lane.Leave()
	if lane == nil || !lane.Wait(claimFor) {
		return nil, nil
	}
	contest, err := c.look(at.ID)
	d := c.owed(contest, at.Slot)
	if err != nil || d == nil {
		return nil, err
	}
	if d.NotBefore.Sub(c.DB.Now()) < claimNeeded {
		return c.tick(at.ID, match.LivenessProof{})
	}
	if pointless(contest, at.Slot) {
		return c.record(attempt{Target: at, display: *d, dropped: true})
	}
	way := c.routeFor(contest, at.Slot, d)
	tried := c.write(contest, at.Slot, func(ctx context.Context, card chat.Card) (chat.Message, error) {
		card.Urgency = way.urgency
		if d.Message != "" || way.onlyHandles {
			return chat.Message{}, c.edit(ctx, messageOf(d), way, card)
		}
		return c.post(ctx, contest, at.Slot, card)
	})
	tried.urgency = way.urgency
	if outcome := outcomeOf(tried.err); outcome == Failed || outcome == Barred && at.Slot == store.BoardSlot {
		c.Log.Warn("a message was not delivered", "platform", c.DB.Platform, "id", at.ID, "error", tried.err)
	}
	claims, err := c.record(tried)
	lane.Leave()
	c.askers.report(tried)
	return claims, err
}

// write draws a slot's card and sends it.
func (c *Outbox) write(contest match.Contest, slot store.Slot, send func(context.Context, chat.Card) (chat.Message, error)) attempt {
	tried := attempt{Target: Target{contest.Base().ID, slot}, display: *displayOf(contest, slot)}
	if m, ok := contest.(*match.Match); ok && slot > store.BoardSlot {
		tried.buttons = !m.Seats[slot-1].Types
	}
	tried.err = flow.CatchPanic(func() error {
		card, err := c.Draw(contest, slot)
		if err != nil {
			return err
		}
		ctx, cancel := Context()
		defer cancel()
		began := store.TimeOf(c.Platform.Now())
		tried.posted, err = send(ctx, card)
		tried.visible = max(began, store.TimeOf(c.Platform.Now().Add(-reaction)))
		return err
	})
	if !errors.Is(tried.err, errors.ErrUnsupported) { // a route that the platform lacks is no attempt
		c.Observe(outcomeOf(tried.err))
	}
	if contest.Base().Phase == store.Over && tried.err == nil {
		c.handles.forget(messageOf(&tried.display), nil)
	}
	return tried
}

// edit goes through a handle while one lasts, and otherwise spends the allowance.
func (c *Outbox) edit(ctx context.Context, message chat.Message, way route, card chat.Card) error {
	if tried, err := c.handles.edit(ctx, message, way, card); tried {
		return err
	}
	if way.onlyHandles {
		return errNoHandle
	}
	err := c.Platform.Edit(ctx, message, card)
	if err == nil && way.payer != "" {
		c.shares.Allow(way.payer, c.DB.Clock())
	}
	return err
}

func (c *Outbox) post(ctx context.Context, contest match.Contest, slot store.Slot, card chat.Card) (chat.Message, error) {
	v, d := contest.Base(), displayOf(contest, slot)
	key := PostKey(v.ID, v.Opened, slot, d.Posting)
	m, _ := contest.(*match.Match)
	switch {
	case slot == store.PingSlot && (v.Thread != "" || m.Slow() && m.Ping.Kind != store.PingStarted):
		return c.postAside(ctx, m, key, card)
	case slot == store.BoardSlot && v.Thread != "":
		return c.postInThread(ctx, m, key, card)
	case slot <= store.BoardSlot:
		return c.Platform.Post(ctx, chat.ChannelID(v.Channel), key, card)
	case d.Channel != "":
		return c.Platform.Post(ctx, chat.ChannelID(d.Channel), key, card)
	}
	identity := m.Roster[m.Seats[slot-1].Player]
	if identity == nil {
		return chat.Message{}, &chat.PermanentError{Reason: chat.DMsClosed}
	}
	return c.Platform.PostDirect(ctx, chat.UserID(identity.User), key, card)
}

// postAside puts a ping into the thread of its match's event, or else of its board. Where
// there can be none, the ping takes the place of the last in the channel, and is returned.
func (c *Outbox) postAside(ctx context.Context, m *match.Match, key string, card chat.Card) (chat.Message, error) {
	if _, err := c.Platform.PostUnder(ctx, threadOf(&m.Contest), key, card); !NoThread(err) {
		return chat.Message{}, err
	}
	posted, err := c.Platform.Post(ctx, chat.ChannelID(m.Channel), key, card)
	if err == nil && m.LastPing != "" {
		_ = c.Platform.Delete(ctx, chat.Message{Channel: posted.Channel, ID: chat.MessageID(m.LastPing)}) // at worst it stays
	}
	return posted, err
}

// deleteSpare removes a copy of a board, if another message has turned out to be the board.
func (c *Outbox) deleteSpare(spare chat.Message, v *store.Contest) {
	if spare.ID == "" || spare.ID == chat.UnknownMessage || v.Board.Message == "" || v.Board.Message == store.MessageID(spare.ID) {
		return
	}
	c.Work.Go(func() {
		ctx, cancel := Context()
		defer cancel()
		_ = c.Platform.Delete(ctx, spare) // at worst it stays until it is pressed
	})
}

// PostKey is the same for each attempt at one post. The time tells this store's posts from those of another with the same ids.
func PostKey(id store.ID, made store.Time, slot store.Slot, version uint32) string {
	return fmt.Sprintf("%s.%s.%d.%s", base36(uint64(id)), base36(uint64(made)), slot+1, base36(uint64(version)))
}

func base36(n uint64) string { return strconv.FormatUint(n, 36) }
