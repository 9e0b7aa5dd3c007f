package slack

import (
	"time"

	"handplay/adapters/internal/timing"
)

// leftToOthers is how many calls must stay free for each that a person has had in the window. One person
// gets a quarter of an allowance, and several leave room for whoever comes next.
const leftToOthers = 3

// quota is an allowance for calls that answer an input, and so cannot wait their turn: so many in any minute.
type quota struct {
	calls       int
	sent        []spent // within the minute, oldest first
	barredUntil time.Time
}

type spent struct {
	at time.Time
	by string
}

func (q *quota) take(c claim, now time.Time) time.Duration {
	q.expire(now)
	due := timing.Later(now, q.barredUntil)
	mustLapse := len(q.sent) + c.spare + leftToOthers*q.usedBy(c.by) - q.calls // the index of the last call in the way
	if mustLapse >= 0 {
		due = timing.Later(due, q.sent[min(mustLapse, len(q.sent)-1)].at.Add(minute))
	}
	if !due.After(now) {
		q.sent = append(q.sent, spent{now, c.by})
	}
	return due.Sub(now)
}

func (q *quota) charge(now time.Time) { q.sent = append(q.sent, spent{at: now}) }

func (q *quota) bar(_ claim, until time.Time) { q.barredUntil = timing.Later(q.barredUntil, until) }

func (q *quota) usedBy(person string) (calls int) {
	for _, call := range q.sent {
		if person != "" && call.by == person {
			calls++
		}
	}
	return calls
}

func (q *quota) expire(now time.Time) {
	for len(q.sent) > 0 && now.Sub(q.sent[0].at) >= minute {
		q.sent = q.sent[1:]
	}
}

func (q *quota) idle(now time.Time) bool {
	q.expire(now)
	return len(q.sent) == 0 && !now.Before(q.barredUntil)
}
