// Package ratelimit keeps an adapter within its platform's rate limits.
//
// A call that cannot go yet fails with a *chat.RateLimitError, and the bot tries it again later.
// Limiter paces such calls by urgency. Window counts calls that cannot wait their turn.
package ratelimit

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	"handplay/adapters/internal/timing"
	"handplay/bot/chat"
)

const (
	// grace is how late a call may return before those behind it stop counting on it.
	grace = 500 * time.Millisecond
	// placeLife is how late a call may return and still find its place in the queue.
	placeLife = 5 * time.Second
)

// Call asks for one request to the platform.
type Call struct {
	// Key is the same for each attempt at one write, which so keeps its place in the queue. It may be empty.
	Key     string
	Urgency chat.Urgency
	// KeepPlace passes the place on to the next call with this key, as when a DM is opened and then written to.
	KeepPlace bool

	// User is whose input caused the call. A Window gives no one user more than a quarter of its calls.
	User string
	// Spare is how many of a Window's calls must be left for others that matter more.
	Spare int
}

// Rate is a token bucket: one call in each Interval, of which Burst can be saved up.
type Rate struct {
	Interval time.Duration
	Burst    int
	// Reserve is how much of the burst each urgency must leave to the more urgent.
	Reserve [chat.NobodyWaits + 1]int
	// Cooldown is how long after a call its key is the least urgent, so that one busy message cannot starve the rest.
	Cooldown time.Duration
	// Ceiling, if set, is the most calls that may reach the platform in any second. Each call must then end with Done.
	Ceiling int
}

// Limiter lets calls go at a Rate: by urgency, and then in the order in which they first asked.
// It is safe for concurrent use.
type Limiter struct {
	rate Rate
	now  func() time.Time

	mu          sync.Mutex
	fullAt      time.Time // when the whole burst will be saved up again
	pausedUntil time.Time
	ceiling     ceiling
	queue       []*place // sorted byRank
	places      map[string]*place
	cooling     map[string]time.Time // when each key's cooldown ends
	asked       int64
	swept       time.Time
}

// place is a call's position in the queue.
type place struct {
	key     string
	urgency chat.Urgency
	number  int64
	due     time.Time // when the call should ask again
	// away is set while Wait has sent the call off. No token is held back for it meanwhile.
	away bool
}

func byRank(a, b *place) int {
	return cmp.Or(cmp.Compare(a.urgency, b.urgency), cmp.Compare(a.number, b.number))
}

// New returns a Limiter that reads the time from now, and starts with a full burst.
func New(rate Rate, now func() time.Time) *Limiter {
	return &Limiter{rate: rate, now: now, ceiling: ceiling{limit: rate.Ceiling}, places: map[string]*place{}, cooling: map[string]time.Time{}}
}

// Take spends a token, or fails with a *chat.RateLimitError. It never blocks, and holds the
// call's token for its return. That suits a rate so slow that a retry is on time by comparison.
func (l *Limiter) Take(call Call) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	now := l.now()
	p := l.enqueue(call, now)
	wait, _ := l.delay(p, now)
	if wait == 0 {
		l.grant(call, p, now)
		return nil
	}
	return l.refuse(p, now, l.recheck(wait, now))
}

// Wait is Take for a fast rate, at which a retry would miss its token. It blocks if the call's
// turn should come before giveUp. The tokens of calls that it refuses go to whoever is waiting.
func (l *Limiter) Wait(ctx context.Context, call Call, giveUp time.Time) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	now := l.now()
	_, isRetry := l.places[call.Key]
	p := l.enqueue(call, now)
	delete(l.places, call.Key) // another call with this key must not share a place that is in use
	for p.away = false; ; now = l.now() {
		wait, ifAllReturn := l.delay(p, now)
		if wait == 0 {
			l.grant(call, p, now)
			return nil
		}
		if now.Add(ifAllReturn).After(giveUp) {
			p.away = true
			switch {
			case !isRetry: // it returns early, which shows whether it was dropped
				return l.refuse(p, now, l.afterPause(ifAllReturn, now, 4))
			case l.anyOverdue(now): // more of those ahead may be dropped
				return l.refuse(p, now, l.afterPause(ifAllReturn, now, 2))
			default: // each return costs the bot a store update, so the next is just before its turn
				return l.refuse(p, now, max(ifAllReturn-giveUp.Sub(now)/2, l.afterPause(ifAllReturn, now, 2)))
			}
		}
		sleep := l.recheck(wait, now)
		p.due = now.Add(sleep)
		l.mu.Unlock()
		err := timing.Sleep(ctx, sleep)
		l.mu.Lock()
		if err != nil {
			l.dequeue(p)
			return err
		}
	}
}

// Done reports that a call has had its response, or has failed.
func (l *Limiter) Done() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.ceiling.finish(l.now())
}

