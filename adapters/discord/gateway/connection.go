package gateway

import (
	"bytes"
	"context"
	"errors"
	"net"
	"sync"
	"sync/atomic"
	"time"

	"github.com/goccy/go-json"
	"github.com/gorilla/websocket"
)

var (
	errSessionInvalid = errors.New("the gateway did not accept the session")
	errAskedToResume  = errors.New("the gateway asked for a new connection")
	errNoHello        = errors.New("the gateway did not begin with a valid Hello")
)

// keptBytes bounds the buffer that is kept between frames, as a large server's can take megabytes.
const keptBytes = 64 << 10

// connection is one socket, used once.
type connection struct {
	timing Timing
	ws     *websocket.Conn
	// received and data are the reader's buffers for one frame after another.
	received bytes.Buffer
	data     []byte
	// life ends, with the first cause given to end, when the connection is of no more use.
	life context.Context
	end  context.CancelCauseFunc

	sequence atomic.Int64
	lastRead atomic.Pointer[time.Time]
	// wanted asks for a heartbeat ahead of its time, and acked tells of an answer to one.
	wanted, acked chan struct{}

	mu sync.Mutex
	// nextBeat is closed when the next heartbeat to be sent has been answered.
	nextBeat chan struct{}
}

func newConnection(ctx context.Context, timing Timing, sequence int64) *connection {
	c := &connection{timing: timing, wanted: make(chan struct{}, 1), acked: make(chan struct{}, 1), nextBeat: make(chan struct{})}
	c.life, c.end = context.WithCancelCause(ctx)
	c.sequence.Store(sequence)
	return c
}

// run returns why the connection ended. If that is because ctx did, it ends the session too.
func (c *connection) run(ctx context.Context, config Config, url string, handshake outgoing, handle func(Event)) error {
	if err := c.dial(config, url); err != nil {
		c.end(err)
		return context.Cause(c.life)
	}
	var helpers sync.WaitGroup
	helpers.Go(func() {
		<-c.life.Done()
		if ctx.Err() != nil {
			// Saying goodbye shows the bot as offline at once, and forfeits resuming. If it fails, that only takes longer.
			goodbye := websocket.FormatCloseMessage(websocket.CloseNormalClosure, "")
			_ = c.ws.WriteControl(websocket.CloseMessage, goodbye, time.Now().Add(time.Second))
		}
		c.ws.Close()
	})
	interval, err := c.greet(handshake)
	if err == nil {
		helpers.Go(func() { c.end(c.sendHeartbeats(interval)) })
		err = c.listen(handle)
	}
	c.end(err)
	helpers.Wait()
	return context.Cause(c.life)
}

func (c *connection) dial(config Config, url string) (err error) {
	// The dialer's handshake does not end with its context, so the socket is closed under it.
	dialed := func() bool { return true }
	dialer := websocket.Dialer{
		Proxy:          config.Proxy,
		ReadBufferSize: 32 << 10,
		NetDial: func(network, address string) (net.Conn, error) {
			conn, err := config.Dial(c.life, network, address)
			if err == nil {
				dialed = context.AfterFunc(c.life, func() { conn.Close() })
			}
			return conn, err
		},
	}
	c.ws, _, err = dialer.Dial(url, nil) //nolint:bodyclose // the library owns the response
	dialed()
	return err
}

// greet answers Hello, and returns the time between heartbeats.
func (c *connection) greet(handshake outgoing) (time.Duration, error) {
	first, err := c.read()
	if err != nil {
		return 0, err
	}
	var said hello
	if first.Op != opHello || json.Unmarshal(first.Data, &said) != nil || said.HeartbeatMillis <= 0 {
		return 0, errNoHello
	}
	return time.Duration(said.HeartbeatMillis) * time.Millisecond, c.write(handshake)
}

// listen handles each frame before it reads the next, which is what makes an ack a proof.
func (c *connection) listen(handle func(Event)) error {
	for {
		frame, err := c.read()
		if err != nil {
			return err
		}
		switch frame.Op {
		case opDispatch:
			c.sequence.Store(frame.Sequence)
			handle(Event{Type: frame.Type, Sequence: frame.Sequence, Data: frame.Data})
		case opHeartbeat:
			signal(c.wanted)
		case opHeartbeatAck:
			signal(c.acked)
		case opReconnect:
			return errAskedToResume
		case opInvalidSession:
			if resumable := string(frame.Data) == "true"; resumable {
				return errAskedToResume
			}
			return errSessionInvalid
		default:
		}
	}
}

func (c *connection) read() (frame incoming, err error) {
	if c.received.Reset(); c.received.Cap() > keptBytes {
		c.received, c.data = bytes.Buffer{}, nil
	}
	_, reader, err := c.ws.NextReader()
	if err != nil {
		return frame, err
	}
	if _, err = c.received.ReadFrom(reader); err != nil {
		return frame, err
	}
	c.lastRead.Store(new(time.Now()))
	frame.Data = c.data[:0]
	if json.Unmarshal(c.received.Bytes(), &frame) != nil {
		// The error is left out, as it can quote what someone typed.
		return frame, errors.New("the gateway sent a frame that is not as Discord documents it")
	}
	c.data = frame.Data
	return frame, nil
}

func (c *connection) write(frame outgoing) error {
	_ = c.ws.SetWriteDeadline(time.Now().Add(c.timing.Heartbeat)) // it never fails
	return c.ws.WriteJSON(frame)
}
