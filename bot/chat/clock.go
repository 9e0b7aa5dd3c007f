package chat

import (
	"sync"
	"time"
)

// clockMemory is how long a stamp is trusted over later ones, so that drift cannot build up.
const clockMemory = 10 * time.Minute

// Clock tells a platform's time from the stamps that the platform puts on
// things, however wrong this machine's clock is. Its zero value is ready.
type Clock struct {
	// Local is this machine's clock. It is time.Now when nil.
	Local func() time.Time

	mu sync.Mutex
	// best is the stamp that was delayed least, and heir the best since that one was half forgotten.
	best, heir sighting
}

type sighting struct{ stamp, seen time.Time }

func (s sighting) at(now time.Time) time.Time { return s.stamp.Add(now.Sub(s.seen)) }

// Observe notes that the platform's clock has reached a time.
func (c *Clock) Observe(stamp time.Time) {
	c.mu.Lock()
	defer c.mu.Unlock()
	now := c.local()
	latest := sighting{stamp, now}
	switch age := now.Sub(c.best.seen); {
	case c.best.seen.IsZero() || stamp.After(c.best.at(now)):
		c.best, c.heir = latest, sighting{}
	case age < clockMemory/2:
	case c.heir.seen.IsZero() || stamp.After(c.heir.at(now)):
		c.heir = latest
	case age > clockMemory:
		c.best, c.heir = c.heir, sighting{}
	}
}

// Now is the platform's time, or this machine's until a stamp has been seen.
func (c *Clock) Now() time.Time {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.best.seen.IsZero() {
		return c.local()
	}
	return c.best.at(c.local())
}

func (c *Clock) local() time.Time {
	if c.Local == nil {
		return time.Now()
	}
	return c.Local()
}
