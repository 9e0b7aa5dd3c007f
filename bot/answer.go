package bot

import (
	"context"
	"errors"
	"slices"
	"time"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/say"
	"handplay/store"
)

// lanePatience is how long a press waits for another write to its message. It
// is worth a wait, since the answer to a press costs none of the edit allowance.
const lanePatience = time.Second

// errGone is an action on a match or event that is no more, or that is not the sender's to know of.
var errGone = &refusal{sentence: say.AlreadyOver}

// outcome is what an action on a fixture has to say.
type outcome struct {
	// card is the answer, unless the input came from one of the fixture's own
	// messages. Left empty, it is a word and a link to the board.
	card chat.Card
	// outdated is set when the press was for an earlier turn, and only refreshes its message.
	outdated bool
}

// act applies an action to a match or event. An input from one of its messages
// is answered with that message, brought up to date.
func (c *call) act(id store.ID, action func(*update, fixture) (outcome, error)) error {
	// A press that finds the board's lane empty before its commit can show that
	// commit's state: no later one can have been written.
	var lane *ticket[target]
	press, pressed := c.in.Action.(chat.Press)
	if pressed && press.On == chat.Posted && !c.in.Direct() {
		lane = c.displays.join(target{id, boardSlot}, false)
	}
	defer func() { lane.leave() }()

	var (
		result  outcome
		seen    snapshot
		at      slot
		inPlace bool
	)
	claims, err := c.apply(c.platform, &c.in, func(u *update) error {
		f, err := u.fixture(id)
		if m, ok := f.(*match); ok && m.Event == 0 {
			// One read then serves for their names, and for any change to them. An event must be read before them.
			_, err = u.load(m.players()...)
		}
		if err != nil {
			return err
		}
		if visible, err := u.visible(u.in, f); !visible {
			return firstOf(err, errGone)
		}
		if result, err = action(u, f); err != nil {
			return err
		}
		u.save(f)
		f.venue().Unheeded = false
		at, inPlace = u.adopt(f)
		seen = snapshot{f, u.people}
		return u.name(f.players()...)
	})
	if err != nil {
		return err
	}
	defer func() {
		lane.leave()
		c.deliver(c.platform, claims, nil)
	}()
	if !inPlace {
		lane.leave()
		if result.card.Sections == nil {
			result.card = c.voice().Done(seen.venue())
		}
		return c.confirm(result.card)
	}
	fresh := lane != nil && lane.unopposed()
	if lane == nil {
		lane = c.displays.join(target{id, at}, false)
	}
	_, typed := c.in.Action.(chat.Typed)
	if !typed && !fresh {
		seen = c.lookAgain(lane)
	}
	// A later press may have made another DM the one that is kept up to date.
	if d := c.owed(seen, at); !typed && (d == nil || d.Message != store.MessageID(press.Message.ID)) {
		lane.leave()
		c.acknowledge()
		return nil
	}
	tried := c.write(seen, at, func(ctx context.Context, card chat.Card) (chat.Message, error) {
		if result.outdated {
			card = c.voice().Outdated(card)
		}
		if typed {
			return c.in.Reply.Private(ctx, card)
		}
		return chat.Message{}, c.in.Reply.Replace(ctx, card)
	})
	tried.answer = true
	more, err := c.record(c.platform, tried)
	if err == nil {
		// The record has renewed this fixture's claims; the action may have opened others.
		claims = append(slices.DeleteFunc(claims, func(claim target) bool { return claim.id == id }), more...)
	}
	if err := errors.Join(tried.err, err); err != nil {
		c.log.Warn("an answer was not delivered or not recorded", "platform", c.in.Platform, "id", id, "error", err)
	}
	return nil
}

func firstOf(err, otherwise error) error {
	if err != nil {
		return err
	}
	return otherwise
}

// lookAgain waits for a lane and reads the newest state. Without either, the snapshot is empty.
func (c *call) lookAgain(lane *ticket[target]) snapshot {
	if !lane.wait(lanePatience) {
		return snapshot{}
	}
	seen, err := c.look(c.platform, lane.key.id)
	if err != nil {
		return snapshot{}
	}
	return seen
}

// confirm answers an action that came from none of its fixture's messages.
func (c *call) confirm(card chat.Card) error {
	if press, ok := c.in.Action.(chat.Press); !ok || press.On != chat.Home || c.home() != nil {
		c.retell(card)
	}
	return nil
}

// adopt finds which of the fixture's messages the input came from, and claims it for the answer.
// In a DM, whichever message the player last used becomes the one that is kept up to date.
func (u *update) adopt(f fixture) (slot, bool) {
	v := f.venue()
	press, pressed := u.in.Action.(chat.Press)
	_, typed := u.in.Action.(chat.Typed)
	// A Rematch can accept another match than the one whose board it is on.
	own, _ := button.Decode(press.Button)
	if !typed && (!pressed || press.On != chat.Posted || own.ID != v.ID) {
		return 0, false
	}
	at, message := boardSlot, store.MessageID(press.Message.ID)
	m, _ := f.(*match)
	switch {
	case store.ChannelID(u.in.Channel) == v.Channel:
		if !u.in.Direct() && v.Board.Message != "" && v.Board.Message != message {
			return 0, false
		}
	case u.in.Direct() && m != nil && m.Phase != store.Gathering:
		if at = slot(u.find(u.in.User, f.players()) + 1); at == 0 {
			return 0, false
		}
		m.Seats[at-1].FollowsDM = true
	default:
		return 0, false
	}
	d := displayOf(f, at)
	if pressed {
		d.Channel, d.Message = store.ChannelID(press.Message.Channel), message
	}
	if !behind(d) {
		touch(v, d)
	}
	if d.Claimant == "" {
		// An answer need not wait out the backoff of an edit.
		d.NotBefore = 0
	}
	return at, true
}
