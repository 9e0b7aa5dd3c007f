package rest

import (
	"math"
	"net/http"
	"strconv"
	"time"

	"handplay/adapters/internal/timing"
)

const unlimited = math.MaxInt32

// bucket is one route's rate limit in one channel, as the responses' headers tell it.
// The limiter's lock guards it.
type bucket struct {
	limit     int
	remaining int // not counting the calls in flight
	inFlight  int
	resetAt   time.Time
	window    time.Duration
	queue     queue
	changed   chan struct{} // nil while nobody waits
}

// newBucket lets one call through, to find out the limit.
func newBucket() *bucket { return &bucket{limit: 1} }

func (b *bucket) free(now time.Time) bool {
	if !now.Before(b.resetAt) {
		b.remaining = b.limit
	}
	return b.inFlight < b.remaining
}

// gap is the time between calls at the most that the bucket allows.
func (b *bucket) gap() time.Duration {
	return max(b.window/time.Duration(b.limit), 20*time.Millisecond)
}

// watch returns a channel that is closed when a call leaves the bucket.
func (b *bucket) watch() <-chan struct{} {
	if b.changed == nil {
		b.changed = make(chan struct{})
	}
	return b.changed
}

func (b *bucket) leave() {
	b.inFlight--
	if b.changed != nil {
		close(b.changed)
		b.changed = nil
	}
}

func (b *bucket) learn(now time.Time, header http.Header, succeeded bool) {
	limit, _ := strconv.Atoi(header.Get("X-Ratelimit-Limit"))
	if limit <= 0 {
		b.remaining-- // the call may have been counted
		if succeeded && b.window == 0 {
			b.limit = unlimited // as behind a proxy that does the limiting
		}
		return
	}
	remaining, _ := strconv.Atoi(header.Get("X-Ratelimit-Remaining"))
	if now.Before(b.resetAt) {
		remaining = min(remaining, b.remaining) // responses can overtake each other
	}
	resetAfter := headerSeconds(header, "X-Ratelimit-Reset-After")
	b.limit, b.remaining = limit, remaining
	b.resetAt, b.window = timing.Later(b.resetAt, now.Add(resetAfter)), max(b.window, resetAfter)
}
