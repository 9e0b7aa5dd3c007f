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

// Ticket is a place in a key's queue. Its holder must Leave.
type Ticket[K comparable] struct {
	owner *KeyedQueue[K]
	key   K
	// front is closed when the ticket reaches the front. It is nil for one that began there.
	front chan struct{}
	// mergeable marks work that does the same as any other such work in its queue.
	mergeable bool
}

// Join takes a place in a key's queue.
func (q *KeyedQueue[K]) Join(key K) *Ticket[K] { return q.join(key, false) }

// Merge is Join for work that need be done only once. It returns nil if the same is already waiting.
func (q *KeyedQueue[K]) Merge(key K) *Ticket[K] { return q.join(key, true) }

// Await reports whether all that is now in a key's queue has left it in time.
func (q *KeyedQueue[K]) Await(key K, timeout time.Duration) bool {
	ticket := q.Join(key)
	defer ticket.Leave()
	return ticket.Wait(timeout)
}

func (q *KeyedQueue[K]) join(key K, mergeable bool) *Ticket[K] {
	q.mu.Lock()
	defer q.mu.Unlock()
	t := &Ticket[K]{owner: q, key: key, mergeable: mergeable}
	queue := q.queues[key]
	if len(queue) > 0 {
		if mergeable && len(queue) > 1 && queue[len(queue)-1].mergeable {
			return nil
		}
		t.front = make(chan struct{})
	}
	if q.queues == nil {
		q.queues = map[K][]*Ticket[K]{}
	}
	q.queues[key] = append(queue, t)
	return t
}

// First reports whether its queue was empty when the ticket joined it.
func (t *Ticket[K]) First() bool { return t.front == nil }

// Wait reports whether the ticket reached the front in time.
func (t *Ticket[K]) Wait(timeout time.Duration) bool {
	if t.First() {
		return true
	}
	select {
	case <-t.front:
		return true
	case <-time.After(timeout):
		return false
	}
}

// Leave gives up the place. It does nothing on nil, or a second time.
func (t *Ticket[K]) Leave() {
	if t == nil {
		return
	}
	q := t.owner
	q.mu.Lock()
	defer q.mu.Unlock()
	queue := q.queues[t.key]
	place := slices.Index(queue, t)
	switch {
	case place < 0:
	case len(queue) == 1:
		delete(q.queues, t.key)
	default:
		queue = slices.Delete(queue, place, place+1)
		q.queues[t.key] = queue
		if place == 0 {
			close(queue[0].front)
		}
	}
}
