package slack

import (
	"errors"
	"maps"
	"slices"
	"sync"
	"time"

	"handplay/adapters/internal/timing"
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

// tier is how many calls fit in any window.
type tier struct {
	calls  int
	window time.Duration
}

// Each window is a little longer than Slack's, since requests that leave apart can arrive together.
func (m method) tier() tier {
	const minute = 61 * time.Second
	switch m {
	case postMessage:
		return tier{3, 3300 * time.Millisecond}
	case updateMessage, deleteMessage, openDM, joinChannel:
		return tier{50, minute}
	default:
		return tier{100, minute}
	}
}

// placeHeldFor is how long after its time a message keeps its place in the queue.
const placeHeldFor = 5 * time.Second

// leftToOthers is how many calls must stay free for each that a person has had in the window. One person
// gets a quarter of an allowance, and several leave room for whoever comes next.
const leftToOthers = 3

// claim asks for one call.
type claim struct {
	method  method
	channel string // set where Slack counts by channel
	// ticket names the message that will be tried again. Without one, no place is kept.
	ticket string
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
	lanes map[laneKey]*lane
	swept time.Time
}

func newAllowances(now func() time.Time) *allowances {
	return &allowances{now: now, lanes: map[laneKey]*lane{}}
}

// spend makes the call if there is a slot for it, and returns a *chat.Busy if not.
func (a *allowances) spend(server chat.ServerID, c claim, call func() error) error {
	key := laneKey{server, c.method, c.channel}
	var wait time.Duration
	a.with(key, func(l *lane, now time.Time) { wait = l.take(c, now) })
	if wait > 0 {
		return &chat.Busy{RetryAfter: wait}
	}
	err := call()
	if busy, ok := errors.AsType[*chat.Busy](err); ok {
		a.with(key, func(l *lane, now time.Time) {
			l.barredUntil = timing.Later(l.barredUntil, now.Add(busy.RetryAfter))
			wait = l.take(c, now)
		})
		return &chat.Busy{RetryAfter: wait}
	}
	return err
}

func (a *allowances) with(key laneKey, use func(*lane, time.Time)) {
	a.mu.Lock()
	defer a.mu.Unlock()
	now := a.now()
	if now.Sub(a.swept) > time.Minute {
		a.swept = now
		maps.DeleteFunc(a.lanes, func(_ laneKey, l *lane) bool { return l.idle(now) })
	}
	l := a.lanes[key]
	if l == nil {
		l = &lane{tier: key.method.tier()}
		a.lanes[key] = l
	}
	use(l, now)
}

// lane is one allowance, and the queue for it.
type lane struct {
	tier
	sent        []spent // within the window, oldest first
	queue       []place
	barredUntil time.Time // by a 429
}

type spent struct {
	at time.Time
	by string
}

type place struct {
	ticket string
	due    time.Time
}

// take uses a slot and returns zero, or else returns how long to wait. Nobody
// passes the queue, whose times are evenly spaced, so under lasting load
// messages take turns at the full rate.
func (l *lane) take(c claim, now time.Time) time.Duration {
	l.expire(now)
	at := slices.IndexFunc(l.queue, func(p place) bool { return p.ticket == c.ticket })
	queued := at >= 0
	if !queued {
		at = len(l.queue)
	} else if due := l.queue[at].due; now.Before(due) {
		return due.Sub(now)
	}

	mustLapse := len(l.sent) + at + c.spare + leftToOthers*l.usedBy(c.by) - l.calls // the index of the last call in the way
	if mustLapse < 0 && !now.Before(l.barredUntil) && (queued || at == 0) {
		if queued {
			l.queue = slices.Delete(l.queue, at, at+1)
		}
		l.sent = append(l.sent, spent{now, c.by})
		return 0
	}

	gap := l.window / time.Duration(l.calls)
	due := l.barredUntil
	if mustLapse >= 0 && len(l.sent) > 0 {
		due = timing.Later(due, l.sent[min(mustLapse, len(l.sent)-1)].at.Add(l.window))
	}
	if at > 0 {
		due = timing.Later(due, timing.Later(now, l.queue[at-1].due).Add(gap))
	}
	if queued {
		l.queue[at].due = due
	} else if c.ticket != "" {
		l.queue = append(l.queue, place{c.ticket, due})
	}
	return due.Sub(now)
}

func (l *lane) usedBy(person string) (calls int) {
	for _, call := range l.sent {
		if person != "" && call.by == person {
			calls++
		}
	}
	return calls
}

func (l *lane) expire(now time.Time) {
	for len(l.sent) > 0 && now.Sub(l.sent[0].at) >= l.window {
		l.sent = l.sent[1:]
	}
	lapsed := now.Add(-placeHeldFor)
	l.queue = slices.DeleteFunc(l.queue, func(p place) bool { return p.due.Before(lapsed) })
}

func (l *lane) idle(now time.Time) bool {
	l.expire(now)
	return len(l.sent) == 0 && len(l.queue) == 0 && !now.Before(l.barredUntil)
}
