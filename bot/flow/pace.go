package flow

import (
	"hash/maphash"
	"sync"
	"time"
)

// Backoff is the wait after some failures in a row: a second, doubled each time up to a limit.
func Backoff(failures int, limit time.Duration) time.Duration {
	return min(time.Second<<min(max(failures-1, 0), 20), limit)
}

// Throttle allows each key Most events in any Window, and remembers nobody beyond it.
type Throttle struct {
	Most   int
	Window time.Duration

	mu     sync.Mutex
	recent []sighting
	counts map[uint64]int
}

type sighting struct {
	key uint64
	at  int64 // in milliseconds
}

var throttleSeed = maphash.MakeSeed()

// Allow counts an event, unless the key has had its share.
func (t *Throttle) Allow(key string, now time.Time) bool { return t.check(key, now, true) }

// Spent reports whether the key has had its share.
func (t *Throttle) Spent(key string, now time.Time) bool { return !t.check(key, now, false) }

func (t *Throttle) check(key string, now time.Time, count bool) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	for len(t.recent) > 0 && now.Sub(time.UnixMilli(t.recent[0].at)).Abs() >= t.Window {
		oldest := t.recent[0].key
		t.recent = t.recent[1:]
		if t.counts[oldest]--; t.counts[oldest] == 0 {
			delete(t.counts, oldest)
		}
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
		t.recent = append(t.recent, sighting{hash, now.UnixMilli()})
	}
	return true
}
