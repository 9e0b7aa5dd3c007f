package driver

import (
	"context"
	"fmt"
	"sync"
	"time"
)

// Stall is how long one wait may last before it is taken for a hang.
const Stall = 2 * time.Minute

var errStalled = fmt.Errorf("it did not happen in %s", Stall)

// Watched guards some state, and wakes those who wait for it to change.
type Watched struct {
	sync.Mutex
	changed chan struct{}
}

// Change runs apply under the lock.
func (w *Watched) Change(apply func()) {
	w.Lock()
	defer w.Unlock()
	apply()
	if w.changed != nil {
		close(w.changed)
		w.changed = nil
	}
}

// Until returns once done, which runs under the lock, is true.
func (w *Watched) Until(ctx context.Context, done func() bool) error {
	ctx, cancel := context.WithTimeoutCause(ctx, Stall, errStalled)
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

// Locked reads something under a lock.
func Locked[T any](l sync.Locker, read func() T) T {
	l.Lock()
	defer l.Unlock()
	return read()
}
