package outbox

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"handplay/bot/chat"
	"handplay/bot/flow"
	"handplay/bot/txn"
	"handplay/store"
)

// queuePatience is how long a press waits for another write to its message. It
// is worth a wait, since the answer to a press costs none of the rate limit.
const queuePatience = time.Second

// Reply answers an input with the message that it came from, brought up to date.
// It is made before the input's update, given its message by Adopt during it, and sent after it.
type Reply struct {
	outbox *Outbox
	in     *chat.Input
	key    Key
	ticket *flow.Ticket[Key]
	// displaced is the message that the slot held before Adopt.
	displaced chat.Message
}

// NewReply begins a Reply to an input that acts on a contest. It must be closed.
func (o *Outbox) NewReply(in *chat.Input, id store.ID) *Reply {
	r := &Reply{outbox: o, in: in, key: Key{id, store.BoardSlot}}
	// A press that is first in the board's queue before its commit can show that
	// commit's state without reading it again: no later one can have been written.
	if press, ok := in.Action.(chat.Press); ok && press.On == chat.Posted && !in.Direct() {
		r.ticket = o.queue.Join(r.key)
	}
	return r
}

// Close lets other writes to the message go on.
func (r *Reply) Close() {
	r.ticket.Leave()
	r.ticket = nil
}

// Use makes the answer show a slot's message. Unlike Adopt, it changes no record, so the update must have leased that message.
func (r *Reply) Use(slot store.Slot) {
	if slot != r.key.Slot {
		r.Close()
		r.key.Slot = slot
	}
}

// Adopt makes the message that was pressed the one in a slot, and marks it as behind, so that the update leases it.
func (r *Reply) Adopt(contest Contest, slot store.Slot) {
	r.Use(slot)
	tracked := messageIn(contest, slot)
	if press, pressed := r.in.Action.(chat.Press); pressed && slot.Kind != store.PrivateBoard {
		r.displaced = locationOf(tracked)
		tracked.Channel, tracked.Message = store.ChannelID(press.Message.Channel), store.MessageID(press.Message.ID)
	}
	contest.Base().Touch(tracked)
	if tracked.LeaseHolder == "" {
		tracked.NotBefore = 0 // an answer need not wait out the backoff of an edit
	}
}

// Send answers with the adopted message, as any amend leaves it, and returns what is
// leased afterwards. If it reports false, the input is unanswered and another write will show the message.
func (r *Reply) Send(contest Contest, leased []Key, amend func(chat.Card) chat.Card) (_ []Key, sent bool) {
	if amend == nil {
		amend = func(card chat.Card) chat.Card { return card }
	}
	o, slot := r.outbox, r.key.Slot
	current := r.ticket != nil && r.ticket.First()
	if r.ticket == nil {
		r.ticket = o.queue.Join(r.key)
	}
	defer r.Close()
	if slot.Kind == store.PrivateBoard {
		return r.sendPrivately(contest, leased, amend)
	}
	if slot == store.BoardSlot && !r.in.Direct() { // in a DM any message can take over, so two presses would delete each other's
		o.deleteDuplicate(r.displaced, &contest.Base().Board)
	}
	press, pressed := r.in.Action.(chat.Press)
	if pressed {
		if !current || o.leasedMessage(contest, slot) == nil && contest.PlanWrite(slot).Routes&ByAPI == 0 {
			contest = r.reload()
		}
		// A later press may have made another message the one that is kept up to date.
		if tracked := o.leasedMessage(contest, slot); tracked == nil || tracked.Message != store.MessageID(press.Message.ID) {
			return leased, false
		}
	}
	receipt := o.write(contest, slot, contest.PlanWrite(slot), func(ctx context.Context, card chat.Card) (chat.Message, error) {
		if sent = true; !pressed {
			return r.in.Reply.Private(ctx, amend(card))
		}
		return chat.Message{}, r.in.Reply.Replace(ctx, amend(card))
	})
	if sent {
		r.KeepToken(contest)
	}
	return o.recordAnswer(receipt, leased), sent
}

// sendPrivately is Send for a private board. It answers even without the lease, since no other write may be able to.
func (r *Reply) sendPrivately(contest Contest, leased []Key, amend func(chat.Card) chat.Card) (_ []Key, sent bool) {
	o, slot := r.outbox, r.key.Slot
	newest := r.reload()
	if newest == nil {
		newest, _ = o.Load(r.key.ID)
	}
	endedSince := newest == nil && contest.Base().Phase != store.Over
	contest = cmp.Or(newest, contest)
	plan := contest.PlanWrite(slot)
	if (endedSince || !o.tokens.show(target{private: plan.Private}, r.key.ID)) && pressedPrivately(r.in) {
		return leased, false // the card that was pressed has moved on, to a result or to a later contest
	}
	receipt := o.write(contest, slot, plan, func(ctx context.Context, card chat.Card) (chat.Message, error) {
		sent = true // it stays false if the card cannot be drawn
		return chat.Message{}, o.answerPrivately(ctx, r.in, plan.Private, amend(card))
	})
	return o.recordAnswer(receipt, leased), sent
}

