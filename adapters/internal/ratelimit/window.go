package ratelimit

import (
	"sync"
	"time"

	"handplay/adapters/internal/timing"
	"handplay/bot/chat"
)

// leftToOthers is how many calls must stay free for each that a user has had. One
// user so gets a quarter of a window, and several leave room for whoever comes next.
const leftToOthers = 3

// Window allows so many calls in any span of time, all at once if need be. It suits calls
// that answer an input, and so cannot queue. It is safe for concurrent use.
type Window struct {
	calls int
	span  time.Duration
	now   func() time.Time

	mu          sync.Mutex
	sent        []sentCall // within the span, oldest first
	pausedUntil time.Time
}

type sentCall struct {
	at   time.Time
	user string
}

// NewWindow returns a Window that reads the time from now.
func NewWindow(calls int, span time.Duration, now func() time.Time) *Window {
	return &Window{calls: calls, span: span, now: now}
}

// Take counts the call, or fails with a *chat.RateLimitError.
func (w *Window) Take(call Call) error {
	w.mu.Lock()
	defer w.mu.Unlock()
	now := w.now()
	if wait := w.delay(call, now); wait > 0 {
		return &chat.RateLimitError{RetryAfter: wait}
	}
	w.sent = append(w.sent, sentCall{now, call.User})
	return nil
}

// Pause stops all calls for a while, after this one drew a 429.
func (w *Window) Pause(call Call, span time.Duration) *chat.RateLimitError {
	w.mu.Lock()
	defer w.mu.Unlock()
	now := w.now()
	w.pausedUntil = timing.Later(w.pausedUntil, now.Add(span))
	return &chat.RateLimitError{RetryAfter: w.delay(call, now)}
}

// Charge counts a call that was made without asking.
func (w *Window) Charge() {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.sent = append(w.sent, sentCall{at: w.now()})
}

// Idle reports whether a new Window would behave the same.
func (w *Window) Idle() bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	now := w.now()
	w.expire(now)
	return len(w.sent) == 0 && !now.Before(w.pausedUntil)
}

func (w *Window) delay(call Call, now time.Time) time.Duration {
	w.expire(now)
	due := timing.Later(now, w.pausedUntil)
	lastInTheWay := len(w.sent) + call.Spare + leftToOthers*w.usedBy(call.User) - w.calls
	if lastInTheWay >= 0 {
		due = timing.Later(due, w.sent[min(lastInTheWay, len(w.sent)-1)].at.Add(w.span))
	}
	return due.Sub(now)
}

func (w *Window) usedBy(user string) (calls int) {
	for _, call := range w.sent {
		if user != "" && call.user == user {
			calls++
		}
	}
	return calls
}

func (w *Window) expire(now time.Time) {
	for len(w.sent) > 0 && now.Sub(w.sent[0].at) >= w.span {
		w.sent = w.sent[1:]
	}
}
