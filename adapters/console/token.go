package console

import (
	"context"

	"handplay/bot/chat"
)

// token edits a private card.
type token struct {
	console *Console
	of      *message
}

func (r *responder) tokenFor(m *message) chat.EditToken {
	if m == nil || m.surface != chat.Private {
		return nil
	}
	return token{r.console, m}
}

func (r *responder) EditToken() chat.EditToken    { return r.tokenFor(r.pressed) }
func (r *responder) PrivateToken() chat.EditToken { return r.tokenFor(r.shown) }

func (t token) Left() int { return chat.Unlimited }

func (t token) Edit(_ context.Context, card chat.Card) error {
	m := newMessage(t.of.At, card)
	m.Reader, m.surface = t.of.Reader, chat.Private
	t.console.queue(write{message: m, edit: true})
	return nil
}
