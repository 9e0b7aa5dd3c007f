package discordtest

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
)

type intents int

const (
	intentGuilds         intents = 1 << 0
	intentGuildMessages  intents = 1 << 9
	intentDirectMessages intents = 1 << 12

	privilegedIntents intents = 1<<1 | 1<<8 | 1<<15
	knownIntents      intents = 1<<17 - 1 | 1<<20 | 1<<21 | 1<<24 | 1<<25
)

// replayLength is how many events a session keeps for a resume.
const replayLength = 4096

var (
	decodeError          = violation(0, 4002, "Decode error")
	authenticationFailed = scenario(0, 4004, "Authentication failed")
)

type shard struct{ id, count int }

type session struct {
	id       string
	shard    shard
	intents  intents
	sequence int
	replay   [][]byte
	socket   *socket
}

func (n *session) emit(name string, data []byte) {
	n.sequence++
	frame := fmt.Appendf(make([]byte, 0, len(data)+64), `{"op":0,"t":"%s","s":%d,"d":`, name, n.sequence)
	frame = append(append(frame, data...), '}')
	if n.replay = append(n.replay, frame); len(n.replay) > replayLength {
		n.replay = n.replay[1:]
	}
	if n.socket != nil {
		n.socket.send(frame)
	}
}

// dispatch sends an event to g's shard, and reports whether a connected session got it. The
// event is built only if some session wants it.
func (s *Server) dispatch(g *Guild, needed intents, name string, build func() []byte) (delivered bool) {
	if g != nil && g.removed && name != "GUILD_DELETE" && name != "INTERACTION_CREATE" {
		return false
	}
	var data []byte
	for _, n := range s.sessions {
		if n.intents&needed != needed || g.Shard(n.shard.count) != n.shard.id {
			continue
		}
		if data == nil {
			data = build()
		}
		n.emit(name, data)
		delivered = delivered || n.socket != nil
	}
	return delivered
}

func (s *Server) endSession(ended *session) {
	s.sessions = slices.DeleteFunc(s.sessions, func(n *session) bool { return n == ended })
}

func (s *Server) identify(k *socket, data []byte) *refusal {
	hello := struct {
		Token      string
		Intents    *intents
		Shard      *[2]int
		Properties map[string]json.RawMessage
	}{}
	if json.Unmarshal(data, &hello) != nil || hello.Properties == nil {
		return decodeError
	}
	part := shard{0, 1}
	if hello.Shard != nil {
		part = shard{hello.Shard[0], hello.Shard[1]}
	}
	switch {
	case !s.accepts(strings.TrimPrefix(hello.Token, "Bot ")):
		return authenticationFailed
	case hello.Intents == nil || *hello.Intents&^knownIntents != 0:
		return violation(0, 4013, "Invalid intent(s)")
	case *hello.Intents&privilegedIntents != 0:
		return violation(0, 4014, "Disallowed intent(s)")
	case part.id < 0 || part.id >= part.count:
		return violation(0, 4010, "Invalid shard")
	}
	guilds := slices.DeleteFunc(slices.Clone(s.guilds), func(g *Guild) bool { return g.removed || g.Shard(part.count) != part.id })
	if len(guilds) > s.options.GuildsPerShard {
		return scenario(0, 4011, "Sharding required")
	}
	if s.stats.Identifies++; s.stats.Identifies > s.options.SessionStarts {
		s.tokenReset = true
		for other := range s.sockets {
			s.closeSocket(other, authenticationFailed.code)
		}
		return violation(0, authenticationFailed.code, "The session start limit is spent, and the token reset")
	}
	key := bucket{RouteSocket, strconv.Itoa(part.id % s.options.MaxConcurrency)}
	if left, _ := s.spend(key, rateLimit{1, 5 * time.Second}); left < 0 && !s.options.NoRateLimits {
		s.note(RouteSocket, scenario(0, 0, "Identified within 5 seconds of the last time"))
		s.invalidate(k, false)
		return nil
	}
	s.open(k, &session{id: fmt.Sprintf("%032x", uint64(s.nextID())), shard: part, intents: *hello.Intents, socket: k}, guilds)
	return nil
}

func (s *Server) open(k *socket, n *session, guilds []*Guild) {
	// Sessions that the bot walked away from would otherwise gather events for ever.
	s.sessions = slices.DeleteFunc(s.sessions, func(old *session) bool { return old.socket == nil && old.shard == n.shard })
	s.sessions, k.session = append(s.sessions, n), n
	var stubs [][]byte
	for _, g := range guilds {
		stubs = append(stubs, g.unavailableJSON())
	}
	n.emit("READY", fmt.Appendf(nil, `{"v":%s,"user":%s,"guilds":[%s],"private_channels":[],"session_id":%q,`+
		`"resume_gateway_url":%q,"shard":[%d,%d],"application":{"id":"%d","flags":0}}`,
		k.version, s.bot.wire, joinJSON(stubs), n.id, s.socketURL(), n.shard.id, n.shard.count, s.bot.ID))
	for _, g := range guilds {
		if n.intents&intentGuilds != 0 && !g.unavailable {
			n.emit("GUILD_CREATE", g.wire())
		}
	}
}

func (s *Server) resume(k *socket, data []byte) *refusal {
	var from struct {
		Token     string `json:"token"`
		SessionID string `json:"session_id"`
		Sequence  int    `json:"seq"`
	}
	if json.Unmarshal(data, &from) != nil {
		return decodeError
	}
	if !s.accepts(strings.TrimPrefix(from.Token, "Bot ")) {
		return authenticationFailed
	}
	at := slices.IndexFunc(s.sessions, func(n *session) bool {
		return n.id == from.SessionID && n.sequence-from.Sequence <= len(n.replay)
	})
	if at < 0 {
		s.invalidate(k, false)
		return nil
	}
	n := s.sessions[at]
	if n.socket != nil {
		s.closeSocket(n.socket, 4000)
	}
	n.socket, k.session = k, n
	missed := n.sequence - from.Sequence
	if missed < 0 {
		return violation(0, 4007, "Invalid seq")
	}
	s.stats.Resumes++
	for _, frame := range n.replay[len(n.replay)-missed:] {
		k.send(frame)
	}
	n.emit("RESUMED", []byte("{}"))
	return nil
}
