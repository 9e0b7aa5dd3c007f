package slacktest

import (
	"context"
	"encoding/json"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/gorilla/websocket"
)

const (
	maxSockets   = 10
	maxAckBytes  = 20_480
	pingEvery    = 5 * time.Second
	warningAhead = 10 * time.Second
)

// DisconnectReason is why Slack is about to close a socket.
type DisconnectReason string

// The reasons for a disconnect.
const (
	// Warning leaves the socket in use for 10 s, after which RefreshRequested follows.
	Warning          DisconnectReason = "warning"
	RefreshRequested DisconnectReason = "refresh_requested"
	LinkDisabled     DisconnectReason = "link_disabled"
)

// Socket is one Socket Mode connection.
type Socket struct {
	s      *Server
	conn   *websocket.Conn
	out    chan outgoing
	closed chan struct{}
	silent atomic.Bool
}

type outgoing struct {
	kind int // of WebSocket message
	data []byte
}

func (s *Server) openConnection(*request) (object, *refusal) {
	ticket := s.newID("ticket-")
	s.tickets[ticket] = true
	return object{"url": "ws" + strings.TrimPrefix(s.url, "http") + "/link/?ticket=" + ticket + "&app_id=" + AppID}, nil
}

func (s *Server) serveSocket(w http.ResponseWriter, r *http.Request) {
	ticket := r.URL.Query().Get("ticket")
	if !locked(s, func() bool { defer delete(s.tickets, ticket); return s.tickets[ticket] }) {
		http.Error(w, "invalid ticket", http.StatusUnauthorized)
		return
	}
	upgrader := websocket.Upgrader{CheckOrigin: func(*http.Request) bool { return true }}
	conn, err := upgrader.Upgrade(w, r, nil)
	if err != nil {
		return
	}
	defer conn.Close()
	k := &Socket{s: s, conn: conn, out: make(chan outgoing, 1<<14), closed: make(chan struct{})}
	if !locked(s, k.admit) {
		_ = conn.WriteMessage(websocket.TextMessage, disconnectFrame("too_many_websockets"))
		return
	}
	defer close(k.closed)
	defer k.Drop()
	conn.SetReadLimit(maxBody)
	conn.SetPingHandler(func(data string) error {
		pong := outgoing{websocket.PongMessage, []byte(data)}
		time.AfterFunc(s.opts.PongDelay, func() { k.enqueue(pong) }) // behind what was sent before
		return nil
	})
	for {
		_, frame, err := conn.ReadMessage()
		if err != nil {
			return
		}
		if !k.silent.Load() {
			s.receiveAck(frame)
		}
	}
}

func (k *Socket) admit() bool {
	s := k.s
	if s.ctx.Err() != nil {
		return false
	}
	if len(s.sockets) == maxSockets {
		s.note("socket", violate("too_many_websockets", ""))
		return false
	}
	s.sockets = append(s.sockets, k)
	k.queue(object{
		"type": "hello", "num_connections": len(s.sockets), "connection_info": object{"app_id": AppID},
		"debug_info": object{"host": "applink-fake", "build_number": 1, "approximate_connection_time": 18060},
	}.json())
	s.workers.Go(k.write)
	s.changed.fire()
	return true
}

func (k *Socket) write() {
	defer k.conn.Close()
	ping := time.NewTicker(pingEvery)
	defer ping.Stop()
	for err := error(nil); err == nil; {
		select {
		case frame := <-k.out:
			if frame.kind == websocket.CloseMessage {
				return
			}
			err = k.conn.WriteMessage(frame.kind, frame.data)
		case <-ping.C:
			k.enqueue(outgoing{websocket.PingMessage, []byte("Ping from applink-fake")})
		case <-k.closed:
			return
		case <-k.s.ctx.Done():
			return
		}
	}
}

func (k *Socket) queue(frame []byte) { k.enqueue(outgoing{websocket.TextMessage, frame}) }

// enqueue drops the frame when the app has long stopped reading, which then shows as a missing ack.
func (k *Socket) enqueue(frame outgoing) {
	if k.silent.Load() {
		return
	}
	select {
	case k.out <- frame:
	default:
	}
}