// KeepToken takes the token of a press on one of the contest's messages, once it has been answered.
func (r *Reply) KeepToken(contest Contest) {
	press, pressed := r.in.Action.(chat.Press)
	if plan := contest.PlanWrite(r.key.Slot); pressed && !isLastUse(contest, plan) {
		pressedOn := &store.TrackedMessage{Channel: store.ChannelID(press.Message.Channel), Message: store.MessageID(press.Message.ID)}
		r.outbox.tokens.keep(targetOf(pressedOn, plan), r.in.Reply.EditToken())
	}
}

// reload waits for the front of the queue and reads the newest state. Without either, it returns nil.
func (r *Reply) reload() Contest {
	o, slot := r.outbox, r.key.Slot
	if !r.ticket.Wait(queuePatience) {
		return nil
	}
	contest, _ := o.Load(r.key.ID) // unread, the message is left to another write
	if contest == nil {
		return nil
	}
	tracked := messageIn(contest, slot)
	if tracked == nil || !tracked.Behind() || o.hasLease(tracked) || contest.PlanWrite(slot).Routes&ByAPI != 0 {
		return contest
	}
	// Only this press can write the message, so it takes the lease back from a write that had no token.
	if tracked.LeaseHolder != "" {
		time.Sleep(queuePatience / 4) // another process has it, and will soon give it up
	}
	_, _ = o.Change(r.key.ID, func(u *txn.Update, contest Contest) error {
		if tracked := messageIn(contest, slot); tracked != nil && tracked.LeaseHolder == "" {
			tracked.NotBefore = 0
			u.Save(contest)
		}
		return nil
	})
	contest, _ = o.Load(r.key.ID)
	return contest
}

// Announce answers the input that opened a contest with the board itself, and returns what is
// leased afterwards. It reports false if the board is still to be posted. Where there is no other
// way to post it, a refusal is reported to the contest, and returned.
func (o *Outbox) Announce(in *chat.Input, contest Contest, leased []Key) (_ []Key, sent bool, err error) {
	ticket := o.queue.Join(Key{contest.Base().ID, store.BoardSlot})
	defer ticket.Leave()
	plan := contest.PlanWrite(store.BoardSlot)
	canPost := plan.Routes&ByAPI != 0
	if canPost && (!ticket.First() || !o.hasTimeToWrite(&contest.Base().Board)) {
		return leased, false, nil
	}
	switch receipt := o.write(contest, store.BoardSlot, plan, in.Reply.Announce); {
	case receipt.Err == nil:
		o.tokens.keep(target{posted: receipt.Posted}, in.Reply.EditToken())
		return o.recordAnswer(receipt, leased), true, nil
	case canPost:
		return leased, false, nil
	case receipt.Outcome() == Failed && !errors.Is(receipt.Err, errors.ErrUnsupported):
		// It may be there. It counts as posted but not as shown, until a press proves it.
		receipt.Posted, receipt.Err = chat.Message{Channel: in.Channel, ID: chat.UnknownMessage}, nil
		receipt.Before.Want = receipt.Before.Shown
		return o.recordAnswer(receipt, leased), true, nil
	default:
		cause := receipt.Err
		receipt.Err = chat.ErrMessageGone
		_, err := o.save(receipt)
		return nil, true, errors.Join(cause, err)
	}
}

// recordAnswer records the receipt of an answer, and returns what is leased afterwards.
func (o *Outbox) recordAnswer(receipt Receipt, leased []Key) []Key {
	receipt.answer = true
	if o.SoleWriter && receipt.Err == nil && receipt.Posted.ID == "" && !receipt.Plan.StartsClock {
		o.unsaved.add(receipt)
		return slices.DeleteFunc(leased, func(key Key) bool { return key == receipt.Key })
	}
	renewed, err := o.save(receipt)
	if err == nil {
		// That has renewed this contest's leases; the input may have taken others.
		leased = append(slices.DeleteFunc(leased, func(key Key) bool { return key.ID == receipt.ID }), renewed...)
	}
	if err := errors.Join(receipt.Err, err); err != nil {
		o.Log.Warn("an answer was not delivered or not recorded", "platform", o.DB.Platform, "id", receipt.ID, "error", err)
	}
	return leased
}
