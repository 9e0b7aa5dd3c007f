// Package call is what every handler is given: one input, the rooms that serve
// its platform, and the ways to commit and to answer.
package call

import (
	"context"
	"errors"
	"time"

	"handplay/bot/chat"
	"handplay/bot/delivery"
	"handplay/bot/flow"
	"handplay/bot/people"
	"handplay/bot/records"
	"handplay/bot/referee"
	"handplay/bot/refusal"
	"handplay/bot/say"
	"handplay/games"
	"handplay/store"
)

// AnswerTimeout is long, since an answer can carry a file.
const AnswerTimeout = time.Minute

// Call is the handling of one input.
type Call struct {
	*Desk
	In    chat.Input
	Actor people.Actor
	// Voice speaks the sender's language.
	Voice   say.Voice
	Arrived time.Time
	// Turn is the input's place among its sender's. It is left at the first answer.
	Turn *flow.Ticket[chat.UserID]
	// Moving is set once the input is known to be a move.
	Moving bool
	// StepAside gives the input's slot to the next, before something slow.
	StepAside func()
	tunedIn   bool

	// pass is until when the platform's word makes the sender a moderator.
	pass store.Time
	// moderating is set once the sender has been let through as a moderator who is no admin.
	moderating bool
}

// Excuse keeps a move that the bot or the platform failed from costing its sender the match.
func (c *Call) Excuse() {
	if c.Moving {
		c.Referee.Uptime.NoteFailedMove(c.In.User.ID, c.Book.Now())
	}
}

// Commit applies the input's update, and returns the messages that it leaves this process to write.
func (c *Call) Commit(decide func(*records.Update) error) ([]delivery.Target, error) {
	for {
		claims, err := c.Courier.Commit(decide)
		unsolved, ok := errors.AsType[*referee.Unsolved](err)
		if !ok {
			return claims, err
		}
		if _, err := c.Coach(unsolved); err != nil {
			return nil, err
		}
	}
}

// Change commits an update, answers with a card made afterwards, and shows what the update left behind.
func (c *Call) Change(decide func(*records.Update) error, answer func() chat.Card) error {
	claims, err := c.Commit(decide)
	if err == nil {
		c.Retell(answer())
		c.Courier.Deliver(claims)
	}
	return err
}

func (c *Call) Saying(sentence say.Sentence) func() chat.Card {
	return func() chat.Card { return c.Voice.Sentence(sentence) }
}

// Coach returns a game's coach. Any solve waits off the input slots, and behind the sender's own earlier ones.
func (c *Call) Coach(variant games.Solvable) (games.Coach, error) {
	if coach, solved := variant.Solved(); solved {
		return coach, nil
	}
	c.StepAside()
	earlier := c.Turn
	if c.Moving {
		c.Turn = c.Coached.Join(c.In.User.ID)
	}
	earlier.Leave()
	turn := c.Solvers.Join(c.In.User.ID)
	defer turn.Leave()
	if !turn.Wait(AnswerTimeout / 2) {
		return nil, refusal.Overloaded
	}
	return variant.Coach(), nil
}

// Respond answers, waiting out one short rate limit. A failure is only logged:
// whatever it was to report is already on disk, and the boards will show it.
func (c *Call) Respond(send func(context.Context, chat.Responder) error) {
	c.Turn.Leave()
	ctx, cancel := context.WithTimeout(context.Background(), AnswerTimeout)
	defer cancel()
	err := send(ctx, c.In.Reply)
	if busy, ok := errors.AsType[*chat.Busy](err); ok && busy.RetryAfter < delivery.WriteTimeout {
		c.StepAside()
		time.Sleep(busy.RetryAfter)
		err = send(ctx, c.In.Reply)
	}
	if err == nil {
		return
	}
	c.Log.Warn("an answer was not delivered", "platform", c.In.Platform, "error", err)
	// The answer to a press can be a move's second step. Someone who types can bring a rate limit on themselves.
	if _, pressed := c.In.Action.(chat.Press); pressed {
		c.Excuse()
	}
}

// Tell shows a new private card.
func (c *Call) Tell(card chat.Card) {
	c.Respond(func(ctx context.Context, reply chat.Responder) error {
		_, err := reply.Private(ctx, c.withPass(card))
		return err
	})
}

func (c *Call) Replace(card chat.Card) {
	c.Respond(func(ctx context.Context, reply chat.Responder) error { return reply.Replace(ctx, c.withPass(card)) })
}

// Retell shows a private card in place of the one pressed, if that is private too.
func (c *Call) Retell(card chat.Card) {
	if press, ok := c.In.Action.(chat.Press); ok && (press.On == chat.Private || press.On == chat.Posted && c.In.Direct()) {
		c.Replace(card)
	} else {
		c.Tell(card)
	}
}

func (c *Call) Acknowledge() {
	c.Respond(func(ctx context.Context, reply chat.Responder) error { return reply.Acknowledge(ctx) })
}

func (c *Call) needServer() error {
	switch {
	case c.In.Server != "":
		return nil
	case c.In.Reach == chat.AsGuest:
		return c.NeedsPresence()
	}
	return refusal.NeedsServer
}

// NeedsPresence refuses what a guest cannot do, and says how to bring the bot in.
func (c *Call) NeedsPresence() error {
	return &refusal.Refusal{Code: refusal.NeedsPresence, Address: c.Platform.Traits().InstallURL}
}

func (c *Call) Ask(form chat.Form) error {
	if press, ok := c.In.Action.(chat.Press); !ok || press.On != chat.Home {
		return refusal.UnknownButton
	}
	c.Respond(func(ctx context.Context, reply chat.Responder) error { return reply.Ask(ctx, form) })
	return nil
}
