package bot

import (
	"maps"
	"sync"
	"time"

	"handplay/bot/chat"
	"handplay/store"
)

const (
	// maxGrace is the longest that the bot must have been reachable for a deadline to count.
	maxGrace = 3 * time.Minute
	// deferFor is how long a process that cannot vouch for a deadline leaves it to one that can.
	deferFor = 3 * time.Second
	// A deadline noticed later than maxLateness passed while nothing was running.
	maxLateness = time.Minute
)

// grace is how long the bot must have been reachable for a deadline to count, and so also its extension.
func grace(allowed time.Duration) time.Duration { return min(allowed, maxGrace) }

// verdict is what to do about a deadline that has passed.
type verdict int

const (
	enforce verdict = iota
	extend
	leaveToOthers
)

// judge decides whether players had their chance before a deadline.
func (u *update) judge(v *store.Venue, allowed time.Duration) verdict {
	late := u.now.Sub(v.Deadline)
	switch {
	case late <= maxLateness && u.reachable(v, allowed):
		return enforce
	case late < deferFor:
		return leaveToOthers
	}
	return extend
}

// reachable reports whether this process could have taken an input from the server all through the grace.
func (u *update) reachable(v *store.Venue, allowed time.Duration) bool {
	from := u.now.Add(-grace(allowed))
	since, connected := u.platform.ConnectedSince(chat.ServerID(v.Server.ID))
	return connected && store.TimeOf(since) <= from && u.bot.troubles.latest(v.Server) <= from
}

// troubles remembers when the bot last failed or turned away an input for
// reasons of its own. A key with no server's id stands for the whole platform.
type troubles struct {
	mu    sync.Mutex
	times map[store.ServerKey]store.Time
}

func (t *troubles) note(server store.ServerKey, now store.Time) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.times == nil {
		t.times = map[store.ServerKey]store.Time{}
	}
	if _, known := t.times[server]; !known {
		maps.DeleteFunc(t.times, func(_ store.ServerKey, at store.Time) bool { return now.Sub(at) > maxGrace })
	}
	t.times[server] = now
}

func (t *troubles) latest(server store.ServerKey) store.Time {
	t.mu.Lock()
	defer t.mu.Unlock()
	return max(t.times[server], t.times[store.ServerKey{Platform: server.Platform}])
}

// expire closes a challenge or lobby whose time is up.
func (u *update) expire(f fixture) error {
	v := f.venue()
	if u.now < v.Deadline {
		return nil
	}
	switch u.judge(v, v.Terms.Invite) {
	case enforce:
		return f.callOff(u, store.Expired)
	case extend:
		v.Deadline = u.now.Add(grace(v.Terms.Invite))
		touchBoard(v)
		u.save(f)
	case leaveToOthers:
	}
	return nil
}
