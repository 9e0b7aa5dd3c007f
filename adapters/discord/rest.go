package discord

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"

	"handplay/bot/chat"
)

const (
	userAgent      = "DiscordBot (https://github.com/bwmarrin/discordgo, " + discordgo.VERSION + ") Handplay"
	maxAnswerBytes = 8 << 20
)

// route names a kind of call, in errors and to the rate limiter. It holds no id or token.
type route string

// call is one REST request.
type call struct {
	route  route
	method string
	path   string
	body   body
	// major is the channel or server that has rate limits of its own.
	major string
	// write is the same for each attempt at one write, which so keeps its place in a queue.
	write string
	// byInteraction is set when the path holds an interaction's token. Such a
	// call needs no bot token, and is outside the bot's rate limits.
	byInteraction bool
}

type body struct {
	contentType string
	data        []byte
}

func encode[T any](payload T, files ...*discordgo.File) (body, error) {
	if len(files) > 0 {
		contentType, data, err := discordgo.MultipartBodyWithJSON(payload, files)
		return body{contentType, data}, err
	}
	data, err := json.Marshal(payload)
	return body{"application/json", data}, err
}

// rest sends calls. It stands in for discordgo's REST methods, which hide the
// rate-limit headers, sleep past their context and print tokens in errors.
type rest struct {
	api           string
	authorization string
	transport     *http.Transport
	limits        *limiter
	clock         *chat.Clock
	// rejected is closed once Discord has refused the bot's token.
	rejected chan struct{}
	reject   func()
}

func newREST(network network, token string, requestsPerSecond int, clock *chat.Clock) *rest {
	rejected := make(chan struct{})
	return &rest{
		api:           network.api,
		authorization: "Bot " + token,
		transport: &http.Transport{
			Proxy:                 network.proxy,
			DialContext:           network.dial,
			MaxIdleConnsPerHost:   256,
			IdleConnTimeout:       90 * time.Second,
			TLSHandshakeTimeout:   10 * time.Second,
			ResponseHeaderTimeout: 20 * time.Second,
			DisableCompression:    true,
		},
		limits:   newLimiter(requestsPerSecond),
		clock:    clock,
		rejected: rejected,
		reject:   sync.OnceFunc(func() { close(rejected) }),
	}
}

// send makes one attempt, and returns the body of the answer. It fails with a
// *chat.Busy if the call was held back, and a *refusal if Discord said no.
func (r *rest) send(ctx context.Context, c call) ([]byte, error) {
	if c.byInteraction {
		answer, _, err := r.exchange(ctx, c)
		return answer, err
	}
	bucket, err := r.limits.acquire(ctx, c)
	if err != nil {
		return nil, err
	}
	answer, header, err := r.exchange(ctx, c)
	refused := refusalIn(err)
	if refused.status == http.StatusUnauthorized {
		r.reject()
	}
	if busy := r.limits.release(c, bucket, header, refused); busy != nil {
		return nil, busy
	}
	return answer, err
}

// exchange goes straight to the transport: an http.Client would follow
// redirects, and put the URL, with any token in it, into its errors.
func (r *rest) exchange(ctx context.Context, c call) ([]byte, http.Header, error) {
	request, err := http.NewRequestWithContext(ctx, c.method, r.api+c.path, bytes.NewReader(c.body.data))
	if err != nil {
		return nil, nil, fmt.Errorf("%s: an id is malformed", c.route)
	}
	request.Header.Set("User-Agent", userAgent)
	if c.body.contentType != "" {
		request.Header.Set("Content-Type", c.body.contentType)
	}
	if !c.byInteraction {
		request.Header.Set("Authorization", r.authorization)
	}
	response, err := r.transport.RoundTrip(request)
	if err != nil {
		return nil, nil, fmt.Errorf("%s: %w", c.route, err)
	}
	defer response.Body.Close()
	// A failure may be a proxy's own, dated by its clock.
	if date, err := http.ParseTime(response.Header.Get("Date")); err == nil && response.StatusCode < http.StatusMultipleChoices {
		r.clock.Observe(date)
	}
	if response.StatusCode == http.StatusNoContent {
		return nil, response.Header, nil
	}
	answer, err := io.ReadAll(io.LimitReader(response.Body, maxAnswerBytes))
	switch {
	case response.StatusCode >= http.StatusMultipleChoices:
		return nil, response.Header, newRefusal(c.route, response, answer)
	case err != nil:
		return nil, response.Header, fmt.Errorf("%s: %w", c.route, err)
	}
	return answer, response.Header, nil
}

// fetch makes one attempt and decodes the answer.
func fetch[T any](ctx context.Context, r *rest, c call) (T, error) {
	var value T
	answer, err := r.send(ctx, c)
	if err == nil && json.Unmarshal(answer, &value) != nil {
		err = fmt.Errorf("%s: %w", c.route, errNotDiscord)
	}
	return value, err
}
