package rest

import (
	"cmp"
	"context"
	"net/http"
	"sync"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"handplay/adapters/internal/cache"
	"handplay/adapters/internal/ratelimit"
	"handplay/adapters/internal/timing"
	"handplay/bot/chat"
)

const (
	// maxWait is the longest that a call waits for its slot.
	maxWait = time.Second

	// usableShare paces calls a little under the global limit, since each counts against it until a second after its response.
	usableShare = 0.92

	rememberedBuckets = 1 << 13
	rememberedRetries = 1 << 15
)

// limiter keeps calls within Discord's global limit and each route's own.
//
// A write that its route cannot take soon is given a time of its own at which to retry.
// Those times are spaced at the rate that the limit allows, so a backlog returns
// in order and never all at once, and it goes before newcomers.
type limiter struct {
	global *ratelimit.Limiter

	mu         sync.Mutex
	buckets    *lru.Cache[bucketKey, *bucket]
	retryTimes *lru.Cache[string, time.Time]
	// Routes for which Discord names the same bucket share the first one's.
	firstRoute map[string]Route
	sharesWith map[Route]Route
}

type bucketKey struct {
	route Route
	major string
}

// queue hands out retry times.
type queue struct{ last time.Time }

func (q *queue) join(earliest time.Time, gap time.Duration) time.Time {
	q.last = timing.Later(earliest, q.last.Add(gap))
	return q.last
}

func (c Call) global() ratelimit.Call {
	return ratelimit.Call{Key: c.Key, Urgency: c.Urgency, KeepPlace: c.KeepPlace}
}

func newLimiter(perSecond int) *limiter {
	return &limiter{
		global:     ratelimit.New(ratelimit.Rate{Interval: seconds(1 / (usableShare * float64(perSecond))), Burst: 2, Ceiling: perSecond}, time.Now),
		buckets:    cache.New[bucketKey, *bucket](rememberedBuckets),
		retryTimes: cache.New[string, time.Time](rememberedRetries),
		firstRoute: map[string]Route{},
		sharesWith: map[Route]Route{},
	}
}

// acquire waits for a slot, or fails with a *chat.RateLimitError. Unless it fails, the caller must release the bucket.
func (l *limiter) acquire(ctx context.Context, call Call) (*bucket, error) {
	giveUp := time.Now().Add(maxWait)
	for {
		l.mu.Lock()
		b := l.bucket(call)
		granted, wait, limit := l.admit(call, b, time.Now(), giveUp)
		if limit != nil {
			l.mu.Unlock()
			return nil, limit
		}
		if granted {
			l.mu.Unlock()
			return b, l.waitGlobal(ctx, call, b, giveUp)
		}
		changed := b.watch()
		l.mu.Unlock()
		select {
		case <-changed:
		case <-time.After(wait):
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
}

// waitGlobal forgets the call's retry time if it passes the global limit, and else takes it out of its bucket.
func (l *limiter) waitGlobal(ctx context.Context, call Call, b *bucket, giveUp time.Time) error {
	err := l.global.Wait(ctx, call.global(), giveUp)
	if err == nil {
		l.retryTimes.Remove(call.Key)
		return nil
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	b.leave()
	return err
}

func (l *limiter) bucket(call Call) *bucket {
	key := bucketKey{cmp.Or(l.sharesWith[call.Route], call.Route), call.Major}
	b, ok := l.buckets.Get(key)
	if !ok {
		b = newBucket()
		l.buckets.Add(key, b)
	}
	return b
}

// admit lets the call into its bucket, or asks for another try after the wait, or postpones the call.
func (l *limiter) admit(call Call, b *bucket, now, giveUp time.Time) (granted bool, wait time.Duration, limit *chat.RateLimitError) {
	_, isRetry := l.retryTimes.Peek(call.Key)
	free := b.free(now)
	spent := b.remaining <= 0 && b.resetAt.After(giveUp)
	if spent || !free && !now.Before(giveUp) || !isRetry && b.queue.last.After(giveUp) {
		return false, 0, l.postpone(call, b, now, timing.Later(b.resetAt, now.Add(b.gap())))
	}
	if !free {
		if b.resetAt.After(now) && b.resetAt.Before(giveUp) {
			return false, b.resetAt.Sub(now), nil
		}
		return false, giveUp.Sub(now), nil
	}
	b.inFlight++
	return true, 0, nil
}

// postpone gives the call a retry time. One that came back early keeps the time it has.
func (l *limiter) postpone(call Call, b *bucket, now, earliest time.Time) *chat.RateLimitError {
	due, _ := l.retryTimes.Get(call.Key)
	if due.Before(earliest) {
		due = b.queue.join(earliest, b.gap())
		l.retryTimes.Add(call.Key, due)
	}
	return &chat.RateLimitError{RetryAfter: due.Sub(now)}
}

// release learns from a response, whose header is nil if none came. After a 429 it says when to come back.
func (l *limiter) release(call Call, b *bucket, header http.Header, refused APIError) *chat.RateLimitError {
	l.global.Done()
	l.mu.Lock()
	defer l.mu.Unlock()
	now := time.Now()
	b.leave()
	if id := header.Get("X-Ratelimit-Bucket"); id != "" {
		l.firstRoute[id] = cmp.Or(l.firstRoute[id], call.Route)
		l.sharesWith[call.Route] = l.firstRoute[id]
		b = l.bucket(call)
	}
	b.learn(now, header, refused.Status == 0 && header != nil)

	// The cap on editing old messages does not hold up the channel's newer ones, and a ban is left to banGuard.
	if refused.Status != http.StatusTooManyRequests || refused.Code == CodeOldMessageEdits || refused.pause != "" {
		return nil
	}
	wait := cmp.Or(refused.RetryAfter, time.Second)
	if refused.global {
		return l.global.Pause(call.global(), wait)
	}
	b.remaining, b.resetAt = 0, timing.Later(b.resetAt, now.Add(wait))
	return l.postpone(call, b, now, b.resetAt)
}
