package commands

import (
	"context"
	"errors"
	"slices"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/match"
	"handplay/bot/outbox"
	"handplay/bot/people"
	"handplay/bot/request"
	"handplay/bot/txn"
	"handplay/store"
)

// action is something that the sender does to a match or an event, inside a store update.
type action func(*txn.Update, match.Contest) (outcome, error)

// outcome is how an action is answered. Its cards are made once the update is over.
type outcome struct {
	kind outcomeKind
	// card is the private answer. Without one, it is a word and a link to the board.
	card func() chat.Card
	// respond answers in place of card, for an outcome that is changedPrivately.
	respond func()
	// amend, if set, changes the board or DM before it is sent as the answer. Later writes are drawn without it.
	amend func(chat.Card) chat.Card
}

type outcomeKind int

const (
	// changed is answered with the board or DM that the input came from, or else with the card.
	changed outcomeKind = iota
	// changedPrivately is answered with the card, wherever the input came from.
	changedPrivately
	// unchanged saves nothing, and is answered with the card.
	unchanged
)

// asking is the outcome of an action that needs an answer to a question first.
func asking(question func() chat.Card) outcome { return outcome{kind: unchanged, card: question} }

// applied is what came of an action's update. The contest and origin are set even if it was refused.
type applied struct {
	outcome
	contest match.Contest
	origin  match.Origin
	leased  []outbox.Key
	// inPlace is set when the answer is the message that the input came from.
	inPlace bool
	// boardStuck is set when the pressed board was behind, and only a press can write it.
	boardNeedsPress bool
}

// act applies an action to a match or an event, and answers the input.
func act(req *request.Request, id store.ID, do action) error {
	reply := req.Outbox.NewReply(&req.In, id)
	defer reply.Close()
	done, err := apply(req, reply, id, do)
	if err == nil && done.inPlace {
		answerInPlace(req, reply, done)
		return nil
	}
	reply.Close()

	switch {
	case done.origin == match.FromDuplicate, errors.Is(err, match.ErrGone) && onStrayInvitation(req):
		req.Respond(func(ctx context.Context, responder chat.Responder) error { return responder.Remove(ctx) })
	case done.boardNeedsPress:
		refreshBoard(req, id)
	}
	if err != nil {
		return err
	}

	switch {
	case done.respond != nil:
		done.respond()
	case done.kind != changed:
		req.Answer(done.card())
		if (done.origin == match.FromBoard || done.origin == match.FromDM) && !done.boardNeedsPress {
			reply.KeepToken(done.contest)
		}
	case done.card != nil:
		reportDone(req, done.card())
	default:
		reportDone(req, req.Render.Done(done.contest.Base()))
	}
	req.Outbox.Deliver(done.leased)
	return nil
}

// apply makes an action's one store update.
func apply(req *request.Request, reply *outbox.Reply, id store.ID, do action) (done applied, err error) {
	done.leased, err = req.Commit(func(u *txn.Update) error {
		done = applied{}
		contest, err := findToActOn(req, u, reply, id)
		if err != nil {
			return err
		}
		stuck := match.AwaitsPress(contest)
		result, err := do(u, contest)
		origin := match.Locate(&req.In, req.Actor, contest, err == nil && result.kind == changed)
		done = applied{outcome: result, contest: contest, origin: origin, boardNeedsPress: stuck && origin == match.FromBoard}
		switch {
		case err != nil:
			return err
		case result.kind == unchanged:
			u.Discard()
		case result.kind == changed:
			done.inPlace = adopt(req, reply, contest, origin)
		}
		return u.LoadNames(contest.NamedPlayers()...)
	})
	return done, err
}

// findToActOn reads a contest, and with it what the request has yet to learn of its sender.
func findToActOn(req *request.Request, u *txn.Update, reply *outbox.Reply, id store.ID) (match.Contest, error) {
	contest, err := req.Referee.FindForUpdate(u, req.Actor, id)
	if err != nil {
		return nil, err
	}
	if req.In.Reach == chat.AsGuest && match.IsOwnDM(contest, req.Actor) {
		req.In.Reach = chat.InBotDM
		reply.Close()
	}
	me := req.Actor.Among(u.Roster, contest.Players()...)
	err = people.NoteLocale(u, req.Actor, me)
	req.UseLocaleOf(u.Roster[me])
	return contest, err
}

// adopt makes the message that an input came from its answer, if it is one of the contest's.
// In a DM, whichever message the player last used becomes the one that is kept up to date.
func adopt(req *request.Request, reply *outbox.Reply, contest match.Contest, origin match.Origin) bool {
	switch origin {
	case match.FromBoard:
		reply.Adopt(contest, store.BoardSlot)
	case match.FromDM:
		m, _ := match.Seated(req.Actor, contest) // only a player has a DM
		press, _ := req.In.Action.(chat.Press)
		m.FollowDM(req.Actor.Channel, store.MessageID(press.Message.ID))
		reply.Adopt(contest, m.OwnSlot())
	case match.FromPrivatePlayer:
		m, _ := match.Seated(req.Actor, contest)
		reply.Adopt(contest, m.OwnSlot())
	default:
		return false
	}
	return true
}

func answerInPlace(req *request.Request, reply *outbox.Reply, done applied) {
	req.Ticket.Leave()
	leased, sent := reply.Send(done.contest, done.leased, done.amend)
	if !sent {
		req.Acknowledge()
		reply.KeepToken(done.contest)
	}
	req.Outbox.Deliver(leased)
}

// refreshBoard lets a press that changes nothing bring its board up to date, if nothing else can. Any private answer follows.
func refreshBoard(req *request.Request, id store.ID) {
	reply := req.Outbox.NewReply(&req.In, id)
	defer reply.Close()
	done, err := apply(req, reply, id, func(_ *txn.Update, contest match.Contest) (outcome, error) {
		if !match.AwaitsPress(contest) {
			return outcome{kind: unchanged}, nil
		}
		return outcome{}, nil
	})
	if err == nil && done.inPlace {
		answerInPlace(req, reply, done)
	}
}

// WithBoardRefresh wraps the handler of a board's button that only reads, so that its press still refreshes a guest's board.
func WithBoardRefresh(read func(*request.Request, button.Button) error) func(*request.Request, button.Button) error {
	return func(req *request.Request, pressed button.Button) error {
		if press, _ := req.In.Action.(chat.Press); press.On == chat.Posted && req.In.Reach == chat.AsGuest {
			refreshBoard(req, pressed.ID)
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

// reportDone answers an action that came from none of its contest's messages.
func reportDone(req *request.Request, card chat.Card) {
	if press, ok := req.In.Action.(chat.Press); !ok || press.On != chat.Home || Home(req) != nil {
		req.AnswerInPlace(card)
	}
}
