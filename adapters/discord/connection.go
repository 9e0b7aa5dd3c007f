package discord

import (
	"context"
	"errors"
	"net"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

const (
	intents = discordgo.IntentGuilds | discordgo.IntentDirectMessages
	silent  = -1 // below every log level of discordgo, which prints tokens and whole events
)

var (
	errSessionInvalid = errors.New("the gateway did not accept the session")
	errOpenHung       = errors.New("the gateway did not finish its handshake")
	errSocketClosed   = errors.New("the gateway connection was closed")
)

// resumePoint is where a session can be taken up again. The zero value starts a new one.
type resumePoint struct {
	url       string
	sessionID string
	sequence  int64
}

// connection is one discordgo session on one socket, used once. It makes up
// for what discordgo does wrong by watching the socket underneath.
type connection struct {
	session   *discordgo.Session
	internals sessionInternals
	timing    timing
	// life ends, with the first cause given to end, when the connection is of no more use.
	life context.Context
	end  context.CancelCauseFunc
	// opened is set once Open has done its reading, and so no longer needs the session's lock.
	opened atomic.Bool
}

func (a *Adapter) newConnection(shard, count int, from resumePoint, onEvent func(*discordgo.Event)) *connection {
	session, _ := discordgo.New(a.rest.authorization) // it never fails
	c := &connection{session: session, internals: internalsOf(session), timing: a.timing}
	c.life, c.end = context.WithCancelCause(context.Background())
	*c.internals.gateway, *c.internals.sessionID, *c.internals.sequence = from.url, from.sessionID, from.sequence

	session.Token, session.Identify.Token = a.config.Token, a.config.Token // the gateway takes it bare
	session.Identify.Intents = intents
	session.Identify.Presence.Status = string(discordgo.StatusOnline)
	session.ShardID, session.ShardCount = shard, count
	session.LogLevel = silent
	session.SyncEvents = true
	session.StateEnabled, session.Compress, session.ShouldReconnectOnError = false, false, false
	session.Dialer = &websocket.Dialer{
		Proxy:          a.network.proxy,
		ReadBufferSize: 32 << 10,
		NetDial: func(network, address string) (net.Conn, error) {
			conn, err := a.network.dial(c.life, network, address)
			if err != nil {
				return nil, err
			}
			context.AfterFunc(c.life, func() { conn.Close() })
			return &socket{Conn: conn, owner: c}, nil
		},
	}
	session.AddHandler(func(*discordgo.Session, *discordgo.Connect) { c.opened.Store(true) })
	session.AddHandler(func(_ *discordgo.Session, event *discordgo.Event) { onEvent(event) })
	return c
}

// open connects under a watchdog: discordgo's Open waits for ever on a silent
// server, and deadlocks if told to reconnect. Its goroutine is then abandoned.
func (c *connection) open(ctx context.Context) {
	returned := make(chan struct{})
	go func() {
		defer close(returned)
		if err := c.session.Open(); err != nil {
			c.end(err)
		}
	}()
	select {
	case <-returned:
		return
	case <-time.After(c.timing.open):
		c.end(errOpenHung)
	case <-ctx.Done():
		c.end(ctx.Err())
	}
	select {
	case <-returned:
	case <-time.After(min(time.Second, c.timing.open)):
	}
}

// wait returns why the connection ended. If ctx ends first, it ends the session too.
func (c *connection) wait(ctx context.Context) error {
	select {
	case <-c.life.Done():
	case <-ctx.Done():
		if ws := c.detach(); ws != nil {
			// Saying goodbye shows the bot as offline at once. If that fails, it only takes longer.
			_ = ws.WriteControl(websocket.CloseMessage, websocket.FormatCloseMessage(websocket.CloseNormalClosure, ""), time.Now().Add(time.Second))
		}
		c.end(ctx.Err())
	}
	return context.Cause(c.life)
}

// stop ends discordgo's goroutines, and returns the number of the last event.
func (c *connection) stop() int64 {
	if c.opened.Load() {
		c.detach()
		c.session.Close()
	}
	return atomic.LoadInt64(c.internals.sequence)
}

// detach takes the websocket from the session. discordgo would otherwise
// close it with code 1000, which forfeits resuming, and sleep for a second.
func (c *connection) detach() *websocket.Conn {
	if !c.opened.Load() {
		return nil
	}
	c.session.Lock()
	defer c.session.Unlock()
	ws := *c.internals.websocket
	*c.internals.websocket = nil
	return ws
}
