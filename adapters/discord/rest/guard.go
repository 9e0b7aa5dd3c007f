package rest

import (
	"cmp"
	"sync"
	"time"
)

const (
	// Discord bans an address that draws this many invalid responses within the window.
	invalidLimit  = 10_000
	invalidWindow = 10 * time.Minute

	// banPause stands in when a ban does not say how long it lasts.
	banPause        = time.Minute
	quarantinePause = 10 * time.Minute
	invalidPause    = time.Minute
)

// PauseReason is a reason to stop calling for a while.
type PauseReason string

// The reasons.
const (
	// Banned means that Discord's firewall blocks this machine's address. It holds every call.
	Banned PauseReason = "banned"
	// Quarantined means that Discord takes the bot for a spammer. It holds the routes that said so.
	Quarantined PauseReason = "quarantined"
	// NearBan means that too many calls were invalid. It holds writes first, and then answers to interactions too.
	NearBan PauseReason = "invalid_requests"
)

// PauseReasons lists them all.
var PauseReasons = []PauseReason{Banned, Quarantined, NearBan}

// PauseError is the error of a call that a PauseReason holds back. Discord has not applied the call.
type PauseError struct {
	Reason PauseReason
	Until  time.Time
}

func (p *PauseError) Error() string { return "calls to Discord are paused: " + string(p.Reason) }

// banGuard keeps the bot from making a ban or a quarantine worse, and from earning a ban.
type banGuard struct {
	// budget is this process's share of the invalid requests, as it has a share of all requests.
	budget int

	mu          sync.Mutex
	until       map[PauseReason]time.Time
	quarantined map[Route]time.Time
	invalid     []time.Time // oldest first
}

func newBanGuard(requestsPerSecond int) *banGuard {
	return &banGuard{
		budget:      invalidLimit * min(requestsPerSecond, GlobalLimit) / GlobalLimit,
		until:       map[PauseReason]time.Time{},
		quarantined: map[Route]time.Time{},
	}
}

// tooManyInvalid leaves answers to interactions a further tenth of the budget, and keeps the last for calls in flight.
func (g *banGuard) tooManyInvalid(now time.Time, answering bool) bool {
	tenths := 8
	if answering {
		tenths = 9
	}
	return g.countInvalid(now) >= g.budget*tenths/10
}

func (g *banGuard) countInvalid(now time.Time) int {
	for len(g.invalid) > 0 && now.Sub(g.invalid[0]) > invalidWindow {
		g.invalid = g.invalid[1:]
	}
	return len(g.invalid)
}

// holding returns the pause that the call must wait out, or nil.
func (g *banGuard) holding(call Call) *PauseError {
	g.mu.Lock()
	defer g.mu.Unlock()
	switch now := time.Now(); {
	case now.Before(g.until[Banned]):
		return &PauseError{Banned, g.until[Banned]}
	case now.Before(g.quarantined[call.Route]):
		return &PauseError{Quarantined, g.quarantined[call.Route]}
	case g.tooManyInvalid(now, call.ByInteraction):
		return &PauseError{NearBan, now.Add(invalidPause)}
	}
	return nil
}

// learn returns the pause that an error begins, or nil.
func (g *banGuard) learn(call Call, refused APIError) *PauseError {
	g.mu.Lock()
	defer g.mu.Unlock()
	now := time.Now()
	if refused.invalid {
		g.invalid = append(g.invalid, now)
	}
	var pause PauseError
	switch {
	case refused.pause == Banned:
		pause = PauseError{Banned, now.Add(cmp.Or(refused.RetryAfter, banPause))}
	case refused.pause == Quarantined:
		pause = PauseError{Quarantined, now.Add(quarantinePause)}
		g.quarantined[call.Route] = pause.Until
	case refused.invalid && g.tooManyInvalid(now, false):
		pause = PauseError{NearBan, g.invalid[0].Add(invalidWindow)}
	default:
		return nil
	}
	underWay := now.Before(g.until[pause.Reason])
	g.until[pause.Reason] = pause.Until
	if underWay {
		return nil
	}
	return &pause
}

func (g *banGuard) paused(reason PauseReason) bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	return time.Now().Before(g.until[reason])
}

func (g *banGuard) invalidRequests() int {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.countInvalid(time.Now())
}
