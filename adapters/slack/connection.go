package slack

import (
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gorilla/websocket"
)

const (
	// longestQuiet is how long a socket may bring nothing. Slack pings well within it.
	longestQuiet = 30 * time.Second
	// pongTime is how long a socket has to answer a ping.
	pongTime = 2 * time.Second
	// writeTime bounds a write, and the wait for Slack's last frames after a goodbye.
	writeTime = 500 * time.Millisecond
	// ackBytes is the size from which Slack drops an ack.
	ackBytes = 20 << 10
)

var errSilentSocket = errors.New("a socket did not answer a ping")

// connection is one WebSocket. slack-go's own client hides it, and so cannot ping.
type connection struct {
	conn    *websocket.Conn
	writing sync.Mutex
	pongs   chan struct{}
	leaving atomic.Bool // set once goodbye is said
	ended   chan struct{}
}

func newConnection(conn *websocket.Conn) *connection {
	return &connection{conn: conn, pongs: make(chan struct{}, 1), ended: make(chan struct{})}
}

// read hands over each frame until the socket ends. A pong is seen only after the frames that came before it.
func (c *connection) read(take func(frame []byte)) error {
	defer close(c.ended)
	defer c.conn.Close()
	quiet := time.AfterFunc(longestQuiet, func() { c.conn.Close() })
	defer quiet.Stop()
	answerPing := c.conn.PingHandler()
	c.conn.SetPingHandler(func(data string) error {
		quiet.Reset(longestQuiet)
		return answerPing(data)
	})
	c.conn.SetPongHandler(func(string) error {
		select {
		case c.pongs <- struct{}{}:
		default:
		}
		return nil
	})
	for {
		_, frame, err := c.conn.ReadMessage()
		if err != nil {
			return err
		}
		quiet.Reset(longestQuiet)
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
	return c.conn.SetWriteDeadline(time.Now().Add(writeTime)) == nil && c.conn.WriteMessage(websocket.TextMessage, frame) == nil
}

// ping returns once all that Slack sent before the call has been read. It closes a socket that stays silent.
func (c *connection) ping() error {
	select {
	case <-c.pongs: // one that nobody asked for
	default:
	}
	silent := time.AfterFunc(pongTime, func() { c.conn.Close() })
	defer silent.Stop()
	_ = c.conn.WriteControl(websocket.PingMessage, nil, time.Now().Add(pongTime)) // no pong follows a failure
	select {
	case <-c.pongs:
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
	time.AfterFunc(writeTime, func() { c.conn.Close() })
	goodbye := websocket.FormatCloseMessage(websocket.CloseNormalClosure, "")
	_ = c.conn.WriteControl(websocket.CloseMessage, goodbye, time.Now().Add(writeTime)) // it closes either way
}
