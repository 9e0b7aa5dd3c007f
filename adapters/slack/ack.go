package slack

import (
	"encoding/json"
	"sync"
	"time"
)

// ackDeadline is how long the bot has to answer, out of the 3 seconds that Slack allows.
const ackDeadline = 2 * time.Second

// ackSender is what brought an input, and takes its one ack back.
type ackSender interface {
	// ack reports false if nothing was sent, as with a body that is too large.
	ack(body json.RawMessage) bool
	// decline leaves the input unacknowledged: Slack sends an event again, and tells a user that it failed.
	decline()
	// intact reports whether the way back still stands.
	intact() bool
}

// pendingAck sees that an input is acknowledged at most once, and in time.
type pendingAck struct {
	sender   ackSender
	arrived  time.Time // by the real clock
	happened time.Time // by Slack's clock
	settled  func()

	mu        sync.Mutex
	timer     *time.Timer
	settledAt time.Time
}

// expire has overdue called if the pendingAck is still open at ackDeadline. It must settle the pendingAck.
func (r *pendingAck) expire(overdue func(*pendingAck)) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.timer = time.AfterFunc(ackDeadline, func() { overdue(r) })
}

// settle reports whether the pendingAck was open, and send worked.
func (r *pendingAck) settle(send func() bool) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	if !r.settledAt.IsZero() || !send() {
		return false
	}
	r.settledAt = time.Now()
	r.timer.Stop()
	r.settled()
	return true
}

func (r *pendingAck) ack() {
	r.settle(func() bool {
		r.sender.ack(nil)
		return true
	})
}

func (r *pendingAck) decline() {
	r.settle(func() bool {
		r.sender.decline()
		return true
	})
}

// ackWith sends the body in the ack, and reports false if it must go another way.
func ackWith[Body any](r *pendingAck, body Body) bool {
	return r.settle(func() bool {
		encoded, err := json.Marshal(body)
		return err == nil && r.sender.ack(encoded)
	})
}

func (r *pendingAck) sinceAnswered() time.Duration {
	r.mu.Lock()
	defer r.mu.Unlock()
	return time.Since(r.settledAt)
}
