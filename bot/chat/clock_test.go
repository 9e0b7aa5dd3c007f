package chat

import (
	"testing"
	"testing/synctest"
	"time"
)

func TestAClockFollowsTheStampThatWasDelayedLeast(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var clock Clock
		behindBy := func(want time.Duration) {
			t.Helper()
			if got := time.Since(clock.Now()); got != want {
				t.Errorf("the clock is %v behind this machine's, want %v", got, want)
			}
		}
		behindBy(0)
		clock.Observe(time.Now().Add(-62 * time.Second))
		clock.Observe(time.Now().Add(-60 * time.Second))
		clock.Observe(time.Now().Add(-5 * time.Minute))
		time.Sleep(time.Minute)
		behindBy(60 * time.Second)

		for range 12 {
			time.Sleep(time.Minute)
			clock.Observe(time.Now().Add(-61 * time.Second))
		}
		behindBy(61 * time.Second)
	})
}
