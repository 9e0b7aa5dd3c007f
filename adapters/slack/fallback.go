package slack

import (
	"context"
	"errors"

	"handplay/bot/chat"
)

// style is how much of Block Kit a card is written in.
type style int

const (
	// native adds tables and charts, which are known to work only in messages sent by the Web API.
	native style = iota
	rich
	plain // sections of plain text, and unstyled buttons
	// plainAsRich is plain in rich text blocks, for an edit that may not change their kind.
	plainAsRich
)

// apology is for someone whose answer Slack would not show in any style.
const apology chat.TextID = "platform.slack_rejected"

func rejected(err error) bool { return errors.Is(writeError("", err), errRejected) }

// withFallback sends a card, and sends it again more plainly if Slack rejects it.
func (w *workspace) withFallback(send func(style) error) error {
	err := send(rich)
	if !rejected(err) {
		return err
	}
	w.config.Log.Warn("Slack rejected a card, so it is sent again in its plainest form", "server", w.server, "error", err)
	if err = send(plain); refusedWith(err, "block_mismatch") {
		err = send(plainAsRich)
	}
	if rejected(err) {
		w.config.Log.Error("Slack rejected a card in its plainest form", "server", w.server, "error", err)
	}
	return err
}

// withFigureFallback is withFallback for a way that takes tables and charts.
func (w *workspace) withFigureFallback(card chat.Card, send func(style) error) error {
	if hasFigure(card) {
		err := send(native)
		if !rejected(err) {
			return err
		}
		w.config.Log.Warn("Slack rejected a table or a chart, so it is sent again as text", "server", w.server, "error", err)
	}
	return w.withFallback(send)
}

// orByDM sends a private card that could not be shown to the user's DM, which is as private.
func (r *responder) orByDM(ctx context.Context, card chat.Card, err error) error {
	if err == nil || ctx.Err() != nil {
		return err
	}
	r.w.config.Log.Warn("a private answer could not be shown, so it goes by DM", "server", r.w.server, "error", err)
	_, err = r.byDM(ctx, r.userID, card)
	return err
}

func (r *responder) byDM(ctx context.Context, target string, card chat.Card) (chat.Message, error) {
	if card.Spoken == "" {
		card.HoldsPick = true // a short answer can quote the move that it answers
	}
	sent, err := r.w.post(ctx, target, "", r.inputID, card)
	return sent, r.reportRejectionByDM(ctx, err)
}

// reportRejectionByDM tells the user if err is a rejection, and returns err.
func (r *responder) reportRejectionByDM(ctx context.Context, err error) error {
	if !rejected(err) {
		return err
	}
	c := apiCall{method: postMessage, channel: r.userID}
	if _, untold := ask[posted](ctx, r.w, c, message{Text: apology.In(r.locale)}.args(r.userID)); untold != nil {
		r.w.config.Log.Warn("could not tell someone that their answer was rejected", "server", r.w.server, "error", untold)
	}
	return err
}
