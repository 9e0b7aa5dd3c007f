package slack

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"net/url"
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
	_, err := r.callView(ctx, viewsPublish, url.Values{"user_id": {r.userID}}, r.w.renderHome(card))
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
		return r.updateModal(ctx, modal, view)
	}
	trigger := r.trigger
	r.trigger = ""
	if trigger == "" || time.Since(r.receipt.arrived) > triggerLife {
		return errTooLateForModal
	}
	r.opened, err = r.callView(ctx, viewsOpen, url.Values{"trigger_id": {trigger}}, view)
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

func (r *responder) updateModal(ctx context.Context, id string, view slackgo.ModalViewRequest) error {
	_, err := r.callView(ctx, viewsUpdate, url.Values{"view_id": {id}}, view)
	if refusedWith(err, "not_found") {
		return chat.ErrMessageGone
	}
	return err
}

// callView returns the id of the view that the call made or changed.
func (r *responder) callView(ctx context.Context, m method, args url.Values, view any) (string, error) {
	encoded, _ := json.Marshal(view) // strings, numbers and booleans always encode
	args.Set("view", string(encoded))
	reply, err := ask[struct{ View identified }](ctx, r.w, claim{method: m, by: r.userID}, args)
	return reply.View.ID, writeError("", err)
}
