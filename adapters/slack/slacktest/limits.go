package slacktest

import (
	"time"

	"golang.org/x/time/rate"
)

// postBurst is this package's reading of the "short bursts" that Slack allows in a channel.
const postBurst = 5

type rateKey struct {
	workspace *Workspace
	method    string
}

func tooSoon(wait time.Duration) *refusal { return &refusal{code: "ratelimited", retryAfter: wait} }

func (s *Server) limitsOff() bool { return s.opts.NoRateLimits || s.opts.Load }

// spend allows perMinute calls in any minute.
func (s *Server) spend(key rateKey, perMinute int) *refusal {
	if s.limitsOff() || perMinute == 0 {
		return nil
	}
	now, recent := s.opts.Now(), s.windows[key]
	if len(recent) == perMinute {
		if wait := recent[0].Add(time.Minute).Sub(now); wait > 0 {
			return tooSoon(wait)
		}
		recent = recent[1:]
	}
	s.windows[key] = append(recent, now)
	return nil
}

func (s *Server) spendPost(c *Channel) *refusal {
	if s.limitsOff() {
		return nil
	}
	if s.posts[c] == nil {
		s.posts[c] = rate.NewLimiter(1, postBurst)
	}
	if !s.posts[c].AllowN(s.opts.Now(), 1) {
		return tooSoon(time.Second)
	}
	return nil
}
