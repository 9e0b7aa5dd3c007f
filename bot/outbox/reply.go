package outbox

import (
	"context"
	"errors"
	"slices"
	"time"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/flow"
	"handplay/bot/match"
	"handplay/bot/people"
	"handplay/games"
	"handplay/store"
)

// lanePatience is how long a press waits for another write to its message. It
// is worth a wait, since the answer to a press costs none of the edit allowance.
const lanePatience = time.Second

// Origin is where an input stands among a contest's messages.
type Origin int

// The origins.
const (
	// Elsewhere is a command, a private card or another contest's board.
	Elsewhere Origin = iota
	// InPlace is the board or the player's DM, which can answer with itself.
	InPlace
	// Stray is a second copy of the board, such as a crash can leave.
	Stray
)

// Reply answers an input that acts on a contest with the message that it came from, brought up to date.
type Reply struct {
	courier *Outbox
	in      *chat.Input
	id      store.ID
	slot    store.Slot
	lane    *flow.Ticket[Target]
	// before is the board that Adopt found recorded.
	before store.TrackedMessage
}

// Expect begins a Reply, before the input's update. It must be closed.
func (c *Outbox) Expect(in *chat.Input, id store.ID) *Reply {
	r := &Reply{courier: c, in: in, id: id}
	// A press that finds the board's lane empty before its commit can show that
	// commit's state: no later one can have been written.
	if press, ok := in.Action.(chat.Press); ok && press.On == chat.Posted && !in.Direct() {
		r.lane = c.lanes.Join(Target{id, store.BoardSlot})
	}
	return r
}

// Close lets other writes to the message go on.
func (r *Reply) Close() { r.lane.Leave() }

// RecogniseDM corrects the reach of an input from the actor's DM for this match, which an adapter in doubt takes for a shared place.
func (r *Reply) RecogniseDM(contest match.Contest, actor people.Actor) {
	m, isMatch := contest.(*match.Match)
	if !isMatch || r.in.Reach != chat.AsGuest {
		return
	}
	if seat := m.SeatOf(actor); seat != 0 && m.Seats[seat-1].DM.Channel == store.ChannelID(r.in.Channel) {
		r.Close()
		r.in.Reach, r.lane = chat.InBotDM, nil
	}
}

// Locate finds which of the contest's messages the input came from, and is told whether its action took effect.
func (r *Reply) Locate(contest match.Contest, actor people.Actor, acted bool) Origin {
	v := contest.Base()
	press, pressed := r.in.Action.(chat.Press)
	_, typed := r.in.Action.(chat.Typed)
	// A Rematch can accept another match than the one whose board it is on.
	own, _ := button.Decode(press.Button)
	m, isMatch := contest.(*match.Match)
	switch {
	case !typed && (!pressed || press.On != chat.Posted || own.ID != v.ID):
		return Elsewhere
	case !isBeside(r.in, contest):
		if !r.in.Direct() || !isMatch || m.SeatOf(actor) == 0 {
			return Elsewhere
		}
		r.slot = store.Slot(m.SeatOf(actor))
	case r.in.Direct() || v.Board.Message == "" || v.Board.Message == store.MessageID(chat.UnknownMessage) || v.Board.Message == store.MessageID(press.Message.ID):
		r.slot = store.BoardSlot
	case press.Current && press.Announced && acted:
		// It was never recorded, and so was posted again. Only this one can take over, so the two cannot delete each other.
		r.slot = store.BoardSlot
	case press.Current:
		return Stray
	default:
		return Elsewhere
	}
	if r.slot != store.BoardSlot && v.Phase == store.Gathering {
		m.Seats[r.slot-1].UsedDM = true // they may not be able to see the board
		return Elsewhere
	}
	return InPlace
}

// Adopt claims for the answer the message that Locate found InPlace. In a DM,
// whichever message the player last used becomes the one that is kept up to date.
func (r *Reply) Adopt(contest match.Contest) {
	d := displayOf(contest, r.slot)
	press, pressed := r.in.Action.(chat.Press)
	if r.slot != store.BoardSlot {
		match.PlayerMatch{Match: contest.(*match.Match), Seat: games.Seat(r.slot)}.FollowDM(store.ChannelID(r.in.Channel), store.MessageID(press.Message.ID))
	} else if pressed {
		r.before = *d
		d.Channel, d.Message = store.ChannelID(press.Message.Channel), store.MessageID(press.Message.ID)
	}
	if !d.Behind() {
		contest.Base().Touch(d)
	}
	if d.LeaseHolder == "" {
		d.NotBefore = 0 // an answer need not wait out the backoff of an edit
	}
}

