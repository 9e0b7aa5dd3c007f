package discordtest

import (
	"encoding/json"
	"errors"
	"net"
	"net/http"
	"slices"
	"time"

	"github.com/gorilla/websocket"
)

// socket is one gateway connection. Frames queue, so that a slow bot never holds the lock.
type socket struct {
	conn      *websocket.Conn
	version   string
	session   *session
	queue     [][]byte
	closeCode int
	wake      chan struct{}
	sent      window
}

func (k *socket) send(frame []byte) {
	if k.closeCode == 0 {
		k.queue = append(k.queue, frame)
	}
	k.nudge()
}

func (k *socket) nudge() {
	select {
	case k.wake <- struct{}{}:
	default:
	}
}

// detach leaves the session to be resumed.
func (k *socket) detach() {
	if k.session != nil {
		k.session.socket, k.session = nil, nil
	}
}

func (s *Server) closeSocket(k *socket, code int) {
	if code == 1000 || code == 1001 || code == 4004 || code == 4007 || code >= 4009 {
		s.endSession(k.session)
	}
	k.detach()
	if k.closeCode == 0 {
		k.closeCode = code
	}
	k.nudge()
}

func (s *Server) refuseSocket(k *socket, r *refusal) {
	s.note(RouteSocket, r)
	s.closeSocket(k, r.code)
}

func (s *Server) serveSocket(w http.ResponseWriter, r *http.Request) {
	if s.refusesSockets() {
		w.WriteHeader(http.StatusServiceUnavailable)
		return
	}
	conn, err := new(websocket.Upgrader).Upgrade(w, r, nil)
	if err != nil {
		return
	}
	defer conn.Close()
	k := &socket{conn: conn, version: r.URL.Query().Get("v"), wake: make(chan struct{}, 1)}
	s.mu.Lock()
	select {
	case <-s.closed:
		s.mu.Unlock()
		return
	default:
	}
	s.sockets[k] = struct{}{}
	done := make(chan struct{})
	defer close(done)
	s.pumps.Go(func() { s.write(k, done) })
	s.greet(k)
	if k.version != "9" && k.version != "10" {
		s.refuseSocket(k, violation(0, 4012, "Invalid API version"))
	}
	s.unlock()

	for err == nil {
		var frame []byte
		_, frame, err = conn.ReadMessage()
		s.mu.Lock()
		if err != nil {
			s.hangUp(k, err)
		} else if k.closeCode == 0 {
			s.receive(k, frame)
		}
		s.unlock()
	}
}

func (s *Server) hangUp(k *socket, err error) {
	if closed, ok := errors.AsType[*websocket.CloseError](err); ok && (closed.Code == 1000 || closed.Code == 1001) {
		s.endSession(k.session)
	}
	k.detach()
	delete(s.sockets, k)
}

func (s *Server) write(k *socket, done <-chan struct{}) {
	for {
		select {
		case <-done:
			return
		case <-k.wake:
		}
		s.mu.Lock()
		if s.silent {
			s.mu.Unlock()
			continue
		}
		frames, code := k.queue, k.closeCode
		k.queue = nil
		s.mu.Unlock()
		for _, frame := range frames {
			if k.conn.WriteMessage(websocket.TextMessage, frame) != nil {
				return
			}
		}
		if code != 0 {
			// The reader stays for the bot's own close frame, so that ours is not lost in a reset.
			_ = k.conn.WriteMessage(websocket.CloseMessage, websocket.FormatCloseMessage(code, ""))
			_ = k.conn.NetConn().(*net.TCPConn).CloseWrite()
			return
		}
	}
}

func (s *Server) receive(k *socket, frame []byte) {
	var packet struct {
		Op   int             `json:"op"`
		Data json.RawMessage `json:"d"`
	}
	if now := time.Now(); now.After(k.sent.ends) {
		k.sent = window{ends: now.Add(time.Minute)}
	}
	k.sent.used++
	var refused *refusal
	switch {
	case len(frame) > 4096 || json.Unmarshal(frame, &packet) != nil:
		refused = decodeError
	case k.sent.used > 120 && !s.options.NoRateLimits:
		refused = violation(0, 4008, "Rate limited")
	case packet.Op == 1:
		s.stats.Heartbeats++
		k.send([]byte(`{"op":11,"d":null,"s":null,"t":null}`))
	case (packet.Op == 2 || packet.Op == 6) && k.session != nil:
		refused = violation(0, 4005, "Already authenticated")
	case packet.Op == 2:
		refused = s.identify(k, packet.Data)
	case packet.Op == 6:
		refused = s.resume(k, packet.Data)
	case !slices.Contains([]int{3, 4, 8, 31}, packet.Op):
		refused = violation(0, 4001, "Unknown opcode")
	case k.session == nil:
		refused = violation(0, 4003, "Not authenticated")
	}
	if refused != nil {
		s.refuseSocket(k, refused)
	}
}