// Pause stops all calls for a while, after this one drew a 429. It goes first in its urgency when the pause ends.
func (l *Limiter) Pause(call Call, span time.Duration) *chat.RateLimitError {
	l.mu.Lock()
	defer l.mu.Unlock()
	now := l.now()
	l.pausedUntil = timing.Later(l.pausedUntil, now.Add(span))
	// One token is there when the pause ends.
	l.fullAt = timing.Later(l.fullAt, l.pausedUntil.Add(time.Duration(l.rate.Burst-1)*l.rate.Interval))
	clear(l.cooling)
	p := l.enqueue(call, now)
	l.dequeue(p)
	l.asked++
	p.number = -l.asked
	l.insert(p)
	wait, _ := l.delay(p, now)
	return l.refuse(p, now, l.recheck(wait, now))
}

// Charge counts a call that was made without asking.
func (l *Limiter) Charge() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.spendToken(l.now())
}

// Idle reports whether a new Limiter would behave the same.
func (l *Limiter) Idle() bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	now := l.now()
	l.sweep(now)
	return len(l.queue) == 0 && len(l.cooling) == 0 && now.After(l.fullAt)
}

// delay is how long the call must wait to leave a token for each call ahead: without those that are away, and with them.
func (l *Limiter) delay(p *place, now time.Time) (wait, ifAllReturn time.Duration) {
	needed, away := 1+l.rate.Reserve[p.urgency], 0
	at, _ := slices.BinarySearchFunc(l.queue, p, byRank)
	overdue := now.Add(-grace)
	for _, ahead := range l.queue[:at] {
		switch {
		case !ahead.due.After(overdue):
		case ahead.away:
			away++
		default:
			needed++
		}
	}
	until := func(tokens int) time.Duration {
		refilled := timing.Later(l.fullAt, now).Add(time.Duration(tokens-l.rate.Burst) * l.rate.Interval)
		return max(l.ceiling.delay(tokens, now), timing.Later(refilled, l.pausedUntil).Sub(now))
	}
	return until(needed), until(needed + away)
}

// anyOverdue reports whether a call has lately failed to return.
func (l *Limiter) anyOverdue(now time.Time) bool {
	overdue := now.Add(-grace)
	return slices.ContainsFunc(l.queue, func(p *place) bool { return !p.due.After(overdue) })
}

// recheck cuts a long wait short: those ahead may never return, and only their absence shows it.
func (l *Limiter) recheck(wait time.Duration, now time.Time) time.Duration {
	return min(wait, 2*l.rate.Interval+l.afterPause(wait, now, 16))
}

// afterPause divides the part of a wait that comes after any pause.
func (l *Limiter) afterPause(wait time.Duration, now time.Time, divisor time.Duration) time.Duration {
	paused := max(0, l.pausedUntil.Sub(now))
	return paused + (wait-paused)/divisor
}

// enqueue finds the call's place, or gives it the last in its urgency.
func (l *Limiter) enqueue(call Call, now time.Time) *place {
	l.sweep(now)
	p := l.places[call.Key]
	if p == nil {
		l.asked++
		p = &place{key: call.Key, number: l.asked}
	}
	l.dequeue(p)
	p.urgency, p.due = call.Urgency, now
	if now.Before(l.cooling[call.Key]) {
		p.urgency = chat.NobodyWaits
	}
	l.insert(p)
	return p
}

func (l *Limiter) insert(p *place) {
	at, _ := slices.BinarySearchFunc(l.queue, p, byRank)
	l.queue = slices.Insert(l.queue, at, p)
}

func (l *Limiter) dequeue(p *place) {
	if at, found := slices.BinarySearchFunc(l.queue, p, byRank); found {
		l.queue = slices.Delete(l.queue, at, at+1)
	}
	if l.places[p.key] == p {
		delete(l.places, p.key)
	}
}

func (l *Limiter) grant(call Call, p *place, now time.Time) {
	l.spendToken(now)
	l.ceiling.start()
	if l.rate.Cooldown > 0 && call.Key != "" {
		l.cooling[call.Key] = now.Add(l.rate.Cooldown)
	}
	if !call.KeepPlace {
		l.dequeue(p)
		return
	}
	p.away = true
	l.keep(p, now)
}

func (l *Limiter) refuse(p *place, now time.Time, retryAfter time.Duration) *chat.RateLimitError {
	l.keep(p, now.Add(retryAfter))
	return &chat.RateLimitError{RetryAfter: retryAfter}
}

// keep holds a place for a call's return, if it has a key to be known by.
func (l *Limiter) keep(p *place, due time.Time) {
	if p.key == "" {
		l.dequeue(p)
		return
	}
	p.due, l.places[p.key] = due, p
}

func (l *Limiter) spendToken(now time.Time) {
	l.fullAt = timing.Later(l.fullAt, now).Add(l.rate.Interval)
}

// sweep forgets calls that never returned, and cooldowns that are over.
func (l *Limiter) sweep(now time.Time) {
	if now.Sub(l.swept) < time.Second {
		return
	}
	l.swept = now
	abandoned := func(p *place) bool { return now.Sub(p.due) > placeLife }
	l.queue = slices.DeleteFunc(l.queue, abandoned)
	maps.DeleteFunc(l.places, func(_ string, p *place) bool { return abandoned(p) })
	maps.DeleteFunc(l.cooling, func(_ string, until time.Time) bool { return !now.Before(until) })
}
