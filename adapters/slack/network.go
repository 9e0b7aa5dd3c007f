package slack

import (
	"context"
	"errors"
	"net"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/gorilla/websocket"

	"handplay/adapters/loopback"
	"handplay/bot/chat"
)

// requestTimeout bounds every request, whoever makes it.
const requestTimeout = 30 * time.Second

var (
	errForeignHost = errors.New("the address is neither Slack's nor that of slack.api_url")
	errNotLoopback = errors.New("slack.api_url is a loopback address, so no other is dialled")
)

type dialFunc = func(ctx context.Context, network, address string) (net.Conn, error)

// network is the one way out, so that no address in a payload can lead a request elsewhere.
type network struct {
	api       *url.URL
	clock     *chat.Clock
	transport *http.Transport
	client    *http.Client
	sockets   *websocket.Dialer
}

func newNetwork(api *url.URL, dial dialFunc, clock *chat.Clock) *network {
	var proxy func(*http.Request) (*url.URL, error)
	if dial == nil {
		dial, proxy = new(net.Dialer).DialContext, http.ProxyFromEnvironment
	}
	if loopback.IsHost(api.Hostname()) {
		dial, proxy = loopbackOnly(dial), nil
	}
	n := &network{
		api: api, clock: clock,
		transport: &http.Transport{
			DialContext: dial, Proxy: proxy, ForceAttemptHTTP2: true,
			MaxIdleConnsPerHost: 128, IdleConnTimeout: time.Minute, TLSHandshakeTimeout: requestTimeout,
			HTTP2: &http.HTTP2Config{SendPingTimeout: requestTimeout},
		},
		// Slack drops an ack that is split into frames, so the buffer holds the largest.
		sockets: &websocket.Dialer{NetDialContext: dial, Proxy: proxy, HandshakeTimeout: requestTimeout, WriteBufferSize: 32 << 10},
	}
	n.client = &http.Client{Transport: n, Timeout: requestTimeout}
	return n
}

// RoundTrip sees every request, redirected ones too.
func (n *network) RoundTrip(request *http.Request) (*http.Response, error) {
	if !n.trusts(request.URL) {
		if request.Body != nil {
			request.Body.Close()
		}
		return nil, errForeignHost
	}
	reply, err := n.transport.RoundTrip(request)
	if err != nil {
		return nil, err
	}
	if date, err := http.ParseTime(reply.Header.Get("Date")); err == nil {
		n.clock.Observe(date)
	}
	return reply, nil
}

func (n *network) trusts(address *url.URL) bool {
	if address.Scheme == n.api.Scheme && strings.EqualFold(address.Host, n.api.Host) {
		return true
	}
	host := "." + strings.ToLower(address.Hostname())
	return address.Scheme == "https" && (strings.HasSuffix(host, ".slack.com") || strings.HasSuffix(host, ".slack-gov.com"))
}

func loopbackOnly(dial dialFunc) dialFunc {
	return func(ctx context.Context, network, address string) (net.Conn, error) {
		if host, _, err := net.SplitHostPort(address); err != nil || !loopback.IsHost(host) {
			return nil, errNotLoopback
		}
		return dial(ctx, network, address)
	}
}
