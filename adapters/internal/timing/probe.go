package timing

import (
	"context"
	"sync"
	"time"
)

// Probe lets callers share a round trip, but never one that began before they
// asked, which would prove nothing about the time since. Its zero value is ready.
type Probe struct {
	// OverlapAfter, if set, is the longest that a trip waits for the one before it.
	OverlapAfter time.Duration

	mu     sync.Mutex
	latest *round
}

type round struct {
	begun bool
	done  chan struct{}
	err   error
}

// Do returns the outcome of a trip that begins after the call. Unless OverlapAfter is set,
// one runs at a time. A trip outlasts a caller who cannot wait, so it must end by itself.
func (p *Probe) Do(ctx context.Context, trip func() error) error {
	p.mu.Lock()
	if previous := p.latest; previous == nil || previous.begun {
		p.latest = &round{done: make(chan struct{})}
		go p.run(p.latest, previous, trip)
	}
	mine := p.latest
	p.mu.Unlock()

	select {
	case <-mine.done:
		return mine.err
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (p *Probe) run(r, previous *round, trip func() error) {
	if previous != nil {
		var overlap <-chan time.Time
		if p.OverlapAfter > 0 {
			overlap = time.After(p.OverlapAfter)
		}
		select {
		case <-previous.done:
		case <-overlap:
		}
	}
	p.mu.Lock()
	r.begun = true
	p.mu.Unlock()
	r.err = trip()
	close(r.done)
}
