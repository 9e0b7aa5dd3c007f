package delivery

import (
	"context"
	"fmt"
	"strconv"
	"sync"
	"time"

	"handplay/bot/chat"
	"handplay/bot/flow"
	"handplay/bot/referee"
	"handplay/store"
)

// reaction is less than anyone takes to read a turn and type a move. A message is
// taken to have been visible for that long before the platform confirmed it.
const reaction = 500 * time.Millisecond

// Deliver writes claimed messages in the background. Any that it has no room
// for stay claimed, and the scheduler comes back to them.
func (c *Courier) Deliver(claims []Target) { c.deliver(claims, new(sync.WaitGroup)) }

func (c *Courier) deliver(claims []Target, done *sync.WaitGroup) {
	for _, claim := range claims {
		if !c.writers.TryTake() {
			return
		}
		done.Add(1)
		c.Work.Go(func() {
			defer done.Done()
			defer c.writers.Release()
			err := flow.Guarded(func() error {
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

// AwaitWrites gives any write that is under way to a seat's board or DM a moment to be recorded.
func (c *Courier) AwaitWrites(m referee.Mine) {
	c.lanes.Await(Target{m.ID, store.BoardSlot}, lanePatience)
	c.lanes.Await(Target{m.ID, store.Slot(m.Seat)}, lanePatience)
}

// show brings one message up to date, and returns what is claimed afterwards.
//
// It reads the state only once it has the message's lane, and keeps the lane
// until the outcome is on disk. So no write is older than the one before it.
func (c *Courier) show(at Target) ([]Target, error) {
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
	if d.NotBefore.Sub(c.Book.Now()) < claimNeeded {
		return c.tick(at.ID, referee.Proof{})
	}
	tried := c.write(contest, at.Slot, func(ctx context.Context, card chat.Card) (chat.Message, error) {
		return c.send(ctx, contest, at.Slot, card)
	})
	outcome := tried.outcome()
	c.Observe(outcome)
	if outcome == Failed || outcome == Barred && at.Slot == store.BoardSlot {
		c.Log.Warn("a message was not delivered", "platform", c.Book.Platform, "id", at.ID, "error", tried.err)
	}
	claims, err := c.record(tried)
	lane.Leave()
	c.openers.report(tried)
	return claims, err
}

// write draws a slot's card and sends it.
func (c *Courier) write(contest referee.Contest, slot store.Slot, send func(context.Context, chat.Card) (chat.Message, error)) attempt {
	tried := attempt{Target: Target{contest.Place().ID, slot}, display: *displayOf(contest, slot)}
	tried.err = flow.Guarded(func() error {
		card, err := c.Draw(contest, slot)
		if err != nil {
			return err
		}
		ctx, cancel := context.WithTimeout(context.Background(), WriteTimeout)
		defer cancel()
		began := store.TimeOf(c.Platform.Now())
		tried.posted, err = send(ctx, card)
		tried.visible = max(began, store.TimeOf(c.Platform.Now().Add(-reaction)))
		return err
	})
	return tried
}

// send edits a slot's message, or posts it if there is none.
func (c *Courier) send(ctx context.Context, contest referee.Contest, slot store.Slot, card chat.Card) (chat.Message, error) {
	v, d := contest.Place(), displayOf(contest, slot)
	if d.Message != "" {
		return chat.Message{}, c.Platform.Edit(ctx, chat.Message{Channel: chat.ChannelID(d.Channel), ID: chat.MessageID(d.Message)}, card)
	}
	key := PostKey(v.ID, v.Opened, slot, d.Posting)
	if slot <= store.BoardSlot {
		return c.Platform.Post(ctx, chat.ChannelID(v.Channel), key, card)
	}
	m := contest.(*referee.Match)
	identity := m.Roster[m.Seats[slot-1].Player]
	if identity == nil {
		return chat.Message{}, &chat.Barrier{Kind: chat.DMsClosed}
	}
	return c.Platform.PostDirect(ctx, chat.UserID(identity.User), key, card)
}

// PostKey is the same for each attempt at one post. The time tells this store's posts from those of another with the same ids.
func PostKey(id store.ID, made store.Time, slot store.Slot, version uint32) string {
	return fmt.Sprintf("%s.%s.%d.%s", base36(uint64(id)), base36(uint64(made)), slot+1, base36(uint64(version)))
}

func base36(n uint64) string { return strconv.FormatUint(n, 36) }
