package request

import (
	"context"
	"errors"
	"time"

	"handplay/bot/chat"
	"handplay/bot/refusal"
	"handplay/bot/render"
	"handplay/store"
)

// enteredLife is how long the answers of a refused form are offered again.
const enteredLife = time.Hour

// LastForm is what must be remembered between opening a form and taking it, as no platform can be trusted to carry it.
type LastForm struct {
	id     chat.ButtonID
	server chat.ServerID
	// pass is that of the press that opened it.
	pass store.Time
	// entered is set after a mistake, on a platform that cannot keep the form open.
	entered   *chat.Submission
	refusedAt time.Time
}

// lastForm returns the sender's last form if it is this one, and otherwise a new record.
func (req *Request) lastForm(id chat.ButtonID) LastForm {
	if last, _ := req.LastForms.Get(req.In.User.ID); last.id == id && last.server == req.In.Server {
		return last
	}
	return LastForm{id: id, server: req.In.Server}
}

// Ask opens a form in answer to a press. If the sender's last try at it was refused, it is filled in as they left it.
func (req *Request) Ask(form chat.Form) error {
	if _, pressed := req.In.Action.(chat.Press); !pressed {
		return refusal.UnknownButton
	}
	last := req.lastForm(form.ID)
	if last.entered != nil && req.DB.Clock().Sub(last.refusedAt) < enteredLife {
		form.Fields = form.FilledIn(*last.entered)
	}
	last.pass = req.moderatorUntil
	req.LastForms.Add(req.In.User.ID, last)
	var late error
	req.Respond(func(ctx context.Context, reply chat.Responder) error {
		err := reply.Ask(ctx, form)
		if errors.Is(err, chat.ErrTooLate) {
			late = refusal.FormTooLate
		}
		return err
	})
	return late
}

// TakeForm gives a submission any pass with which its form was opened, and drops the answers of an earlier try.
func (req *Request) TakeForm(form chat.Submission) {
	last := req.lastForm(form.Form)
	if store.TimeOf(req.In.Time) < last.pass {
		req.moderatorUntil = last.pass
	}
	last.entered = nil
	req.LastForms.Add(req.In.User.ID, last)
}

// correct answers a mistake in one field of a form, so that nothing entered is lost.
func (req *Request) correct(form chat.Submission, field string, reason chat.Card) {
	req.Respond(func(ctx context.Context, reply chat.Responder) error {
		if err := reply.Correct(ctx, field, render.Reason(reason)); !errors.Is(err, errors.ErrUnsupported) {
			return err
		}
		last := req.lastForm(form.Form)
		last.entered, last.refusedAt = &form, req.DB.Clock()
		req.LastForms.Add(req.In.User.ID, last)
		_, err := reply.Private(ctx, req.withPass(req.Render.FormAgain(reason, form.Form)))
		return err
	})
}
