package slack

import (
	"errors"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gorilla/websocket"
)

const (
	// idleTimeout is how long a socket may bring nothing. Slack pings well within it.
	idleTimeout = 30 * time.Second
	// writeTimeout bounds a write, and the wait for Slack's last frames after a goodbye.
	writeTimeout = 500 * time.Millisecond
	// ackBytes is the size from which Slack drops an ack.
	ackBytes = 20 << 10
)

var errSilentSocket = errors.New("a socket did not answer a ping")

// connection is one WebSocket. slack-go's socketmode client is not used: it hides its connection, and so cannot
// ping. It also never acks an envelope that it cannot decode, and closes a socket before it opens the next.
type connection struct {
	conn    *websocket.Conn
	writing sync.Mutex
	leaving atomic.Bool // set once goodbye is said
	ended   chan struct{}

	mu     sync.Mutex
	pinged uint64
	pongs  map[uint64]chan struct{} // by the number of each ping that awaits one
}

func newConnection(conn *websocket.Conn) *connection {
	return &connection{conn: conn, pongs: map[uint64]chan struct{}{}, ended: make(chan struct{})}
}

// read hands over each frame until the socket ends. A pong is seen only after the frames that came before it.
func (c *connection) read(take func(frame []byte)) error {
	defer close(c.ended)
	defer c.conn.Close()
	quiet := time.AfterFunc(idleTimeout, func() { c.conn.Close() })
	defer quiet.Stop()
	answerPing := c.conn.PingHandler()
	c.conn.SetPingHandler(func(data string) error {
		quiet.Reset(idleTimeout)
		return answerPing(data)
	})
	c.conn.SetPongHandler(c.takePong)
	for {
		_, frame, err := c.conn.ReadMessage()
		if err != nil {
			return err
		}
		quiet.Reset(idleTimeout)
		take(frame)
	}
}

// send reports whether the frame was written. A nil connection is down.
func (c *connection) send(frame []byte) bool {
	if c == nil {
		return false
	}
	c.writing.Lock()
	defer c.writing.Unlock()
	return c.conn.SetWriteDeadline(time.Now().Add(writeTimeout)) == nil && c.conn.WriteMessage(websocket.TextMessage, frame) == nil
}

// takePong answers the ping whose number it echoes, and any earlier one: a peer may skip to the latest.
func (c *connection) takePong(data string) error {
	echoed, _ := strconv.ParseUint(data, 10, 64) // a pong that nobody asked for answers none
	c.mu.Lock()
	defer c.mu.Unlock()
	for number, pong := range c.pongs {
		if number <= echoed {
			close(pong)
			delete(c.pongs, number)
		}
	}
	return nil
}

// ping returns once all that Slack sent before the call has been read. It closes a socket that stays silent. Pings may overlap.
func (c *connection) ping(timeout time.Duration) error {
	pong := make(chan struct{})
	c.mu.Lock()
	c.pinged++
	c.pongs[c.pinged] = pong
	data := strconv.AppendUint(nil, c.pinged, 10)
	c.mu.Unlock()

	silent := time.AfterFunc(timeout, func() { c.conn.Close() })
	defer silent.Stop()
	_ = c.conn.WriteControl(websocket.PingMessage, data, time.Now().Add(timeout)) // no pong follows a failure
	select {
	case <-pong:
		return nil
	case <-c.ended:
		if c.leaving.Load() {
			return nil
		}
		return errSilentSocket
	}
}

// leave says goodbye, and goes on reading what Slack sent before it heard that.
func (c *connection) leave() {
	c.leaving.Store(true)
	time.AfterFunc(writeTimeout, func() { c.conn.Close() })
	goodbye := websocket.FormatCloseMessage(websocket.CloseNormalClosure, "")
	_ = c.conn.WriteControl(websocket.CloseMessage, goodbye, time.Now().Add(writeTimeout)) // it closes either way
}
