package bot

import (
	"hash/maphash"
	"sync"
	"time"

	"handplay/bot/chat"
	"handplay/bot/say"
	"handplay/store"
)

const (
	// maxRunning inputs are handled at once, and maxWaiting more wait their turn.
	maxRunning = 256
	maxWaiting = 2048

	// One person may send burstInputs inputs in any burstWindow.
	burstInputs = 20
	burstWindow = 10 * time.Second
)

// Submit takes an input, and never blocks.
func (b *Bot) Submit(in chat.Input) {
	c := &call{Bot: b, in: in, platform: b.platforms[in.Platform], arrived: time.Now()}
	_, completing := in.Action.(chat.Completion)
	counted := in.Reply != nil && !completing && !c.platform.Traits().Unthrottled
	switch {
	case b.stopping.Load():
		c.turnAway("overloaded", c.voice().Sentence(say.Restarting))
		return
	case counted && !b.throttle.allow(in.User.ID, b.now()):
		c.turnAway("throttled", c.voice().TooFast(burstInputs, int(burstWindow.Seconds())))
		return
	}
	if _, typed := in.Action.(chat.Typed); typed {
		c.typist = b.typists.join(in.User.ID, false)
	}
	b.work.add()
	start, dropped := b.intake.admit(c)
	if start {
		go b.serve(c)
	}
	if dropped != nil {
		b.troubles.note(dropped.serverKey(), b.now())
		dropped.typist.leave()
		dropped.turnAway("overloaded", dropped.voice().Sentence(say.Overloaded))
		b.work.done()
	}
}

func (b *Bot) serve(c *call) {
	for ; c != nil; c = b.intake.next() {
		c.handle()
		b.work.done()
	}
}

// turnAway refuses an input without touching the store. Past even that capacity it stays silent.
func (c *call) turnAway(outcome string, reason chat.Card) {
	c.observe(outcome)
	if c.refusers.tryTake() {
		c.spawn(c.refusers, "a refusal", func() error {
			c.decline(&refusal{card: reason})
			return nil
		})
	}
}

// intake queues inputs by server and serves the servers in turn, so that a
// noisy one may use all the room that there is, yet delays no other.
type intake struct {
	mu      sync.Mutex
	running int
	waiting int
	queues  map[store.ServerKey][]*call
	turns   []store.ServerKey
}

// admit reports whether the caller should start on c now. When the queues are
// full it drops the newest input of the longest one.
func (q *intake) admit(c *call) (start bool, dropped *call) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.running < maxRunning {
		q.running++
		return true, nil
	}
	key := c.serverKey()
	if q.waiting == maxWaiting {
		longest := key
		for other, queue := range q.queues {
			if len(queue) > len(q.queues[longest])+1 {
				longest = other
			}
		}
		if longest == key {
			return false, c
		}
		queue := q.queues[longest]
		dropped, q.queues[longest] = queue[len(queue)-1], queue[:len(queue)-1]
		q.waiting--
	}
	if q.queues == nil {
		q.queues = map[store.ServerKey][]*call{}
	}
	if len(q.queues[key]) == 0 {
		q.turns = append(q.turns, key)
	}
	q.queues[key] = append(q.queues[key], c)
	q.waiting++
	return false, dropped
}

// next returns the input to handle after finishing one, or nil to stop.
func (q *intake) next() *call {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.waiting == 0 {
		q.running--
		return nil
	}
	key := q.turns[0]
	queue := q.queues[key]
	q.turns = q.turns[1:]
	q.waiting--
	if len(queue) == 1 {
		delete(q.queues, key)
	} else {
		q.queues[key], q.turns = queue[1:], append(q.turns, key)
	}
	return queue[0]
}

// throttle counts each person's inputs over a sliding window, and remembers nobody beyond it.
type throttle struct {
	mu     sync.Mutex
	window []sighting
	counts map[uint64]uint8
}

type sighting struct {
	user uint64
	at   store.Time
}

var throttleSeed = maphash.MakeSeed()

func (t *throttle) allow(user chat.UserID, now store.Time) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	for len(t.window) > 0 && now.Sub(t.window[0].at).Abs() >= burstWindow {
		oldest := t.window[0].user
		t.window = t.window[1:]
		if t.counts[oldest]--; t.counts[oldest] == 0 {
			delete(t.counts, oldest)
		}
	}
	key := maphash.String(throttleSeed, string(user))
	if t.counts[key] >= burstInputs {
		return false
	}
	if t.counts == nil {
		t.counts = map[uint64]uint8{}
	}
	t.counts[key]++
	t.window = append(t.window, sighting{key, now})
	return true
}
