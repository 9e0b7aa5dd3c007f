package slack

import (
	"context"
	"encoding/json"
	"net/http"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
	"golang.org/x/time/rate"

	"handplay/adapters/internal/timing"
)

// socketStagger parts the two sockets' ages, since Slack renews each at the same age.
const socketStagger = time.Second

// sockets is two Socket Mode connections side by side, so that one covers while Slack renews the other.
type sockets struct {
	*Adapter
	live [2]atomic.Pointer[connection]
	// dials spaces requests for a socket, against a server that drops each at once.
	dials *rate.Limiter
}

func newSockets(a *Adapter) *sockets {
	return &sockets{Adapter: a, dials: rate.NewLimiter(rate.Every(2*time.Second), 10)}
}

func (s *sockets) run(ctx context.Context) error {
	// The sockets outlast ctx, to carry the acks of inputs that the bot already has.
	socketCtx, hangUp := context.WithCancel(context.WithoutCancel(ctx))
	defer hangUp()
	group, socketCtx := errgroup.WithContext(socketCtx)
	for slot := range s.live {
		group.Go(func() error { return s.keep(socketCtx, slot) })
	}
	select {
	case <-ctx.Done():
	case <-socketCtx.Done():
	}
	s.intake.close()
	hangUp()
	return group.Wait()
}

// keep holds one socket open.
func (s *sockets) keep(ctx context.Context, slot int) error {
	if err := timing.Sleep(ctx, time.Duration(slot)*socketStagger); err != nil {
		return err
	}
	for ctx.Err() == nil {
		err := s.retry(ctx, appTokenFault, func() error { return s.serve(ctx, slot) })
		if err != nil {
			return err
		}
	}
	return ctx.Err()
}

// socketAddress asks Slack where to dial. The address is a secret.
func (a *Adapter) socketAddress(ctx context.Context) (string, error) {
	opened, err := call[struct{ URL string }](ctx, a.network, a.config.AppToken, connectionsOpen, nil)
	return opened.URL, confirmed(opened.URL, err)
}

func (s *sockets) dial(ctx context.Context) (*connection, error) {
	if err := s.dials.Wait(ctx); err != nil {
		return nil, err
	}
	address, err := s.socketAddress(ctx)
	if err != nil {
		return nil, err
	}
	origin := http.Header{"Origin": {"https://api.slack.com"}}
	conn, _, err := s.network.sockets.DialContext(ctx, address, origin) //nolint:bodyclose // the dialer has read it
	if err != nil {
		return nil, redact(connectionsOpen, err)
	}
	conn.SetReadLimit(maxEventBytes)
	return newConnection(conn), nil
}

// serve dials a socket and reads it to its end. It fails only if Slack never said hello.
func (s *sockets) serve(ctx context.Context, slot int) error {
	c, err := s.dial(ctx)
	if err != nil {
		return err
	}
	defer context.AfterFunc(ctx, c.leave)()
	s.live[slot].Store(c)
	defer s.live[slot].Store(nil)

	greeted := false
	err = c.read(func(data []byte) {
		// A field of another type is skipped, so the envelope is still acknowledged.
		var f frame
		_ = json.Unmarshal(data, &f)
		switch {
		case f.EnvelopeID != "":
			s.receive(decodeEnvelope(f.Type, f.Payload), &envelope{sockets: s, slot: slot, origin: c, id: f.EnvelopeID})
		case f.Type == "hello" && !greeted:
			greeted = true
			if s.uptime.join(s.config.Now()) {
				s.config.Log.Info("connected in Socket Mode")
			}
			s.config.Log.Debug("socket up", "socket", slot)
		case f.Type == "disconnect":
			c.leave()
		default:
			s.config.Log.Warn("ignored a frame that is no envelope", "bytes", len(data))
		}
	})
	if !greeted {
		return redact(connectionsOpen, err)
	}
	if !c.leaving.Load() {
		s.uptime.interrupt(s.config.Now())
		s.config.Log.Warn("a socket fell silent or was cut, so inputs may have been lost", "socket", slot)
	}
	s.uptime.leave()
	s.config.Log.Debug("socket down", "socket", slot)
	return nil
}

// ping asks every socket, since Slack gives an input to any one.
func (s *sockets) ping() error {
	var pings errgroup.Group
	for slot := range s.live {
		if c := s.live[slot].Load(); c != nil {
			pings.Go(func() error { return c.ping(s.config.PongTimeout) })
		}
	}
	return pings.Wait()
}

// frame is what travels on a socket, either way.
type frame struct {
	Type       string          `json:"type,omitempty"`
	EnvelopeID string          `json:"envelope_id"`
	Payload    json.RawMessage `json:"payload,omitempty"`
}

// envelope is the ackSender of an input that came over a socket.
type envelope struct {
	sockets *sockets
	slot    int
	origin  *connection
	id      string
}

func (e *envelope) intact() bool {
	return e.sockets.live[e.slot].Load() == e.origin && !e.origin.leaving.Load()
}

func (e *envelope) ack(body json.RawMessage) bool {
	data, err := json.Marshal(frame{EnvelopeID: e.id, Payload: body})
	if err != nil || len(data) >= ackBytes {
		return false
	}
	return e.sockets.live[e.slot].Load().send(data) || e.sockets.live[1-e.slot].Load().send(data)
}

// decline has nothing to send: Slack takes silence for failure.
func (e *envelope) decline() {}
