package rest

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"

	"github.com/bwmarrin/discordgo"
)

const maxResponseBytes = 8 << 20

// discordgoPath starts the path of each of discordgo's endpoints.
var discordgoPath = "/api/v" + discordgo.APIVersion

// attempt is one call's Session and its transport, in one allocation, since every press makes one.
type attempt struct {
	client *Client
	ctx    context.Context
	call   Call
	typed  bool // discordgo will decode the response

	session discordgo.Session // its zero value retries nothing
	http    http.Client
	bucket  discordgo.Bucket
	url     url.URL
}

func (c *Client) newAttempt(ctx context.Context, call Call) *attempt {
	a := &attempt{client: c, ctx: ctx, call: call}
	a.http.Transport = a
	a.session.Client, a.session.UserAgent = &a.http, userAgent
	if !call.ByInteraction {
		a.session.Token = c.authorization
	}
	return a
}

// RoundTrip sends the request when the rate limits allow, and learns from the response.
// Anything but success is an error, so neither net/http nor discordgo acts on it.
func (a *attempt) RoundTrip(request *http.Request) (*http.Response, error) {
	c, call := a.client, a.call
	if pause := c.guard.holding(call); pause != nil {
		return nil, pause
	}
	if limit := call.TokenLimit.exhausted(); limit != nil {
		return nil, limit
	}
	var slot *bucket
	if !call.ByInteraction {
		var err error
		if slot, err = c.limits.acquire(a.ctx, call); err != nil {
			return nil, err
		}
	}
	response, header, err := a.send(request)
	if err == nil {
		call.TokenLimit.learn(header)
	}
	refused := AsAPIError(err)
	if slot != nil {
		if limit := c.limits.release(call, slot, header, refused); limit != nil {
			err = limit
		}
		if refused.Status == http.StatusUnauthorized {
			select {
			case c.unauthorized <- struct{}{}:
			default:
			}
		}
	}
	if refused.Status == 0 {
		return response, err
	}
	if begun := c.guard.learn(call, refused); begun != nil {
		c.config.OnPause(*begun)
	}
	if pause := c.guard.holding(call); pause != nil && pause.Reason == refused.pause {
		return nil, pause
	}
	return nil, err
}

// send sends the request to Config.API. It returns the response's header apart, so that discordgo's limiter never sees it.
func (a *attempt) send(request *http.Request) (*http.Response, http.Header, error) {
	config, route := &a.client.config, a.call.Route
	a.url = *config.API
	a.url.Path += strings.TrimPrefix(request.URL.Path, discordgoPath)
	a.url.RawQuery = request.URL.RawQuery
	request = request.WithContext(a.ctx)
	request.URL, request.Host = &a.url, ""

	response, err := a.client.connections.RoundTrip(request)
	if err != nil {
		return nil, nil, fmt.Errorf("%s: %w", route, err)
	}
	defer response.Body.Close()
	var body []byte
	if response.StatusCode != http.StatusNoContent {
		body, err = io.ReadAll(io.LimitReader(response.Body, maxResponseBytes))
	}
	switch header := response.Header; {
	case response.StatusCode >= http.StatusMultipleChoices:
		return nil, header, newAPIError(route, response, body)
	case err != nil:
		return nil, header, fmt.Errorf("%s: %w", route, err)
	case a.typed && expectsBody(request.Method) && !isObjectOrList(body): // discordgo would panic on some
		return nil, header, fmt.Errorf("%s: %w", route, ErrNotDiscord)
	default:
		// A failure's date is not taken, as that may be a proxy's own.
		if date, err := http.ParseTime(header.Get("Date")); err == nil {
			config.Clock.Observe(date)
		}
		response.StatusCode, response.Header, response.Body = http.StatusOK, nil, http.NoBody
		if len(body) > 0 {
			response.Body = io.NopCloser(bytes.NewReader(body))
		}
		return response, header, nil
	}
}

func expectsBody(method string) bool { return method == http.MethodGet || method == http.MethodPost }

func isObjectOrList(body []byte) bool {
	return json.Valid(body) && strings.ContainsRune("{[", rune(bytes.TrimSpace(body)[0]))
}
