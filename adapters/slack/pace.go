package slack

import (
	"slices"
	"time"

	"handplay/adapters/internal/timing"
	"handplay/bot/chat"
)

const (
	// punctuality is how long past its time a place still holds up those behind it.
	punctuality = 500 * time.Millisecond
	// placeHeldFor is how long past its time a message can still come back to its place.
	placeHeldFor = 5 * time.Second
)

// reservedEighths is how much of a burst each urgency must leave to the more urgent.
var reservedEighths = [...]int{chat.PlayerWaits: 0, chat.ResultWaits: 3, chat.SpectatorsWait: 4, chat.NobodyWaits: 5}

// pace is an allowance for writes, which the bot tries again: one call in each gap, of which a burst can be saved up.
type pace struct {
	burst int
	gap   time.Duration
	// rest is how long after a write its message is the least urgent, so that one busy board cannot starve the others.
	rest time.Duration

	full        time.Time // when the whole burst will be there again
	barredUntil time.Time
	queue       []place // first come first
	resting     []place
}

type place struct {
	ticket  string
	urgency chat.Urgency
	due     time.Time
}

// take lets a write pass only if it leaves a call for each that is ahead of it.
func (p *pace) take(c claim, now time.Time) time.Duration {
	p.expire(now)
	mine := place{ticket: c.ticket, urgency: c.urgency}
	if slices.ContainsFunc(p.resting, mine.sameTicket) {
		mine.urgency = chat.NobodyWaits
	}
	at := slices.IndexFunc(p.queue, mine.sameTicket)
	if at < 0 {
		at, p.queue = len(p.queue), append(p.queue, mine)
	}
	needed := 1 + p.burst*reservedEighths[mine.urgency]/8
	for i, other := range p.queue {
		ahead := other.urgency < mine.urgency || other.urgency == mine.urgency && i < at
		if ahead && i != at && now.Before(other.due.Add(punctuality)) {
			needed++
		}
	}

	start := timing.Later(now, p.barredUntil)
	wait := max(0, timing.Later(p.full, now).Sub(start)+time.Duration(needed-p.burst)*p.gap)
	// A long wait is cut short: those ahead may never come back, and only their absence shows it.
	mine.due = start.Add(min(wait, 2*p.gap+wait/16))
	p.queue[at] = mine
	if mine.due.After(now) && c.ticket != "" {
		return mine.due.Sub(now)
	}
	p.queue = slices.Delete(p.queue, at, at+1)
	if !mine.due.After(now) {
		p.charge(now)
		p.resting = append(p.resting, place{ticket: c.ticket, due: now.Add(p.rest)})
	}
	return mine.due.Sub(now)
}

func (p place) sameTicket(other place) bool { return p.ticket == other.ticket }

func (p *pace) charge(now time.Time) { p.full = timing.Later(p.full, now).Add(p.gap) }

// bar leaves one call for when the bar ends, and puts the write that met it first in its urgency.
func (p *pace) bar(c claim, until time.Time) {
	p.barredUntil = timing.Later(p.barredUntil, until)
	p.full = timing.Later(p.full, until.Add(time.Duration(p.burst-1)*p.gap))
	p.resting, p.queue = nil, slices.Insert(p.queue, 0, place{c.ticket, c.urgency, until})
}

func (p *pace) expire(now time.Time) {
	p.queue = slices.DeleteFunc(p.queue, func(old place) bool { return now.Sub(old.due) > placeHeldFor })
	p.resting = slices.DeleteFunc(p.resting, func(old place) bool { return !now.Before(old.due) })
}

func (p *pace) idle(now time.Time) bool {
	p.expire(now)
	return len(p.queue) == 0 && len(p.resting) == 0 && now.After(p.full)
}
