package flow

import (
	"hash/maphash"
	"slices"
	"sync"
	"time"
)

// Backoff is the wait after some failures in a row: a second, doubled each time up to a limit.
func Backoff(failures int, limit time.Duration) time.Duration {
	return min(time.Second<<min(max(failures-1, 0), 20), limit)
}

// Throttle allows each key Most events in any Window, and forgets an event once that has passed.
type Throttle struct {
	Most   int
	Window time.Duration

	mu     sync.Mutex
	recent []throttleEvent
	counts map[uint64]int
}

type throttleEvent struct {
	key uint64
	at  int64 // in milliseconds
}

var throttleSeed = maphash.MakeSeed()

// Allow counts an event, unless the key has reached its limit.
func (t *Throttle) Allow(key string, now time.Time) bool { return t.check(key, now, true) }

// Spent reports whether the key has reached its limit.
func (t *Throttle) Spent(key string, now time.Time) bool { return !t.check(key, now, false) }

// Refund takes back an event that was allowed at a time, and then did not happen.
func (t *Throttle) Refund(key string, allowed time.Time) {
	t.mu.Lock()
	defer t.mu.Unlock()
	event := throttleEvent{maphash.String(throttleSeed, key), allowed.UnixMilli()}
	if i := slices.Index(t.recent, event); i >= 0 {
		t.recent = slices.Delete(t.recent, i, i+1)
		t.uncount(event.key)
	}
}

func (t *Throttle) uncount(key uint64) {
	if t.counts[key]--; t.counts[key] == 0 {
		delete(t.counts, key)
	}
}

func (t *Throttle) check(key string, now time.Time, count bool) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	for len(t.recent) > 0 && now.Sub(time.UnixMilli(t.recent[0].at)).Abs() >= t.Window {
		t.uncount(t.recent[0].key)
		t.recent = t.recent[1:]
	}
	hash := maphash.String(throttleSeed, key)
	if t.counts[hash] >= t.Most {
		return false
	}
	if count {
		if t.counts == nil {
			t.counts = map[uint64]int{}
		}
		t.counts[hash]++
		t.recent = append(t.recent, throttleEvent{hash, now.UnixMilli()})
	}
	return true
}