func (s *Server) sendEnvelope(d *Delivery) {
	if len(s.sockets) == 0 {
		d.fail(ErrNotConnected, false)
		return
	}
	s.turn++
	d.socket = s.sockets[s.turn%len(s.sockets)]
	d.socket.queue(d.envelope())
	if d.envelopeID == "" {
		d.settle(nil)
		return
	}
	d.timer = time.AfterFunc(s.opts.AckTimeout, func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		d.fail(ErrNoAck, slices.Contains(s.sockets, d.socket) && !d.socket.silent.Load())
	})
}

func (d *Delivery) envelope() []byte {
	if d.frame != nil {
		return d.frame
	}
	e := object{"envelope_id": d.envelopeID, "type": d.kind, "payload": json.RawMessage(d.payload), "accepts_response_payload": d.onAck != nil}
	if d.kind == eventEnvelope {
		e["retry_attempt"], e["retry_reason"] = d.attempt, ""
		if d.attempt > 0 {
			e["retry_reason"] = "timeout"
		}
	}
	return e.json()
}

// receiveAck takes an ack from any connection, not only the one that carried the envelope.
func (s *Server) receiveAck(frame []byte) {
	var ack struct {
		ID      string          `json:"envelope_id"`
		Payload json.RawMessage `json:"payload"`
	}
	err := json.Unmarshal(frame, &ack)
	if string(ack.Payload) == "null" {
		ack.Payload = nil
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	switch d := s.unacked[ack.ID]; {
	case err != nil || ack.ID == "":
		s.note(ViaAck, violate("invalid_ack", "a frame without an envelope_id"))
	case len(frame) >= maxAckBytes:
		s.note(ViaAck, violate("ack_too_large", ""))
	case d == nil: // repeated, or late and already noted
	case ack.Payload != nil && d.onAck == nil:
		s.note(ViaAck, violate("payload_not_accepted", d.kind))
		d.acknowledge(nil)
	default:
		d.acknowledge(ack.Payload)
	}
}

func disconnectFrame(reason DisconnectReason) []byte {
	return object{"type": "disconnect", "reason": reason, "debug_info": object{"host": "applink-fake"}}.json()
}

// Disconnect announces the end of the connection and, except for a Warning, then closes it.
func (k *Socket) Disconnect(reason DisconnectReason) {
	k.s.mu.Lock()
	defer k.s.mu.Unlock()
	k.queue(disconnectFrame(reason))
	if reason == Warning {
		time.AfterFunc(warningAhead, func() { k.Disconnect(RefreshRequested) })
		return
	}
	k.retire()
	k.enqueue(outgoing{kind: websocket.CloseMessage})
}

// Silence loses all that is sent from now on, either way, and closes nothing. Slack goes on
// choosing the socket for envelopes until the app closes it.
func (k *Socket) Silence() { k.silent.Store(true) }

// Drop cuts the connection with no notice.
func (k *Socket) Drop() {
	k.s.mu.Lock()
	defer k.s.mu.Unlock()
	k.retire()
	_ = k.conn.Close()
}

func (k *Socket) retire() {
	k.s.sockets = slices.DeleteFunc(k.s.sockets, func(other *Socket) bool { return other == k })
	k.s.changed.fire()
}

// Closed is closed once the connection has ended, from either side.
func (k *Socket) Closed() <-chan struct{} { return k.closed }

// Sockets lists the connections in use, oldest first. Envelopes go to each in turn.
func (s *Server) Sockets() []*Socket {
	return locked(s, func() []*Socket { return slices.Clone(s.sockets) })
}

// DropSockets cuts every connection with no notice.
func (s *Server) DropSockets() {
	for _, k := range s.Sockets() {
		k.Drop()
	}
}

// SilenceSockets silences every connection that is up. New ones work.
func (s *Server) SilenceSockets() {
	for _, k := range s.Sockets() {
		k.Silence()
	}
}

// WaitConnected waits until a socket is connected, other than those given.
func (s *Server) WaitConnected(ctx context.Context, besides ...*Socket) error {
	return s.Wait(ctx, func() bool {
		return slices.ContainsFunc(s.Sockets(), func(k *Socket) bool { return !slices.Contains(besides, k) })
	})
}
