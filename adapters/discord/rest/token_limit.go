package rest

import (
	"net/http"
	"sync/atomic"
	"time"

	"handplay/bot/chat"
)

// TokenLimit is the rate limit of one interaction's token, for calls that are made one at a time. A nil one has no limit.
type TokenLimit struct{ refills atomic.Pointer[time.Time] }

// exhausted says how long to wait, if the last call used the limit up.
func (l *TokenLimit) exhausted() *chat.RateLimitError {
	if l == nil {
		return nil
	}
	if refills := l.refills.Load(); refills != nil && time.Until(*refills) > 0 {
		return &chat.RateLimitError{RetryAfter: time.Until(*refills)}
	}
	return nil
}

func (l *TokenLimit) learn(header http.Header) {
	if l != nil && header.Get("X-Ratelimit-Remaining") == "0" {
		l.refills.Store(new(time.Now().Add(headerSeconds(header, "X-Ratelimit-Reset-After"))))
	}
}
