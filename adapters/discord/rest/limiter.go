package rest

import (
	"cmp"
	"context"
	"net/http"
	"sync"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"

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
// A write that cannot go soon is given a ticket: a time of its own at which to
// come back. Tickets are spaced at the rate that the limit allows, so a backlog
// returns in order and never all at once, and their holders go before newcomers.
type limiter struct {
	mu          sync.Mutex
	global      *rate.Limiter
	globalQueue queue
	pausedUntil time.Time // by a global 429
	buckets     *lru.Cache[bucketKey, *bucket]
	tickets     *lru.Cache[string, time.Time]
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
	// A burst and a second's refill together stay under the limit, with a margin for uneven delays.
	burst := max(perSecond/10, 1)
	refill := 0.95 * float64(max(perSecond-burst, 1))
	return &limiter{
		global:     rate.NewLimiter(rate.Limit(refill), burst),
		buckets:    cache.New[bucketKey, *bucket](rememberedBuckets),
		tickets:    cache.New[string, time.Time](rememberedTickets),
		firstRoute: map[string]Route{},
		sharesWith: map[Route]Route{},
	}
}

// acquire waits for a slot, or fails with a *chat.Busy. The caller must release the bucket.
func (l *limiter) acquire(ctx context.Context, c Call) (*bucket, error) {
	giveUp := time.Now().Add(patience)
	for {
		l.mu.Lock()
		b := l.bucket(c)
		granted, wait, busy := l.admit(c, b, time.Now(), giveUp)
		if busy != nil {
			l.mu.Unlock()
			return nil, busy
		}
		if granted {
			l.mu.Unlock()
			if err := timing.Sleep(ctx, wait); err != nil {
				l.mu.Lock()
				b.leave()
				l.mu.Unlock()
				return nil, err
			}
			return b, nil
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

func (l *limiter) bucket(c Call) *bucket {
	key := bucketKey{cmp.Or(l.sharesWith[c.Route], c.Route), c.Major}
	b, ok := l.buckets.Get(key)
	if !ok {
		b = newBucket()
		l.buckets.Add(key, b)
	}
	return b
}

// admit grants a slot that starts after the wait, or asks for another try
// after it, or turns the call away.
func (l *limiter) admit(c Call, b *bucket, now, giveUp time.Time) (granted bool, wait time.Duration, busy *chat.Busy) {
	_, holdsTicket := l.tickets.Peek(c.Ticket)
	if l.pausedUntil.After(giveUp) {
		return false, 0, l.turnAway(c, now, &l.globalQueue, l.pausedUntil, l.globalGap())
	}
	if l.pausedUntil.After(now) {
		return false, l.pausedUntil.Sub(now), nil
	}

	free := b.free(now)
	spent := b.remaining <= 0 && b.resetAt.After(giveUp)
	if spent || !free && !now.Before(giveUp) || !holdsTicket && b.queue.last.After(giveUp) {
		return false, 0, l.turnAway(c, now, &b.queue, timing.Later(b.resetAt, now.Add(b.gap())), b.gap())
	}
	if !free {
		if b.resetAt.After(now) && b.resetAt.Before(giveUp) {
			return false, b.resetAt.Sub(now), nil
		}
		return false, giveUp.Sub(now), nil
	}

	allowed := max(giveUp.Sub(now), 0)
	if !holdsTicket && l.globalQueue.last.After(now) {
		allowed /= 2 // the other half is kept for ticket holders
	}
	slot := l.global.ReserveN(now, 1)
	if wait = slot.DelayFrom(now); wait > allowed {
		slot.CancelAt(now)
		return false, 0, l.turnAway(c, now, &l.globalQueue, now.Add(wait), l.globalGap())
	}
	if holdsTicket {
		l.tickets.Remove(c.Ticket)
	}
	b.inFlight++
	return true, wait, nil
}

// globalGap leaves a fifth of the rate to newcomers, so that a new match need not wait out a backlog.
func (l *limiter) globalGap() time.Duration { return seconds(1.25 / float64(l.global.Limit())) }

// turnAway gives the call a ticket. One that came back early keeps the ticket it has.
func (l *limiter) turnAway(c Call, now time.Time, q *queue, earliest time.Time, gap time.Duration) *chat.Busy {
	due, _ := l.tickets.Get(c.Ticket)
	if due.Before(earliest) {
		due = q.join(earliest, gap)
		l.tickets.Add(c.Ticket, due)
	}
	return &chat.Busy{RetryAfter: due.Sub(now)}
}

// release learns from an answer, whose header is nil if none came. After a 429 it says when to come back.
func (l *limiter) release(c Call, b *bucket, header http.Header, refused Refusal) *chat.Busy {
	l.mu.Lock()
	defer l.mu.Unlock()
	now := time.Now()
	b.leave()
	if id := header.Get("X-Ratelimit-Bucket"); id != "" {
		l.firstRoute[id] = cmp.Or(l.firstRoute[id], c.Route)
		l.sharesWith[c.Route] = l.firstRoute[id]
		b = l.bucket(c)
	}
	b.learn(now, header, refused.Status == 0 && header != nil)

	// The cap on editing old messages does not hold up the channel's newer ones, and a ban is the guard's to wait out.
	if refused.Status != http.StatusTooManyRequests || refused.Code == CodeOldMessageEdits || refused.trouble != "" {
		return nil
	}
	until := now.Add(cmp.Or(refused.RetryAfter, time.Second))
	if refused.global {
		l.pausedUntil = timing.Later(l.pausedUntil, until)
		return l.turnAway(c, now, &l.globalQueue, until, l.globalGap())
	}
	b.remaining, b.resetAt = 0, timing.Later(b.resetAt, until)
	return l.turnAway(c, now, &b.queue, b.resetAt, b.gap())
}
