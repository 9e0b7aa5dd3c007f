package discord

import (
	"context"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"

	"handplay/adapters/discord/rest"
	"handplay/bot/chat"
)

// tokenLife is the 15 minutes for which a token works, less the time that it and an edit can spend on the way.
const tokenLife = 15*time.Minute - 30*time.Second

// EditToken edits the message that was announced, or else the one that was pressed, whoever can see it.
func (r *responder) EditToken() chat.EditToken {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.announced == "" && (r.answered == update || r.answered == deferredUpdate) && !r.removed {
		return r.tokenFor(original, r.press.On == chat.Private)
	}
	return r.tokenFor(r.announced, false)
}

// PrivateToken edits the card that Private last showed.
func (r *responder) PrivateToken() chat.EditToken {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.tokenFor(r.private, true)
}

func (r *responder) tokenFor(messageID string, private bool) chat.EditToken {
	if messageID == "" {
		return nil
	}
	return &editToken{adapter: r.adapter, webhook: r.webhook, messageID: messageID, place: r.placeOf(private), expires: r.expires}
}

// editToken edits one of an interaction's messages by its token.
type editToken struct {
	adapter   *Adapter
	webhook   webhook
	messageID string
	expires   time.Time
	place     place
	refused   atomic.Bool
	limit     rest.TokenLimit
}

func (t *editToken) Left() int {
	if t.refused.Load() || !t.adapter.config.Now().Before(t.expires) {
		return 0
	}
	return chat.Unlimited
}

func (t *editToken) Edit(ctx context.Context, card chat.Card) error {
	if t.Left() == 0 {
		return chat.ErrTokenSpent
	}
	call := webhookCall
	call.TokenLimit = &t.limit
	err := t.adapter.sendCard(card, t.place, editing, func(m *message) error {
		return errorOf(t.adapter.rest.Send(ctx, call, http.MethodPatch, t.webhook.messageURL(t.messageID), m, m.files()...))
	})
	refused := rest.AsAPIError(err)
	if refused.Status == http.StatusUnauthorized || refused.Status == http.StatusForbidden ||
		refused.Code == discordgo.ErrCodeUnknownWebhook || refused.Code == codeBadWebhookToken {
		t.refused.Store(true)
		return chat.ErrTokenSpent
	}
	return writeError(err, true)
}
