package discord

import (
	"context"
	"errors"
	"net/http"

	"github.com/bwmarrin/discordgo"

	"handplay/adapters/discord/rest"
	"handplay/bot/chat"
)

// created is the part of a new message or channel that the adapter needs.
type created struct {
	ID string `json:"id"`
}

// Post implements chat.Platform.
func (a *Adapter) Post(ctx context.Context, channel chat.ChannelID, key string, card chat.Card) (chat.Message, error) {
	posted, err := a.post(ctx, channel, key, string(channel)+"/"+key, card)
	if _, direct := splitChannel(channel); direct {
		return posted, directError(err)
	}
	return posted, a.channelError(channel, err, false)
}

func (a *Adapter) post(ctx context.Context, channel chat.ChannelID, key, ticket string, card chat.Card) (chat.Message, error) {
	id, direct := splitChannel(channel)
	route := rest.Route("post a message")
	if direct {
		route = "post a DM" // so that a quarantine of DMs holds up no board
	}
	var posted created
	err := a.sendCard(card, venue{direct: direct}, posting, func(m *message) error {
		m.Nonce, m.EnforceNonce = key, key != ""
		body, err := m.encode()
		if err != nil {
			return err
		}
		posted, err = rest.Fetch[created](ctx, a.rest, rest.Call{
			Route: route, Method: http.MethodPost, Path: "/channels/" + id + "/messages", Body: body, Major: id, Ticket: ticket, Urgency: card.Urgency,
		})
		return err
	})
	if err != nil {
		return chat.Message{}, err
	}
	if id, ok := parseSnowflake(posted.ID); ok {
		a.clock.Observe(id.time())
	}
	return chat.Message{Channel: channel, ID: chat.MessageID(posted.ID)}, nil
}

// Edit implements chat.Platform.
func (a *Adapter) Edit(ctx context.Context, target chat.Message, card chat.Card) error {
	_, direct := splitChannel(target.Channel)
	err := a.sendCard(card, venue{direct: direct}, editing, func(m *message) (err error) {
		call := onMessage(target, "edit a message", http.MethodPatch)
		call.Urgency = card.Urgency
		if call.Body, err = m.encode(); err == nil {
			_, err = a.rest.Send(ctx, call)
		}
		return err
	})
	return a.channelError(target.Channel, err, true)
}

func onMessage(target chat.Message, route rest.Route, method string) rest.Call {
	id, _ := splitChannel(target.Channel)
	return rest.Call{Route: route, Method: method, Path: "/channels/" + id + "/messages/" + string(target.ID), Major: id, Ticket: string(target.ID)}
}

// channelError is writeError, knowing that a voice channel's chat also needs Connect.
func (a *Adapter) channelError(channel chat.ChannelID, err error, inEdit bool) error {
	if rest.RefusalIn(err).Code == discordgo.ErrCodeMissingAccess && a.voiceChannels.Contains(channel) {
		return missing(viewChannel | connect)
	}
	return writeError(err, inEdit)
}

// sendCard tries ever plainer forms of a card, for as long as the form is what Discord refuses.
func (a *Adapter) sendCard(card chat.Card, in venue, purpose purpose, send func(*message) error) error {
	s := style{venue: in, purpose: purpose, art: *a.art.Load(), commands: *a.commandIDs.Load()}
	err := send(render(card, s))
	// Outside an interaction, nothing tells beforehand whether files are allowed. An edit may not be able to add one at all.
	refused := rest.RefusalIn(err)
	if card.Picture != nil && !s.noFiles && !refused.Blames("emoji") && (refused.Code == discordgo.ErrCodeMissingPermissions || rejectsCard(err)) {
		s.noFiles = true
		err = send(render(card, s))
	}
	if rest.RefusalIn(err).Blames("emoji") { // one has been deleted, say
		select {
		case a.artRefused <- struct{}{}:
		default:
		}
		s.art, s.iconsInLabels = nil, true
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
	ticket := mention(user) + key
	channel, err := a.dmChannel(ctx, user, ticket, card.Urgency)
	var posted chat.Message
	if err == nil {
		posted, err = a.post(ctx, channel, key, ticket, card)
	}
	err = directError(err)
	if _, barred := errors.AsType[*chat.PermanentError](err); barred {
		a.dmChannels.Remove(user)
	}
	return posted, err
}

// directError is writeError for a new DM.
func directError(err error) error {
	// A quarantine lasts until an appeal, so the player is better reached another way.
	if pause, ok := errors.AsType[*rest.Pause](err); ok && pause.Trouble == rest.Quarantined {
		return &chat.PermanentError{Reason: chat.DMsClosed}
	}
	err = writeError(err, false)
	if _, barred := errors.AsType[*chat.PermanentError](err); barred && !isRejected(err) {
		return &chat.PermanentError{Reason: chat.DMsClosed}
	}
	return err
}

func (a *Adapter) dmChannel(ctx context.Context, user chat.UserID, ticket string, urgency chat.Urgency) (chat.ChannelID, error) {
	if channel, ok := a.dmChannels.Get(user); ok {
		return channel, nil
	}
	body, err := rest.Encode(map[string]chat.UserID{"recipient_id": user})
	if err != nil {
		return "", err
	}
	opened, err := rest.Fetch[created](ctx, a.rest, rest.Call{
		Route: "open a DM", Method: http.MethodPost, Path: "/users/@me/channels", Body: body, Ticket: ticket, Leads: true, Urgency: urgency,
	})
	if err != nil {
		return "", err
	}
	channel := directChannel(opened.ID)
	a.dmChannels.Add(user, channel)
	return channel, nil
}
