package rest

import (
	"cmp"
	"context"
	"net/http"
	"sync"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"handplay/adapters/internal/cache"
	"handplay/adapters/internal/timing"
	"handplay/bot/chat"
)

const (
	// patience is the longest that a call waits for its slot.
	patience = time.Second

	rememberedBuckets = 1 << 13
	rememberedTickets = 1 << 15
)

// limiter keeps calls within Discord's global limit and each route's own.
//
// A write that its route cannot take soon is given a ticket: a time of its own at which to
// come back. Tickets are spaced at the rate that the limit allows, so a backlog
// returns in order and never all at once, and their holders go before newcomers.
type limiter struct {
	global *allowance

	mu      sync.Mutex
	buckets *lru.Cache[bucketKey, *bucket]
	tickets *lru.Cache[string, time.Time]
	// Routes for which Discord names the same bucket share the first one's.
	firstRoute map[string]Route
	sharesWith map[Route]Route
}

type bucketKey struct {
	route Route
	major string
}

// queue hands out the times of tickets.
type queue struct{ last time.Time }

func (q *queue) join(earliest time.Time, gap time.Duration) time.Time {
	q.last = timing.Later(earliest, q.last.Add(gap))
	return q.last
}

func newLimiter(perSecond int) *limiter {
	return &limiter{
		global:     newAllowance(perSecond),
		buckets:    cache.New[bucketKey, *bucket](rememberedBuckets),
		tickets:    cache.New[string, time.Time](rememberedTickets),
		firstRoute: map[string]Route{},
		sharesWith: map[Route]Route{},
	}
}

// acquire waits for a slot, or fails with a *chat.Busy. Unless it fails, the caller must release the bucket.
func (l *limiter) acquire(ctx context.Context, req Call) (*bucket, error) {
	giveUp := time.Now().Add(patience)
	for {
		l.mu.Lock()
		b := l.bucket(req)
		granted, wait, limit := l.admit(req, b, time.Now(), giveUp)
		if limit != nil {
			l.mu.Unlock()
			return nil, limit
		}
		if granted {
			l.mu.Unlock()
			return b, l.passGlobal(ctx, req, b, giveUp)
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

// passGlobal ends the call's ticket if it gets a slot of the global limit, and else takes it out of its bucket.
func (l *limiter) passGlobal(ctx context.Context, req Call, b *bucket, giveUp time.Time) error {
	err := l.global.take(ctx, req, giveUp)
	if err == nil {
		l.tickets.Remove(req.Ticket)
		return nil
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	b.leave()
	return err
}

func (l *limiter) bucket(req Call) *bucket {
	key := bucketKey{cmp.Or(l.sharesWith[req.Route], req.Route), req.Major}
	b, ok := l.buckets.Get(key)
	if !ok {
		b = newBucket()
		l.buckets.Add(key, b)
	}
	return b
}

// admit lets the call into its bucket, or asks for another try after the wait, or turns the call away.
func (l *limiter) admit(req Call, b *bucket, now, giveUp time.Time) (granted bool, wait time.Duration, limit *chat.RateLimitError) {
	_, holdsTicket := l.tickets.Peek(req.Ticket)
	free := b.free(now)
	spent := b.remaining <= 0 && b.resetAt.After(giveUp)
	if spent || !free && !now.Before(giveUp) || !holdsTicket && b.queue.last.After(giveUp) {
		return false, 0, l.turnAway(req, b, now, timing.Later(b.resetAt, now.Add(b.gap())))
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

// turnAway gives the call a ticket. One that came back early keeps the ticket it has.
func (l *limiter) turnAway(req Call, b *bucket, now, earliest time.Time) *chat.RateLimitError {
	due, _ := l.tickets.Get(req.Ticket)
	if due.Before(earliest) {
		due = b.queue.join(earliest, b.gap())
		l.tickets.Add(req.Ticket, due)
	}
	return &chat.RateLimitError{RetryAfter: due.Sub(now)}
}

// release learns from an answer, whose header is nil if none came. After a 429 it says when to come back.
func (l *limiter) release(req Call, b *bucket, header http.Header, refused Refusal) *chat.RateLimitError {
	l.mu.Lock()
	defer l.mu.Unlock()
	now := time.Now()
	b.leave()
	if id := header.Get("X-Ratelimit-Bucket"); id != "" {
		l.firstRoute[id] = cmp.Or(l.firstRoute[id], req.Route)
		l.sharesWith[req.Route] = l.firstRoute[id]
		b = l.bucket(req)
	}
	b.learn(now, header, refused.Status == 0 && header != nil)

	// The cap on editing old messages does not hold up the channel's newer ones, and a ban is the guard's to wait out.
	if refused.Status != http.StatusTooManyRequests || refused.Code == CodeOldMessageEdits || refused.trouble != "" {
		return nil
	}
	until := now.Add(cmp.Or(refused.RetryAfter, time.Second))
	if refused.global {
		return l.global.pause(req, until)
	}
	b.remaining, b.resetAt = 0, timing.Later(b.resetAt, until)
	return l.turnAway(req, b, now, b.resetAt)
}
