package discordtest

import (
	"context"
	"fmt"
	"slices"

	"github.com/gorilla/websocket"
)

const reconnectFrame = `{"op":7,"d":null,"s":null,"t":null}`

// Greeting is what a new gateway connection gets in place of Hello.
type Greeting int

// The greetings.
const (
	Silence         Greeting = iota + 1
	ReconnectAtOnce          // op 7
)

// GreetNextSocket spoils the start of one more coming connection.
func (s *Server) GreetNextSocket(greeting Greeting) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.greetings = append(s.greetings, greeting)
}

func (s *Server) greet(k *socket) {
	if len(s.greetings) == 0 {
		k.send(fmt.Appendf(nil, `{"op":10,"d":{"heartbeat_interval":%d},"s":null,"t":null}`, s.options.HeartbeatInterval.Milliseconds()))
		return
	}
	if s.greetings[0] == ReconnectAtOnce {
		k.send([]byte(reconnectFrame))
	}
	s.greetings = s.greetings[1:]
}

func (s *Server) eachSocket(do func(*socket)) {
	s.mu.Lock()
	defer s.unlock()
	for k := range s.sockets {
		do(k)
	}
}

// DropSockets cuts every gateway connection with no close frame. Sessions can be resumed.
func (s *Server) DropSockets() {
	s.eachSocket(func(k *socket) {
		k.detach()
		k.closeCode = websocket.CloseAbnormalClosure
		k.conn.Close()
	})
}

// SetGatewayDown cuts every gateway connection and refuses new ones, or accepts them again.
// Sessions can be resumed, and REST still works.
func (s *Server) SetGatewayDown(down bool) {
	s.mu.Lock()
	s.gatewayDown = down
	s.mu.Unlock()
	if down {
		s.DropSockets()
	}
}

func (s *Server) refusesSockets() bool {
	s.mu.Lock()
	defer s.unlock()
	if s.gatewayDown {
		s.stats.RefusedSockets++
	}
	return s.gatewayDown
}

// SetSilent makes the gateway send nothing, on any connection, without closing one; REST still
// works. What was held back arrives, in order, when the silence ends or the session is resumed.
func (s *Server) SetSilent(silent bool) {
	s.mu.Lock()
	s.silent = silent
	s.mu.Unlock()
	s.eachSocket((*socket).nudge)
}

// CloseSockets closes every gateway connection with a code. 1000, 1001, 4004, 4007 and those from
// 4009 end the sessions too.
func (s *Server) CloseSockets(code int) {
	s.eachSocket(func(k *socket) { s.closeSocket(k, code) })
}

// RequestReconnect sends op 7. Later events wait for the resume.
func (s *Server) RequestReconnect() {
	s.eachSocket(func(k *socket) {
		k.detach()
		k.send([]byte(reconnectFrame))
	})
}

// InvalidateSessions sends op 9.
func (s *Server) InvalidateSessions(resumable bool) {
	s.eachSocket(func(k *socket) { s.invalidate(k, resumable) })
}

func (s *Server) invalidate(k *socket, resumable bool) {
	if !resumable {
		s.endSession(k.session)
	}
	k.detach()
	k.send(fmt.Appendf(nil, `{"op":9,"d":%t,"s":null,"t":null}`, resumable))
}

// Sessions is the number of gateway sessions that are connected now.
func (s *Server) Sessions() int { return len(s.connected()) }

// WaitReady returns once every shard has a connected session, by identify or by resume. After a
// bot is killed, wait for Sessions to be 0 before starting the next.
func (s *Server) WaitReady(ctx context.Context) error {
	return s.WaitUntil(ctx, func() bool {
		shards := s.connected()
		for _, candidate := range shards {
			covered := true
			for id := range candidate.count {
				covered = covered && slices.Contains(shards, shard{id, candidate.count})
			}
			if covered {
				return true
			}
		}
		return false
	})
}

func (s *Server) connected() (shards []shard) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, session := range s.sessions {
		if session.socket != nil {
			shards = append(shards, session.shard)
		}
	}
	return shards
}
