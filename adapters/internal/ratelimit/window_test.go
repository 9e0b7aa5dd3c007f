package ratelimit

import (
	"testing"
	"time"
)

func TestWindow(t *testing.T) {
	type step struct {
		after time.Duration
		call  Call
		want  int // calls that go before one is refused
	}
	for name, steps := range map[string][]step{
		"all can go at once":         {{want: 100}, {after: 59 * time.Second}, {after: time.Second, want: 100}},
		"the spare is left":          {{call: Call{Spare: 20}, want: 80}, {want: 20}},
		"one user gets a quarter":    {{call: Call{User: "ann"}, want: 25}, {call: Call{User: "bo"}, want: 19}, {want: 56}},
		"a user's share comes again": {{call: Call{User: "ann"}, want: 25}, {after: time.Minute, call: Call{User: "ann"}, want: 25}},
	} {
		t.Run(name, func(t *testing.T) {
			now := time.Unix(1_800_000_000, 0)
			w := NewWindow(100, time.Minute, func() time.Time { return now })
			for i, step := range steps {
				now = now.Add(step.after)
				got := 0
				for got < 200 && w.Take(step.call) == nil {
					got++
				}
				if got != step.want {
					t.Errorf("step %d: %d calls went, want %d", i, got, step.want)
				}
			}
		})
	}
}

func TestAPausedWindowTakesNothing(t *testing.T) {
	now := time.Unix(1_800_000_000, 0)
	w := NewWindow(100, time.Minute, func() time.Time { return now })
	if wait := w.Pause(Call{}, time.Second).RetryAfter; wait != time.Second || w.Take(Call{}) == nil || w.Idle() {
		t.Errorf("a pause of %v did not hold", wait)
	}
	if now = now.Add(time.Second); !w.Idle() || w.Take(Call{}) != nil {
		t.Error("the pause did not end")
	}
}
