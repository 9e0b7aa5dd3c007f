package bot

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
)

// answerTimeout is long, since an answer can carry a file.
const answerTimeout = time.Minute

// call is the handling of one input.
type call struct {
	*desk
	in    chat.Input
	actor people.Actor
	// voice speaks the sender's language.
	voice   say.Voice
	arrived time.Time
	// turn is the input's place among its sender's. It is left at the first answer.
	turn *flow.Ticket[chat.UserID]
	// moving is set once the input is known to be a move.
	moving bool
	// stepAside gives the input's slot to the next, before something slow.
	stepAside func()
}

func (c *call) handle() {
	defer func() { c.turn.Leave() }()
	if _, typed := c.in.Action.(chat.Typed); typed && !c.turn.Unopposed() {
		c.stepAside() // the sender's last input may be slow
		c.turn.Wait(answerTimeout)
	}
	err := flow.Guarded(c.dispatch)
	outcome := "ok"
	c.logFailure(flow.Guarded(func() error {
		switch {
		case err == nil:
		case errors.Is(err, people.ErrRepeat):
			outcome = "repeat"
			c.acknowledge()
		case c.decline(err):
			outcome = "refused"
		default:
			outcome = "failed"
			c.excuse()
			c.decline(refusal.TryAgain)
			return err
		}
		return nil
	}))
	c.observe(outcome)
}

// excuse keeps a move that the bot or the platform failed from costing its sender the match.
func (c *call) excuse() {
	if c.moving {
		c.referee.Uptime.NoteFailedMove(c.in.User.ID, c.book.Now())
	}
}

func (c *call) logFailure(err error) {
	if err != nil {
		c.bot.config.Log.Error("an input failed", "platform", c.in.Platform, "kind", kindOf(c.in.Action), "error", err)
	}
}

func (c *call) observe(outcome string) {
	c.bot.config.Observer.Input(c.in.Platform, kindOf(c.in.Action), outcome, time.Since(c.arrived))
}

func kindOf(action chat.Action) string {
	switch action.(type) {
	case chat.Command, chat.CommandLine:
		return "command"
	case chat.Press:
		return "press"
	case chat.Typed:
		return "typed"
	case chat.Completion:
		return "completion"
	case chat.Submission:
		return "form"
	case chat.HomeOpened:
		return "home"
	default:
		return "removed"
	}
}

// read looks at the store once. Cards are made afterwards, from what it found.
func (c *call) read(look func(*records.Reader) error) (records.Roster, error) {
	return records.Read(c.book, func(r *records.Reader) (records.Roster, error) { return r.Roster, look(r) })
}

// commit applies the input's update, and returns the messages that it leaves this process to write.
func (c *call) commit(decide func(*records.Update) error) ([]delivery.Target, error) {
	for {
		claims, err := c.courier.Commit(decide)
		unsolved, ok := errors.AsType[*referee.Unsolved](err)
		if !ok {
			return claims, err
		}
		if _, err := c.coach(unsolved); err != nil {
			return nil, err
		}
	}
}

// change commits an update, answers with a card made afterwards, and shows what the update left behind.
func (c *call) change(decide func(*records.Update) error, answer func() chat.Card) error {
	claims, err := c.commit(decide)
	if err == nil {
		c.retell(answer())
		c.courier.Deliver(claims)
	}
	return err
}

func (c *call) saying(sentence say.Sentence) func() chat.Card {
	return func() chat.Card { return c.voice.Sentence(sentence) }
}

// coach returns a game's coach. Any solve waits off the input slots, and behind the sender's own earlier ones.
func (c *call) coach(variant games.Solvable) (games.Coach, error) {
	if coach, solved := variant.Solved(); solved {
		return coach, nil
	}
	c.stepAside()
	earlier := c.turn
	if c.moving {
		c.turn = c.bot.intake.coached.Join(c.in.User.ID)
	}
	earlier.Leave()
	turn := c.bot.intake.solvers.Join(c.in.User.ID)
	defer turn.Leave()
	if !turn.Wait(answerTimeout / 2) {
		return nil, refusal.Overloaded
	}
	return variant.Coach(), nil
}

// respond answers, waiting out one short rate limit. A failure is only logged:
// whatever it was to report is already on disk, and the boards will show it.
func (c *call) respond(send func(context.Context, chat.Responder) error) {
	c.turn.Leave()
	ctx, cancel := context.WithTimeout(context.Background(), answerTimeout)
	defer cancel()
	err := send(ctx, c.in.Reply)
	if busy, ok := errors.AsType[*chat.Busy](err); ok && busy.RetryAfter < delivery.WriteTimeout {
		c.stepAside()
		time.Sleep(busy.RetryAfter)
		err = send(ctx, c.in.Reply)
	}
	if err == nil {
		return
	}
	c.bot.config.Log.Warn("an answer was not delivered", "platform", c.in.Platform, "error", err)
	// The answer to a press can be a move's second step. Someone who types can bring a rate limit on themselves.
	if _, pressed := c.in.Action.(chat.Press); pressed {
		c.excuse()
	}
}

// tell shows a new private card.
func (c *call) tell(card chat.Card) {
	c.respond(func(ctx context.Context, reply chat.Responder) error {
		_, err := reply.Private(ctx, card)
		return err
	})
}

func (c *call) replace(card chat.Card) {
	c.respond(func(ctx context.Context, reply chat.Responder) error { return reply.Replace(ctx, card) })
}

// retell shows a private card in place of the one pressed, if that is private too.
func (c *call) retell(card chat.Card) {
	if press, ok := c.in.Action.(chat.Press); ok && (press.On == chat.Private || press.On == chat.Posted && c.in.Direct()) {
		c.replace(card)
	} else {
		c.tell(card)
	}
}

func (c *call) acknowledge() {
	c.respond(func(ctx context.Context, reply chat.Responder) error { return reply.Acknowledge(ctx) })
}

func (c *call) isAdmin() (bool, error) {
	c.turn.Leave() // what asks this is no move, so the sender's clocks need not wait for it
	ctx, cancel := context.WithTimeout(context.Background(), delivery.WriteTimeout)
	defer cancel()
	return c.in.Reply.IsAdmin(ctx)
}

func (c *call) needServer() error {
	switch {
	case c.in.Server != "":
		return nil
	case c.in.Reach == chat.AsGuest:
		return c.needsPresence()
	}
	return refusal.NeedsServer
}

// needsPresence refuses what a guest cannot do, and says how to bring the bot in.
func (c *call) needsPresence() error {
	return &refusal.Refusal{Code: refusal.NeedsPresence, Address: c.platform.Traits().InstallURL}
}

func (c *call) needAdmin() error {
	if err := c.needServer(); err != nil {
		return err
	}
	admin, err := c.isAdmin()
	if err == nil && !admin {
		return refusal.AdminsOnly
	}
	return err
}