// Send answers with the adopted message, as any amend leaves it, and returns what
// is claimed afterwards. It reports false if that was left to another write.
func (r *Reply) Send(contest match.Contest, claims []Target, amend func(chat.Card) chat.Card) (_ []Target, sent bool) {
	c := r.courier
	fresh := r.lane != nil && r.lane.First()
	if r.lane == nil {
		r.lane = c.lanes.Join(Target{r.id, r.slot})
	}
	defer r.Close()
	if !r.in.Direct() { // there any message can take over, so two presses would delete each other's
		c.deleteSpare(messageOf(&r.before), contest.Base())
	}
	press, pressed := r.in.Action.(chat.Press)
	if pressed && (!fresh || contest.Base().Guest && c.owed(contest, r.slot) == nil) {
		contest = r.lookAgain()
	}
	// A later press may have made another DM the one that is kept up to date.
	if d := c.owed(contest, r.slot); pressed && (d == nil || d.Message != store.MessageID(press.Message.ID)) {
		return claims, false
	}
	tried := c.write(contest, r.slot, func(ctx context.Context, card chat.Card) (chat.Message, error) {
		if amend != nil {
			card = amend(card)
		}
		if !pressed {
			return r.in.Reply.Private(ctx, card)
		}
		return chat.Message{}, r.in.Reply.Replace(ctx, card)
	})
	r.KeepHandle(contest)
	return r.record(tried, claims), true
}

// KeepHandle takes the handle of a press that came from InPlace, once it has been answered.
func (r *Reply) KeepHandle(contest match.Contest) {
	if press, ok := r.in.Action.(chat.Press); ok && contest.Base().Phase != store.Over {
		r.courier.handles.keep(press.Message, r.in.Reply.EditToken())
	}
}

// Announce answers the input that opened a contest with the board itself, and
// returns what is claimed afterwards. It reports false if the board is still to be
// posted. A guest has no other way, and so fails and leaves nothing open.
func (c *Outbox) Announce(in *chat.Input, contest match.Contest, claims []Target) (_ []Target, sent bool, err error) {
	r := &Reply{courier: c, in: in, id: contest.Base().ID}
	r.lane = c.lanes.Join(Target{r.id, store.BoardSlot})
	defer r.Close()
	v := contest.Base()
	if !v.Guest && (!r.lane.First() || v.Board.NotBefore.Sub(c.DB.Now()) < claimNeeded) {
		return claims, false, nil
	}
	switch tried := c.write(contest, store.BoardSlot, in.Reply.Announce); {
	case tried.err == nil:
		c.handles.keep(tried.posted, in.Reply.EditToken())
		return r.record(tried, claims), true, nil
	case v.Guest:
		claims, err = r.announceFailed(tried, claims)
		return claims, true, err
	}
	return claims, false, nil
}

func (r *Reply) record(tried attempt, claims []Target) []Target {
	c := r.courier
	tried.answer = true
	more, err := c.record(tried)
	if err == nil {
		// The record has renewed this contest's claims; the action may have opened others.
		claims = append(slices.DeleteFunc(claims, func(claim Target) bool { return claim.ID == r.id }), more...)
	}
	if err := errors.Join(tried.err, err); err != nil {
		c.Log.Warn("an answer was not delivered or not recorded", "platform", c.DB.Platform, "id", r.id, "error", err)
	}
	return claims
}

// lookAgain waits for the lane and reads the newest state. Without either, it returns nil.
func (r *Reply) lookAgain() match.Contest {
	if !r.lane.Wait(lanePatience) {
		return nil
	}
	contest, err := r.courier.look(r.id)
	if contest != nil && contest.Base().Guest && contest.Base().Board.Behind() && !r.courier.holds(&contest.Base().Board) {
		if contest.Base().Board.LeaseHolder != "" {
			time.Sleep(lanePatience / 4) // another process has it, and with no handle will soon give it up
		}
		contest, err = r.courier.reclaim(r.id)
	}
	if err != nil {
		return nil
	}
	return contest
}
