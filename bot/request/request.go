// Package request is what every handler is given: one input, the services that serve
// its platform, and the ways to commit and to answer.
package request

import (
	"context"
	"errors"
	"time"

	"handplay/bot/chat"
	"handplay/bot/flow"
	"handplay/bot/match"
	"handplay/bot/outbox"
	"handplay/bot/people"
	"handplay/bot/refusal"
	"handplay/bot/render"
	"handplay/bot/txn"
	"handplay/games"
	"handplay/store"
)

// AnswerTimeout is long, since an answer can carry a file.
const AnswerTimeout = time.Minute

// Request is the handling of one input.
type Request struct {
	*Services
	In    chat.Input
	Actor people.Actor
	// Render speaks the sender's language.
	Render  render.Renderer
	Arrived time.Time
	// Ticket is the input's place among its sender's. It is released at the first answer, so that their next input can start.
	Ticket *flow.Ticket[chat.UserID]
	// IsMove is set once the input is known to be a move.
	IsMove bool
	// BesideBoard is set for an answer that is read while playing, and so needs no button to lead on from it.
	BesideBoard bool
	// InPanel is set once it is known to come from the admins' panel, whose pages also replace each other on the home page.
	InPanel bool
	// ReleaseWorker lets another input have this one's worker. Call it before something slow.
	ReleaseWorker func()
	localeLoaded  bool

	// moderatorUntil is set when the platform let the sender use the admins' command, or a button says that it did.
	moderatorUntil store.Time
	// moderating is set once the sender has been let through as a moderator who is no admin.
	moderating bool
}

// NoteFailedMove keeps a move that the bot or the platform failed from costing its sender the match.
func (req *Request) NoteFailedMove() {
	if req.IsMove {
		req.Referee.Uptime.NoteFailedMove(req.In.User.ID, req.DB.Now())
	}
}

// Commit applies the input's update, and returns the messages that it leaves this process to write.
func (req *Request) Commit(decide func(*txn.Update) error) ([]outbox.Key, error) {
	for {
		leased, err := req.Outbox.Commit(decide)
		unsolved, ok := errors.AsType[*match.UnsolvedError](err)
		if !ok {
			return leased, err
		}
		if _, err := req.Coach(unsolved); err != nil {
			return nil, err
		}
	}
}

// Change commits an update, answers with a card made afterwards, and shows what the update left behind.
func (req *Request) Change(decide func(*txn.Update) error, answer func() chat.Card) error {
	leased, err := req.Commit(decide)
	if err == nil {
		req.AnswerInPlace(req.withWayOn(answer()))
		req.Outbox.Deliver(leased)
	}
	return err
}

func (req *Request) Sentence(sentence render.Sentence) func() chat.Card {
	return func() chat.Card { return req.Render.Sentence(sentence) }
}

// Coach returns a game's coach. Any solve waits off the input slots, and behind the sender's own earlier ones.
func (req *Request) Coach(variant games.Solvable) (games.Coach, error) {
	if coach, solved := variant.Solved(); solved {
		return coach, nil
	}
	req.ReleaseWorker()
	earlier := req.Ticket
	if req.IsMove {
		req.Ticket = req.SolvingMoves.Join(req.In.User.ID)
	}
	earlier.Leave()
	turn := req.Solvers.Join(req.In.User.ID)
	defer turn.Leave()
	if !turn.Wait(AnswerTimeout / 2) {
		return nil, refusal.Overloaded
	}
	return variant.Coach(), nil
}

// Respond answers, waiting out one short rate limit. A failure is only logged:
// whatever it was to report is already on disk, and the boards will show it.
func (req *Request) Respond(send func(context.Context, chat.Responder) error) {
	req.Ticket.Leave()
	ctx, cancel := context.WithTimeout(context.Background(), AnswerTimeout)
	defer cancel()
	err := send(ctx, req.In.Reply)
	if limit, ok := errors.AsType[*chat.RateLimitError](err); ok && limit.RetryAfter < outbox.WriteTimeout {
		req.ReleaseWorker()
		time.Sleep(limit.RetryAfter)
		err = send(ctx, req.In.Reply)
	}
	if err == nil {
		return
	}
	req.Log.Warn("an answer was not delivered", "platform", req.In.Platform, "error", err)
	// The answer to a press can be a move's second step. Someone who types can bring a rate limit on themselves.
	if _, pressed := req.In.Action.(chat.Press); pressed {
		req.NoteFailedMove()
	}
}

// Answer shows a new private card.
func (req *Request) Answer(card chat.Card) {
	req.Respond(func(ctx context.Context, reply chat.Responder) error {
		_, err := reply.Private(ctx, req.withPass(req.withWayOn(card)))
		return err
	})
}

func (req *Request) Replace(card chat.Card) {
	req.Respond(func(ctx context.Context, reply chat.Responder) error { return reply.Replace(ctx, req.withPass(card)) })
}

// Surface is where the button stands that was pressed, or that opened the form. For any other input it is Posted.
func (req *Request) Surface() chat.Surface {
	switch action := req.In.Action.(type) {
	case chat.Press:
		return action.On
	case chat.Submission:
		return action.On
	default:
		return chat.Posted
	}
}

// AnswerInPlace shows a private card in place of the one pressed, if that is private too.
func (req *Request) AnswerInPlace(card chat.Card) {
	_, pressed := req.In.Action.(chat.Press)
	if on := req.Surface(); on == chat.Private || on == chat.Home && req.InPanel || on == chat.Posted && pressed && req.In.Direct() {
		req.Replace(card)
	} else {
		req.Answer(card)
	}
}

func (req *Request) Acknowledge() {
	req.Respond(func(ctx context.Context, reply chat.Responder) error { return reply.Acknowledge(ctx) })
}

func (req *Request) needServer() error {
	switch {
	case req.In.Server != "":
		return nil
	case req.In.Reach == chat.AsGuest:
		return req.RefuseAsGuest()
	}
	return refusal.NeedsServer
}

// RefuseAsGuest refuses what a guest cannot do, and says how to bring the bot in.
func (req *Request) RefuseAsGuest() error {
	return &refusal.Refusal{Code: refusal.NeedsPresence, Address: req.Platform.Capabilities().InstallURL}
}
