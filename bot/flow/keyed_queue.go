// Package flow orders, bounds and counts the work inside one process.
package flow

import (
	"slices"
	"sync"
	"time"
)

// KeyedQueue gives each key a first-come, first-served queue. The zero value is ready.
type KeyedQueue[K comparable] struct {
	mu     sync.Mutex
	queues map[K][]*Ticket[K]
}

// Ticket is a place in a lane. Its holder must Leave.
type Ticket[K comparable] struct {
	lanes *KeyedQueue[K]
	key   K
	// front is closed when the ticket reaches the front. It is nil for one that began there.
	front chan struct{}
	// mergeable marks work that does the same as any other such work in its lane.
	mergeable bool
}

// Join takes a place in a lane.
func (l *KeyedQueue[K]) Join(key K) *Ticket[K] { return l.join(key, false) }

// Merge is Join for work that need be done only once. It returns nil if the same is already waiting.
func (l *KeyedQueue[K]) Merge(key K) *Ticket[K] { return l.join(key, true) }

// Await reports whether all that is now in a lane has left it in time.
func (l *KeyedQueue[K]) Await(key K, patience time.Duration) bool {
	ticket := l.Join(key)
	defer ticket.Leave()
	return ticket.Wait(patience)
}

func (l *KeyedQueue[K]) join(key K, mergeable bool) *Ticket[K] {
	l.mu.Lock()
	defer l.mu.Unlock()
	t := &Ticket[K]{lanes: l, key: key, mergeable: mergeable}
	queue := l.queues[key]
	if len(queue) > 0 {
		if mergeable && len(queue) > 1 && queue[len(queue)-1].mergeable {
			return nil
		}
		t.front = make(chan struct{})
	}
	if l.queues == nil {
		l.queues = map[K][]*Ticket[K]{}
	}
	l.queues[key] = append(queue, t)
	return t
}

// First reports whether the lane was empty when the ticket joined it.
func (t *Ticket[K]) First() bool { return t.front == nil }

// Wait reports whether the ticket reached the front in time.
func (t *Ticket[K]) Wait(patience time.Duration) bool {
	if t.First() {
		return true
	}
	select {
	case <-t.front:
		return true
	case <-time.After(patience):
		return false
	}
}

// Leave gives up the place. It does nothing on nil, or a second time.
func (t *Ticket[K]) Leave() {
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
