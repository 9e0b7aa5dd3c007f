package ratelimit

import "time"

// ceiling keeps the calls that reach a platform in any second to a limit, however they are held up
// on their way. A call can arrive at any time before its response, so it counts until a second after that.
// The Limiter's lock guards it. A limit of zero is none.
type ceiling struct {
	limit    int
	inFlight int
	expiries []time.Time // of the calls that have had their responses, earliest first
}

func (c *ceiling) start() { c.inFlight++ }

func (c *ceiling) finish(now time.Time) {
	c.inFlight--
	// The platform may count a call at the very end of its second.
	c.expiries = append(c.expiries, now.Add(time.Second+time.Millisecond))
}

// delay is the least time until there is room for so many more calls.
func (c *ceiling) delay(calls int, now time.Time) time.Duration {
	for len(c.expiries) > 0 && !c.expiries[0].After(now) {
		c.expiries = c.expiries[1:]
	}
	switch excess := c.inFlight + len(c.expiries) + calls - c.limit; {
	case c.limit == 0 || excess <= 0:
		return 0
	case excess <= len(c.expiries):
		return c.expiries[excess-1].Sub(now)
	default:
		return time.Second
	}
}
