package call

import (
	"context"
	"errors"

	"handplay/bot/chat"
	"handplay/bot/house"
	"handplay/bot/referee"
	"handplay/bot/refusal"
	"handplay/bot/say"
	"handplay/games"
)

// misread is an input that a handler refuses before it reaches any room, with the reason ready to show.
type misread struct{ card chat.Card }

// Error gives nothing away: a reason can quote what was typed.
func (*misread) Error() string { return "refused" }

func Refuse(card chat.Card) error { return &misread{card} }

// fieldError pins an error to one field of a form.
type fieldError struct {
	error
	field string
}

func (e fieldError) Unwrap() error { return e.error }

// InField pins an error to a field, in case the input is a form, unless it is pinned already.
func InField(field string, err error) error {
	if _, pinned := errors.AsType[fieldError](err); pinned || err == nil {
		return err
	}
	return fieldError{err, field}
}

// ReasonFor words an error that is the user's to mend, and reports false for any other.
func (c *Call) ReasonFor(err error) (chat.Card, bool) {
	if ready, ok := errors.AsType[*misread](err); ok {
		return ready.card, true
	}
	if reason, ok := refusal.In(err); ok {
		return c.Voice.Refusal(reason), true
	}
	if byGame, ok := errors.AsType[*games.Refusal](err); ok {
		return c.Voice.Refused(byGame), true
	}
	if off, ok := errors.AsType[*house.SwitchedOff](err); ok {
		return c.Voice.SwitchedOff(off.Rule), true
	}
	move, ok := errors.AsType[*referee.MoveRefusal](err)
	switch {
	case !ok:
		return chat.Card{}, false
	case move.Reason != nil:
		return c.Cards(move.Match).Refused(move.Reason), true
	case move.Pick(move.Seat) != "":
		return c.Cards(move.Match).AlreadyPicked(move.Pick(move.Seat)), true
	}
	return c.Cards(move.Match).NotYourTurn(), true
}

// Decline gives the reason for a refusal, in the form that the input allows. It reports false if the error is no refusal.
func (c *Call) Decline(err error) bool {
	card, refused := c.ReasonFor(err)
	if !refused {
		return false
	}
	pinned, inForm := errors.AsType[fieldError](err)
	switch c.In.Action.(type) {
	case chat.Removed:
	case chat.Completion:
		c.Respond(func(ctx context.Context, reply chat.Responder) error { return reply.Suggest(ctx, nil) })
	case chat.HomeOpened:
		c.Replace(card)
	case chat.Submission:
		if !inForm {
			c.Tell(card)
			break
		}
		c.Respond(func(ctx context.Context, reply chat.Responder) error {
			return reply.Correct(ctx, pinned.field, say.Reason(card))
		})
	default:
		c.Tell(card)
	}
	return true
}
