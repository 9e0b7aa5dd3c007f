package slack

import (
	"time"

	"handplay/bot/chat"
)

// Payload returns the JSON body that posts a card at some time. It does no I/O.
func Payload(card chat.Card, at time.Time) any {
	if hasFigure(card) {
		return offline(at).renderPost(card, native)
	}
	return offline(at).renderPost(card, rich)
}

// HomePayload is Payload for a home page.
func HomePayload(card chat.Card, at time.Time) any { return offline(at).renderHome(card, rich) }

// FormPayload is Payload for a form.
func FormPayload(form chat.Form) any { return renderForm(form, "") }

func offline(at time.Time) *workspace {
	now := func() time.Time { return at }
	return &workspace{Adapter: &Adapter{config: Config{Now: now}, clock: &chat.Clock{Local: now}}}
}
