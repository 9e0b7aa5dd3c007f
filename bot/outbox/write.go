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
	"handplay/bot/txn"
	"handplay/store"
)

// reactionTime is less than anyone takes to read a turn and type a move.
const reactionTime = 500 * time.Millisecond

// VisibleSince is from when a message that the platform has just confirmed is taken to have been visible, by the platform's clock.
func (o *Outbox) VisibleSince() store.Time { return store.TimeOf(o.Platform.Now().Add(-reactionTime)) }

// Deliver writes leased messages in the background. Any that it has no room for are written when their lease runs out.
func (o *Outbox) Deliver(leased []Key) { o.deliver(leased, new(sync.WaitGroup)) }

// DeliverAndWait is Deliver that returns once those messages, and any that follow from them, have been tried.
func (o *Outbox) DeliverAndWait(leased []Key) {
	var done sync.WaitGroup
	o.deliver(leased, &done)
	done.Wait()
}

// AwaitWrite gives any write to a message that is under way a moment to be recorded.
func (o *Outbox) AwaitWrite(key Key) { o.queue.Await(key, queuePatience) }

func (o *Outbox) deliver(leased []Key, done *sync.WaitGroup) {
	for _, key := range leased {
		if !o.writers.TryTake() {
			return
		}
		done.Add(1)
		o.Work.Go(func() {
			defer done.Done()
			defer o.writers.Release()
			err := flow.CatchPanic(func() error {
				more, err := o.show(key)
				o.deliver(more, done)
				return err
			})
			if err != nil {
				o.Log.Error("a delivery failed", "error", err)
			}
		})
	}
}

// show brings one message up to date, and returns what is leased afterwards.
//
// It reads the contest only at the front of the message's queue, and stays there
// until the receipt is saved. So no write is older than the one before it.
func (o *Outbox) show(key Key) ([]Key, error) {
	ticket := o.queue.Merge(key)
	defer ticket.Leave()
	if ticket == nil || !ticket.Wait(LeaseLength) {
		return nil, nil
	}
	contest, err := o.Load(key.ID)
	tracked := o.leasedMessage(contest, key.Slot)
	if err != nil || tracked == nil {
		return nil, err
	}
	if !o.hasTimeToWrite(tracked) {
		return o.Renew(key.ID, afterWrite)
	}
	plan := o.demoteIfOverQuota(contest.PlanWrite(key.Slot))
	if plan.Need == Unneeded {
		return o.release(key)
	}
	receipt := o.write(contest, key.Slot, plan, func(ctx context.Context, card chat.Card) (chat.Message, error) {
		card.Urgency = plan.Urgency
		if key.Slot.Kind == store.PrivateBoard && !o.tokens.show(target{private: plan.Private}, key.ID) {
			return chat.Message{}, nil // the board has moved on
		}
		if tracked.Message != "" || plan.Routes&ByAPI == 0 {
			return chat.Message{}, o.edit(ctx, targetOf(tracked, plan), plan, card)
		}
		return o.post(ctx, plan.To, PostKey(key.ID, contest.Base().Opened, key.Slot, tracked.Posting), card)
	})
	if outcome := receipt.Outcome(); outcome == Failed || outcome == Refused && key.Slot == store.BoardSlot {
		o.Log.Warn("a message was not delivered", "platform", o.DB.Platform, "id", key.ID, "error", receipt.Err)
	}
	leased, err := o.save(receipt)
	ticket.Leave()
	o.watchers.report(receipt)
	return leased, err
}

func afterWrite(u *txn.Update, contest Contest) error { return contest.AfterWrite(u) }

func (o *Outbox) hasTimeToWrite(tracked *store.TrackedMessage) bool {
	return tracked.NotBefore.Sub(o.DB.Now()) >= leaseNeeded
}

// release gives up this process's lease on a message, which is then dropped if it is still unneeded.
func (o *Outbox) release(key Key) ([]Key, error) {
	return o.Change(key.ID, func(u *txn.Update, contest Contest) error {
		if tracked := o.leasedMessage(contest, key.Slot); tracked != nil {
			tracked.LeaseHolder, tracked.NotBefore = "", 0
			u.Save(contest)
		}
		return contest.AfterWrite(u)
	})
}

