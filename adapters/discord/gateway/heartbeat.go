package gateway

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"time"

	"golang.org/x/time/rate"

	"handplay/adapters/internal/timing"
)

// Heartbeats on demand come to at most 70 a minute, of the 120 sends that Discord allows.
const (
	extraBeatsPerSecond = 1
	extraBeatBurst      = 10
)

var errSilent = errors.New("the gateway did not answer a heartbeat")

// roundTrip returns once a heartbeat that was sent after the call has been answered.
func (c *connection) roundTrip(ctx context.Context) error {
	c.mu.Lock()
	answered := c.nextBeat
	c.mu.Unlock()
	signal(c.wanted)
	select {
	case <-answered:
		return nil
	case <-c.life.Done():
		return fmt.Errorf("the gateway connection ended: %w", context.Cause(c.life))
	case <-ctx.Done():
		return ctx.Err()
	}
}

// sendHeartbeats sends one heartbeat at a time, since an ack does not say which it answers.
func (c *connection) sendHeartbeats(interval time.Duration) error {
	extra := rate.NewLimiter(extraBeatsPerSecond, extraBeatBurst)
	for due := rand.N(interval); ; {
		select {
		case <-time.After(due):
		case <-c.wanted:
			if err := timing.Sleep(c.life, extra.Reserve().Delay()); err != nil {
				return err
			}
		case <-c.life.Done():
			return nil
		}
		sent := time.Now()
		if err := c.beat(interval); err != nil {
			return err
		}
		due = interval - time.Since(sent)
	}
}

func (c *connection) beat(interval time.Duration) error {
	drain(c.wanted)
	drain(c.acked)
	c.mu.Lock()
	answered := c.nextBeat
	c.nextBeat = make(chan struct{})
	c.mu.Unlock()

	heartbeat := outgoing{Op: opHeartbeat}
	if sequence := c.sequence.Load(); sequence > 0 {
		heartbeat.Data = sequence
	}
	if err := c.write(heartbeat); err != nil {
		return err
	}
	if err := c.awaitAck(interval); err != nil {
		return err
	}
	close(answered)
	return nil
}

// awaitAck keeps waiting while other frames arrive, as the ack may be behind a backlog, until the next heartbeat is due.
func (c *connection) awaitAck(interval time.Duration) error {
	overdue := time.Now().Add(interval)
	for wait := c.timing.Heartbeat; wait > 0; {
		select {
		case <-c.acked:
			return nil
		case <-c.life.Done():
			return c.life.Err()
		case <-time.After(wait):
		}
		wait = min(c.timing.Heartbeat-time.Since(*c.lastRead.Load()), time.Until(overdue))
	}
	return errSilent
}

func signal(flag chan<- struct{}) {
	select {
	case flag <- struct{}{}:
	default:
	}
}

func drain(flag <-chan struct{}) {
	select {
	case <-flag:
	default:
	}
}
