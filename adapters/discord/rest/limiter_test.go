package rest

import (
	"errors"
	"net/http"
	"slices"
	"strconv"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"handplay/adapters/internal/ratelimit"
	"handplay/bot/chat"
)

// limitedAPI counts calls in fixed windows as Discord does, on the test's clock.
type limitedAPI struct {
	t       *testing.T
	limiter *limiter
	// stallEnds is when the network lets calls through again, all at once.
	stallEnds time.Time

	mu       sync.Mutex
	windows  map[string]*apiWindow
	sent     []time.Time
	attempts int // the most attempts that any write needed
}

type apiWindow struct {
	used int
	ends time.Time
}

func newLimitedAPI(t *testing.T) *limitedAPI {
	return &limitedAPI{t: t, limiter: newLimiter(50), windows: map[string]*apiWindow{}}
}

// write retries as the bot does until the call has gone out.
func (a *limitedAPI) write(call Call) {
	for attempt := 1; attempt <= 100; attempt++ {
		asked := time.Now()
		b, err := a.limiter.acquire(a.t.Context(), call)
		if waited := time.Since(asked); waited > maxWait {
			a.t.Errorf("a write waited %v for a slot", waited)
		}
		if limit, ok := errors.AsType[*chat.RateLimitError](err); ok {
			time.Sleep(limit.RetryAfter)
			continue
		}
		time.Sleep(time.Until(a.stallEnds))
		header := a.serve(call, attempt)
		time.Sleep(80 * time.Millisecond)
		equal(a.t, a.limiter.release(call, b, header, APIError{}), nil)
		return
	}
	a.t.Error("a write starved")
}

// serve allows 50 calls in any second, and 5 in 5 s for each channel, whatever the route.
func (a *limitedAPI) serve(call Call, attempt int) http.Header {
	a.mu.Lock()
	defer a.mu.Unlock()
	now := time.Now()
	a.sent, a.attempts = append(a.sent, now), max(a.attempts, attempt)
	window := a.windows[call.Major]
	if window == nil || !now.Before(window.ends) {
		window = &apiWindow{ends: now.Add(5 * time.Second)}
		a.windows[call.Major] = window
	}
	if window.used++; window.used > 5 || len(a.sent) > 50 && now.Sub(a.sent[len(a.sent)-51]) <= time.Second {
		a.t.Errorf("call %d would draw a 429", len(a.sent))
	}
	return http.Header{
		"X-Ratelimit-Bucket":      {"shared"},
		"X-Ratelimit-Limit":       {"5"},
		"X-Ratelimit-Remaining":   {strconv.Itoa(5 - window.used)},
		"X-Ratelimit-Reset-After": {strconv.FormatFloat(window.ends.Sub(now).Seconds(), 'f', -1, 64)},
	}
}

func TestBacklogDrainsNearTheLimitWithoutStampede(t *testing.T) {
	for name, c := range map[string]struct {
		writes, channels, attempts int
		within                     time.Duration
	}{
		"many channels": {3000, 3000, 6, 100 * time.Second},
		"one channel":   {200, 1, 6, 220 * time.Second},
		// A write can wait in the global queue and in its channel's, and is sent away by each.
		"a few": {2000, 40, 8, 70 * time.Second},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				api, start := newLimitedAPI(t), time.Now()
				var writers sync.WaitGroup
				for i := range c.writes {
					writers.Go(func() { api.write(Call{Route: "edit", Major: strconv.Itoa(i % c.channels), Key: strconv.Itoa(i)}) })
				}
				writers.Wait()
				if took := time.Since(start); took > c.within || api.attempts > c.attempts {
					t.Errorf("took %v and up to %d attempts, want at most %v and %d", took, api.attempts, c.within, c.attempts)
				}
			})
		})
	}
}

func TestCallsThatAreHeldUpOnTheirWayDrawNo429(t *testing.T) {
	for _, stall := range []time.Duration{300 * time.Millisecond, 3 * time.Second} {
		synctest.Test(t, func(t *testing.T) {
			api := newLimitedAPI(t)
			api.stallEnds = time.Now().Add(stall)
			var writers sync.WaitGroup
			for i := range 200 {
				writers.Go(func() { api.write(Call{Route: "edit", Major: strconv.Itoa(i), Key: strconv.Itoa(i)}) })
			}
			writers.Wait()
			equal(t, len(api.sent), 200)
		})
	}
}

func TestNewcomersDoNotStarveAWaitingWrite(t *testing.T) {
	for _, channels := range []int{1, 10_000} {
		synctest.Test(t, func(t *testing.T) {
			api := newLimitedAPI(t)
			var writers sync.WaitGroup
			for i := range 1500 { // at 100 a second
				writers.Go(func() { api.write(Call{Route: "edit", Major: strconv.Itoa(i % channels), Key: strconv.Itoa(i)}) })
				time.Sleep(10 * time.Millisecond)
			}
			writers.Wait()
			if api.attempts > 3 {
				t.Errorf("with %d channels a write needed %d attempts, want at most 3", channels, api.attempts)
			}
		})
	}
}

func TestRoutesThatShareABucketShareItsLimit(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		api := newLimitedAPI(t)
		for i, route := range slices.Repeat([]Route{"post", "edit"}, 10) {
			api.write(Call{Route: route, Major: "channel", Key: strconv.Itoa(i)})
		}
		equal(t, len(api.sent), 20)
	})
}

func TestLimiterMemoryIsBounded(t *testing.T) {
	l := newLimiter(1)
	_ = l.global.Pause(ratelimit.Call{}, time.Hour)
	for i := range rememberedBuckets + 100 {
		if _, err := l.acquire(t.Context(), Call{Major: strconv.Itoa(i), Key: strconv.Itoa(i)}); err == nil {
			t.Fatal("a call went out during a pause")
		}
	}
	equal(t, l.buckets.Len(), rememberedBuckets)
}
