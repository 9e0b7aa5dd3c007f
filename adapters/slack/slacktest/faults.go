package slacktest

import (
	"cmp"
	"context"
	"io"
	"math"
	"net/http"
	"slices"
	"strconv"
	"sync"
	"time"
)

// Effect is what a fault does to a call.
type Effect int

// The effects.
const (
	// TooManyRequests answers 429 with Retry-After.
	TooManyRequests Effect = iota
	// ServerError answers 500.
	ServerError
	// Refuse answers with the Slack error in Fault.Code, whichever that is.
	Refuse
	// ApplyThenDrop carries out the call, then cuts the connection without an answer.
	ApplyThenDrop
	// Hold keeps the call, unapplied, until Release. It is then applied even if the caller has gone.
	Hold
	// ApplyThenAnswer carries out the call, then answers 200 with Fault.Body.
	ApplyThenAnswer
)

// Call is a request that a fault may match.
type Call struct {
	Method  string
	Channel string // as the request names it
	Body    string // the text, blocks and view, or all that a response URL was sent
}

// Fault describes calls to spoil.
type Fault struct {
	Method     string          // a Web API method, ResponseURL or Upload; empty for any
	Match      func(Call) bool // optional; must not call the fake
	Times      int             // zero means once
	Effect     Effect
	RetryAfter time.Duration // zero means a second
	Code       string
	Body       string
}

// Injection is a fault in force.
type Injection struct {
	s       *Server
	fault   Fault
	hits    int
	hit     chan struct{}
	lifted  chan struct{}
	release func()
}

// Inject spoils the next matching calls.
func (s *Server) Inject(f Fault) *Injection {
	in := &Injection{s: s, fault: f, hit: make(chan struct{}), lifted: make(chan struct{})}
	in.release = sync.OnceFunc(func() { close(in.lifted) })
	s.mu.Lock()
	defer s.mu.Unlock()
	s.faults = append(s.faults, in)
	return in
}

// WaitHit waits until a call has met the fault.
func (in *Injection) WaitHit(ctx context.Context) error { return in.s.await(ctx, in.hit) }

// Release ends the fault and lets held calls go on.
func (in *Injection) Release() {
	in.s.mu.Lock()
	defer in.s.mu.Unlock()
	in.withdraw()
	in.release()
}

func (in *Injection) withdraw() {
	in.s.faults = slices.DeleteFunc(in.s.faults, func(other *Injection) bool { return other == in })
}

func (s *Server) takeFault(req Call) *Injection {
	for _, in := range s.faults {
		f := in.fault
		if cmp.Or(f.Method, req.Method) != req.Method || f.Match != nil && !f.Match(req) {
			continue
		}
		if in.hits++; in.hits == 1 {
			close(in.hit)
		}
		if in.hits >= f.Times {
			in.withdraw()
		}
		return in
	}
	return nil
}

// perform counts a call, subjects it to faults and applies it under the lock. Unless answer is
// set, the HTTP response is already dealt with.
func (s *Server) perform(w http.ResponseWriter, req Call, apply func() *refusal) (refused *refusal, answer bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	defer s.changed.fire()
	s.calls[req.Method]++
	in := s.takeFault(req)
	if in != nil && in.fault.Effect == Hold {
		s.changed.fire()
		s.mu.Unlock()
		_ = s.await(s.ctx, in.lifted) // a closing fake releases too
		s.mu.Lock()
	}
	switch {
	case in == nil || in.fault.Effect == Hold || in.fault.Effect == ApplyThenDrop || in.fault.Effect == ApplyThenAnswer:
		refused = apply()
	case in.fault.Effect == TooManyRequests:
		refused = tooSoon(cmp.Or(in.fault.RetryAfter, time.Second))
	case in.fault.Effect == Refuse:
		refused = refuse(in.fault.Code)
	default:
		http.Error(w, "Server Error", http.StatusInternalServerError)
		return nil, false
	}
	if refused != nil {
		s.note(req.Method, refused)
	}
	if in != nil && in.fault.Effect == ApplyThenDrop {
		panic(http.ErrAbortHandler)
	}
	if in != nil && in.fault.Effect == ApplyThenAnswer {
		w.Header().Set("Content-Type", "application/json; charset=utf-8")
		_, _ = io.WriteString(w, in.fault.Body)
		return refused, false
	}
	if refused != nil && refused.retryAfter > 0 {
		s.limited++
		w.Header().Set("Retry-After", strconv.Itoa(int(math.Ceil(refused.retryAfter.Seconds()))))
		writeJSON(w, http.StatusTooManyRequests, object{"ok": false, "error": refused.code})
		return refused, false
	}
	return refused, true
}
