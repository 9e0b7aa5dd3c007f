//go:build unix

package endtoend

import (
	"context"
	"fmt"
	"sync"
	"time"
)

// stall is how long one wait may last before the test takes it for a hang.
const stall = 2 * time.Minute

// watched guards some state, and wakes those who wait for it to change.
type watched struct {
	sync.Mutex
	changed chan struct{}
}

func (w *watched) change(apply func()) {
	w.Lock()
	defer w.Unlock()
	apply()
	if w.changed != nil {
		close(w.changed)
		w.changed = nil
	}
}

// until returns once done, which runs under the lock, is true.
func (w *watched) until(ctx context.Context, done func() bool) error {
	ctx, cancel := context.WithTimeoutCause(ctx, stall, fmt.Errorf("it did not happen in %s", stall))
	defer cancel()
	for {
		w.Lock()
		if w.changed == nil {
			w.changed = make(chan struct{})
		}
		finished, changed := done(), w.changed
		w.Unlock()
		if finished {
			return nil
		}
		select {
		case <-changed:
		case <-ctx.Done():
			return context.Cause(ctx)
		}
	}
}

func locked[T any](l sync.Locker, read func() T) T {
	l.Lock()
	defer l.Unlock()
	return read()
}

// counter counts events.
type counter struct {
	watched
	count int
}

func (c *counter) add() { c.change(func() { c.count++ }) }

func (c *counter) total() int { return locked(c, func() int { return c.count }) }

func (c *counter) reach(ctx context.Context, total int) error {
	return c.until(ctx, func() bool { return c.count >= total })
}
