package discord

import (
	"context"
	"errors"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"

	"handplay/adapters/discord/rest"
)

// original is the id by which a webhook knows its interaction's first answer.
const original = "@original"

const firstSettlePause = 250 * time.Millisecond

// webhook is an interaction's way to write after its first answer.
type webhook struct{ application, token string }

var webhookCall = rest.Call{Route: "follow up an interaction", ByInteraction: true}

func (w webhook) messageURL(id string) string {
	return discordgo.EndpointWebhookMessage(w.application, w.token, id)
}

// change replaces one of the interaction's messages, or deletes it if m is nil.
func (r *responder) change(ctx context.Context, id string, m *message) error {
	return retry(ctx, time.Now().Add(retryWindow), func() error { return r.changeOnce(ctx, id, m) })
}

func (r *responder) changeOnce(ctx context.Context, id string, m *message) error {
	if m == nil {
		return r.adapter.rest.Do(ctx, webhookCall, func(s *discordgo.Session) error {
			return s.WebhookMessageDelete(r.webhook.application, r.webhook.token, id)
		})
	}
	return errorOf(r.adapter.rest.Send(ctx, webhookCall, http.MethodPatch, r.webhook.messageURL(id), m, m.files()...))
}

// followUpOnce adds a message.
func (r *responder) followUpOnce(ctx context.Context, m *message) (sentMessage, error) {
	url := discordgo.EndpointFollowupMessage(r.webhook.application, r.webhook.token)
	return rest.Fetch[sentMessage](ctx, r.adapter.rest, webhookCall, http.MethodPost, url, m, m.files()...)
}

// postFollowUp adds a private message, and returns its id. Discord's documentation
// says that a new one of components may carry no files, so those come in an edit.
func (r *responder) postFollowUp(ctx context.Context, m *message) (id string, err error) {
	first := m
	if len(m.uploads) > 0 && m.Flags&flagComponentsV2 != 0 {
		first = placeholder(m.Flags)
	}
	err = retry(ctx, time.Now().Add(retryWindow), func() error {
		made, err := r.followUpOnce(ctx, first)
		id = string(made.ID)
		return err
	})
	if err != nil || first == m {
		return id, err
	}
	m.Flags = flagComponentsV2
	if err = r.change(ctx, id, m); err != nil {
		return "", errors.Join(err, r.change(ctx, id, nil))
	}
	return id, nil
}

func placeholder(flags discordgo.MessageFlags) *message {
	return &message{Flags: flags, Components: []component{display(ellipsis)}, Attachments: []attachment{}, AllowedMentions: pingsNobody}
}

// settlePlaceholder fills the "thinking" message of a deferral, or deletes it if m is nil. The caller holds the lock.
func (r *responder) settlePlaceholder(ctx context.Context, m *message) error {
	err := r.change(ctx, original, m)
	if err == nil {
		r.answered = newMessage
	} else {
		r.settleLater(m, err, firstSettlePause)
	}
	return err
}

// settleLater keeps trying after the bot has given up, while the failure may pass and the token works.
func (r *responder) settleLater(m *message, failure error, pause time.Duration) {
	wait, again := retryable(failure)
	if wait = max(wait, pause); !again || time.Since(r.arrived)+wait > tokenLife {
		return
	}
	time.AfterFunc(wait, func() {
		ctx, cancel := context.WithTimeout(context.Background(), callbackWindow+retryWindow)
		defer cancel()
		r.mu.Lock()
		defer r.mu.Unlock()
		if r.answered != deferredAnswer {
			return
		}
		if err := r.changeOnce(ctx, original, m); err != nil {
			r.settleLater(m, err, min(2*pause, time.Minute))
			return
		}
		r.answered = newMessage
	})
}
