package discordtest

import (
	"fmt"
	"hash/crc32"
	"math"
	"net/http"
	"strconv"
	"time"
)

type rateLimit struct {
	requests int
	per      time.Duration
}

// Discord documents only the global limit, and gives the others in headers.
var (
	globalLimit  = rateLimit{50, time.Second}
	oldEditLimit = rateLimit{3, 10 * time.Second}
	routeLimits  = map[Route]rateLimit{
		RouteCreateMessage: {5, 5 * time.Second},
		RouteEditMessage:   {5, 5 * time.Second},
		RouteDeleteMessage: {5, time.Second},
		RouteGetMessage:    {5, time.Second},
		RouteFollowUp:      {5, 2 * time.Second},
		RouteEditReply:     {5, 2 * time.Second},
		RouteDeleteReply:   {5, 2 * time.Second},
		RouteGiveRole:      {10, 10 * time.Second},
		RouteTakeRole:      {10, 10 * time.Second},
		RouteGetReply:      {5, 2 * time.Second},
	}
)

type bucket struct {
	route    Route
	resource string
}

type window struct {
	used int
	ends time.Time
}

// spend takes one request from a bucket. It returns how many are left, which is negative if there
// was none to take, and the time until the bucket is full again.
func (s *Server) spend(b bucket, a rateLimit) (left int, reset time.Duration) {
	now, w := time.Now(), s.windows[b]
	if w == nil || !now.Before(w.ends) {
		w = &window{ends: now.Add(a.per)}
		s.windows[b] = w
	}
	w.used++
	return a.requests - w.used, w.ends.Sub(now)
}

func (s *Server) throttle(r *request, header http.Header) *refusal {
	if s.options.NoRateLimits {
		return nil
	}
	if !r.byInteraction() {
		if left, reset := s.spend(bucket{}, globalLimit); left < 0 {
			return rateLimited(scopeGlobal, reset)
		}
	}
	a, ok := routeLimits[r.route]
	if !ok {
		return nil
	}
	left, reset := s.spend(bucket{r.route, r.PathValue("channel_id") + r.PathValue("guild_id") + r.PathValue("webhook_token")}, a)
	describeBucket(header, r.route, a.requests, max(left, 0), reset)
	if left < 0 {
		return rateLimited(scopeUser, reset)
	}
	return nil
}

func (s *Server) throttleOldEdit(c *Channel) *refusal {
	if s.options.NoRateLimits {
		return nil
	}
	left, reset := s.spend(bucket{resource: "old edits in " + c.ID.String()}, oldEditLimit)
	if left >= 0 {
		return nil
	}
	refused := rateLimited(scopeShared, reset)
	refused.code, refused.message = 30046, "Maximum number of edits to messages older than 1 hour reached."
	return refused
}

func describeBucket(header http.Header, route Route, limit, left int, reset time.Duration) {
	header.Set("X-RateLimit-Limit", strconv.Itoa(limit))
	header.Set("X-RateLimit-Remaining", strconv.Itoa(left))
	header.Set("X-RateLimit-Reset", seconds(time.Duration(time.Now().Add(reset).UnixNano())))
	header.Set("X-RateLimit-Reset-After", seconds(reset))
	header.Set("X-RateLimit-Bucket", fmt.Sprintf("%08x", crc32.ChecksumIEEE([]byte(route))))
}

// seconds rounds up, so that waiting that long is always enough.
func seconds(d time.Duration) string {
	return strconv.FormatFloat((d + time.Millisecond - 1).Truncate(time.Millisecond).Seconds(), 'f', 3, 64)
}

type scope string

const (
	scopeUser   scope = "user"
	scopeGlobal scope = "global"
	scopeShared scope = "shared"
)

type limited struct {
	scope      scope
	retryAfter time.Duration
}

func rateLimited(scope scope, retryAfter time.Duration) *refusal {
	return &refusal{status: 429, message: "You are being rate limited.", limit: &limited{scope, retryAfter}}
}

func (l *limited) describe(header http.Header) {
	if l == nil {
		return
	}
	header.Set("Retry-After", strconv.Itoa(int(math.Ceil(l.retryAfter.Seconds()))))
	header.Set("X-RateLimit-Scope", string(l.scope))
	if l.scope == scopeGlobal {
		header.Set("X-RateLimit-Global", "true")
	}
}
