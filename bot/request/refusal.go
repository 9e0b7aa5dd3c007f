package request

import (
	"context"
	"errors"

	"handplay/bot/chat"
	"handplay/bot/match"
	"handplay/bot/refusal"
	"handplay/bot/rules"
	"handplay/games"
)

// misread is an input that a handler refuses before anything is changed, with the reason ready to show.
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
func (req *Request) ReasonFor(err error) (chat.Card, bool) {
	if ready, ok := errors.AsType[*misread](err); ok {
		return ready.card, true
	}
	if reason, ok := refusal.In(err); ok {
		return req.Render.Refusal(reason), true
	}
	if byGame, ok := errors.AsType[*games.Refusal](err); ok {
		return req.Render.Refused(byGame), true
	}
	if off, ok := errors.AsType[*rules.SwitchedOffError](err); ok {
		return req.Render.SwitchedOff(off.Rule), true
	}
	move, ok := errors.AsType[*match.MoveRefusal](err)
	switch {
	case !ok:
		return chat.Card{}, false
	case move.Reason != nil:
		return req.Cards(move.Match).Refused(move.Reason), true
	case move.Pick(move.Seat) != "":
		return req.Cards(move.Match).AlreadyPicked(move.Pick(move.Seat)), true
	}
	return req.Cards(move.Match).NotYourTurn(), true
}

// AnswerRefusal gives the reason for a refusal, in the form that the input allows. It reports false if the error is no refusal.
func (req *Request) AnswerRefusal(err error) bool {
	card, refused := req.ReasonFor(err)
	if !refused {
		return false
	}
	pinned, inForm := errors.AsType[fieldError](err)
	switch action := req.In.Action.(type) {
	case chat.Removed, chat.Joined:
	case chat.Completion:
		req.Respond(func(ctx context.Context, reply chat.Responder) error { return reply.Suggest(ctx, nil) })
	case chat.HomeOpened:
		req.Replace(card)
	case chat.Submission:
		if !inForm {
			req.Answer(card)
			break
		}
		req.correct(action, pinned.field, card)
	default:
		req.Answer(card)
	}
	return true
}
