package bot

import (
	"context"
	"slices"
	"sync"
	"time"
)

// lanes gives each key a first-come, first-served queue. The zero value is ready.
type lanes[K comparable] struct {
	mu     sync.Mutex
	queues map[K][]*ticket[K]
}

// ticket is a place in a lane. Its holder must leave.
type ticket[K comparable] struct {
	lanes *lanes[K]
	key   K
	// front is closed when the ticket reaches the front. It is nil for one that began there.
	front chan struct{}
	// mergeable marks work that does the same as any other such work in its lane.
	mergeable bool
}

// join takes a place in a lane. For mergeable work it returns nil if the same is already waiting.
func (l *lanes[K]) join(key K, mergeable bool) *ticket[K] {
	l.mu.Lock()
	defer l.mu.Unlock()
	t := &ticket[K]{lanes: l, key: key, mergeable: mergeable}
	queue := l.queues[key]
	if len(queue) > 0 {
		if mergeable && len(queue) > 1 && queue[len(queue)-1].mergeable {
			return nil
		}
		t.front = make(chan struct{})
	}
	if l.queues == nil {
		l.queues = map[K][]*ticket[K]{}
	}
	l.queues[key] = append(queue, t)
	return t
}

// unopposed reports whether the lane was empty when the ticket joined it.
func (t *ticket[K]) unopposed() bool { return t.front == nil }

// wait reports whether the ticket reached the front in time.
func (t *ticket[K]) wait(patience time.Duration) bool {
	if t.unopposed() {
		return true
	}
	select {
	case <-t.front:
		return true
	case <-time.After(patience):
		return false
	}
}

// leave gives up the place. It does nothing on nil, or a second time.
func (t *ticket[K]) leave() {
	if t == nil {
		return
	}
	l := t.lanes
	l.mu.Lock()
	defer l.mu.Unlock()
	queue := l.queues[t.key]
	place := slices.Index(queue, t)
	switch {
	case place < 0:
	case len(queue) == 1:
		delete(l.queues, t.key)
	default:
		queue = slices.Delete(queue, place, place+1)
		l.queues[t.key] = queue
		if place == 0 {
			close(queue[0].front)
		}
	}
}

// slots bounds how many of something run at once.
type slots chan struct{}

func (s slots) tryTake() bool {
	select {
	case s <- struct{}{}:
		return true
	default:
		return false
	}
}

func (s slots) release() { <-s }

// work counts what is in flight. Unlike a WaitGroup, it can be waited on while work is still being added.
type work struct {
	mu      sync.Mutex
	count   int
	waiters []chan struct{}
}

func (w *work) add() {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.count++
}

func (w *work) done() {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.count--; w.count == 0 {
		for _, waiter := range w.waiters {
			close(waiter)
		}
		w.waiters = nil
	}
}

// handOver has another count one piece of the work, until the function that it returns is called.
func (w *work) handOver(other *work) (back func()) {
	other.add()
	w.done()
	return func() {
		w.add()
		other.done()
	}
}

func (w *work) wait(ctx context.Context) error {
	idle := make(chan struct{})
	w.mu.Lock()
	w.count++
	w.waiters = append(w.waiters, idle)
	w.mu.Unlock()
	w.done()
	select {
	case <-idle:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}
