package slacktest

import (
	"context"
	"slices"
	"time"
)

// ChangeKind says what happened to a message or view.
type ChangeKind string

// The kinds of change.
const (
	Created ChangeKind = "created"
	Edited  ChangeKind = "edited"
	Deleted ChangeKind = "deleted"
)

// Surface says where something shows.
type Surface int

// The surfaces. All but InChannel are seen by one person.
const (
	InChannel Surface = iota
	Ephemeral
	InDM
	OnHome
	InModal
	surfaces
)

// Causes of a change other than a Web API method. The first two are also method names for
// Server.Calls and Fault.
const (
	ResponseURL = "response_url"
	Upload      = "upload"
	ViaAck      = "ack"
	ViaPerson   = "person"
)

// Change is one thing that people saw happen.
type Change struct {
	Cursor   int // reads on from just after this change
	Kind     ChangeKind
	Surface  Surface
	Audience string // the one user who sees it, or empty for the whole channel
	At       time.Time
	Via      string  // a Web API method, ResponseURL, ViaAck or ViaPerson
	Message  Message // for InChannel, Ephemeral and InDM
	View     View    // for OnHome and InModal
}

// cause is what made a change: a way in and, when that way names one, the delivery it answers.
type cause struct {
	via      string
	delivery *Delivery
}

var byPerson = cause{via: ViaPerson}

// record logs a change and hands it to the deliveries that it answers.
func (s *Server) record(c Change, by cause, waiting ...*waiters) {
	c.At, c.Via = s.opts.Now(), by.via
	if !s.opts.Load {
		c.Cursor = len(s.changes) + 1
		s.changes = append(s.changes, c)
	}
	if s.opts.OnChange != nil {
		s.opts.OnChange(c)
	}
	if by.delivery != nil {
		by.delivery.answerWith(c)
	}
	if by.via != ViaPerson {
		for _, w := range waiting {
			w.answer(c, by.delivery)
		}
	}
	s.changed.fire()
}

// Cursor is the present end of the change log. Its start is 0.
func (s *Server) Cursor() int { return locked(s, func() int { return len(s.changes) }) }

// Changes lists what happened after the cursor, in order.
func (s *Server) Changes(cursor int) []Change {
	return locked(s, func() []Change { return slices.Clone(s.changes[cursor:]) })
}

// WaitFor returns the first change after the cursor that matches, waiting if there is none yet.
func (s *Server) WaitFor(ctx context.Context, cursor int, match func(Change) bool) (Change, error) {
	var found Change
	err := s.Wait(ctx, func() bool {
		for _, c := range s.Changes(cursor) {
			if cursor = c.Cursor; match(c) {
				found = c
				return true
			}
		}
		return false
	})
	return found, err
}

// Problem is something that Slack refused or would hold against the app.
type Problem struct {
	Method string
	Code   string // Slack's error code, where it has one
	Detail string
}

func (p Problem) String() string { return p.Method + ": " + p.Code + " " + p.Detail }

const maxProblems = 1000

// refusal is an error that the app is told of.
type refusal struct {
	code, detail string
	violation    bool
	retryAfter   time.Duration
}

func refuse(code string) *refusal { return &refusal{code: code} }

func violate(code, detail string) *refusal {
	return &refusal{code: code, detail: detail, violation: true}
}

func (s *Server) note(method string, r *refusal) {
	problems := &s.refusals
	if r.violation {
		problems = &s.violations
	}
	if len(*problems) < maxProblems {
		*problems = append(*problems, Problem{method, r.code, r.detail})
	}
	s.changed.fire()
}

// Violations lists the first 1,000 things done that a correct app never does.
func (s *Server) Violations() []Problem {
	return locked(s, func() []Problem { return slices.Clone(s.violations) })
}

// Refusals lists the first 1,000 errors that the scenario caused, such as a deleted channel.
func (s *Server) Refusals() []Problem {
	return locked(s, func() []Problem { return slices.Clone(s.refusals) })
}

// Calls counts the requests that arrived for a Web API method, ResponseURL or Upload.
func (s *Server) Calls(method string) int { return locked(s, func() int { return s.calls[method] }) }

// RateLimited counts the 429s served, injected ones included.
func (s *Server) RateLimited() int { return locked(s, func() int { return s.limited }) }
