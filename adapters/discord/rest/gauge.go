package rest

import (
	"net/http"
	"sync/atomic"
	"time"

	"handplay/bot/chat"
)

// Gauge is the rate limit of one interaction's token, for calls that are made one at a time. A nil one has no limit.
type Gauge struct{ refills atomic.Pointer[time.Time] }

// empty says how long to wait, if the last call used the limit up.
func (g *Gauge) empty() *chat.RateLimitError {
	if g == nil {
		return nil
	}
	if refills := g.refills.Load(); refills != nil && time.Until(*refills) > 0 {
		return &chat.RateLimitError{RetryAfter: time.Until(*refills)}
	}
	return nil
}

func (g *Gauge) learn(header http.Header) {
	if g != nil && header.Get("X-Ratelimit-Remaining") == "0" {
		g.refills.Store(new(time.Now().Add(headerSeconds(header, "X-Ratelimit-Reset-After"))))
	}
}
