package discord

import (
	"context"
	"errors"
	"net/http"

	"github.com/bwmarrin/discordgo"

	"handplay/bot/chat"
)

// created is the part of a new message or channel that the adapter needs.
type created struct {
	ID string `json:"id"`
}

// Post implements chat.Platform.
func (a *Adapter) Post(ctx context.Context, channel chat.ChannelID, key string, card chat.Card) (chat.Message, error) {
	id, direct := splitChannel(channel)
	var posted created
	err := writeCard(card, direct, func(m *message) error {
		m.Nonce, m.EnforceNonce = key, key != ""
		if !direct {
			m.ping(card.Notify, card.Notice)
		}
		body, err := m.encode()
		if err != nil {
			return err
		}
		posted, err = fetch[created](ctx, a.rest, call{
			route: "post a message", method: http.MethodPost, path: "/channels/" + id + "/messages",
			body: body, major: id, write: id + "/" + key,
		})
		return err
	})
	if err != nil {
		return chat.Message{}, writeError(err, false)
	}
	if id, ok := parseSnowflake(posted.ID); ok {
		a.clock.Observe(id.time())
	}
	return chat.Message{Channel: channel, ID: chat.MessageID(posted.ID)}, nil
}

// Edit implements chat.Platform.
func (a *Adapter) Edit(ctx context.Context, target chat.Message, card chat.Card) error {
	id, direct := splitChannel(target.Channel)
	return writeError(writeCard(card, direct, func(m *message) error {
		body, err := m.encode()
		if err != nil {
			return err
		}
		_, err = a.rest.send(ctx, call{
			route: "edit a message", method: http.MethodPatch, path: "/channels/" + id + "/messages/" + string(target.ID),
			body: body, major: id, write: string(target.ID),
		})
		return err
	}), true)
}

func (a *Adapter) delete(ctx context.Context, target chat.Message) error {
	id, _ := splitChannel(target.Channel)
	_, err := a.rest.send(ctx, call{
		route: "delete a message", method: http.MethodDelete, path: "/channels/" + id + "/messages/" + string(target.ID),
		major: id, write: string(target.ID),
	})
	return writeError(err, false)
}

// writeCard falls back to a picture's text form if Discord refuses the upload:
// outside an interaction, nothing tells beforehand whether files are allowed.
func writeCard(card chat.Card, direct bool, write func(*message) error) error {
	m := render(card, venue{direct: direct})
	err := write(m)
	if len(m.uploads) > 0 && refusalIn(err).code == discordgo.ErrCodeMissingPermissions {
		return write(render(card, venue{direct: direct, noFiles: true}))
	}
	return err
}

// PostDirect implements chat.Platform.
func (a *Adapter) PostDirect(ctx context.Context, user chat.UserID, key string, card chat.Card) (chat.Message, error) {
	channel, err := a.dmChannel(ctx, user)
	var posted chat.Message
	if err == nil {
		posted, err = a.Post(ctx, channel, key, card)
	}
	if barrier, ok := errors.AsType[*chat.Barrier](err); ok && barrier.Kind != chat.DMsClosed {
		a.dmChannels.Remove(user)
		err = &chat.Barrier{Kind: chat.DMsClosed}
	}
	return posted, err
}

func (a *Adapter) dmChannel(ctx context.Context, user chat.UserID) (chat.ChannelID, error) {
	if channel, ok := a.dmChannels.Get(user); ok {
		return channel, nil
	}
	body, err := encode(map[string]chat.UserID{"recipient_id": user})
	if err != nil {
		return "", err
	}
	opened, err := fetch[created](ctx, a.rest, call{
		route: "open a DM", method: http.MethodPost, path: "/users/@me/channels", body: body, write: mention(user),
	})
	if err != nil {
		return "", writeError(err, false)
	}
	channel := directChannel(opened.ID)
	a.dmChannels.Add(user, channel)
	return channel, nil
}
