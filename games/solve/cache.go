package solve

import (
	"slices"
	"sync"
)

// cacheSize bounds the tables kept for one game. The largest is under 1 MB.
const cacheSize = 16

// solving lets the process run one solve at a time, since a solve needs many times the
// memory of its table. A channel serves those who wait in the order that they came.
var solving = make(chan struct{}, 1)

// Cache keeps the tables of a game's usual rules, and of the others used most recently.
type Cache[Rules comparable, Table any] struct {
	usual Rules
	solve func(Rules) Table

	mu      sync.Mutex
	entries []entry[Rules, Table] // the most recent last
	pending map[Rules]func() Table
}

type entry[Rules comparable, Table any] struct {
	rules Rules
	table Table
}

// NewCache returns an empty cache of the tables that solve makes.
func NewCache[Rules comparable, Table any](usual Rules, solve func(Rules) Table) *Cache[Rules, Table] {
	return &Cache[Rules, Table]{usual: usual, solve: solve, pending: map[Rules]func() Table{}}
}

// Peek returns the rules' table if it is at hand. It never waits for a solve.
func (c *Cache[Rules, Table]) Peek(rules Rules) (Table, bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.touch(rules)
}

// Get returns the rules' table, and queues to solve for it if need be. Callers
// that want the same rules share one solve.
func (c *Cache[Rules, Table]) Get(rules Rules) Table { return c.order(rules)() }

func (c *Cache[Rules, Table]) order(rules Rules) func() Table {
	c.mu.Lock()
	defer c.mu.Unlock()
	if table, ok := c.touch(rules); ok {
		return func() Table { return table }
	}
	if c.pending[rules] == nil {
		c.pending[rules] = sync.OnceValue(func() Table {
			solving <- struct{}{}
			defer func() { <-solving }()
			table := c.solve(rules)
			c.keep(rules, table)
			return table
		})
	}
	return c.pending[rules]
}

func (c *Cache[Rules, Table]) touch(rules Rules) (table Table, ok bool) {
	at := slices.IndexFunc(c.entries, func(e entry[Rules, Table]) bool { return e.rules == rules })
	if at < 0 {
		return table, false
	}
	found := c.entries[at]
	c.entries = append(slices.Delete(c.entries, at, at+1), found)
	return found.table, true
}

func (c *Cache[Rules, Table]) keep(rules Rules, table Table) {
	c.mu.Lock()
	defer c.mu.Unlock()
	delete(c.pending, rules)
	if len(c.entries) == cacheSize {
		oldest := slices.IndexFunc(c.entries, func(e entry[Rules, Table]) bool { return e.rules != c.usual })
		c.entries = slices.Delete(c.entries, oldest, oldest+1)
	}
	c.entries = append(c.entries, entry[Rules, Table]{rules, table})
}
