package slack

import (
	"context"
	"time"

	slackgo "github.com/slack-go/slack"

	"handplay/adapters/internal/timing"
	"handplay/bot/chat"
)

// ackHeadStart is the start that an ack is given, lest it arrive after a later change to its modal and undo that.
const ackHeadStart = 300 * time.Millisecond

// formReply answers a form that was sent in.
type formReply struct {
	responder
	view     *shownView
	answered bool
}

// holdForm acks and leaves the form open. An empty ack would close it, and leave nowhere to answer.
func holdForm(r *pendingAck, view *shownView) {
	wait := chat.TextID("platform.one_moment").In(view.Locale)
	if !ackWith(r, slackgo.NewUpdateViewSubmissionResponse(view.withNote("", wait))) {
		ackWith(r, slackgo.NewUpdateViewSubmissionResponse(messageModal(wait)))
	}
}

// answer sends the response in the ack, or if that is gone puts the view in the modal.
func (r *formReply) answer(ctx context.Context, response *slackgo.ViewSubmissionResponse, view *slackgo.ModalViewRequest) error {
	r.answered = true
	if ackWith(r.pending, response) && r.pending.sender.intact() {
		return nil
	}
	holdForm(r.pending, r.view)
	if err := timing.Sleep(ctx, ackHeadStart-r.pending.sinceAnswered()); err != nil {
		return err
	}
	return r.updateModal(ctx, r.view.ID, *view)
}

func (r *formReply) Private(ctx context.Context, card chat.Card) (chat.Message, error) {
	card, err := r.sendFile(ctx, card)
	if err != nil {
		return chat.Message{}, err
	}
	return chat.Message{}, r.orByDM(ctx, card, r.Replace(ctx, card))
}

func (r *formReply) Replace(ctx context.Context, card chat.Card) error {
	return r.w.withFallback(func(s style) error {
		view := r.w.renderModal(card, s)
		return r.answer(ctx, slackgo.NewUpdateViewSubmissionResponse(&view), &view)
	})
}

func (r *formReply) Correct(ctx context.Context, field, reason string) error {
	return r.answer(ctx, slackgo.NewErrorsViewSubmissionResponse(map[string]string{field: reason}), r.view.withNote(field, "⚠️ "+reason))
}

// Acknowledge closes the form. Only an ack can do that, so a late one invites the user to.
func (r *formReply) Acknowledge(ctx context.Context) error {
	if r.answered {
		return nil
	}
	return r.answer(ctx, slackgo.NewClearViewSubmissionResponse(), messageModal(chat.TextID("platform.close_form").In(r.locale)))
}
