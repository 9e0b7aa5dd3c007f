package discordtest

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"time"
)

// Effect is what a Fault does to a request.
type Effect int

// The effects. All but ApplyThenDrop, Hold and ApplyThenHold leave the request unapplied.
const (
	RateLimit       Effect = iota + 1 // 429 for the route
	GlobalRateLimit                   // 429 for everything
	ServerError                       // 500
	BadGateway                        // 502, with a body that is not JSON
	UploadsLimited                    // code 400001, as for a guild that may not have files
	ApplyThenDrop                     // applied; the connection closes with no response
	Hold                              // applied and answered only after Release, even if the bot gave up
	ApplyThenHold                     // applied; answered only after Release
	Refuse                            // the Fault's Status and Code
	AddressBanned                     // the firewall's 429, with no retry_after and no bucket
)

// Fault describes trouble for the next requests that match.
type Fault struct {
	Effect  Effect
	Route   Route    // empty matches every route
	Channel *Channel // if set, only requests to it, or for interactions in it
	Times   int      // default 1
	// For, if set, replaces Times: the fault meets every request for that long, in real time.
	For time.Duration
	// Status, by default 403, and Code, one of Discord's JSON error codes, are what Refuse answers.
	Status, Code int
	// RetryAfter is the wait that a 429 asks for; default 50 ms.
	RetryAfter time.Duration
}

// Injection is a Fault in force.
type Injection struct {
	fault    Fault
	server   *Server
	hits     int
	began    time.Time
	released chan struct{}
	release  sync.Once
}

var badGateway = scenario(502, 0, "502: Bad Gateway")

// Inject adds a fault. A request meets only the oldest fault that matches it.
func (s *Server) Inject(fault Fault) *Injection {
	fault.Times = cmp.Or(fault.Times, 1)
	fault.RetryAfter = cmp.Or(fault.RetryAfter, 50*time.Millisecond)
	in := &Injection{fault: fault, server: s, began: time.Now(), released: make(chan struct{})}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.faults = append(s.faults, in)
	return in
}

// Hits is how many requests have met the fault.
func (in *Injection) Hits() int {
	in.server.mu.Lock()
	defer in.server.mu.Unlock()
	return in.hits
}

// Wait returns once n requests have met the fault, which is just before they are applied.
func (in *Injection) Wait(ctx context.Context, n int) error {
	return in.server.WaitUntil(ctx, func() bool { return in.Hits() >= n })
}

// Release lets held requests go on, and ends the fault.
func (in *Injection) Release() {
	in.server.mu.Lock()
	defer in.server.unlock()
	in.withdraw()
	in.release.Do(func() { close(in.released) })
}

func (in *Injection) withdraw() {
	in.server.faults = slices.DeleteFunc(in.server.faults, func(other *Injection) bool { return other == in })
}

// admit counts a request and returns the fault that it meets, if any.
func (s *Server) admit(r *request) *Injection {
	s.mu.Lock()
	defer s.unlock()
	s.stats.Calls[r.route]++
	for _, in := range s.faults {
		channel, i := s.channels[parseID(r.PathValue("channel_id"))], s.interactionOf(r)
		if i != nil {
			channel = i.Channel
		}
		if f := in.fault; cmp.Or(f.Route, r.route) != r.route || cmp.Or(f.Channel, channel) != channel {
			continue
		}
		if in.fault.For > 0 && time.Since(in.began) > in.fault.For {
			continue
		}
		if i != nil {
			i.disturbed = true
		}
		if in.hits++; in.hits == in.fault.Times && in.fault.For == 0 {
			in.withdraw()
		}
		return in
	}
	return nil
}

func (in *Injection) is(effect Effect) bool { return in != nil && in.fault.Effect == effect }

func (in *Injection) refusal() *refusal {
	switch {
	case in.is(RateLimit):
		return rateLimited(scopeUser, in.fault.RetryAfter)
	case in.is(GlobalRateLimit):
		return rateLimited(scopeGlobal, in.fault.RetryAfter)
	case in.is(ServerError):
		return scenario(500, 0, "500: Internal Server Error")
	case in.is(Refuse):
		return scenario(cmp.Or(in.fault.Status, 403), in.fault.Code, "Refused")
	case in.is(AddressBanned):
		return scenario(429, 0, "You are being blocked from accessing our API temporarily.")
	case in.is(BadGateway):
		return badGateway
	case in.is(UploadsLimited):
		return scenario(403, 400001, "Access to file uploads has been limited for this guild")
	}
	return nil
}

func (in *Injection) holdIf(effect Effect) {
	if in.is(effect) {
		select {
		case <-in.released:
		case <-in.server.closed:
		}
	}
}
