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
	in := r.venue
	in.noFiles = in.noFiles || r.guest // it may have to be a follow-up, which can carry none
	err := r.adapter.sendCard(card, in, posting, func(m *message) (err error) {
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
	var made answerMessage
	var err error
	path := original
	if r.answered == unanswered && r.inDoubt == unanswered && !m.slow() {
		made, err = r.answerAloud(ctx, m)
	}
	if err == nil && made.ID == "" { // it cannot be the first answer
		if !r.guest {
			return "", errors.ErrUnsupported
		}
		made, err = r.followUpAloud(ctx, m)
		path = "/messages/" + string(made.ID)
	}
	if err != nil {
		return "", err
	}
	if made.Flags&discordgo.MessageFlagsEphemeral == 0 {
		r.announced = path
		return made.ID, nil
	}
	// Discord makes it private where the user may not post, or may not use their own apps.
	if err := r.followUp(ctx, http.MethodDelete, path, nil); err != nil {
		r.adapter.config.Log.Warn("could not remove a board that Discord made private", "error", err)
	}
	if r.guest {
		return "", &chat.PermanentError{Reason: chat.ForcedPrivate}
	}
	return "", errors.ErrUnsupported
}

// answerAloud returns no message if Discord takes the interaction to be answered already.
func (r *responder) answerAloud(ctx context.Context, m *message) (answerMessage, error) {
	body, err := rest.Encode(callback[message]{newMessage, m}, m.files()...)
	if err != nil {
		return answerMessage{}, err
	}
	answer, given, err := r.sendCallback(ctx, newMessage, "?with_response=true", body)
	if !given {
		return answerMessage{}, err
	}
	return r.madeBy(ctx, answer)
}

// followUpAloud is a guest's only way to announce once the interaction has been deferred.
func (r *responder) followUpAloud(ctx context.Context, m *message) (made answerMessage, err error) {
	if err = r.stall(ctx); err == nil && r.answered == deferredAnswer {
		// A follow-up would fill the private placeholder, unless something else has.
		err = r.settlePlaceholder(ctx, http.MethodPatch, placeholder(flagComponentsV2))
		defer func() { _ = r.followUp(ctx, http.MethodDelete, original, nil) }() // at worst it stays
	}
	if err != nil {
		return made, errors.Join(errors.ErrUnsupported, err) // no board can have appeared
	}
	call := r.webhook.call(http.MethodPost, "")
	if call.Body, err = m.encode(); err != nil {
		return made, err
	}
	return rest.Fetch[answerMessage](ctx, r.adapter.rest, call) // once, since a repeat could be a second board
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

// EditToken edits the message that was announced, or else the one that was pressed, whoever can see it.
func (r *responder) EditToken() chat.EditToken {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.announced == "" && (r.answered == update || r.answered == deferredUpdate) && !r.removed {
		return r.tokenFor(original)
	}
	return r.tokenFor(r.announced)
}

// PrivateToken edits the card that Private last showed.
func (r *responder) PrivateToken() chat.EditToken {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.tokenFor(r.private)
}

func (r *responder) tokenFor(path string) chat.EditToken {
	if path == "" {
		return nil
	}
	return &handle{adapter: r.adapter, webhook: r.webhook, path: path, venue: r.venue, expires: r.expires}
}

func (r *dmResponder) Announce(context.Context, chat.Card) (chat.Message, error) {
	return chat.Message{}, errors.ErrUnsupported
}

func (r *dmResponder) EditToken() chat.EditToken    { return nil }
func (r *dmResponder) PrivateToken() chat.EditToken { return nil }

// handle edits one of an interaction's messages by its token.
type handle struct {
	adapter *Adapter
	webhook webhook
	path    string
	expires time.Time
	venue   venue
	refused atomic.Bool
	gauge   rest.Gauge
}

func (h *handle) Left() int {
	if h.refused.Load() || !h.adapter.config.Now().Before(h.expires) {
		return 0
	}
	return chat.Unlimited
}

func (h *handle) Edit(ctx context.Context, card chat.Card) error {
	if h.Left() == 0 {
		return chat.ErrTokenSpent
	}
	err := h.adapter.sendCard(card, h.venue, editing, func(m *message) (err error) {
		call := h.webhook.call(http.MethodPatch, h.path)
		call.Gauge = &h.gauge
		if call.Body, err = m.encode(); err == nil {
			_, err = h.adapter.rest.Send(ctx, call)
		}
		return err
	})
	refused := rest.RefusalIn(err)
	if refused.Status == http.StatusUnauthorized || refused.Status == http.StatusForbidden ||
		refused.Code == discordgo.ErrCodeUnknownWebhook || refused.Code == codeBadWebhookToken {
		h.refused.Store(true)
		return chat.ErrTokenSpent
	}
	return writeError(err, true)
}
