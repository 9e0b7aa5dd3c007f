//go:debug x509usefallbackroots=1

package gateway

import (
	"context"
	"crypto/x509"
	"errors"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
	"go.uber.org/goleak"

	"handplay/adapters/loopback"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

var trustTestServers sync.Once

// peer is the gateway's end of one connection.
type peer struct {
	*websocket.Conn
	number  int64 // from 1
	request *http.Request
}

func (p peer) say(frame string) { _ = p.WriteMessage(websocket.TextMessage, []byte(frame)) }

// hear returns "" once the connection has ended.
func (p peer) hear() string {
	_, frame, _ := p.ReadMessage()
	return strings.TrimSpace(string(frame))
}

// greet says hello and returns the bot's answer.
func (p peer) greet(heartbeatMillis string) string {
	p.say(`{"op":10,"d":{"heartbeat_interval":` + heartbeatMillis + `}}`)
	return p.hear()
}

func (p peer) ready() {
	p.say(`{"op":0,"s":1,"t":"READY","d":{"session_id":"abc","resume_gateway_url":"wss://` + p.request.Host + `/resume"}}`)
}

// never is a heartbeat interval that no test reaches.
const never = "2000000000"

// scripted is a client whose gateway is behind TLS, as Discord's is, and plays a script on each connection.
type scripted struct {
	*Client
	events chan Event
	ended  chan error
}

func start(t *testing.T, adjust func(*Timing), script func(peer)) *scripted {
	var connections atomic.Int64
	server := httptest.NewTLSServer(http.HandlerFunc(func(response http.ResponseWriter, request *http.Request) {
		ws, err := new(websocket.Upgrader).Upgrade(response, request, nil)
		if err != nil {
			return
		}
		defer ws.Close()
		script(peer{ws, connections.Add(1), request})
		_, _ = io.Copy(io.Discard, ws.NetConn())
	}))
	t.Cleanup(server.Close)
	trustTestServers.Do(func() { x509.SetFallbackRoots(server.Client().Transport.(*http.Transport).TLSClientConfig.RootCAs) })
	info := &discordgo.GatewayBotResponse{URL: "wss://" + server.Listener.Addr().String(), Shards: 1}
	info.SessionStartLimit.Remaining = 1000
	s := &scripted{events: make(chan Event, 16), ended: make(chan error, 1), Client: New(Config{
		Token:      "token",
		GatewayBot: func(context.Context) (*discordgo.GatewayBotResponse, error) { return info, nil },
		Allow:      func(string) error { return nil },
		Dial:       loopback.DialContext, Now: time.Now, Log: slog.New(slog.DiscardHandler),
	})}
	s.Timing.IdentifyGap, s.Timing.Backoff = time.Millisecond, 4*time.Millisecond
	if adjust != nil {
		adjust(&s.Timing)
	}
	var running sync.WaitGroup
	running.Go(func() { s.ended <- s.Run(t.Context(), func(event Event) { s.events <- event }) })
	t.Cleanup(running.Wait)
	return s
}

func next[T any](t *testing.T, from <-chan T) T {
	t.Helper()
	select {
	case value := <-from:
		return value
	case <-time.After(30 * time.Second):
		t.Fatal("nothing came")
		panic("unreachable")
	}
}

func equal[T comparable](t *testing.T, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestIdentifyFollowsVersion10(t *testing.T) {
	heard := make(chan string, 1)
	start(t, nil, func(p peer) { heard <- p.request.URL.RawQuery + " " + p.greet(never) })
	equal(t, next(t, heard), `v=10&encoding=json {"op":2,"d":{"token":"token",`+
		`"properties":{"os":"`+runtime.GOOS+`","browser":"Handplay","device":"Handplay"},"shard":[0,1],"intents":4097}}`)
}

func TestASpoiltHandshakeIsTriedAgainOnANewConnection(t *testing.T) {
	t.Parallel()
	s := start(t, func(timing *Timing) { timing.Open = 500 * time.Millisecond }, func(p peer) {
		switch p.number {
		case 1: // silent
		case 2:
			p.say(`{"op":7}`)
		case 3:
			p.say(`{"op":10,"d":{}}`)
		case 4:
			p.say(`<html>`)
		case 5:
			p.greet(never)
			p.say(`{"op":9,"d":false}`)
			equal(t, p.hear(), "") // and not a second identify
		default:
			p.greet(never)
			p.ready()
		}
	})
	equal(t, next(t, s.events).Type, "READY")
}

func TestAnUnansweredHeartbeatLeadsToAResume(t *testing.T) {
	resumed := make(chan string, 1)
	s := start(t, func(timing *Timing) { timing.Heartbeat = 200 * time.Millisecond }, func(p peer) {
		if handshake := p.greet(never); p.number > 1 {
			resumed <- p.request.URL.String() + " " + handshake
			_ = p.WriteMessage(websocket.CloseMessage, websocket.FormatCloseMessage(4004, ""))
			return
		}
		p.ready()
		p.say(`{"op":0,"s":2,"t":"GUILD_CREATE","d":{"id":["not an id"]}}`)
	})
	next(t, s.events)
	next(t, s.events)
	equal(t, errors.Is(s.CatchUp(t.Context(), ""), errSilent), true)
	equal(t, next(t, resumed), `/resume?v=10&encoding=json {"op":6,"d":{"token":"token","session_id":"abc","seq":2}}`)
	equal(t, errors.Is(next(t, s.ended), ErrBadToken), true)
}

func TestHeartbeatsKeepAnIdleConnection(t *testing.T) {
	beats := make(chan string, 3)
	start(t, nil, func(p peer) {
		p.greet("20")
		p.ready()
		for range cap(beats) {
			beats <- p.hear()
			p.say(`{"op":11}`)
		}
	})
	next(t, beats) // it may have left before READY came
	equal(t, next(t, beats), `{"op":1,"d":1}`)
	equal(t, next(t, beats), `{"op":1,"d":1}`)
}

func TestAnEarlierHeartbeatProvesNothing(t *testing.T) {
	peers := make(chan peer)
	over := make(chan struct{})
	defer close(over)
	s := start(t, nil, func(p peer) {
		p.greet(never)
		p.ready()
		p.say(`{"op":1}`)
		equal(t, p.hear(), `{"op":1,"d":1}`)
		peers <- p
		<-over
	})
	next(t, s.events)
	p := next(t, peers)
	caughtUp := make(chan error, 1)
	go func() { caughtUp <- s.CatchUp(t.Context(), "") }()
	p.say(`{"op":11}`)
	equal(t, p.hear(), `{"op":1,"d":1}`)
	equal(t, len(caughtUp), 0)

	p.say(`{"op":0,"s":2,"t":"MESSAGE_CREATE","d":{}}`)
	p.say(`{"op":11}`)
	equal(t, next(t, caughtUp), nil)
	equal(t, len(s.events), 1)
}

func TestASessionWhoseOwnAddressIsDeadIsResumedAtTheMainOne(t *testing.T) {
	resumed := make(chan string, 1)
	start(t, nil, func(p peer) {
		switch {
		case p.number == 1:
			p.greet(never)
			p.ready()
			p.Close()
		case p.request.URL.Path == "/resume":
			p.Close()
		default:
			resumed <- p.greet(never)
		}
	})
	equal(t, next(t, resumed), `{"op":6,"d":{"token":"token","session_id":"abc","seq":1}}`)
}
