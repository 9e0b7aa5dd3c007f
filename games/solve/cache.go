package solve

import (
	"slices"
	"sync"
)

// cacheSize bounds the tables kept for one game. The largest is under 1 MB.
const cacheSize = 16

// Cache keeps the tables of the rules used most recently. Its zero value is empty.
type Cache[Rules comparable, Table any] struct {
	mu      sync.Mutex
	entries []entry[Rules, Table] // the most recent last
}

type entry[Rules comparable, Table any] struct {
	rules Rules
	table func() Table
}

// Get returns the rules' table, and solves for it if need be. Callers that want
// the same rules wait for one solve, and no others wait at all.
func (c *Cache[Rules, Table]) Get(rules Rules, solve func(Rules) Table) Table {
	return c.touch(rules, solve).table()
}

func (c *Cache[Rules, Table]) touch(rules Rules, solve func(Rules) Table) entry[Rules, Table] {
	c.mu.Lock()
	defer c.mu.Unlock()
	var found entry[Rules, Table]
	if at := slices.IndexFunc(c.entries, func(e entry[Rules, Table]) bool { return e.rules == rules }); at >= 0 {
		found = c.entries[at]
		c.entries = slices.Delete(c.entries, at, at+1)
	} else {
		found = entry[Rules, Table]{rules, sync.OnceValue(func() Table { return solve(rules) })}
	}
	if len(c.entries) == cacheSize {
		c.entries = slices.Delete(c.entries, 0, 1)
	}
	c.entries = append(c.entries, found)
	return found
}
