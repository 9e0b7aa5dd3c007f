// Package play handles the inputs that open a contest or act in one.
package play

import (
	"context"
	"errors"
	"slices"

	"handplay/bot/button"
	"handplay/bot/call"
	"handplay/bot/chat"
	"handplay/bot/delivery"
	"handplay/bot/events"
	"handplay/bot/pages"
	"handplay/bot/people"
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
	// asks is set when the action changes nothing, and its card, if any, is the answer wherever the input came from.
	asks bool
	// apart is asks for an action that does change something.
	apart bool
}

func asking(question func() chat.Card) outcome { return outcome{card: question, asks: true} }

// act applies an action to a match or event. An input from one of its messages
// is answered with that message, brought up to date.
func act(c *call.Call, id store.ID, action func(*records.Update, referee.Contest) (outcome, error)) error {
	reply := c.Courier.Expect(&c.In, id)
	defer reply.Close()
	var (
		contest    referee.Contest
		result     outcome
		origin     delivery.Origin
		boardWaits bool
	)
	claims, err := c.Commit(func(u *records.Update) (err error) {
		origin = delivery.Elsewhere
		if contest, err = c.Referee.Take(u, c.Actor, id); err != nil {
			return err
		}
		me := c.Actor.Among(u.Roster, contest.Players()...)
		if err := people.NoteLocale(u, c.Actor, me); err != nil {
			return err
		}
		c.SpeakTo(u.Roster[me])
		reply.RecogniseDM(contest, c.Actor)
		boardWaits = contest.Place().Guest && contest.Place().Board.Behind() && !c.In.Direct()
		result, err = action(u, contest)
		boardWaits = boardWaits && (err != nil || result.asks) // any other action shows the board itself
		switch origin = reply.Locate(contest, c.Actor, err == nil && !result.asks && !result.apart); {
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
	if origin == delivery.Stray || errors.Is(err, referee.ErrGone) && onStrayInvitation(c) {
		c.Respond(func(ctx context.Context, reply chat.Responder) error { return reply.Remove(ctx) })
	}
	catchesUp := origin == delivery.InPlace && boardWaits
	if catchesUp {
		// A guest's board can catch up only through a press, even one that changes nothing.
		_ = act(c, id, func(*records.Update, referee.Contest) (outcome, error) { return outcome{}, nil })
	}
	switch {
	case err != nil:
		return err
	case result.asks && result.card == nil:
	case result.asks || result.apart:
		c.Tell(result.card())
		if origin == delivery.InPlace && !catchesUp {
			reply.KeepHandle(contest)
		}
	case origin == delivery.InPlace:
		c.Turn.Leave()
		var sent bool
		if claims, sent = reply.Send(contest, claims, result.amend); !sent {
			c.Acknowledge()
			reply.KeepHandle(contest)
		}
	case result.card != nil:
		confirm(c, result.card())
	default:
		confirm(c, c.Voice.Done(contest.Place()))
	}
	c.Courier.Deliver(claims)
	return nil
}

// CatchingUp has a board's button that only reads first bring the board up to date, if it is a guest's.
func CatchingUp(read func(*call.Call, button.Button) error) func(*call.Call, button.Button) error {
	return func(c *call.Call, pressed button.Button) error {
		if press, _ := c.In.Action.(chat.Press); press.On == chat.Posted && c.In.Reach == chat.AsGuest {
			// The read gives any refusal.
			_ = act(c, pressed.ID, func(*records.Update, referee.Contest) (outcome, error) { return asking(nil), nil })
		}
		return read(c, pressed)
	}
}

// onStrayInvitation reports whether a press on a contest that is gone came from a message that still invites to it.
func onStrayInvitation(c *call.Call) bool {
	press, _ := c.In.Action.(chat.Press)
	pressed, _ := button.Decode(press.Button)
	invites := slices.Contains([]button.Action{button.Accept, button.Decline, button.Join, button.Start, button.Cancel}, pressed.Action)
	if pressed.Action == button.Start || pressed.Action == button.Cancel {
		// A decision goes from these buttons straight to its result, so the press may have crossed its last pick.
		if ended, _, err := result(c, pressed.ID); err == nil && c.Book.Now().Sub(ended.At) < doubleTap {
			return false
		}
	}
	return invites && press.On == chat.Posted && press.Current
}

// confirm answers an action that came from none of its contest's messages.
func confirm(c *call.Call, card chat.Card) {
	if press, ok := c.In.Action.(chat.Press); !ok || press.On != chat.Home || pages.Home(c) != nil {
		c.Retell(card)
	}
}

// InLobby makes the handler of a button that acts on a challenge or lobby.
func InLobby(action referee.LobbyAction) func(*call.Call, button.Button) error {
	return func(c *call.Call, pressed button.Button) error {
		return act(c, pressed.ID, func(u *records.Update, contest referee.Contest) (outcome, error) {
			return outcome{}, referee.InLobby(u, c.Actor, contest, action)
		})
	}
}

func Join(c *call.Call, pressed button.Button) error {
	return act(c, pressed.ID, func(u *records.Update, contest referee.Contest) (outcome, error) {
		if contest.Place().Channel != store.ChannelID(c.In.Channel) {
			return outcome{}, refusal.JoinOnBoard
		}
		if e, running := events.Running(contest); running {
			return outcome{}, e.Join(u, c.Actor)
		}
		return outcome{}, referee.InLobby(u, c.Actor, contest, referee.Join)
	})
}

func Leave(c *call.Call, pressed button.Button) error {
	return act(c, pressed.ID, func(u *records.Update, contest referee.Contest) (outcome, error) {
		e, running := events.Running(contest)
		if !running {
			return outcome{}, referee.InLobby(u, c.Actor, contest, referee.Leave)
		}
		ask, err := e.Leave(u, c.Actor, pressed.Action == button.ConfirmLeave)
		if ask {
			return asking(func() chat.Card { return c.Voice.ConfirmWithdraw(e.ID) }), nil
		}
		return outcome{}, err
	})
}

func CloseEvent(c *call.Call, pressed button.Button) error {
	return act(c, pressed.ID, func(u *records.Update, contest referee.Contest) (outcome, error) {
		e, running := events.Running(contest)
		if !running {
			return outcome{}, refusal.AlreadyOver
		}
		ask, err := e.Close(u, c.Actor, pressed.Action == button.ConfirmClose)
		if ask {
			return asking(func() chat.Card { return c.Voice.ConfirmClose(e.ID) }), nil
		}
		return outcome{}, err
	})
}
