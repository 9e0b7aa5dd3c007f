package slack

import (
	"errors"
	"maps"
	"sync"
	"time"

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

// lane is one allowance.
type lane interface {
	// take spends a call and returns zero, or else returns how long to wait.
	take(c claim, now time.Time) time.Duration
	// charge counts a call that was made without asking.
	charge(now time.Time)
	// bar notes that the claim drew a 429.
	bar(c claim, until time.Time)
	idle(now time.Time) bool
}

func (m method) newLane() lane {
	switch m {
	case postMessage: // one a second in each channel, with short bursts
		return &pace{burst: 4, gap: minute / 60}
	case updateMessage, deleteMessage:
		const burst, gap = 8, minute / (50 - 8)
		return &pace{burst: burst, gap: gap, rest: 4 * gap}
	case openDM, joinChannel:
		return &quota{calls: 50}
	default:
		return &quota{calls: 100}
	}
}

// claim asks for one call.
type claim struct {
	method  method
	channel string // set where Slack counts by channel
	// ticket names the message that will be tried again. Without one, no place is kept.
	ticket  string
	urgency chat.Urgency
	// spare is how many calls must be left for claims that matter more.
	spare int
	// by is the person whose input caused the call, where they could cause any number.
	by string
}

type laneKey struct {
	server  chat.ServerID
	method  method
	channel string
}

// allowances keeps this process within Slack's rate limits.
type allowances struct {
	now   func() time.Time
	mu    sync.Mutex
	lanes map[laneKey]lane
	swept time.Time
}

func newAllowances(now func() time.Time) *allowances {
	return &allowances{now: now, lanes: map[laneKey]lane{}}
}

// spend makes the call if there is a slot for it, and returns a *chat.Busy if not.
func (a *allowances) spend(server chat.ServerID, c claim, call func() error) error {
	key := laneKey{server, c.method, c.channel}
	var wait time.Duration
	a.with(key, func(l lane, now time.Time) { wait = l.take(c, now) })
	if wait > 0 {
		return &chat.RateLimitError{RetryAfter: wait}
	}
	err := call()
	if limit, ok := errors.AsType[*chat.RateLimitError](err); ok {
		a.with(key, func(l lane, now time.Time) {
			l.bar(c, now.Add(limit.RetryAfter))
			wait = l.take(c, now)
		})
		return &chat.RateLimitError{RetryAfter: wait}
	}
	return err
}

// charge counts a further call made in a claim's turn.
func (a *allowances) charge(server chat.ServerID, c claim) {
	a.with(laneKey{server, c.method, c.channel}, lane.charge)
}

func (a *allowances) with(key laneKey, use func(lane, time.Time)) {
	a.mu.Lock()
	defer a.mu.Unlock()
	now := a.now()
	if now.Sub(a.swept) > time.Minute {
		a.swept = now
		maps.DeleteFunc(a.lanes, func(_ laneKey, l lane) bool { return l.idle(now) })
	}
	l := a.lanes[key]
	if l == nil {
		l = key.method.newLane()
		a.lanes[key] = l
	}
	use(l, now)
}
