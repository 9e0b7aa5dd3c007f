package flow

import (
	"context"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestALaneServesItsTicketsInOrder(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var lanes KeyedQueue[string]
		first, second, third := lanes.Join("a"), lanes.Join("a"), lanes.Join("a")
		if !first.First() || second.First() || !lanes.Await("b", 0) {
			t.Fatal("only a ticket in the same lane should have to wait")
		}
		second.Leave()
		if third.Wait(time.Hour) {
			t.Fatal("a ticket passed the one at the front")
		}
		first.Leave()
		first.Leave()
		if !third.Wait(time.Hour) {
			t.Fatal("the last ticket never reached the front")
		}
		if third.Leave(); len(lanes.queues) > 0 {
			t.Errorf("empty lanes are kept: %v", lanes.queues)
		}
	})
}

func TestWorkMergesOnlyWithWorkThatHasNotBegun(t *testing.T) {
	var lanes KeyedQueue[int]
	if running, waiting := lanes.Merge(1), lanes.Merge(1); running == nil || waiting == nil {
		t.Fatal("work was merged with work that may have read an older state")
	}
	if lanes.Merge(1) != nil {
		t.Error("the same work waits twice")
	}
	if lanes.Join(1); lanes.Merge(1) == nil {
		t.Error("work was merged past a ticket that came between")
	}
}

func TestBackoffDoublesUpToItsLimit(t *testing.T) {
	for failures, want := range map[int]time.Duration{0: time.Second, 1: time.Second, 2: 2 * time.Second, 6: 32 * time.Second, 7: time.Minute, 1000: time.Minute} {
		if got := Backoff(failures, time.Minute); got != want {
			t.Errorf("after %d failures the wait is %v, want %v", failures, got, want)
		}
	}
}

func TestAThrottlesWindowSlidesForEachKey(t *testing.T) {
	throttle, start := Throttle{Most: 2, Window: 10 * time.Second}, time.Unix(1e9, 0)
	for i, c := range []struct {
		key    string
		second time.Duration
		want   bool
	}{
		{"mal", 0, true}, {"mal", 5, true}, {"mal", 9, false}, {"vic", 9, true},
		{"mal", 10, true}, {"mal", 14, false}, {"mal", 15, true},
		{"mal", -3600, true}, // the clock was set back
	} {
		now := start.Add(c.second * time.Second)
		if throttle.Spent(c.key, now) == c.want || throttle.Allow(c.key, now) != c.want {
			t.Errorf("event %d: want allowed to be %t", i, c.want)
		}
	}
	if len(throttle.counts) != 1 {
		t.Errorf("%d keys are remembered, want 1", len(throttle.counts))
	}
}

func TestARefundMakesRoomForOneMore(t *testing.T) {
	throttle, now := Throttle{Most: 2, Window: time.Minute}, time.Unix(1e9, 0)
	throttle.Allow("mal", now)
	throttle.Allow("mal", now)
	throttle.Refund("vic", now)
	if !throttle.Spent("mal", now) {
		t.Error("another's refund made room")
	}
	throttle.Refund("mal", now)
	if !throttle.Allow("mal", now) || throttle.Allow("mal", now) {
		t.Error("a refund did not make room for exactly one")
	}
}

func TestANoisyKeyGivesWayInAFullQueue(t *testing.T) {
	queue := FairQueue[byte, string]{MaxRunning: 1, MaxWaiting: 4}
	var started, dropped []string
	for _, item := range []string{"a1", "a2", "a3", "a4", "a5", "a6", "b1"} {
		start, out := queue.Admit(item[0], &item)
		if start {
			started = append(started, item)
		}
		if out != nil {
			dropped = append(dropped, *out)
		}
	}
	for next := queue.Next(); next != nil; next = queue.Next() {
		started = append(started, *next)
	}
	if !slices.Equal(started, []string{"a1", "a2", "b1", "a3", "a4"}) || !slices.Equal(dropped, []string{"a6", "a5"}) {
		t.Errorf("started %v and dropped %v", started, dropped)
	}
	if start, _ := queue.Admit('a', new("a7")); !start {
		t.Error("the slot was not given back")
	}
}

func TestWaitCoversWorkThatWorkAdds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var work, lengthy WorkGroup
		began := time.Now()
		work.Go(func() {
			time.Sleep(time.Second)
			work.Go(func() {
				time.Sleep(time.Second)
				defer work.HandOver(&lengthy)()
				time.Sleep(time.Hour)
			})
		})
		if err := work.Wait(t.Context()); err != nil || time.Since(began) != 2*time.Second {
			t.Errorf("the wait ended after %v, with %v", time.Since(began), err)
		}
		impatient, cancel := context.WithTimeout(t.Context(), time.Minute)
		defer cancel()
		if lengthy.Wait(impatient) == nil || lengthy.Wait(t.Context()) != nil {
			t.Error("the work that was handed over is not counted there")
		}
	})
}

func TestAPanicBecomesAnErrorThatQuotesNothing(t *testing.T) {
	err := CatchPanic(func() error { panic("my secret pick") })
	if err == nil || strings.Contains(err.Error(), "secret pick") || !strings.Contains(err.Error(), "flow_test.go") {
		t.Errorf("got %v", err)
	}
}
