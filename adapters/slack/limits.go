package slack

import (
	"errors"
	"maps"
	"sync"
	"time"

	"handplay/adapters/internal/ratelimit"
	"handplay/bot/chat"
)

// method names a call to Slack.
type method string

const (
	apiTest         method = "api.test"
	authTest        method = "auth.test"
	connectionsOpen method = "apps.connections.open"
	oauthAccess     method = "oauth.v2.access"
	responseURL     method = "response_url"
	postMessage     method = "chat.postMessage"
	postEphemeral   method = "chat.postEphemeral"
	updateMessage   method = "chat.update"
	deleteMessage   method = "chat.delete"
	getPermalink    method = "chat.getPermalink"
	openDM          method = "conversations.open"
	usersInfo       method = "users.info"
	viewsOpen       method = "views.open"
	joinChannel     method = "conversations.join"
	viewsUpdate     method = "views.update"
	viewsPublish    method = "views.publish"
	uploadFile      method = "files.getUploadURLExternal"
)

// minute is a little longer than Slack's, since requests that leave apart can arrive together.
const minute = 61 * time.Second

// limiter is a *ratelimit.Limiter for writes, which the bot retries, and a *ratelimit.Window for the rest.
type limiter interface {
	Take(ratelimit.Call) error
	Pause(ratelimit.Call, time.Duration) *chat.RateLimitError
	Charge()
	Idle() bool
}

func (m method) newLimiter(now func() time.Time) limiter {
	switch m {
	case postMessage: // one a second in each channel, with short bursts
		return ratelimit.New(ratelimit.Rate{Interval: minute / 60, Burst: 4, Reserve: [...]int{0, 1, 2, 2}}, now)
	case updateMessage, deleteMessage:
		const burst, interval = 8, minute / (50 - 8)
		return ratelimit.New(ratelimit.Rate{Interval: interval, Burst: burst, Reserve: [...]int{0, 3, 4, 5}, Cooldown: 4 * interval}, now)
	case openDM, joinChannel:
		return ratelimit.NewWindow(50, minute, now)
	default:
		return ratelimit.NewWindow(100, minute, now)
	}
}

// apiCall is a call as the rate limits see it. The last four fields are those of ratelimit.Call.
type apiCall struct {
	method  method
	channel string // set where Slack counts by channel
	key     string
	urgency chat.Urgency
	user    string
	spare   int
}

type limitKey struct {
	server  chat.ServerID
	method  method
	channel string
}

// rateLimits has a limiter for each thing that Slack counts apart.
type rateLimits struct {
	now      func() time.Time
	mu       sync.Mutex
	limiters map[limitKey]limiter
	swept    time.Time
}

func newRateLimits(now func() time.Time) *rateLimits {
	return &rateLimits{now: now, limiters: map[limitKey]limiter{}}
}

// spend calls send if the limit allows, and returns a *chat.RateLimitError if not.
func (r *rateLimits) spend(server chat.ServerID, c apiCall, send func() error) (err error) {
	call := ratelimit.Call{Key: c.key, Urgency: c.urgency, User: c.user, Spare: c.spare}
	r.with(server, c, func(l limiter) { err = l.Take(call) })
	if err != nil {
		return err
	}
	err = send()
	if limited, ok := errors.AsType[*chat.RateLimitError](err); ok {
		r.with(server, c, func(l limiter) { err = l.Pause(call, limited.RetryAfter) })
	}
	return err
}

// charge counts a further request that one send made.
func (r *rateLimits) charge(server chat.ServerID, c apiCall) { r.with(server, c, limiter.Charge) }

// with holds the lock while a limiter is used, so that it is not dropped as idle meanwhile.
func (r *rateLimits) with(server chat.ServerID, c apiCall, use func(limiter)) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if now := r.now(); now.Sub(r.swept) > time.Minute {
		r.swept = now
		maps.DeleteFunc(r.limiters, func(_ limitKey, l limiter) bool { return l.Idle() })
	}
	key := limitKey{server, c.method, c.channel}
	if r.limiters[key] == nil {
		r.limiters[key] = c.method.newLimiter(r.now)
	}
	use(r.limiters[key])
}
