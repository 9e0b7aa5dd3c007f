package ratelimit

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strconv"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"handplay/bot/chat"
)

// fast leaves a margin under 50 calls a second.
var fast = Rate{Interval: time.Second / 46, Burst: 2}

// crowd is writes that compete for a limit of 50 a second, on the test's clock.
type crowd struct {
	t       *testing.T
	limiter *Limiter
	start   time.Time
	writers sync.WaitGroup

	mu   sync.Mutex
	sent []timedCall
}

type timedCall struct {
	Call
	at time.Duration
}

func newCrowd(t *testing.T) *crowd {
	return &crowd{t: t, limiter: New(fast, time.Now), start: time.Now()}
}

// send retries as the bot does.
func (c *crowd) send(call Call) {
	for {
		limit, refused := errors.AsType[*chat.RateLimitError](c.limiter.Wait(c.t.Context(), call, time.Now().Add(time.Second)))
		if !refused {
			break
		}
		time.Sleep(limit.RetryAfter)
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.sent = append(c.sent, timedCall{call, time.Since(c.start)})
}

// join starts a write, which has asked once by the time that join returns.
func (c *crowd) join(write func()) {
	c.writers.Go(write)
	synctest.Wait()
}

func (c *crowd) wantDoneWithin(limit time.Duration) {
	c.t.Helper()
	c.writers.Wait()
	if took := c.sent[len(c.sent)-1].at; took > limit {
		c.t.Errorf("%d calls took %v, want at most %v", len(c.sent), took, limit)
	}
}

func TestAThousandFirstDMsGoEvenlyAndInOrder(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c, random := newCrowd(t), rand.New(rand.NewPCG(1, 2))
		for i := range 1000 {
			latency := time.Duration(80+random.IntN(220)) * time.Millisecond
			c.join(func() {
				c.send(Call{Key: strconv.Itoa(i), KeepPlace: true})
				time.Sleep(latency)
				c.send(Call{Key: strconv.Itoa(i)})
			})
		}
		c.wantDoneWithin(44 * time.Second)
		for i, call := range c.sent {
			if i >= 5 && call.at-c.sent[i-5].at < 80*time.Millisecond || i >= 50 && call.at-c.sent[i-50].at < 1060*time.Millisecond {
				t.Fatalf("call %d is part of a burst", i)
			}
			asked, _ := strconv.Atoi(call.Key)
			if overtakenBy := i - 2*asked; overtakenBy > 100 {
				t.Fatalf("write %d made call %d", asked, i)
			}
		}
	})
}

func TestUrgentWritesGoFirstAndTheRestStillDrain(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := newCrowd(t)
		for i := range 800 {
			c.join(func() { c.send(Call{Key: strconv.Itoa(i), Urgency: chat.NobodyWaits - chat.Urgency(i/200)}) })
		}
		c.wantDoneWithin(19 * time.Second)
		for urgency := range chat.NobodyWaits + 1 {
			// A few slots go to the less urgent while nobody else is present.
			done := 0
			for _, call := range c.sent[:200*(urgency+1)] {
				if call.Urgency == urgency {
					done++
				}
			}
			if done < 180 {
				t.Errorf("only %d of 200 writes of urgency %d went in their turn", done, urgency)
			}
		}
	})
}

func TestAPlayerDoesNotWaitBehindABacklog(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := newCrowd(t)
		for i := range 1000 {
			c.join(func() { c.send(Call{Key: strconv.Itoa(i), Urgency: chat.ResultWaits}) })
		}
		for range 10 {
			time.Sleep(time.Second)
			asked := time.Now()
			if c.send(Call{Key: "turn"}); time.Since(asked) > fast.Interval {
				t.Errorf("a player waited %v", time.Since(asked))
			}
		}
		c.wantDoneWithin(23 * time.Second)
	})
}

func TestDroppedWritesWasteNoSlots(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := newCrowd(t)
		for i := range 1500 {
			c.join(func() {
				if call := (Call{Key: strconv.Itoa(i)}); i%3 == 0 || i < 50 {
					c.send(call)
				} else if c.limiter.Wait(t.Context(), call, time.Now().Add(time.Second)) == nil {
					t.Errorf("write %d jumped the queue", i)
				}
			})
		}
		c.wantDoneWithin(12 * time.Second) // 533 calls need 11.6 s
		if at := slices.IndexFunc(c.sent, func(call timedCall) bool { return call.Key == "1497" }); at != len(c.sent)-1 {
			t.Errorf("the last write made call %d of %d", at, len(c.sent))
		}
	})
}

func TestTake(t *testing.T) {
	const s = time.Second
	type step struct {
		after time.Duration
		call  Call
		pause time.Duration // if set, the call drew a 429
		want  time.Duration // zero if the call goes
	}
	a, b, c := Call{Key: "a"}, Call{Key: "b"}, Call{Key: "c"}
	idle := Call{Key: "idle", Urgency: chat.NobodyWaits}
	one := Rate{Interval: s, Burst: 1}
	for name, test := range map[string]struct {
		rate  Rate
		steps []step
	}{
		"a burst, then the rate":   {Rate{Interval: s, Burst: 2}, []step{{call: a}, {call: b}, {call: c, want: s}, {after: s, call: c}}},
		"first come, first served": {one, []step{{call: a}, {call: b, want: s}, {after: s, call: c, want: s}, {call: b}}},
		"the urgent pass":          {one, []step{{call: a}, {call: idle, want: s}, {after: s, call: b}, {call: idle, want: s}}},
		"a dropped call is passed": {one, []step{{call: a}, {call: b, want: s}, {after: s + grace, call: c}}},
		"no key, no place":         {one, []step{{call: a}, {want: s}, {after: s, call: b}}},
		"the reserve is left":      {Rate{Interval: s, Burst: 2, Reserve: [...]int{0, 0, 0, 1}}, []step{{call: a}, {call: idle, want: s}, {call: b}}},
		"a cooling key is passed":  {Rate{Interval: s, Burst: 1, Cooldown: 4 * s}, []step{{call: a}, {call: a, want: s}, {after: s, call: b}}},
		"a 429 holds every call":   {one, []step{{call: a}, {call: a, pause: 9 * s, want: 9 * s}, {call: b, want: 10 * s}, {after: 9 * s, call: a}}},
	} {
		t.Run(name, func(t *testing.T) {
			now := time.Unix(1_800_000_000, 0)
			l := New(test.rate, func() time.Time { return now })
			for i, step := range test.steps {
				now = now.Add(step.after)
				var got time.Duration
				if step.pause > 0 {
					got = l.Pause(step.call, step.pause).RetryAfter
				} else if limited, ok := errors.AsType[*chat.RateLimitError](l.Take(step.call)); ok {
					got = limited.RetryAfter
				}
				if got != step.want {
					t.Errorf("step %d waits %v, want %v", i, got, step.want)
				}
			}
		})
	}
}
