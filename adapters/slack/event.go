package slack

import (
	"cmp"
	"context"
	"encoding/json"
	"time"

	"handplay/bot/chat"
)

// The events that the app subscribes to.
const (
	eventDirectMessage = "message.im"
	eventHomeOpened    = "app_home_opened"
	eventUninstalled   = "app_uninstalled"
	eventTokensRevoked = "tokens_revoked"
)

// eventPayload is a callback of the Events API.
type eventPayload struct {
	Type           string `json:"type"`
	Challenge      string `json:"challenge"`
	ID             string `json:"event_id"`
	Team           string `json:"team_id"`
	Organisation   string `json:"enterprise_id"`
	Authorizations []struct {
		Team             string `json:"team_id"`
		Organisation     string `json:"enterprise_id"`
		OrganisationWide bool   `json:"is_enterprise_install"`
	} `json:"authorizations"`
	Event struct {
		said
		Type        string          `json:"type"`
		Channel     string          `json:"channel"`
		ChannelType string          `json:"channel_type"`
		TS          string          `json:"ts"`
		EventTS     string          `json:"event_ts"`
		Tab         string          `json:"tab"`
		Edited      said            `json:"message"`
		Before      json.RawMessage `json:"previous_message"` // Slack can send an empty list
		Tokens      struct {
			Bot []string `json:"bot"`
		} `json:"tokens"`
	} `json:"event"`
}

// said is a message, new or edited.
type said struct {
	Subtype string `json:"subtype"`
	BotID   string `json:"bot_id"`
	User    string `json:"user"`
	Text    string `json:"text"`
}

// typed returns what a person wrote in the DM, if that is what happened. Slack also reports a link's preview as an edit.
func (p *eventPayload) typed() (said, bool) {
	e := &p.Event
	message := e.said
	var before said
	if e.Subtype == "message_changed" && json.Unmarshal(e.Before, &before) == nil && before.Text != e.Edited.Text {
		message = e.Edited
	}
	return message, e.Type == "message" && e.ChannelType == "im" && message.Subtype == "" && message.BotID == "" && message.User != ""
}

func (p *eventPayload) removal() bool {
	return p.Event.Type == eventUninstalled || p.Event.Type == eventTokensRevoked && len(p.Event.Tokens.Bot) > 0
}

func (p *eventPayload) server() chat.ServerID {
	if len(p.Authorizations) > 0 {
		by := p.Authorizations[0]
		return installation(by.Team, by.Organisation, by.OrganisationWide)
	}
	return installation(p.Team, p.Organisation, false)
}

func (p *eventPayload) heading() heading {
	head := heading{ts: cmp.Or(p.Event.TS, p.Event.EventTS)}
	switch message, typed := p.typed(); {
	case typed:
		head.sender, head.typed = message.User, true
	case p.removal():
		head.sender = string(p.server())
	case p.Event.Type == eventHomeOpened:
		head.sender = p.Event.User
	}
	return head
}

// overdue leaves to Slack's retry whatever would be lost if the process died now.
func (p *eventPayload) overdue(r *pendingAck) {
	if _, typed := p.typed(); typed || p.removal() {
		r.decline()
	} else {
		r.ack()
	}
}

func (p *eventPayload) input(ctx context.Context, a *Adapter, r *pendingAck) (chat.Input, error) {
	if p.removal() {
		return p.removed(ctx, a, r.happened)
	}
	message, typed := p.typed()
	sender, channel := message.User, p.Event.Channel
	w, err := a.workspace(ctx, p.server())
	if err != nil || sender == w.BotUser {
		return chat.Input{}, err
	}
	w.learnDM(sender, channel)
	if !typed && p.Event.Tab != "home" {
		return chat.Input{}, nil
	}

	ctx, cancel := context.WithDeadline(ctx, r.arrived.Add(lookupTimeout))
	defer cancel()
	base := responder{w: w, pending: r, userID: sender}
	input := base.newInput(ctx, p.ID)
	if !typed {
		input.Action, input.Reply = chat.HomeOpened{}, &viewReply{responder: base}
		return input, nil
	}
	input.Channel, input.Reach = scoped[chat.ChannelID](w.server, channel), chat.InBotDM
	input.Action, input.Reply = chat.Typed{Text: w.readText(ctx, sender, message.Text)}, &typedReply{responder: base, channel: channel}
	return input, nil
}

// removalTimeout outlasts the ack's deadline, since Slack may not retry for an app that is gone.
const removalTimeout = 5 * time.Second

func (p *eventPayload) removed(ctx context.Context, a *Adapter, when time.Time) (chat.Input, error) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), removalTimeout)
	defer cancel()
	server, err := a.confirmRemoval(ctx, p.server(), chat.ServerID(p.Organisation))
	if server == "" {
		return chat.Input{}, err
	}
	return chat.Input{ID: scoped[string](server, p.ID), Time: when, Server: server, Action: chat.Removed{}}, nil
}
