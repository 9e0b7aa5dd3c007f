package slack

import (
	"context"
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
		Type        string `json:"type"`
		Subtype     string `json:"subtype"`
		BotID       string `json:"bot_id"`
		User        string `json:"user"`
		Channel     string `json:"channel"`
		ChannelType string `json:"channel_type"`
		Text        string `json:"text"`
		TS          string `json:"ts"`
		EventTS     string `json:"event_ts"`
		Tab         string `json:"tab"`
		Tokens      struct {
			Bot []string `json:"bot"`
		} `json:"tokens"`
	} `json:"event"`
}

func (p *eventPayload) typed() bool {
	e := &p.Event
	return e.Type == "message" && e.ChannelType == "im" && e.Subtype == "" && e.BotID == "" && e.User != ""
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
	switch {
	case p.typed():
		return heading{sender: p.Event.User, typedAt: p.Event.TS}
	case p.removal():
		return heading{sender: string(p.server())}
	case p.Event.Type == eventHomeOpened:
		return heading{sender: p.Event.User}
	}
	return heading{}
}

// overdue leaves to Slack's retry whatever would be lost if the process died now.
func (p *eventPayload) overdue(r *receipt) {
	if p.typed() || p.removal() {
		r.decline()
	} else {
		r.ack()
	}
}

func (p *eventPayload) input(ctx context.Context, a *Adapter, r *receipt) (chat.Input, error) {
	e := &p.Event
	if p.removal() {
		return p.removed(ctx, a)
	}
	w, err := a.workspace(ctx, p.server())
	if err != nil || e.User == w.BotUser {
		return chat.Input{}, err
	}
	w.learnDM(e.User, e.Channel)
	if !p.typed() && e.Tab != "home" {
		return chat.Input{}, nil
	}

	ctx, cancel := context.WithDeadline(ctx, r.arrived.Add(lookupTime))
	defer cancel()
	base := responder{w: w, receipt: r, userID: e.User}
	input := base.begin(ctx, p.ID, "")
	if !p.typed() {
		input.Time = timeOf(e.EventTS, input.Time)
		input.Action, input.Reply = chat.HomeOpened{}, &viewReply{responder: base}
		return input, nil
	}
	input.Time = timeOf(e.TS, input.Time)
	input.Channel, input.Reach = scoped[chat.ChannelID](w.server, e.Channel), chat.InBotDM
	input.Action, input.Reply = chat.Typed{Text: w.readText(ctx, e.Text)}, &typedReply{responder: base, channel: e.Channel}
	return input, nil
}

// removalTime outlasts the ack's deadline, since Slack may not retry for an app that is gone.
const removalTime = 5 * time.Second

func (p *eventPayload) removed(ctx context.Context, a *Adapter) (chat.Input, error) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), removalTime)
	defer cancel()
	server, err := a.confirmRemoval(ctx, p.server(), chat.ServerID(p.Organisation))
	if server == "" {
		return chat.Input{}, err
	}
	return chat.Input{ID: scoped[string](server, p.ID), Time: timeOf(p.Event.EventTS, a.config.Now()), Server: server, Action: chat.Removed{}}, nil
}
