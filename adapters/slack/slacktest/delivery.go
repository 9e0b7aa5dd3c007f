package slacktest

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"
)

// Why a delivery or a wait failed.
var (
	ErrImpossible   = errors.New("a person could not do that")
	ErrNotConnected = errors.New("the app is not connected")
	ErrNoAck        = errors.New("the app did not acknowledge")
	ErrClosed       = errors.New("the fake Slack is closed")
)

const (
	commandEnvelope     = "slash_commands"
	interactiveEnvelope = "interactive"
	eventEnvelope       = "events_api"
)

// Delivery is one attempt to hand the app a command, an interaction or an event.
type Delivery struct {
	s          *Server
	serial     int
	envelopeID string
	kind       string
	payload    []byte
	frame      []byte                // replaces the envelope, for SendRaw
	onAck      func([]byte) *refusal // set when the ack may carry a payload
	attempt    int
	expects    []*waiters

	user        *User
	channel     *Channel // set when there is a response URL
	pressed     string   // the ts of the message with the button
	issued      time.Time
	replies     int
	expired     bool
	triggerUsed bool

	sent     time.Time
	socket   *Socket
	timer    *time.Timer
	settled  chan struct{}
	done     bool
	ack      Ack
	err      error
	answered chan struct{}
	answer   *Answer
}

// Ack is the app's acknowledgement.
type Ack struct {
	Latency time.Duration
	Payload json.RawMessage
}

// Answer is the first change that a person saw after acting.
type Answer struct {
	Change
	Latency time.Duration
}

func (s *Server) newDelivery(kind string) *Delivery {
	id := s.newID("envelope-")
	return &Delivery{
		s: s, serial: s.serial, envelopeID: id, kind: kind, issued: s.opts.Now(),
		settled: make(chan struct{}), answered: make(chan struct{}),
	}
}

func (s *Server) impossible(format string, args ...any) *Delivery {
	d := s.newDelivery("")
	d.settle(fmt.Errorf("%w: %s", ErrImpossible, fmt.Sprintf(format, args...)))
	return d
}

// Err is why the delivery has failed so far, if it has. It does not wait.
func (d *Delivery) Err() error { return locked(d.s, func() error { return d.err }) }

// WaitAck waits for the acknowledgement of this attempt.
func (d *Delivery) WaitAck(ctx context.Context) (Ack, error) {
	if err := d.s.await(ctx, d.settled); err != nil {
		return Ack{}, err
	}
	return d.ack, d.err
}

// WaitAnswer waits for the ack, and for the first change made through the ack, the response URL or
// the trigger id. Web API calls name no input, so these count too: an ephemeral message to the
// person, an edit of what they pressed, and a new DM or Home view when they acted there.
func (d *Delivery) WaitAnswer(ctx context.Context) (Answer, error) {
	if _, err := d.WaitAck(ctx); err != nil {
		return Answer{}, err
	}
	if err := d.s.await(ctx, d.answered); err != nil {
		return Answer{}, err
	}
	return *d.answer, nil
}

func (d *Delivery) answerWith(c Change) {
	if d.answer == nil {
		d.answer = &Answer{c, time.Since(d.sent)}
		close(d.answered)
	}
}

// waiters are the deliveries that the next change in one place would answer.
type waiters []*Delivery

const maxWaiters = 64

func (w *waiters) add(d *Delivery) {
	*w = slices.DeleteFunc(*w, func(d *Delivery) bool { return d.answer != nil })
	*w = append((*w)[max(0, len(*w)+1-maxWaiters):], d)
}

// answer passes over deliveries newer than the one being replied to, which the reply cannot reflect.
func (w *waiters) answer(c Change, replyTo *Delivery) {
	*w = slices.DeleteFunc(*w, func(d *Delivery) bool {
		if replyTo == nil || d.serial <= replyTo.serial {
			d.answerWith(c)
		}
		return d.answer != nil
	})
}

func (s *Server) send(d *Delivery) *Delivery {
	d.sent = time.Now()
	if s.ctx.Err() != nil {
		d.settle(ErrClosed)
		return d
	}
	for _, w := range d.expects {
		w.add(d)
	}
	s.unacked[d.envelopeID] = d
	if s.requestURL != "" {
		target := s.requestURL
		s.workers.Go(func() { s.sendHTTP(d, target) })
	} else {
		s.sendEnvelope(d)
	}
	return d
}

func (d *Delivery) acknowledge(payload []byte) {
	if d.done {
		return
	}
	d.ack = Ack{time.Since(d.sent), payload}
	if d.onAck != nil {
		if r := d.onAck(payload); r != nil {
			d.s.note(ViaAck, r)
		}
	}
	d.settle(nil)
}

func (d *Delivery) settle(err error) {
	if d.done {
		return
	}
	d.done, d.err, d.onAck = true, err, nil
	if d.timer != nil {
		d.timer.Stop()
	}
	if d.kind != eventEnvelope {
		d.payload = nil
	}
	if d.s.unacked[d.envelopeID] == d {
		delete(d.s.unacked, d.envelopeID)
	}
	close(d.settled)
	d.s.changed.fire()
}

// fail ends an attempt that was not acknowledged. The app is to blame only if it was reachable.
func (d *Delivery) fail(err error, blame bool) {
	if d.done {
		return
	}
	d.s.note(ViaAck, &refusal{code: "no_ack", detail: d.kind + ": " + err.Error(), violation: blame})
	d.settle(err)
	d.scheduleRetry()
}

// WaitAcked waits until no delivery, echoes included, awaits its ack.
func (s *Server) WaitAcked(ctx context.Context) error {
	return s.Wait(ctx, func() bool { return locked(s, func() bool { return len(s.unacked) == 0 }) })
}
