package discord

import (
	"context"
	"errors"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/goccy/go-json"

	"handplay/adapters/discord/rest"
	"handplay/bot/chat"
)

// Announce gives the card as a first answer that the whole channel sees.
func (r *responder) Announce(ctx context.Context, card chat.Card) (chat.Message, error) {
	if r.kind == discordgo.InteractionApplicationCommandAutocomplete {
		return chat.Message{}, errors.ErrUnsupported
	}
	var id chat.MessageID
	in := r.placeOf(false)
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
	var made sentMessage
	var err error
	id := original
	if r.answered == unanswered && r.inDoubt == unanswered && !m.slow() {
		made, err = r.answerPublicly(ctx, m)
	}
	if err == nil && made.ID == "" { // it cannot be the first answer
		if !r.guest {
			return "", errors.ErrUnsupported
		}
		made, err = r.followUpPublicly(ctx, m)
		id = string(made.ID)
	}
	if err != nil {
		return "", err
	}
	if made.Flags&discordgo.MessageFlagsEphemeral == 0 {
		r.announced = id
		return made.ID, nil
	}
	// Discord makes it private where the user may not post, or may not use their own apps.
	if err := r.change(ctx, id, nil); err != nil {
		r.adapter.config.Log.Warn("could not remove a board that Discord made private", "error", err)
	}
	if r.guest {
		return "", &chat.PermanentError{Reason: chat.ForcedPrivate}
	}
	return "", errors.ErrUnsupported
}

// answerPublicly returns no message if Discord takes the interaction to be answered already.
func (r *responder) answerPublicly(ctx context.Context, m *message) (sentMessage, error) {
	response, given, err := r.callBack(ctx, callback{newMessage, m}, "?with_response=true")
	if !given {
		return sentMessage{}, err
	}
	return r.madeBy(ctx, response)
}

// followUpPublicly is a guest's only way to announce once the interaction has been deferred.
func (r *responder) followUpPublicly(ctx context.Context, m *message) (made sentMessage, err error) {
	if err = r.deferAnswer(ctx); err == nil && r.answered == deferredAnswer {
		// A follow-up would fill the private placeholder, unless something else has.
		err = r.settlePlaceholder(ctx, placeholder(flagComponentsV2))
		defer func() { _ = r.change(ctx, original, nil) }() // at worst it stays
	}
	if err != nil {
		return made, errors.Join(errors.ErrUnsupported, err) // no board can have appeared
	}
	return r.followUpOnce(ctx, m) // once, since a repeat could be a second board
}

// madeBy reads the message in a callback's response, or asks for it if the response was lost.
func (r *responder) madeBy(ctx context.Context, response []byte) (made sentMessage, err error) {
	var decoded struct {
		Resource struct {
			Message sentMessage `json:"message"`
		} `json:"resource"`
	}
	if json.Unmarshal(response, &decoded) == nil && decoded.Resource.Message.ID != "" {
		return decoded.Resource.Message, nil
	}
	err = retry(ctx, time.Now().Add(retryWindow), func() (err error) {
		made, err = rest.Fetch[sentMessage](ctx, r.adapter.rest, webhookCall, http.MethodGet, r.webhook.messageURL(original), nil)
		return err
	})
	return made, err
}
