package discord

import (
	"fmt"
	"sync/atomic"

	"handplay/adapters/discord/gateway"
	"handplay/bot/chat"
)

// listener turns the gateway's events into inputs.
type listener struct {
	*Adapter
	app     application
	handler chat.Handler
	self    atomic.Pointer[chat.UserID]
}

// handle runs in a shard's reader, so it must not wait for anything.
func (l *listener) handle(event gateway.Event) {
	log := l.config.Log
	switch event.Type {
	case "INTERACTION_CREATE":
		if payload, ok := gateway.Decode[interaction](event, log); ok {
			l.submit(l.interactionInput(payload, l.botUser()))
		}
	case "MESSAGE_CREATE", "MESSAGE_UPDATE":
		if payload, ok := gateway.Decode[typedMessage](event, log); ok {
			l.submit(l.typedInput(payload, event.Type == "MESSAGE_UPDATE", l.botUser()))
		}
	case "CHANNEL_DELETE", "THREAD_DELETE":
		if payload, ok := gateway.Decode[channel](event, log); ok {
			l.channels.Remove(chat.ChannelID(payload.ID))
		}
	case "GUILD_CREATE":
		if !event.NewServer {
			break
		}
		if payload, ok := gateway.Decode[joinedGuild](event, log); ok {
			input := l.serverInput("joined", chat.ServerID(payload.ID), event.Sequence, chat.Joined{})
			input.Channel, input.ServerLocale = payload.welcomeChannel(l.botUser()), serverLocale(payload.Locale, payload.Features)
			l.handler.Submit(input)
		}
	case "GUILD_DELETE":
		if payload, ok := gateway.Decode[guild](event, log); ok && !payload.Unavailable {
			l.handler.Submit(l.serverInput("removed", payload.ID, event.Sequence, chat.Removed{}))
		}
	case "READY":
		if payload, ok := gateway.Decode[ready](event, log); ok {
			l.onReady(payload)
		}
	}
}

func (l *listener) submit(input chat.Input, wanted bool) {
	if wanted {
		l.clock.Observe(input.Time)
		l.handler.Submit(input)
	}
}

func (l *listener) botUser() chat.UserID {
	if self := l.self.Load(); self != nil {
		return *self
	}
	return ""
}

func (l *listener) onReady(session *ready) {
	l.self.Store(&session.User.ID)
	if shardCount := session.Shard[1]; shardCount <= 1 && len(session.Guilds) == 0 {
		l.config.Log.Info("the bot is on no server yet; open this link to add it", "link", l.app.inviteLink())
	}
}

func (l *listener) serverInput(what string, server chat.ServerID, sequence int64, action chat.Action) chat.Input {
	now := l.clock.Now()
	// The event has no id of its own, and Discord does not send one twice.
	id := fmt.Sprintf("%s-%s-%d-%d", what, server, now.Unix(), sequence)
	return chat.Input{Platform: name, ID: id, Time: now, Server: server, Action: action}
}
