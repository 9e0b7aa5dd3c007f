package rest

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"handplay/adapters/internal/cache"
	"handplay/adapters/internal/timing"
	"handplay/bot/chat"
)

const (
	// usableShare leaves a margin under the limit, since uneven delays bunch calls on their way.
	usableShare = 0.92
	// catchUp is how much lost time the next calls may make up for, as a timer fires late.
	catchUp = 20 * time.Millisecond
	// earliness is how long before its turn a call is asked back, so that one is always waiting.
	earliness = patience / 2
)

// allowance hands out Discord's global limit at an even pace: by urgency, and then in order of first asking.
//
// A slot goes only to a call that is present, so none is lost to a write that
// the bot has dropped. One whose turn is far off is sent away, keeping its rank.
type allowance struct {
	gap time.Duration

	mu          sync.Mutex
	next        time.Time // the next slot
	pausedUntil time.Time // by a global 429
	waiting     []*waiter // by rank
	timer       *time.Timer
	asked       uint64
	places      *lru.Cache[string, place]
	recalls     [chat.NobodyWaits + 1][stages]queue
}

// stage says why a call is asked back. Each has its queue of times.
type stage int

const (
	// rollCall comes round quickly, and shows who is still there before turns are booked.
	rollCall stage = iota
	booked
	// displaced is for a call whose booked turn went to another.
	displaced
	stages
)

// place is what is remembered of a call between its attempts.
type place struct {
	number uint64
	// nextStage is the queue that it joins when it is next sent away.
	nextStage stage
}

type waiter struct {
	urgency chat.Urgency
	place
	granted chan struct{}
}

func byRank(a, b *waiter) int {
	return cmp.Or(cmp.Compare(a.urgency, b.urgency), cmp.Compare(a.number, b.number))
}

func newAllowance(perSecond int) *allowance {
	return &allowance{gap: seconds(1 / (usableShare * float64(perSecond))), places: cache.New[string, place](rememberedTickets)}
}

// take waits for a slot until giveUp, or fails with a *chat.Busy.
func (a *allowance) take(ctx context.Context, req Call, giveUp time.Time) error {
	w, err := a.enter(req, giveUp)
	if w == nil {
		return err
	}
	timeout := time.NewTimer(time.Until(giveUp))
	defer timeout.Stop()
	select {
	case <-w.granted:
	case <-timeout.C:
	case <-ctx.Done():
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	at := slices.Index(a.waiting, w)
	if at < 0 {
		a.settle(req, w.place)
		return nil
	}
	a.waiting = slices.Delete(a.waiting, at, at+1)
	if ctx.Err() != nil {
		return ctx.Err()
	}
	return a.sendAway(req, w.place, time.Now(), at)
}

// enter returns no waiter if the call has its slot at once, or is sent away.
func (a *allowance) enter(req Call, giveUp time.Time) (*waiter, error) {
	a.mu.Lock()
	defer a.mu.Unlock()
	now, held := time.Now(), a.placeOf(req)
	if len(a.waiting) == 0 && a.spend(now) {
		a.settle(req, held)
		return nil, nil
	}
	w := &waiter{req.Urgency, held, make(chan struct{})}
	ahead, _ := slices.BinarySearchFunc(a.waiting, w, byRank)
	// Behind a backlog, a call that has no booking gets only a slot that would go unused.
	if held.nextStage != displaced && a.recalls[req.Urgency][booked].last.After(now) {
		giveUp = now.Add(min(giveUp.Sub(now), patience/10))
	} else {
		w.nextStage = displaced // its turn is at hand, unless others come before it
	}
	if a.turn(now, ahead).After(giveUp) {
		return nil, a.sendAway(req, held, now, ahead)
	}
	a.waiting = slices.Insert(a.waiting, ahead, w)
	a.schedule(now)
	return w, nil
}

func (a *allowance) placeOf(req Call) place {
	held, ok := a.places.Get(req.Ticket)
	if !ok {
		a.asked++
		held.number = a.asked
	}
	return held
}

// settle forgets a call that has its slot, unless another follows in its place.
func (a *allowance) settle(req Call, held place) {
	if req.Leads {
		a.places.Add(req.Ticket, place{held.number, displaced})
	} else {
		a.places.Remove(req.Ticket)
	}
}

// turn is when a call goes that has so many ahead of it.
func (a *allowance) turn(now time.Time, ahead int) time.Time {
	return timing.Later(now, timing.Later(a.next, a.pausedUntil)).Add(time.Duration(ahead) * a.gap)
}

// spend takes the next slot if it has come.
func (a *allowance) spend(now time.Time) bool {
	if a.turn(now, 0).After(now) {
		return false
	}
	a.next = timing.Later(a.next, now.Add(-catchUp)).Add(a.gap)
	return true
}

func (a *allowance) schedule(now time.Time) {
	if a.timer == nil && len(a.waiting) > 0 {
		a.timer = time.AfterFunc(a.turn(now, 0).Sub(now), a.grant)
	}
}

func (a *allowance) grant() {
	a.mu.Lock()
	defer a.mu.Unlock()
	now := time.Now()
	for len(a.waiting) > 0 && a.spend(now) {
		close(a.waiting[0].granted)
		a.waiting = slices.Delete(a.waiting, 0, 1)
	}
	a.timer = nil
	a.schedule(now)
}

// sendAway gives the call a time of its own at which to come back.
func (a *allowance) sendAway(req Call, held place, now time.Time, ahead int) *chat.RateLimitError {
	earliest := timing.Later(a.turn(now, ahead).Add(-earliness), timing.Later(a.pausedUntil, now.Add(a.gap)))
	for _, moreUrgent := range a.recalls[:req.Urgency] {
		// Half way, as some of those may be dropped.
		earliest = timing.Later(earliest, now.Add(timing.Later(now, moreUrgent[booked].last).Sub(now)/2))
	}
	gap := a.gap
	if held.nextStage == rollCall {
		gap /= 4
	} else if req.Leads {
		gap *= 2
	}
	due := a.recalls[req.Urgency][held.nextStage].join(earliest, gap)
	held.nextStage = min(held.nextStage+1, displaced)
	a.places.Add(req.Ticket, held)
	return &chat.RateLimitError{RetryAfter: due.Sub(now)}
}

// pause holds every call back after one has drawn a global 429.
func (a *allowance) pause(req Call, until time.Time) *chat.RateLimitError {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.pausedUntil = timing.Later(a.pausedUntil, until)
	return a.sendAway(req, a.placeOf(req), time.Now(), 0)
}
