package bot

import (
	"context"
	"errors"
	"time"

	"handplay/bot/chat"
	"handplay/bot/house"
	"handplay/bot/say"
	"handplay/games"
	"handplay/store"
)

// answerTimeout is long, since an answer can carry a file.
const answerTimeout = time.Minute

// call is the handling of one input.
type call struct {
	*Bot
	in       chat.Input
	platform *platform
	arrived  time.Time
	// typist is the input's place among its sender's typed DMs.
	typist *ticket[chat.UserID]
}

// refusal is an input that changes nothing, and the private reason why.
type refusal struct {
	card chat.Card
	// sentence, when set, is worded for the sender in place of the card.
	sentence say.Sentence
	// field is the one at fault, when the input is a form.
	field string
}

// Error gives nothing away: a reason can name a secret pick.
func (*refusal) Error() string { return "refused" }

func refuse(card chat.Card) error { return &refusal{card: card} }

func no(reason say.Sentence) error { return &refusal{sentence: reason} }

func (c *call) voice() say.Voice { return say.In(c.in.Locale) }

// errRepeat is a second delivery of an input that has been applied.
var errRepeat = errors.New("repeated input")

// asRefusal recognises the errors that are the user's to mend.
func (c *call) asRefusal(err error) (*refusal, bool) {
	if byGame, ok := errors.AsType[*games.Refusal](err); ok {
		return &refusal{card: c.voice().Refused(byGame)}, true
	}
	if off, ok := errors.AsType[*house.SwitchedOff](err); ok {
		return &refusal{card: c.voice().SwitchedOff(off.Rule)}, true
	}
	reason, refused := errors.AsType[*refusal](err)
	if refused && reason.sentence != "" {
		return &refusal{card: c.voice().Sentence(reason.sentence), field: reason.field}, true
	}
	return reason, refused
}

func (c *call) handle() {
	defer c.typist.leave()
	if c.typist != nil {
		c.typist.wait(answerTimeout)
	}
	err := guarded(c.dispatch)
	outcome := "ok"
	err = guarded(func() error {
		reason, refused := c.asRefusal(err)
		switch {
		case err == nil:
			return nil
		case refused:
			outcome = "refused"
			c.decline(reason)
			return nil
		case errors.Is(err, errRepeat):
			outcome = "repeat"
			c.acknowledge()
			return nil
		}
		outcome = "failed"
		c.troubles.note(c.serverKey(), c.now())
		c.decline(&refusal{card: c.voice().Sentence(say.TryAgain)})
		return err
	})
	if err != nil {
		c.log.Error("an input failed", "platform", c.in.Platform, "kind", kindOf(c.in.Action), "error", err)
	}
	c.observe(outcome)
}

func (c *call) observe(outcome string) {
	c.observer.Input(c.in.Platform, kindOf(c.in.Action), outcome, time.Since(c.arrived))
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

func (c *call) serverKey() store.ServerKey {
	return store.ServerKey{Platform: c.platform.name, ID: store.ServerID(c.in.Server)}
}

// respond answers, waiting out one short rate limit. A failure is only logged:
// whatever it was to report is already on disk, and the boards will show it.
func (c *call) respond(send func(context.Context, chat.Responder) error) {
	ctx, cancel := context.WithTimeout(context.Background(), answerTimeout)
	defer cancel()
	err := send(ctx, c.in.Reply)
	if busy, ok := errors.AsType[*chat.Busy](err); ok && busy.RetryAfter < writeTimeout {
		time.Sleep(busy.RetryAfter)
		err = send(ctx, c.in.Reply)
	}
	if err != nil {
		c.log.Warn("an answer was not delivered", "platform", c.in.Platform, "error", err)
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

// decline gives the reason for a refusal, in the form that the input allows.
func (c *call) decline(reason *refusal) {
	switch c.in.Action.(type) {
	case chat.Removed:
	case chat.Completion:
		c.respond(func(ctx context.Context, reply chat.Responder) error { return reply.Suggest(ctx, nil) })
	case chat.HomeOpened:
		c.replace(reason.card)
	default:
		if reason.field == "" {
			c.tell(reason.card)
			return
		}
		c.respond(func(ctx context.Context, reply chat.Responder) error {
			return reply.Correct(ctx, reason.field, say.Reason(reason.card))
		})
	}
}

// read is Bot.read, in the sender's language.
func (c *call) read(p *platform, read func(*reading) error) error {
	return c.Bot.read(p, func(r *reading) error {
		r.voice = c.voice()
		return read(r)
	})
}

// present reads a card from one snapshot, and sends it.
func (c *call) present(send func(chat.Card), read func(*reading) (chat.Card, error)) error {
	var card chat.Card
	err := c.read(c.platform, func(r *reading) (err error) {
		card, err = read(r)
		return err
	})
	if err == nil {
		send(card)
	}
	return err
}

// change applies an update for the input, answers with the card that it returns, and shows what it left behind.
func (c *call) change(decide func(*update) (chat.Card, error)) error {
	var card chat.Card
	claims, err := c.apply(c.platform, &c.in, func(u *update) (err error) {
		card, err = decide(u)
		return err
	})
	if err == nil {
		c.retell(card)
		c.deliver(c.platform, claims, nil)
	}
	return err
}

func (c *call) isAdmin() (bool, error) {
	ctx, cancel := context.WithTimeout(context.Background(), writeTimeout)
	defer cancel()
	return c.in.Reply.IsAdmin(ctx)
}

func (c *call) needServer() error {
	if c.in.Server == "" {
		return no(say.NeedsServer)
	}
	return nil
}

func (c *call) needAdmin() error {
	if err := c.needServer(); err != nil {
		return err
	}
	admin, err := c.isAdmin()
	if err == nil && !admin {
		return no(say.AdminsOnly)
	}
	return err
}
