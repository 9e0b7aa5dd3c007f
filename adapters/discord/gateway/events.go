package gateway

import (
	"log/slog"
	"runtime/debug"
	"time"

	"github.com/goccy/go-json"

	"handplay/bot/chat"
)

type guild struct {
	ID          chat.ServerID `json:"id"`
	Unavailable bool          `json:"unavailable"`
}

type ready struct {
	SessionID string  `json:"session_id"`
	ResumeURL string  `json:"resume_gateway_url"`
	Guilds    []guild `json:"guilds"`
}

// Decode reads an event's data. It logs, and reports false, when that is not as documented.
// A press carries its whole message, which go-json reads ten times as fast as encoding/json.
func Decode[T any](event Event, log *slog.Logger) (*T, bool) {
	payload := new(T)
	if json.Unmarshal(event.Data, payload) != nil {
		// The error is left out, as it can quote what someone typed.
		log.Warn("dropped an event that is not as Discord documents it", "event", event.Type)
		return nil, false
	}
	return payload, true
}

// dispatch notes what an event says about the connection, and hands it over.
func (s *shard) dispatch(from *connection, event Event) {
	defer func() {
		// The panic's value is left out, as it could quote the event.
		if recover() != nil {
			s.log.Error("panic while reading an event", "event", event.Type, "stack", string(debug.Stack()))
		}
	}()
	s.session.sequence = event.Sequence
	switch event.Type {
	case "READY":
		if payload, ok := Decode[ready](event, s.log); ok {
			s.startSession(payload)
			s.markConnected(from)
		}
	case "RESUMED":
		s.markConnected(from)
	case "GUILD_CREATE", "GUILD_DELETE":
		if server, ok := Decode[guild](event, s.log); ok {
			deleted := event.Type == "GUILD_DELETE"
			event.NewServer = !s.markServer(*server, deleted) && !deleted && !server.Unavailable
		}
	}
	s.handle(event)
}

func (s *shard) startSession(started *ready) {
	s.session.id = started.SessionID
	if address, err := s.address(started.ResumeURL); err == nil {
		s.session.url = address
	}
	s.mu.Lock()
	clear(s.servers)
	s.mu.Unlock()
	for _, server := range started.Guilds {
		s.markServer(server, false)
	}
}

// markServer notes whether a server is available, and reports whether the session already knew of it.
func (s *shard) markServer(server guild, deleted bool) (known bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	_, known = s.servers[server.ID]
	switch {
	case server.Unavailable:
		s.servers[server.ID] = time.Time{}
	case deleted:
		delete(s.servers, server.ID)
	default:
		s.servers[server.ID] = s.config.Now()
	}
	return known
}
