package flow

import "sync"

// FairQueue hands out at most MaxRunning items at once. The rest queue by key and
// the keys are served round robin, so that a busy one may use all the spare
// capacity, yet delays no other.
type FairQueue[K comparable, T any] struct {
	MaxRunning, MaxWaiting int

	mu       sync.Mutex
	running  int
	waiting  int
	queues   map[K][]*T
	rotation []K
}

// Admit reports whether the caller should start on the item now. When the
// queues are full it drops the newest item of the longest one.
func (q *FairQueue[K, T]) Admit(key K, item *T) (start bool, dropped *T) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.running < q.MaxRunning {
		q.running++
		return true, nil
	}
	if q.waiting == q.MaxWaiting {
		longest := key
		for other, queue := range q.queues {
			if len(queue) > len(q.queues[longest])+1 {
				longest = other
			}
		}
		if longest == key {
			return false, item
		}
		queue := q.queues[longest]
		dropped, q.queues[longest] = queue[len(queue)-1], queue[:len(queue)-1]
		q.waiting--
	}
	if q.queues == nil {
		q.queues = map[K][]*T{}
	}
	if len(q.queues[key]) == 0 {
		q.rotation = append(q.rotation, key)
	}
	q.queues[key] = append(q.queues[key], item)
	q.waiting++
	return false, dropped
}

// Next returns the item to start on after finishing one, or nil to stop.
func (q *FairQueue[K, T]) Next() *T {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.waiting == 0 {
		q.running--
		return nil
	}
	key := q.rotation[0]
	queue := q.queues[key]
	q.rotation = q.rotation[1:]
	q.waiting--
	if len(queue) == 1 {
		delete(q.queues, key)
	} else {
		q.queues[key], q.rotation = queue[1:], append(q.rotation, key)
	}
	return queue[0]
}
