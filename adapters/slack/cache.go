package slack

import "sync"

// cache keeps at least the last size entries that were put, and at most twice that.
type cache[K comparable, V any] struct {
	mu           sync.Mutex
	size         int
	newer, older map[K]V
}

func newCache[K comparable, V any](size int) *cache[K, V] {
	return &cache[K, V]{size: size, newer: map[K]V{}}
}

func (c *cache[K, V]) get(key K) (V, bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	value, ok := c.newer[key]
	if !ok {
		value, ok = c.older[key]
	}
	return value, ok
}

// put reports whether the key was there already.
func (c *cache[K, V]) put(key K, value V) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	_, recent := c.newer[key]
	_, old := c.older[key]
	if !recent && len(c.newer) >= c.size {
		c.newer, c.older = map[K]V{}, c.newer
	}
	c.newer[key] = value
	return recent || old
}
