package rest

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

// crowd is writes that compete for an allowance of 50 a second, on the test's clock.
type crowd struct {
	t         *testing.T
	allowance *allowance
	start     time.Time
	writers   sync.WaitGroup

	mu   sync.Mutex
	sent []sentCall
}

type sentCall struct {
	Call
	at time.Duration
}

func newCrowd(t *testing.T) *crowd {
	return &crowd{t: t, allowance: newAllowance(50), start: time.Now()}
}

// send retries as the bot does.
func (c *crowd) send(call Call) {
	for {
		limit, refused := errors.AsType[*chat.RateLimitError](c.allowance.take(c.t.Context(), call, time.Now().Add(patience)))
		if !refused {
			break
		}
		time.Sleep(limit.RetryAfter)
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.sent = append(c.sent, sentCall{call, time.Since(c.start)})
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
				c.send(Call{Ticket: strconv.Itoa(i), Leads: true})
				time.Sleep(latency)
				c.send(Call{Ticket: strconv.Itoa(i)})
			})
		}
		c.wantDoneWithin(44 * time.Second)
		for i, call := range c.sent {
			if i >= 5 && call.at-c.sent[i-5].at < 80*time.Millisecond || i >= 50 && call.at-c.sent[i-50].at < 1060*time.Millisecond {
				t.Fatalf("call %d is part of a burst", i)
			}
			asked, _ := strconv.Atoi(call.Ticket)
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
			c.join(func() { c.send(Call{Ticket: strconv.Itoa(i), Urgency: chat.NobodyWaits - chat.Urgency(i/200)}) })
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
			c.join(func() { c.send(Call{Ticket: strconv.Itoa(i), Urgency: chat.ResultWaits}) })
		}
		for range 10 {
			time.Sleep(time.Second)
			asked := time.Now()
			if c.send(Call{Ticket: "turn"}); time.Since(asked) > c.allowance.gap {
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
				if call := (Call{Ticket: strconv.Itoa(i)}); i%3 == 0 || i < 50 {
					c.send(call)
				} else if c.allowance.take(t.Context(), call, time.Now().Add(patience)) == nil {
					t.Errorf("write %d jumped the queue", i)
				}
			})
		}
		c.wantDoneWithin(12 * time.Second) // 533 calls need 11.6 s
		equal(t, slices.IndexFunc(c.sent, func(call sentCall) bool { return call.Ticket == "1497" }), len(c.sent)-1)
	})
}
