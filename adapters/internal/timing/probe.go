package timing

import (
	"context"
	"sync"
)

// Probe lets callers share a round trip, but never one that began before they
// asked, which would prove nothing about the time since. Its zero value is ready.
type Probe struct {
	running sync.Mutex

	mu   sync.Mutex
	next *round // has not begun
}

type round struct {
	done chan struct{}
	err  error
}

// Do returns the outcome of a trip that begins after the call. One trip runs at
// a time. It outlasts a caller who cannot wait, so it must end by itself.
func (p *Probe) Do(ctx context.Context, trip func() error) error {
	p.mu.Lock()
	if p.next == nil {
		p.next = &round{done: make(chan struct{})}
		go p.run(p.next, trip)
	}
	mine := p.next
	p.mu.Unlock()

	select {
	case <-mine.done:
		return mine.err
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (p *Probe) run(r *round, trip func() error) {
	p.running.Lock()
	defer p.running.Unlock()
	p.mu.Lock()
	p.next = nil
	p.mu.Unlock()
	r.err = trip()
	close(r.done)
}
