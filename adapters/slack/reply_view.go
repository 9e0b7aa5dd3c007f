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

// viewReply answers a visit to the home page, or a press there or in a modal.
type viewReply struct {
	responder
	pressedIn string // the modal that holds the button; empty on the home page
	opened    string // the modal that an earlier answer opened
}

func (r *viewReply) Replace(ctx context.Context, card chat.Card) error {
	if r.pressedIn != "" {
		return r.showCard(ctx, card)
	}
	r.pending.ack()
	return r.publishHome(ctx, card)
}

func (r *responder) publishHome(ctx context.Context, card chat.Card) error {
	publish := func(card chat.Card, s style) error {
		_, err := r.callView(ctx, viewsPublish, url.Values{"user_id": {r.userID}}, r.w.renderHome(card, s))
		return err
	}
	err := r.w.withFallback(func(s style) error { return publish(card, s) })
	if rejected(err) {
		return errors.Join(err, publish(chat.Card{Footer: apology.In(r.locale)}, plain))
	}
	return err
}

func (r *viewReply) Private(ctx context.Context, card chat.Card) (chat.Message, error) {
	card, err := r.sendFile(ctx, card)
	if err != nil {
		return chat.Message{}, err
	}
	return chat.Message{}, r.showCard(ctx, card)
}

func (r *viewReply) showCard(ctx context.Context, card chat.Card) error {
	return r.orByDM(ctx, card, r.w.withFallback(func(s style) error { return r.show(ctx, r.w.renderModal(card, s)) }))
}

func (r *viewReply) Ask(ctx context.Context, form chat.Form) error {
	origin := formOrigin{On: chat.Home}
	if r.pressedIn != "" {
		origin.On = chat.Private
	}
	return r.reportRejectionByDM(ctx, r.show(ctx, renderForm(form, r.w.sealOrigin(r.locale, origin))))
}

// show puts the view in the modal that is open, or else opens one.
func (r *viewReply) show(ctx context.Context, view slackgo.ModalViewRequest) (err error) {
	r.pending.ack()
	if modal := cmp.Or(r.pressedIn, r.opened); modal != "" {
		return r.updateModal(ctx, modal, view)
	}
	r.opened, err = r.openModal(ctx, view)
	return err
}

// openModal returns the modal's id. Slack opens one for a press, within 3 seconds.
func (r *responder) openModal(ctx context.Context, view slackgo.ModalViewRequest) (string, error) {
	if r.trigger == "" || time.Since(r.pending.arrived) > triggerLife {
		return "", chat.ErrTooLate
	}
	id, err := r.callView(ctx, viewsOpen, url.Values{"trigger_id": {r.trigger}}, view)
	if !rejected(err) {
		r.trigger = ""
	}
	if refusedWith(err, "expired_trigger_id") {
		return "", chat.ErrTooLate
	}
	return id, err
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
	reply, err := ask[struct{ View identified }](ctx, r.w, apiCall{method: m, user: r.userID}, args)
	return reply.View.ID, writeError("", err)
}
