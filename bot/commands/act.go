package commands

import (
	"context"
	"errors"
	"slices"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/outbox"
	"handplay/bot/request"
	"handplay/bot/tournament"

	"handplay/bot/match"
	"handplay/bot/people"
	"handplay/bot/refusal"
	"handplay/bot/txn"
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
func act(req *request.Request, id store.ID, action func(*txn.Update, match.Contest) (outcome, error)) error {
	reply := req.Outbox.Expect(&req.In, id)
	defer reply.Close()
	var (
		contest    match.Contest
		result     outcome
		origin     outbox.Origin
		boardWaits bool
	)
	claims, err := req.Commit(func(u *txn.Update) (err error) {
		origin = outbox.Elsewhere
		if contest, err = req.Referee.FindForUpdate(u, req.Actor, id); err != nil {
			return err
		}
		me := req.Actor.Among(u.Roster, contest.Players()...)
		if err := people.NoteLocale(u, req.Actor, me); err != nil {
			return err
		}
		req.UseLocaleOf(u.Roster[me])
		reply.RecogniseDM(contest, req.Actor)
		boardWaits = contest.Base().Guest && contest.Base().Board.Behind() && !req.In.Direct()
		result, err = action(u, contest)
		boardWaits = boardWaits && (err != nil || result.asks) // any other action shows the board itself
		switch origin = reply.Locate(contest, req.Actor, err == nil && !result.asks && !result.apart); {
		case err != nil:
			return err
		case result.asks:
			u.Discard()
		case origin == outbox.InPlace && !result.apart:
			reply.Adopt(contest)
		}
		return u.LoadNames(contest.Named()...)
	})
	if origin != outbox.InPlace || err != nil || result.asks || result.apart {
		reply.Close()
	}
	if origin == outbox.Stray || errors.Is(err, match.ErrGone) && onStrayInvitation(req) {
		req.Respond(func(ctx context.Context, reply chat.Responder) error { return reply.Remove(ctx) })
	}
	catchesUp := origin == outbox.InPlace && boardWaits
	if catchesUp {
		// A guest's board can catch up only through a press, even one that changes nothing.
		_ = act(req, id, func(*txn.Update, match.Contest) (outcome, error) { return outcome{}, nil })
	}
	switch {
	case err != nil:
		return err
	case result.asks && result.card == nil:
	case result.asks || result.apart:
		req.Answer(result.card())
		if origin == outbox.InPlace && !catchesUp {
			reply.KeepHandle(contest)
		}
	case origin == outbox.InPlace:
		req.Ticket.Leave()
		var sent bool
		if claims, sent = reply.Send(contest, claims, result.amend); !sent {
			req.Acknowledge()
			reply.KeepHandle(contest)
		}
	case result.card != nil:
		confirm(req, result.card())
	default:
		confirm(req, req.Render.Done(contest.Base()))
	}
	req.Outbox.Deliver(claims)
	return nil
}

// WithBoardRefresh has a board's button that only reads first bring the board up to date, if it is a guest's.
func WithBoardRefresh(read func(*request.Request, button.Button) error) func(*request.Request, button.Button) error {
	return func(req *request.Request, pressed button.Button) error {
		if press, _ := req.In.Action.(chat.Press); press.On == chat.Posted && req.In.Reach == chat.AsGuest {
			// The read gives any refusal.
			_ = act(req, pressed.ID, func(*txn.Update, match.Contest) (outcome, error) { return asking(nil), nil })
		}
		return read(req, pressed)
	}
}

// onStrayInvitation reports whether a press on a contest that is gone came from a message that still invites to it.
func onStrayInvitation(req *request.Request) bool {
	press, _ := req.In.Action.(chat.Press)
	pressed, _ := button.Decode(press.Button)
	invites := slices.Contains([]button.Action{button.Accept, button.Decline, button.Join, button.Start, button.Cancel}, pressed.Action)
	if pressed.Action == button.Start || pressed.Action == button.Cancel {
		// A decision goes from these buttons straight to its result, so the press may have crossed its last pick.
		if ended, _, err := result(req, pressed.ID); err == nil && req.DB.Now().Sub(ended.At) < doubleTap {
			return false
		}
	}
	return invites && press.On == chat.Posted && press.Current
}

// confirm answers an action that came from none of its contest's messages.
func confirm(req *request.Request, card chat.Card) {
	if press, ok := req.In.Action.(chat.Press); !ok || press.On != chat.Home || Home(req) != nil {
		req.AnswerInPlace(card)
	}
}

// InLobby makes the handler of a button that acts on a challenge or lobby.
func InLobby(action match.LobbyAction) func(*request.Request, button.Button) error {
	return func(req *request.Request, pressed button.Button) error {
		return act(req, pressed.ID, func(u *txn.Update, contest match.Contest) (outcome, error) {
			return outcome{}, match.InLobby(u, req.Actor, contest, action)
		})
	}
}

func Join(req *request.Request, pressed button.Button) error {
	return act(req, pressed.ID, func(u *txn.Update, contest match.Contest) (outcome, error) {
		if contest.Base().Channel != store.ChannelID(req.In.Channel) {
			return outcome{}, refusal.JoinOnBoard
		}
		if e, running := tournament.Running(contest); running {
			return outcome{}, e.Join(u, req.Actor)
		}
		return outcome{}, match.InLobby(u, req.Actor, contest, match.Join)
	})
}

func Leave(req *request.Request, pressed button.Button) error {
	return act(req, pressed.ID, func(u *txn.Update, contest match.Contest) (outcome, error) {
		e, running := tournament.Running(contest)
		if !running {
			return outcome{}, match.InLobby(u, req.Actor, contest, match.Leave)
		}
		ask, err := e.Leave(u, req.Actor, pressed.Action == button.ConfirmLeave)
		if ask {
			return asking(func() chat.Card { return req.Render.ConfirmWithdraw(e.ID) }), nil
		}
		return outcome{}, err
	})
}

func CloseEvent(req *request.Request, pressed button.Button) error {
	return act(req, pressed.ID, func(u *txn.Update, contest match.Contest) (outcome, error) {
		e, running := tournament.Running(contest)
		if !running {
			return outcome{}, refusal.AlreadyOver
		}
		ask, err := e.Close(u, req.Actor, pressed.Action == button.ConfirmClose)
		if ask {
			return asking(func() chat.Card { return req.Render.ConfirmClose(e.ID) }), nil
		}
		return outcome{}, err
	})
}
