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

// formReply answers a submitted form in its modal.
type formReply struct {
	responder
	view     *shownView
	fromHome bool
	answered bool
}

// holdForm acks and leaves the form open. An empty ack would close it, and leave nowhere to answer.
func holdForm(r *pendingAck, view *shownView) {
	wait := chat.TextID("platform.one_moment").In(view.Metadata.locale())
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
	return chat.Message{}, r.orByDM(ctx, card, r.showInModal(ctx, card))
}

// Replace sets the home page, or for a form that was opened in a modal puts the card back there.
func (r *formReply) Replace(ctx context.Context, card chat.Card) error {
	if !r.fromHome {
		return r.showInModal(ctx, card)
	}
	r.close(ctx)
	return r.publishHome(ctx, card)
}

// close is Acknowledge before an answer that is shown elsewhere, and that matters more than the modal.
func (r *formReply) close(ctx context.Context) {
	if err := r.Acknowledge(ctx); err != nil {
		r.w.config.Log.Debug("could not close a form", "server", r.w.server, "error", err)
	}
}

func (r *formReply) showInModal(ctx context.Context, card chat.Card) error {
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

// channelFormReply answers a form that a press on a message opened. It closes the form, and answers as that press would have.
type channelFormReply struct {
	*messageReply
	form *formReply
}

func (r *channelFormReply) Private(ctx context.Context, card chat.Card) (chat.Message, error) {
	r.form.close(ctx)
	return r.messageReply.Private(ctx, card)
}

func (r *channelFormReply) Replace(ctx context.Context, card chat.Card) error {
	if !r.onEphemeral {
		_, err := r.Private(ctx, card) // never in place of a shared message
		return err
	}
	r.form.close(ctx)
	return r.messageReply.Replace(ctx, card)
}

func (r *channelFormReply) Announce(ctx context.Context, card chat.Card) (chat.Message, error) {
	if r.isGuest() { // elsewhere Announce does nothing, and the form may yet be corrected
		r.form.close(ctx)
	}
	return r.messageReply.Announce(ctx, card)
}

func (r *channelFormReply) Acknowledge(ctx context.Context) error { return r.form.Acknowledge(ctx) }

func (r *channelFormReply) Correct(ctx context.Context, field, reason string) error {
	return r.form.Correct(ctx, field, reason)
}

func (r *channelFormReply) Ask(context.Context, chat.Form) error { return errWrongAnswer }
