// Package rest sends calls to Discord's REST API within its rate limits, and
// holds them back while Discord has barred the bot or is about to.
//
// It stands in for discordgo's REST methods, which hide the rate-limit headers,
// sleep past their context and print tokens in errors. No error from here holds
// a token, or any words of a request or an answer.
package rest

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/goccy/go-json"

	"handplay/bot/chat"
)

const (
	userAgent      = "DiscordBot (https://github.com/bwmarrin/discordgo, " + discordgo.VERSION + ") Handplay"
	maxAnswerBytes = 8 << 20

	// GlobalLimit is the requests a second that Discord allows a bot, unless it has granted more.
	GlobalLimit = 50
)

// ErrNotDiscord means that a call succeeded with an answer that Discord would not give.
var ErrNotDiscord = errors.New("the answer is not one of Discord's: check discord.api_url")

// Config is what a Client needs.
type Config struct {
	// API is the address up to and including the version.
	API   string
	Token string
	// RequestsPerSecond is this process's share of the global rate limit.
	RequestsPerSecond int
	Dial              func(ctx context.Context, network, address string) (net.Conn, error)
	Proxy             func(*http.Request) (*url.URL, error)
	// Clock is told the date of each answer.
	Clock *chat.Clock
	// OnPause is called when a pause begins.
	OnPause func(Pause)
}

// Route names a kind of call, in errors and to the rate limiter. It holds no id or token.
type Route string

// Call is one request.
type Call struct {
	Route  Route
	Method string
	Path   string
	Body   Body
	// Major is the channel or server that has rate limits of its own.
	Major string
	// Ticket is the same for each attempt at one write, which so keeps its place in a queue.
	Ticket string
	// Leads is set when another call follows at once under the same Ticket, and takes this one's place.
	Leads bool
	// Urgency ranks the call among those that wait for the global limit.
	Urgency chat.Urgency
	// ByInteraction is set when the path holds an interaction's token. Such a
	// call needs no bot token, and is outside the bot's rate limits.
	ByInteraction bool
	// Gauge, if set, keeps such a call within the token's own limit.
	Gauge *Gauge
}

// Body is what a call carries.
type Body struct {
	contentType string
	data        []byte
}

// Encode makes a body of a payload and its files.
func Encode[T any](payload T, files ...*discordgo.File) (Body, error) {
	if len(files) > 0 {
		contentType, data, err := discordgo.MultipartBodyWithJSON(payload, files)
		return Body{contentType, data}, err
	}
	data, err := json.MarshalWithOption(payload, json.DisableHTMLEscape())
	return Body{"application/json", data}, err
}

// Client sends calls.
type Client struct {
	config       Config
	transport    *http.Transport
	limits       *limiter
	guard        *guard
	unauthorized chan struct{}
}

// New does no I/O.
func New(config Config) *Client {
	return &Client{
		config: config,
		transport: &http.Transport{
			Proxy:                 config.Proxy,
			DialContext:           config.Dial,
			MaxIdleConnsPerHost:   256,
			IdleConnTimeout:       90 * time.Second,
			TLSHandshakeTimeout:   10 * time.Second,
			ResponseHeaderTimeout: 20 * time.Second,
			DisableCompression:    true,
		},
		limits:       newLimiter(config.RequestsPerSecond),
		guard:        newGuard(config.RequestsPerSecond),
		unauthorized: make(chan struct{}, 1),
	}
}

// CloseIdle closes the connections that are kept for later calls.
func (r *Client) CloseIdle() { r.transport.CloseIdleConnections() }

// Unauthorized yields a value after Discord has refused the bot's token.
func (r *Client) Unauthorized() <-chan struct{} { return r.unauthorized }

// Paused reports whether calls are being held back for that trouble.
func (r *Client) Paused(trouble Trouble) bool { return r.guard.paused(trouble) }

// InvalidRequests is the number of calls in the last ten minutes that count towards a ban.
func (r *Client) InvalidRequests() int { return r.guard.invalidRequests() }

// Send makes one attempt, and returns the body of the answer. It fails with a
// *chat.Busy or a *Pause if the call must wait, and a *Refusal if Discord said no.
func (r *Client) Send(ctx context.Context, req Call) ([]byte, error) {
	if pause := r.guard.holding(req); pause != nil {
		return nil, pause
	}
	if limit := req.Gauge.empty(); limit != nil {
		return nil, limit
	}
	var slot *bucket
	if !req.ByInteraction {
		var err error
		if slot, err = r.limits.acquire(ctx, req); err != nil {
			return nil, err
		}
	}
	answer, header, err := r.exchange(ctx, req)
	if err == nil {
		req.Gauge.learn(header)
	}
	refused := RefusalIn(err)
	if slot != nil {
		if limit := r.limits.release(req, slot, header, refused); limit != nil {
			err = limit
		}
		if refused.Status == http.StatusUnauthorized {
			select {
			case r.unauthorized <- struct{}{}:
			default:
			}
		}
	}
	if refused.Status == 0 {
		return answer, err
	}
	if begun := r.guard.learn(req, refused); begun != nil {
		r.config.OnPause(*begun)
	}
	if pause := r.guard.holding(req); pause != nil && pause.Trouble == refused.trouble {
		return nil, pause
	}
	return nil, err
}

// exchange goes straight to the transport: an http.Client would follow
// redirects, and put the URL, with any token in it, into its errors.
func (r *Client) exchange(ctx context.Context, req Call) ([]byte, http.Header, error) {
	request, err := http.NewRequestWithContext(ctx, req.Method, r.config.API+req.Path, bytes.NewReader(req.Body.data))
	if err != nil {
		return nil, nil, fmt.Errorf("%s: an id is malformed", req.Route)
	}
	request.Header.Set("User-Agent", userAgent)
	if req.Body.contentType != "" {
		request.Header.Set("Content-Type", req.Body.contentType)
	}
	if !req.ByInteraction {
		request.Header.Set("Authorization", "Bot "+r.config.Token)
	}
	response, err := r.transport.RoundTrip(request)
	if err != nil {
		return nil, nil, fmt.Errorf("%s: %w", req.Route, err)
	}
	defer response.Body.Close()
	var answer []byte
	if response.StatusCode != http.StatusNoContent {
		answer, err = io.ReadAll(io.LimitReader(response.Body, maxAnswerBytes))
	}
	switch {
	case response.StatusCode >= http.StatusMultipleChoices:
		return nil, response.Header, newRefusal(req.Route, response, answer)
	case err != nil:
		return nil, response.Header, fmt.Errorf("%s: %w", req.Route, err)
	}
	// A failure's date is not taken, as that may be a proxy's own.
	if date, err := http.ParseTime(response.Header.Get("Date")); err == nil {
		r.config.Clock.Observe(date)
	}
	return answer, response.Header, nil
}

// Fetch makes one attempt and decodes the answer.
func Fetch[T any](ctx context.Context, r *Client, req Call) (T, error) {
	var value T
	answer, err := r.Send(ctx, req)
	if err == nil && json.Unmarshal(answer, &value) != nil {
		err = fmt.Errorf("%s: %w", req.Route, ErrNotDiscord)
	}
	return value, err
}
