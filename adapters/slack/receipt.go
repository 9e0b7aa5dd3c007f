package slack

import (
	"encoding/json"
	"sync"
	"time"
)

// patience is how long the bot has to answer, out of the 3 seconds that Slack allows.
const patience = 2 * time.Second

// carrier is what brought an input, and takes its one ack back.
type carrier interface {
	// ack reports false if nothing was sent, as with a body that is too large.
	ack(body json.RawMessage) bool
	// decline leaves the input unacknowledged: Slack sends an event again, and tells a user that it failed.
	decline()
	// intact reports whether the way back still stands.
	intact() bool
}

// receipt sees that an input is acknowledged at most once, and in time.
type receipt struct {
	carrier  carrier
	arrived  time.Time // by the real clock
	happened time.Time // by Slack's clock
	settled  func()

	mu        sync.Mutex
	timer     *time.Timer
	settledAt time.Time
}

// expire has overdue called if the receipt is still open when patience runs out. It must settle the receipt.
func (r *receipt) expire(overdue func(*receipt)) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.timer = time.AfterFunc(patience, func() { overdue(r) })
}

// settle reports whether the receipt was open, and send worked.
func (r *receipt) settle(send func() bool) bool {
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

func (r *receipt) ack() {
	r.settle(func() bool {
		r.carrier.ack(nil)
		return true
	})
}

func (r *receipt) decline() {
	r.settle(func() bool {
		r.carrier.decline()
		return true
	})
}

// ackWith sends the body in the ack, and reports false if it must go another way.
func ackWith[Body any](r *receipt, body Body) bool {
	return r.settle(func() bool {
		encoded, err := json.Marshal(body)
		return err == nil && r.carrier.ack(encoded)
	})
}

func (r *receipt) sinceSettled() time.Duration {
	r.mu.Lock()
	defer r.mu.Unlock()
	return time.Since(r.settledAt)
}