// write draws a slot's card and sends it.
func (o *Outbox) write(contest Contest, slot store.Slot, plan Plan, send func(context.Context, chat.Card) (chat.Message, error)) Receipt {
	receipt := Receipt{Key: Key{contest.Base().ID, slot}, Plan: plan, Before: *messageIn(contest, slot)}
	if slot.Kind == store.PrivateBoard {
		ticket := o.privateQueue.Join(plan.Private)
		defer ticket.Leave()
		ticket.Wait(WriteTimeout)
	}
	receipt.Err = flow.CatchPanic(func() error {
		card, err := o.Draw(contest, slot)
		if err != nil {
			return err
		}
		ctx, cancel := Context()
		defer cancel()
		began := store.TimeOf(o.Platform.Now())
		receipt.Posted, err = send(ctx, card)
		receipt.VisibleAt = max(began, o.VisibleSince())
		return err
	})
	if !errors.Is(receipt.Err, errors.ErrUnsupported) { // a route that the platform lacks is no attempt
		o.Observe(receipt.Outcome())
	}
	if isLastUse(contest, plan) && receipt.Err == nil {
		o.tokens.forget(targetOf(&receipt.Before, plan), nil)
	}
	return receipt
}

// isLastUse reports whether a message will never be written again once it is up to date.
func isLastUse(contest Contest, plan Plan) bool {
	base := contest.Base()
	return base.Phase == store.Over && (plan.Private.Owner == 0 || plan.Private.Owner == base.ID)
}

// edit uses a token while one lasts, and otherwise the bot's own call.
func (o *Outbox) edit(ctx context.Context, message target, plan Plan, card chat.Card) error {
	if plan.Routes&ByToken != 0 {
		if err := o.tokens.edit(ctx, message, plan, card); !errors.Is(err, errNoToken) || plan.Routes&ByAPI == 0 {
			return err
		}
	}
	err := o.Platform.Edit(ctx, message.posted, card)
	if err == nil && plan.ChargedTo != 0 {
		o.urgent.Allow(quotaKey(plan), o.DB.Clock())
	}
	return err
}

func (o *Outbox) post(ctx context.Context, to Address, key string, card chat.Card) (chat.Message, error) {
	channel := chat.ChannelID(to.Channel)
	switch {
	case channel == "" && to.User == "":
		return chat.Message{}, &chat.PermanentError{Reason: chat.DMsClosed} // its reader has been forgotten
	case channel == "":
		return o.Platform.PostDirect(ctx, chat.UserID(to.User), key, card)
	case to.Thread != "":
		posted, err := o.Platform.PostUnder(ctx, chat.Message{Channel: channel, ID: chat.MessageID(to.Thread)}, key, card)
		if !to.OrChannel {
			return posted, err
		}
		if !NoThread(err) {
			return chat.Message{}, err // out of the channel's way, it need never be replaced
		}
	}
	posted, err := o.Platform.Post(ctx, channel, key, card)
	if err == nil && to.Replaces != "" {
		_ = o.Platform.Delete(ctx, chat.Message{Channel: posted.Channel, ID: chat.MessageID(to.Replaces)}) // at worst it stays
	}
	return posted, err
}

// deleteDuplicate removes a copy of a board, if another message has turned out to be the board.
func (o *Outbox) deleteDuplicate(other chat.Message, board *store.TrackedMessage) {
	if other.ID == "" || other.ID == chat.UnknownMessage || board.Message == "" || board.Message == store.MessageID(other.ID) {
		return
	}
	o.Work.Go(func() {
		ctx, cancel := Context()
		defer cancel()
		_ = o.Platform.Delete(ctx, other) // at worst it stays until it is pressed
	})
}

// PostKey is the same for each attempt at one post. The time tells this store's posts from those of another with the same ids.
func PostKey(id store.ID, made store.Time, slot store.Slot, version uint32) string {
	place := slot.Seat + 1
	if slot == store.PingSlot {
		place = 0
	}
	return fmt.Sprintf("%s.%s.%d.%s", base36(uint64(id)), base36(uint64(made)), place, base36(uint64(version)))
}

func base36(n uint64) string { return strconv.FormatUint(n, 36) }
