package discord

import (
	"net"
	"sync"
	"time"

	"github.com/gorilla/websocket"
)

// longestHeartbeat is above a heartbeat's size on the wire, with TLS, and below an identify's.
const longestHeartbeat = 160

// socket is the connection's TCP stream.
type socket struct {
	net.Conn
	owner *connection
	// greeted is set by the first write after the websocket handshake: the identify or resume.
	greeted bool

	mu       sync.Mutex
	awaiting bool
}

// Write stops a second identify. discordgo sends one at once whenever a session
// is refused, without limit, and a thousand in a day get the token revoked.
func (s *socket) Write(data []byte) (int, error) {
	switch {
	case !s.greeted:
		if ws := *s.owner.internals.websocket; ws != nil {
			s.greeted = true
			s.watch(ws)
		}
	case len(data) > longestHeartbeat:
		s.owner.end(errSessionInvalid)
		return 0, errSessionInvalid
	default:
		s.await(true)
	}
	return s.Conn.Write(data)
}

// watch picks up the close code, which discordgo drops.
func (s *socket) watch(ws *websocket.Conn) {
	ws.SetCloseHandler(func(code int, _ string) error {
		s.lose(&websocket.CloseError{Code: code})
		return nil
	})
	pong := ws.PingHandler()
	ws.SetPingHandler(func(data string) error {
		defer s.await(false) // nothing answers a pong
		return pong(data)
	})
}

// await starts or ends the wait for an answer to a heartbeat. discordgo alone
// would take over three minutes to notice a dead connection.
func (s *socket) await(awaiting bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.awaiting == awaiting {
		return
	}
	s.awaiting = awaiting
	var deadline time.Time
	if awaiting {
		deadline = time.Now().Add(s.owner.timing.heartbeat)
	}
	_ = s.SetReadDeadline(deadline) // on a closed socket the next read fails anyway
}

func (s *socket) Read(data []byte) (int, error) {
	count, err := s.Conn.Read(data)
	if err != nil {
		s.lose(err)
	} else {
		s.await(false)
	}
	return count, err
}

func (s *socket) lose(cause error) {
	s.owner.end(cause)
	s.owner.detach()
}

// Close is called by discordgo when Discord asks it to reconnect, or when Open fails, which gives its own cause.
func (s *socket) Close() error {
	if s.owner.opened.Load() {
		s.owner.end(errSocketClosed)
	}
	return s.Conn.Close()
}
