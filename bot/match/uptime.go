package match

import (
	"maps"
	"slices"
	"sync"
	"time"

	"handplay/bot/chat"
	"handplay/bot/txn"
	"handplay/store"
)

const (
	// maxGrace is the longest that the bot must have been reachable for a deadline to count.
	maxGrace = 3 * time.Minute
	// deferFor is how long a process that was unreachable before a deadline leaves it to one that was not.
	deferFor = 3 * time.Second
	// A deadline noticed later than maxLateness passed while nothing was running.
	maxLateness = time.Minute
)

// Grace is how long the bot must have been reachable for a deadline to count, and so also its extension.
func Grace(allowed time.Duration) time.Duration { return min(allowed, maxGrace) }

// LivenessProof is the answer to whether inputs were arriving. The zero value was never asked for.
type LivenessProof struct {
	// At is when it was asked for.
	At store.Time
	// Alive is set when all that the players sent until then has been handled.
	Alive bool
}

// Uptime knows when this process could not take moves.
type Uptime struct {
	Liveness chat.Liveness

	mu       sync.Mutex
	troubles map[trouble]store.Time
}

// trouble is whom the bot let down: one server, one user or, with neither, the whole platform.
type trouble struct {
	server store.ServerID
	user   store.UserID
}

// NoteStoreFailure counts as downtime for the whole platform. It is for background work, which no person can make fail.
func (t *Uptime) NoteStoreFailure(now store.Time) { t.note(trouble{}, now) }

// NoteOverload counts as downtime for the server whose inputs are being turned away.
func (t *Uptime) NoteOverload(server store.ServerID, now store.Time) {
	if server != "" {
		t.note(trouble{server: server}, now)
	}
}

// NoteFailedMove excuses one person, once in a turn, so that it can be no way to stall.
func (t *Uptime) NoteFailedMove(user chat.UserID, now store.Time) {
	t.note(trouble{user: store.UserID(user)}, now)
}

func (t *Uptime) note(whom trouble, now store.Time) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.troubles == nil {
		t.troubles = map[trouble]store.Time{}
	}
	if _, known := t.troubles[whom]; !known {
		maps.DeleteFunc(t.troubles, func(_ trouble, at store.Time) bool { return now.Sub(at) > maxGrace })
	}
	t.troubles[whom] = now
}

func (t *Uptime) troubledSince(whom trouble, from store.Time) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.troubles[whom] > from
}

// FailedAny reports whether a move by any of some named players has failed since a time.
func (t *Uptime) FailedAny(roster txn.Roster, players []store.PlayerNo, from store.Time) bool {
	return slices.ContainsFunc(players, func(player store.PlayerNo) bool {
		return roster[player] != nil && t.troubledSince(trouble{user: roster[player].User}, from)
	})
}

// Reachable reports whether this process could have taken an input from the contest's server all through the grace.
func (t *Uptime) Reachable(c *store.Contest, allowed time.Duration, now store.Time) bool {
	from := now.Add(-Grace(allowed))
	since, connected := t.Liveness.ConnectedSince(chat.ServerID(c.Server.ID))
	return connected && store.TimeOf(since) <= from && !t.troubledSince(trouble{}, from) && !t.troubledSince(trouble{server: c.Server.ID}, from)
}

// DeadlineAction is what to do about a deadline.
type DeadlineAction int

// The actions.
const (
	AwaitProof DeadlineAction = iota
	EnforceDeadline
	ExtendDeadline
)

// Judge decides whether players had their chance before a deadline.
func (t *Uptime) Judge(c *store.Contest, allowed time.Duration, now store.Time, proof LivenessProof) DeadlineAction {
	switch late := now.Sub(c.Deadline); {
	case proof.At < c.Deadline:
		return AwaitProof
	case proof.Alive && late <= maxLateness && t.Reachable(c, allowed, now):
		return EnforceDeadline
	case late < deferFor:
		return AwaitProof
	}
	return ExtendDeadline
}
