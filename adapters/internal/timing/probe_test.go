package timing_test

import (
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"handplay/adapters/internal/timing"
)

func TestThoseWhoAskDuringATripShareTheNext(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var probe timing.Probe
		outcomes, answers := make(chan error), make(chan error, 4)
		ask := func() { answers <- probe.Do(t.Context(), func() error { return <-outcomes }) }
		for range cap(answers) {
			go ask()
			synctest.Wait()
		}
		first, second := errors.New("first"), errors.New("second")
		for _, trip := range []struct {
			outcome error
			callers int
		}{{first, 1}, {second, 3}} {
			outcomes <- trip.outcome
			synctest.Wait()
			if len(answers) != trip.callers {
				t.Fatalf("the %v trip answered %d callers", trip.outcome, len(answers))
			}
			for range trip.callers {
				if got := <-answers; !errors.Is(got, trip.outcome) {
					t.Errorf("got %v, want %v", got, trip.outcome)
				}
			}
		}
	})
}

func TestASlowTripHoldsUpTheNextOnlyUntilTheyOverlap(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := timing.Probe{OverlapAfter: time.Second}
		trip := func() error { return timing.Sleep(t.Context(), 10*time.Second) }
		go p.Do(t.Context(), trip) //nolint:errcheck // only the second trip is timed
		synctest.Wait()
		asked := time.Now()
		if err := p.Do(t.Context(), trip); err != nil || time.Since(asked) != 11*time.Second {
			t.Errorf("got %v after %v", err, time.Since(asked))
		}
	})
}
