package slack

import (
	"cmp"
	"context"
	"errors"
	"time"

	slackgo "github.com/slack-go/slack"

	"handplay/bot/chat"
)

// triggerLife is how long after a press a modal can be opened, less the time for the call to get there.
const triggerLife = 2700 * time.Millisecond

var errTooLateForModal = errors.New("slack opens a modal only once, and within 3 seconds of a press")

// viewReply answers a visit to the home page, or a press there or in a modal.
type viewReply struct {
	responder
	trigger   string // empty once used
	pressedIn string // the modal that holds the button; empty on the home page
	opened    string // the modal that an earlier answer opened
}

func (r *viewReply) Replace(ctx context.Context, card chat.Card) error {
	if r.pressedIn != "" {
		return r.show(ctx, r.w.renderModal(card))
	}
	r.receipt.ack()
	_, err := r.w.callView(viewsPublish, func() (*slackgo.ViewResponse, error) {
		return r.w.api.PublishViewContext(ctx, slackgo.PublishViewContextRequest{UserID: r.userID, View: r.w.renderHome(card)})
	})
	return err
}

func (r *viewReply) Private(ctx context.Context, card chat.Card) (chat.Message, error) {
	card, err := r.sendFile(ctx, card)
	if err != nil {
		return chat.Message{}, err
	}
	err = r.show(ctx, r.w.renderModal(card))
	return chat.Message{}, r.orByDM(ctx, card, err)
}

func (r *viewReply) Ask(ctx context.Context, form chat.Form) error {
	return r.show(ctx, renderForm(form))
}

// show puts the view in the modal that is open, or else opens one.
func (r *viewReply) show(ctx context.Context, view slackgo.ModalViewRequest) (err error) {
	r.receipt.ack()
	if modal := cmp.Or(r.pressedIn, r.opened); modal != "" {
		return r.w.updateModal(ctx, modal, view)
	}
	trigger := r.trigger
	r.trigger = ""
	if trigger == "" || time.Since(r.receipt.arrived) > triggerLife {
		return errTooLateForModal
	}
	r.opened, err = r.w.callView(viewsOpen, func() (*slackgo.ViewResponse, error) { return r.w.api.OpenViewContext(ctx, trigger, view) })
	return err
}

// orByDM sends a card that no modal could show to the user's DM, which is as private.
func (r *responder) orByDM(ctx context.Context, card chat.Card, err error) error {
	_, busy := errors.AsType[*chat.Busy](err)
	if busy || errors.Is(err, errTooLateForModal) || errors.Is(err, chat.ErrMessageGone) || refusedWith(err, "expired_trigger_id") {
		_, err = r.w.post(ctx, r.userID, r.inputID, card)
	}
	return err
}

func (w *workspace) updateModal(ctx context.Context, id string, view slackgo.ModalViewRequest) error {
	_, err := w.callView(viewsUpdate, func() (*slackgo.ViewResponse, error) { return w.api.UpdateViewContext(ctx, view, "", "", id) })
	if refusedWith(err, "not_found") {
		return chat.ErrMessageGone
	}
	return err
}

// callView returns the id of the view that the call made or changed.
func (w *workspace) callView(m method, call func() (*slackgo.ViewResponse, error)) (id string, err error) {
	err = w.spend(claim{method: m}, func() error {
		answer, err := call()
		if err == nil {
			id = answer.ID
		}
		return confirmed(id, err)
	})
	return id, writeError("", err)
}
