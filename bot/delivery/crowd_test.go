package delivery_test

import (
	"context"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"handplay/bot/delivery"
	"handplay/bot/jobs"
	"handplay/bot/records"
	"handplay/bot/roomtest"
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
				r := rigIn(roomtest.Open(t))
				r.Book.Clock = time.Now
				var crowded, others atomic.Int64
				runner := jobs.Runner{Book: r.Book, Handlers: map[store.JobKind]jobs.Handler{
					"crowd": func(*store.Job) (store.Time, error) { crowded.Add(1); time.Sleep(c.takes); return 0, nil },
					"other": func(*store.Job) (store.Time, error) { others.Add(1); return 0, nil },
				}}
				r.Do(func(u *records.Update) error {
					for range crowd {
						if _, err := jobs.Add(u, "crowd", roomtest.Club, u.Now, 0); err != nil {
							return err
						}
					}
					_, err := jobs.Add(u, "other", roomtest.Club, u.Now.Add(3800*time.Millisecond), 0)
					return err
				})
				ctx, stop := context.WithTimeout(t.Context(), 3900*time.Millisecond)
				defer stop()
				delivery.NewScheduler(r.courier, delivery.Chores{RunJob: runner.Run}).Run(ctx)
				if got := crowded.Load(); got < c.least || got > c.most || others.Load() != 1 {
					t.Errorf("%d of the crowd began, not %d to %d; and the other job ran %d times", got, c.least, c.most, others.Load())
				}
				r.Must(r.courier.Work.Wait(t.Context()))
			})
		})
	}
}
