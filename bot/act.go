package bot

import (
	"context"
	"errors"
	"slices"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/delivery"
	"handplay/bot/events"
	"handplay/bot/records"
	"handplay/bot/referee"
	"handplay/bot/refusal"
	"handplay/store"
)

// outcome is how an action on a contest is answered. Its cards are made once the update is over.
type outcome struct {
	// card is the answer, unless the input came from one of the contest's own
	// messages. Without one, it is a word and a link to the board.
	card func() chat.Card
	// amend changes that message, for this answer alone.
	amend func(chat.Card) chat.Card
	// asks is set when the action changes nothing, and its card is the answer wherever the input came from.
	asks bool
	// apart is asks for an action that does change something.
	apart bool
}

func asking(question func() chat.Card) outcome { return outcome{card: question, asks: true} }

// act applies an action to a match or event. An input from one of its messages
// is answered with that message, brought up to date.
func (c *call) act(id store.ID, action func(*records.Update, referee.Contest) (outcome, error)) error {
	reply := c.courier.Expect(&c.in, id)
	defer reply.Close()
	var (
		contest    referee.Contest
		result     outcome
		origin     delivery.Origin
		boardWaits bool
	)
	claims, err := c.commit(func(u *records.Update) (err error) {
		origin = delivery.Elsewhere
		if contest, err = c.referee.Take(u, c.actor, id); err != nil {
			return err
		}
		reply.RecogniseDM(contest, c.actor)
		boardWaits = contest.Place().Guest && contest.Place().Board.Behind() && !c.in.Direct()
		result, err = action(u, contest)
		switch origin = reply.Locate(contest, c.actor); {
		case err != nil:
			return err
		case result.asks:
			u.Discard()
		case origin == delivery.InPlace && !result.apart:
			reply.Adopt(contest)
		}
		return u.Name(contest.Named()...)
	})
	if origin != delivery.InPlace || err != nil || result.asks || result.apart {
		reply.Close()
	}
	if origin == delivery.Stray || errors.Is(err, referee.ErrGone) && c.onStrayInvitation() {
		c.respond(func(ctx context.Context, reply chat.Responder) error { return reply.Remove(ctx) })
	}
	if err != nil && origin == delivery.InPlace && boardWaits {
		// A guest's board can catch up only through a press, even one that is refused.
		_ = c.act(id, func(*records.Update, referee.Contest) (outcome, error) { return outcome{}, nil })
	}
	switch {
	case err != nil:
		return err
	case result.asks || result.apart:
		c.tell(result.card())
		if origin == delivery.InPlace {
			reply.KeepHandle(contest)
		}
	case origin == delivery.InPlace:
		c.turn.Leave()
		var sent bool
		if claims, sent = reply.Send(contest, claims, result.amend); !sent {
			c.acknowledge()
			reply.KeepHandle(contest)
		}
	case result.card != nil:
		c.confirm(result.card())
	default:
		c.confirm(c.voice.Done(contest.Place()))
	}
	c.courier.Deliver(claims)
	return nil
}

// onStrayInvitation reports whether a press on a contest that is gone came from a message that still invites to it.
func (c *call) onStrayInvitation() bool {
	press, _ := c.in.Action.(chat.Press)
	pressed, _ := button.Decode(press.Button)
	invites := slices.Contains([]button.Action{button.Accept, button.Decline, button.Join, button.Start, button.Cancel}, pressed.Action)
	return invites && press.On == chat.Posted && press.Current
}

// confirm answers an action that came from none of its contest's messages.
func (c *call) confirm(card chat.Card) {
	if press, ok := c.in.Action.(chat.Press); !ok || press.On != chat.Home || c.home() != nil {
		c.retell(card)
	}
}

// inLobby makes the handler of a button that acts on a challenge or lobby.
func inLobby(action referee.LobbyAction) func(*call, button.Button) error {
	return func(c *call, pressed button.Button) error {
		return c.act(pressed.ID, func(u *records.Update, contest referee.Contest) (outcome, error) {
			return outcome{}, referee.InLobby(u, c.actor, contest, action)
		})
	}
}

func (c *call) join(pressed button.Button) error {
	return c.act(pressed.ID, func(u *records.Update, contest referee.Contest) (outcome, error) {
		if contest.Place().Channel != store.ChannelID(c.in.Channel) {
			return outcome{}, refusal.JoinOnBoard
		}
		if e, running := events.Running(contest); running {
			return outcome{}, e.Join(u, c.actor)
		}
		return outcome{}, referee.InLobby(u, c.actor, contest, referee.Join)
	})
}

func (c *call) leave(pressed button.Button) error {
	return c.act(pressed.ID, func(u *records.Update, contest referee.Contest) (outcome, error) {
		e, running := events.Running(contest)
		if !running {
			return outcome{}, referee.InLobby(u, c.actor, contest, referee.Leave)
		}
		ask, err := e.Leave(u, c.actor, pressed.Action == button.ConfirmLeave)
		if ask {
			return asking(func() chat.Card { return c.voice.ConfirmWithdraw(e.ID) }), nil
		}
		return outcome{}, err
	})
}

func (c *call) closeEvent(pressed button.Button) error {
	return c.act(pressed.ID, func(u *records.Update, contest referee.Contest) (outcome, error) {
		e, running := events.Running(contest)
		if !running {
			return outcome{}, refusal.AlreadyOver
		}
		ask, err := e.Close(u, c.actor, pressed.Action == button.ConfirmClose)
		if ask {
			return asking(func() chat.Card { return c.voice.ConfirmClose(e.ID) }), nil
		}
		return outcome{}, err
	})
}
