package discord

import (
	"context"
	"errors"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/goccy/go-json"

	"handplay/adapters/discord/rest"
	"handplay/bot/chat"
)

// handleLife is the 15 minutes for which a token works, less the time that it and an edit can spend on the way.
const handleLife = 15*time.Minute - 30*time.Second

var (
	_ chat.Bearer = (*responder)(nil)
	_ chat.Bearer = (*dmResponder)(nil)
)

// answerMessage is the message that an answer made.
type answerMessage struct {
	ID    chat.MessageID         `json:"id"`
	Flags discordgo.MessageFlags `json:"flags"`
}

// Announce implements chat.Bearer.
func (r *responder) Announce(ctx context.Context, card chat.Card) (chat.Message, error) {
	if r.kind == discordgo.InteractionApplicationCommandAutocomplete {
		return chat.Message{}, errors.ErrUnsupported
	}
	var id chat.MessageID
	err := r.adapter.sendCard(card, r.venue, posting, func(m *message) (err error) {
		id, err = r.announce(ctx, m)
		return err
	})
	if err != nil {
		return chat.Message{}, writeError(err, false)
	}
	return chat.Message{Channel: r.channel, ID: id}, nil
}

func (r *responder) announce(ctx context.Context, m *message) (chat.MessageID, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.answered != unanswered || r.inDoubt != unanswered || m.slow() {
		return "", errors.ErrUnsupported
	}
	body, err := rest.Encode(callback[message]{newMessage, m}, m.files()...)
	if err != nil {
		return "", err
	}
	answer, _, err := r.sendCallback(ctx, newMessage, "?with_response=true", body)
	if err != nil {
		return "", err
	}
	made, err := r.madeBy(ctx, answer)
	switch {
	case err != nil:
		return "", err
	case made.Flags&discordgo.MessageFlagsEphemeral != 0: // as Discord makes it where the user may not post
		return "", errors.Join(errors.ErrUnsupported, r.followUp(ctx, http.MethodDelete, original, nil))
	}
	r.announced = true
	return made.ID, nil
}

// madeBy reads the message in a callback's answer, or asks for it if the answer was lost.
func (r *responder) madeBy(ctx context.Context, answer []byte) (answerMessage, error) {
	var told struct {
		Resource struct {
			Message answerMessage `json:"message"`
		} `json:"resource"`
	}
	if json.Unmarshal(answer, &told) == nil && told.Resource.Message.ID != "" {
		return told.Resource.Message, nil
	}
	return r.fetch(ctx, r.webhook.call(http.MethodGet, original))
}

// Handle implements chat.Bearer.
func (r *responder) Handle() chat.Handle {
	r.mu.Lock()
	defer r.mu.Unlock()
	reachesPressed := r.press.On == chat.Posted && (r.answered == update || r.answered == deferredUpdate) && !r.removed
	if !reachesPressed && !r.announced {
		return nil
	}
	return &handle{adapter: r.adapter, webhook: r.webhook, venue: r.venue, expires: r.expires}
}

func (r *dmResponder) Announce(context.Context, chat.Card) (chat.Message, error) {
	return chat.Message{}, errors.ErrUnsupported
}

func (r *dmResponder) Handle() chat.Handle { return nil }

// handle edits an interaction's original message by its token.
type handle struct {
	adapter *Adapter
	webhook webhook
	expires time.Time
	venue   venue
	refused atomic.Bool
}

func (h *handle) Left() int {
	if h.refused.Load() || !h.adapter.config.Now().Before(h.expires) {
		return 0
	}
	return chat.Unlimited
}

func (h *handle) Edit(ctx context.Context, card chat.Card) error {
	if h.Left() == 0 {
		return chat.ErrHandleSpent
	}
	err := h.adapter.sendCard(card, h.venue, editing, func(m *message) (err error) {
		call := h.webhook.call(http.MethodPatch, original)
		if call.Body, err = m.encode(); err == nil {
			_, err = h.adapter.rest.Send(ctx, call)
		}
		return err
	})
	refused := rest.RefusalIn(err)
	if refused.Status == http.StatusUnauthorized || refused.Status == http.StatusForbidden ||
		refused.Code == discordgo.ErrCodeUnknownWebhook || refused.Code == codeBadWebhookToken {
		h.refused.Store(true)
		return chat.ErrHandleSpent
	}
	return writeError(err, true)
}
