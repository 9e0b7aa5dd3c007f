package scheduler_test

import (
	"context"
	"slices"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"handplay/bot/bottest"
	"handplay/bot/flow"
	"handplay/bot/scheduler"
	"handplay/bot/txn"
	"handplay/store"
)

func TestACrowdOfJobsHoldsUpNoOther(t *testing.T) {
	const crowd = 200 // more than a page of the agenda
	for name, c := range map[string]struct {
		takes       time.Duration
		least, most int64
	}{
		"quick jobs start 25 a second":      {0, 95, 105},
		"jobs that hang leave room as well": {time.Minute, 16, 20},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				r := bottest.Open(t)
				r.DB.Clock = time.Now
				var crowded, others atomic.Int64
				runner := scheduler.JobRunner{DB: r.DB, Handlers: map[store.JobKind]scheduler.Handler{
					"crowd": func(*store.Job) (store.Time, error) { crowded.Add(1); time.Sleep(c.takes); return 0, nil },
					"other": func(*store.Job) (store.Time, error) { others.Add(1); return 0, nil },
				}}
				r.Do(func(u *txn.Update) error {
					for range crowd {
						if _, err := scheduler.AddJob(u, "crowd", bottest.Club, u.Now, 0); err != nil {
							return err
						}
					}
					_, err := scheduler.AddJob(u, "other", bottest.Club, u.Now.Add(3800*time.Millisecond), 0)
					return err
				})
				ctx, stop := context.WithTimeout(t.Context(), 3900*time.Millisecond)
				defer stop()
				var work flow.WorkGroup
				scheduler.New(scheduler.Config{DB: r.DB, Work: &work, RunJob: runner.Run, BeforePass: func() error { return nil }}).Run(ctx)
				if got := crowded.Load(); got < c.least || got > c.most || others.Load() != 1 {
					t.Errorf("%d of the crowd began, not %d to %d; and the other job ran %d times", got, c.least, c.most, others.Load())
				}
				r.Must(work.Wait(t.Context()))
			})
		})
	}
}

func TestNothingIsSavedForAPassUntilATaskIsDue(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := bottest.Open(t)
		r.DB.Clock = time.Now
		began := time.Now()
		var steps []string
		note := func(step string) { steps = append(steps, step+" at "+time.Since(began).String()) }
		runner := scheduler.JobRunner{DB: r.DB, Handlers: map[store.JobKind]scheduler.Handler{
			"job": func(*store.Job) (store.Time, error) { note("ran"); return 0, nil },
		}}
		r.Do(func(u *txn.Update) error {
			_, err := scheduler.AddJob(u, "job", bottest.Club, u.Now.Add(5*time.Second), 0)
			return err
		})
		ctx, stop := context.WithTimeout(t.Context(), 8*time.Second)
		defer stop()
		var work flow.WorkGroup
		scheduler.New(scheduler.Config{DB: r.DB, Work: &work, RunJob: runner.Run, BeforePass: func() error { note("saved"); return nil }}).Run(ctx)
		r.Must(work.Wait(t.Context()))
		if want := []string{"saved at 5s", "ran at 5s"}; !slices.Equal(steps, want) {
			t.Errorf("got %q, want %q", steps, want)
		}
	})
}
