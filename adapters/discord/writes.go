package discord

import (
	"context"
	"errors"
	"net/http"

	"github.com/bwmarrin/discordgo"

	"handplay/adapters/discord/rest"
	"handplay/bot/chat"
)

// sentMessage is what the adapter reads of a message that it has sent. discordgo's type cannot decode version 2 components.
type sentMessage struct {
	ID    chat.MessageID         `json:"id"`
	Flags discordgo.MessageFlags `json:"flags"`
}

// Post implements chat.Platform.
func (a *Adapter) Post(ctx context.Context, channel chat.ChannelID, key string, card chat.Card) (chat.Message, error) {
	posted, err := a.post(ctx, channel, key, string(channel)+"/"+key, card)
	if _, direct := splitChannel(channel); direct {
		return posted, directError(err)
	}
	return posted, a.channelError(channel, err, false)
}

func (a *Adapter) post(ctx context.Context, channel chat.ChannelID, key, queueKey string, card chat.Card) (chat.Message, error) {
	id, direct := splitChannel(channel)
	call := rest.Call{Route: "post a message", Major: id, Key: queueKey, Urgency: card.Urgency}
	if direct {
		call.Route = "post a DM" // so that a quarantine of DMs holds up no board
	}
	var posted sentMessage
	err := a.sendCard(card, place{direct: direct}, posting, func(m *message) (err error) {
		m.Nonce, m.EnforceNonce = key, key != ""
		posted, err = rest.Fetch[sentMessage](ctx, a.rest, call, http.MethodPost, discordgo.EndpointChannelMessages(id), m, m.files()...)
		return err
	})
	if err != nil {
		return chat.Message{}, err
	}
	if id, ok := parseSnowflake(posted.ID); ok {
		a.clock.Observe(id.time())
	}
	return chat.Message{Channel: channel, ID: posted.ID}, nil
}

// Edit implements chat.Platform.
func (a *Adapter) Edit(ctx context.Context, target chat.Message, card chat.Card) error {
	id, direct := splitChannel(target.Channel)
	call := rest.Call{Route: "edit a message", Major: id, Key: string(target.ID), Urgency: card.Urgency}
	err := a.sendCard(card, place{direct: direct}, editing, func(m *message) error {
		_, err := a.rest.Send(ctx, call, http.MethodPatch, discordgo.EndpointChannelMessage(id, string(target.ID)), m, m.files()...)
		return err
	})
	return a.channelError(target.Channel, err, true)
}

// Delete removes one of the bot's messages.
func (a *Adapter) Delete(ctx context.Context, target chat.Message) error {
	id, _ := splitChannel(target.Channel)
	call := rest.Call{Route: "delete a message", Major: id, Key: string(target.ID), Urgency: chat.NobodyWaits}
	err := a.rest.Do(ctx, call, func(s *discordgo.Session) error { return s.ChannelMessageDelete(id, string(target.ID)) })
	return a.channelError(target.Channel, err, true)
}

// channelError is writeError, knowing that a voice channel's chat also needs Connect.
func (a *Adapter) channelError(channel chat.ChannelID, err error, inEdit bool) error {
	if rest.AsAPIError(err).Code == discordgo.ErrCodeMissingAccess && a.voiceChannels.Contains(channel) {
		return missing(viewChannel | connect)
	}
	return writeError(err, inEdit)
}

// sendCard tries ever plainer forms of a card, for as long as the form is what Discord refuses.
func (a *Adapter) sendCard(card chat.Card, in place, purpose purpose, send func(*message) error) error {
	s := style{place: in, purpose: purpose, emoji: *a.emoji.Load(), commands: *a.commandIDs.Load()}
	err := send(render(card, s))
	// Outside an interaction, nothing tells beforehand whether files are allowed. An edit may not be able to add one at all.
	refused := rest.AsAPIError(err)
	if card.Picture != nil && !s.noFiles && !refused.Blames("emoji") && (refused.Code == discordgo.ErrCodeMissingPermissions || rejectsCard(err)) {
		s.noFiles = true
		err = send(render(card, s))
	}
	if rest.AsAPIError(err).Blames("emoji") { // one has been deleted, say
		select {
		case a.emojiRefused <- struct{}{}:
		default:
		}
		s.emoji, s.iconsInLabels = nil, true
		err = send(render(card, s))
	}
	if !rejectsCard(err) {
		return err
	}
	a.config.Log.Warn("Discord rejected a card; sending it as plain text", "error", err)
	if err = send(renderPlain(card, s)); !rejectsCard(err) {
		return err
	}
	a.config.Log.Error("Discord rejected a card even as plain text", "error", err)
	return &chat.PermanentError{Reason: chat.Rejected}
}

func isRejected(err error) bool {
	refused, ok := errors.AsType[*chat.PermanentError](err)
	return ok && refused.Reason == chat.Rejected
}

// PostDirect implements chat.Platform.
func (a *Adapter) PostDirect(ctx context.Context, user chat.UserID, key string, card chat.Card) (chat.Message, error) {
	queueKey := mention(user) + key
	channel, err := a.dmChannel(ctx, user, queueKey, card.Urgency)
	var posted chat.Message
	if err == nil {
		posted, err = a.post(ctx, channel, key, queueKey, card)
	}
	err = directError(err)
	if _, permanent := errors.AsType[*chat.PermanentError](err); permanent {
		a.dmChannels.Remove(user)
	}
	return posted, err
}

// directError is writeError for a new DM.
func directError(err error) error {
	// A quarantine lasts until an appeal, so the player is better reached another way.
	if pause, ok := errors.AsType[*rest.PauseError](err); ok && pause.Reason == rest.Quarantined {
		return &chat.PermanentError{Reason: chat.DMsClosed}
	}
	err = writeError(err, false)
	if _, permanent := errors.AsType[*chat.PermanentError](err); permanent && !isRejected(err) {
		return &chat.PermanentError{Reason: chat.DMsClosed}
	}
	return err
}

func (a *Adapter) dmChannel(ctx context.Context, user chat.UserID, queueKey string, urgency chat.Urgency) (chat.ChannelID, error) {
	if channel, ok := a.dmChannels.Get(user); ok {
		return channel, nil
	}
	var opened *discordgo.Channel
	err := a.rest.Do(ctx, rest.Call{Route: "open a DM", Key: queueKey, KeepPlace: true, Urgency: urgency}, func(s *discordgo.Session) (err error) {
		opened, err = s.UserChannelCreate(string(user))
		return err
	})
	if err != nil {
		return "", err
	}
	channel := directChannel(opened.ID)
	a.dmChannels.Add(user, channel)
	return channel, nil
}
