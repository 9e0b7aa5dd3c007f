package discord

import (
	"encoding/json"
	"fmt"
	"runtime/debug"
	"time"

	"github.com/bwmarrin/discordgo"

	"handplay/bot/chat"
)

// dispatch runs in the gateway's reader, so it must not wait for anything.
func (s *shard) dispatch(from *connection, event *discordgo.Event) {
	defer func() {
		// The panic's value is left out, as it could quote the event.
		if recover() != nil {
			s.log.Error("panic while reading an event", "event", event.Type, "stack", string(debug.Stack()))
		}
	}()
	switch event.Type {
	case "INTERACTION_CREATE":
		if payload, ok := decode[interaction](s, event); ok {
			s.submit(s.adapter.interactionInput(payload, s.botUser()))
		}
	case "MESSAGE_CREATE":
		if payload, ok := decode[typedMessage](s, event); ok {
			s.submit(s.adapter.typedInput(payload, s.botUser()))
		}
	case "GUILD_CREATE":
		if payload, ok := decode[guild](s, event); ok {
			s.markServer(*payload)
		}
	case "GUILD_DELETE":
		if payload, ok := decode[guild](s, event); ok {
			s.loseServer(*payload, event.Sequence)
		}
	case "READY":
		if payload, ok := decode[ready](s, event); ok {
			s.startSession(payload)
			s.goLive(from)
		}
	case "RESUMED":
		s.goLive(from)
	}
}

func decode[T any](s *shard, event *discordgo.Event) (*T, bool) {
	payload := new(T)
	if json.Unmarshal(event.RawData, payload) != nil {
		// The error is left out, as it can quote what someone typed.
		s.log.Warn("dropped an event that is not as Discord documents it", "event", event.Type)
		return nil, false
	}
	return payload, true
}

func (s *shard) submit(input chat.Input, wanted bool) {
	if wanted {
		s.handler.Submit(input)
	}
}

func (s *shard) botUser() chat.UserID {
	if self := s.self.Load(); self != nil {
		return *self
	}
	return ""
}

func (s *shard) startSession(session *ready) {
	s.self.Store(&session.User.ID)
	url, err := s.adapter.network.gatewayURL(session.ResumeURL)
	if err != nil {
		url = s.url
	}
	s.mu.Lock()
	s.resume = resumePoint{url: url, sessionID: session.SessionID}
	s.servers = make(map[chat.ServerID]time.Time, len(session.Guilds))
	s.mu.Unlock()
	for _, server := range session.Guilds {
		s.markServer(server)
	}
	if s.count == 1 && len(session.Guilds) == 0 {
		s.log.Info("the bot is on no server yet; open this link to add it", "link", s.app.inviteLink())
	}
}

func (s *shard) goLive(from *connection) {
	now := s.adapter.config.Now()
	s.mu.Lock()
	if s.current == from {
		s.live, s.since = true, now
	}
	s.mu.Unlock()
	s.log.Info("connected to the gateway")
}

func (s *shard) markServer(server guild) {
	var available time.Time
	if !server.Unavailable {
		available = s.adapter.config.Now()
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.servers[server.ID] = available
}

func (s *shard) loseServer(server guild, sequence int64) {
	if server.Unavailable {
		s.markServer(server)
		return
	}
	s.mu.Lock()
	delete(s.servers, server.ID)
	s.mu.Unlock()
	now := time.Now()
	// The event has no id of its own, and Discord does not send one twice.
	id := fmt.Sprintf("removed-%s-%d-%d", server.ID, now.Unix(), sequence)
	s.handler.Submit(chat.Input{Platform: name, ID: id, Time: now, Server: server.ID, Action: chat.Removed{}})
}
