// Package rest makes calls to Discord's REST API with discordgo, within Discord's
// rate limits, and holds them back while Discord has blocked the bot or is about to.
//
// discordgo's own limiter knows no priorities, sleeps past a context and never frees a
// bucket, and its errors print tokens. So each call gets a Session of its own, whose
// transport does the limiting. No error from here holds a token, or any words of a
// request or a response.
package rest

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/goccy/go-json"

	"handplay/bot/chat"
)

const (
	userAgent = "DiscordBot (https://github.com/bwmarrin/discordgo, " + discordgo.VERSION + ") Handplay"

	// GlobalLimit is the requests a second that Discord allows a bot, unless it has granted more.
	GlobalLimit = 50
)

// ErrNotDiscord means that a call succeeded with a response that Discord would not give.
var ErrNotDiscord = errors.New("the answer is not one of Discord's: check discord.api_url")

// Config is what a Client needs.
type Config struct {
	// API is the address up to and including the version. It replaces discordgo.EndpointAPI.
	API   *url.URL
	Token string
	// RequestsPerSecond is this process's share of the global rate limit.
	RequestsPerSecond int
	Dial              func(ctx context.Context, network, address string) (net.Conn, error)
	Proxy             func(*http.Request) (*url.URL, error)
	// Clock is told the date of each response.
	Clock *chat.Clock
	// OnPause is called when a pause begins.
	OnPause func(PauseError)
}

// Route names a kind of call, in errors and to the rate limiter. It holds no id or token.
type Route string

// Call says how one request counts against the rate limits.
type Call struct {
	Route Route
	// Major is the channel or server that has rate limits of its own.
	Major string
	// Key is the same for each attempt at one write, which so keeps its place in a queue.
	Key string
	// KeepPlace is set when another call follows at once with the same Key, and takes this one's place.
	KeepPlace bool
	// Urgency ranks the call among those that wait for the global limit.
	Urgency chat.Urgency
	// ByInteraction is set when the URL holds an interaction's token. Such a
	// call needs no bot token, and is outside the bot's rate limits.
	ByInteraction bool
	// TokenLimit, if set, keeps such a call within the token's own limit.
	TokenLimit *TokenLimit
}

// Client holds the connections and the rate limits that all calls share.
//
// Do, Send and Fetch each make one attempt. They fail with a *chat.RateLimitError
// or a *PauseError if the call must wait, and with an *APIError if Discord refused it.
type Client struct {
	config        Config
	authorization string
	connections   *http.Transport
	limits        *limiter
	guard         *banGuard
	unauthorized  chan struct{}
}

// New does no I/O.
func New(config Config) *Client {
	return &Client{
		config:        config,
		authorization: "Bot " + config.Token,
		connections: &http.Transport{
			Proxy:                 config.Proxy,
			DialContext:           config.Dial,
			MaxIdleConnsPerHost:   256,
			IdleConnTimeout:       90 * time.Second,
			TLSHandshakeTimeout:   10 * time.Second,
			ResponseHeaderTimeout: 20 * time.Second,
			DisableCompression:    true,
		},
		limits:       newLimiter(config.RequestsPerSecond),
		guard:        newBanGuard(config.RequestsPerSecond),
		unauthorized: make(chan struct{}, 1),
	}
}

// CloseIdle closes the connections that are kept for later calls.
func (c *Client) CloseIdle() { c.connections.CloseIdleConnections() }

// Unauthorized yields a value after Discord has refused the bot's token.
func (c *Client) Unauthorized() <-chan struct{} { return c.unauthorized }

// Paused reports whether calls are being held back for that reason.
func (c *Client) Paused(reason PauseReason) bool { return c.guard.paused(reason) }

// InvalidRequests is the number of calls in the last ten minutes that count towards a ban.
func (c *Client) InvalidRequests() int { return c.guard.invalidRequests() }

// Do calls one of discordgo's typed methods.
func (c *Client) Do(ctx context.Context, call Call, request func(*discordgo.Session) error) error {
	a := c.newAttempt(ctx, call)
	a.session.Ratelimiter, a.typed = discordgo.NewRatelimiter(), true
	return redact(call.Route, request(&a.session))
}

// Send makes a request for which discordgo has no method, or whose response it cannot decode.
// The URL starts with discordgo.EndpointAPI, and the payload may be nil. It returns the response's body.
func (c *Client) Send(ctx context.Context, call Call, method, url string, payload any, files ...*discordgo.File) (body []byte, err error) {
	contentType := "application/json"
	if len(files) > 0 {
		contentType, body, err = discordgo.MultipartBodyWithJSON(payload, files)
	} else if payload != nil {
		body, err = json.MarshalWithOption(payload, json.DisableHTMLEscape())
	}
	if err != nil {
		return nil, err
	}
	a := c.newAttempt(ctx, call)
	a.bucket.Lock()
	body, err = a.session.RequestWithLockedBucket(method, url, contentType, body, &a.bucket, 0)
	return body, redact(call.Route, err)
}

// Fetch is Send, and decodes the response.
func Fetch[T any](ctx context.Context, c *Client, call Call, method, url string, payload any, files ...*discordgo.File) (T, error) {
	var value T
	body, err := c.Send(ctx, call, method, url, payload, files...)
	if err == nil && json.Unmarshal(body, &value) != nil {
		err = fmt.Errorf("%s: %w", call.Route, ErrNotDiscord)
	}
	return value, err
}

// redact removes what net/http and discordgo add to an error: the URL, which can hold a token, and parts of the response.
func redact(route Route, err error) error {
	if withURL, ok := errors.AsType[*url.Error](err); ok {
		return withURL.Err
	}
	if errors.Is(err, discordgo.ErrJSONUnmarshal) {
		return fmt.Errorf("%s: %w", route, ErrNotDiscord)
	}
	return err
}
