package rest

import (
	"cmp"
	"sync"
	"time"
)

const (
	// Discord bans an address that draws this many invalid answers within the window.
	invalidLimit  = 10_000
	invalidWindow = 10 * time.Minute

	// banPause stands in when a ban does not say how long it lasts.
	banPause        = time.Minute
	quarantinePause = 10 * time.Minute
	invalidPause    = time.Minute
)

// Trouble is a reason to stop calling for a while.
type Trouble string

// The troubles.
const (
	// Banned means that Discord's firewall blocks this machine's address. It holds every call.
	Banned Trouble = "banned"
	// Quarantined means that Discord takes the bot for a spammer. It holds the routes that said so.
	Quarantined Trouble = "quarantined"
	// NearBan means that too many calls were invalid. It holds writes first, and then answers too.
	NearBan Trouble = "invalid_requests"
)

// Troubles lists them all.
var Troubles = []Trouble{Banned, Quarantined, NearBan}

// Pause is the error of a call that a Trouble holds back. Discord has not applied the call.
type Pause struct {
	Trouble Trouble
	Until   time.Time
}

func (p *Pause) Error() string { return "calls to Discord are paused: " + string(p.Trouble) }

// guard keeps the bot from making a ban or a quarantine worse, and from earning a ban.
type guard struct {
	// allowance is this process's share of the invalid requests, as it has a share of all requests.
	allowance int

	mu          sync.Mutex
	until       map[Trouble]time.Time
	quarantined map[Route]time.Time
	invalid     []time.Time // oldest first
}

func newGuard(requestsPerSecond int) *guard {
	return &guard{
		allowance:   invalidLimit * min(requestsPerSecond, GlobalLimit) / GlobalLimit,
		until:       map[Trouble]time.Time{},
		quarantined: map[Route]time.Time{},
	}
}

// tooManyInvalid leaves answers a further tenth of the allowance, and keeps the last for calls in flight.
func (g *guard) tooManyInvalid(now time.Time, answering bool) bool {
	tenths := 8
	if answering {
		tenths = 9
	}
	return g.countInvalid(now) >= g.allowance*tenths/10
}

func (g *guard) countInvalid(now time.Time) int {
	for len(g.invalid) > 0 && now.Sub(g.invalid[0]) > invalidWindow {
		g.invalid = g.invalid[1:]
	}
	return len(g.invalid)
}

// holding returns the pause that the call must wait out, or nil.
func (g *guard) holding(req Call) *Pause {
	g.mu.Lock()
	defer g.mu.Unlock()
	switch now := time.Now(); {
	case now.Before(g.until[Banned]):
		return &Pause{Banned, g.until[Banned]}
	case now.Before(g.quarantined[req.Route]):
		return &Pause{Quarantined, g.quarantined[req.Route]}
	case g.tooManyInvalid(now, req.ByInteraction):
		return &Pause{NearBan, now.Add(invalidPause)}
	}
	return nil
}

// learn returns the pause that a refusal begins, or nil.
func (g *guard) learn(req Call, refused Refusal) *Pause {
	g.mu.Lock()
	defer g.mu.Unlock()
	now := time.Now()
	if refused.invalid {
		g.invalid = append(g.invalid, now)
	}
	var pause Pause
	switch {
	case refused.trouble == Banned:
		pause = Pause{Banned, now.Add(cmp.Or(refused.RetryAfter, banPause))}
	case refused.trouble == Quarantined:
		pause = Pause{Quarantined, now.Add(quarantinePause)}
		g.quarantined[req.Route] = pause.Until
	case refused.invalid && g.tooManyInvalid(now, false):
		pause = Pause{NearBan, g.invalid[0].Add(invalidWindow)}
	default:
		return nil
	}
	underWay := now.Before(g.until[pause.Trouble])
	g.until[pause.Trouble] = pause.Until
	if underWay {
		return nil
	}
	return &pause
}

func (g *guard) paused(trouble Trouble) bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	return time.Now().Before(g.until[trouble])
}

func (g *guard) invalidRequests() int {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.countInvalid(time.Now())
}
