package scheduler_test

import (
	"errors"
	"testing"
	"time"

	"handplay/bot/bottest"
	"handplay/bot/chat"
	"handplay/bot/scheduler"
	"handplay/bot/txn"
	"handplay/store"
)

const errand store.JobKind = "errand"

var errFailed = errors.New("failed")

// rig is one job, due now, and a runner for it.
type rig struct {
	*bottest.Harness
	id   store.ID
	runs int
}

func newRig(t *testing.T) *rig {
	r := &rig{Harness: bottest.New(t)}
	r.Do(func(u *txn.Update) (err error) {
		r.id, err = scheduler.AddJob(u, errand, bottest.Club, u.Now, store.SeasonEnd{Season: 7})
		return err
	})
	return r
}

func (r *rig) run(do func() (store.Time, error)) error {
	handler := scheduler.WithData(func(_ *store.Job, data *store.SeasonEnd) (store.Time, error) {
		if r.runs++; data.Season != 7 {
			r.Errorf("the data is %+v", data)
		}
		return do()
	})
	return scheduler.JobRunner{DB: r.DB, Handlers: map[store.JobKind]scheduler.Handler{errand: handler}}.Run(r.id)
}

func (r *rig) wantDueIn(want time.Duration) {
	r.Helper()
	if tasks := r.Agenda(); len(tasks) != 1 || tasks[0].Due.Sub(r.DB.Now()) != want {
		r.Fatalf("at %d the agenda is %v, want the job in %v", r.DB.Now(), tasks, want)
	}
}

func done() (store.Time, error)    { return 0, nil }
func failing() (store.Time, error) { return 0, errFailed }

func TestAJobRunsWhenDueUntilItIsDone(t *testing.T) {
	r := newRig(t)
	r.Must(r.run(func() (store.Time, error) { return r.DB.Now().Add(time.Hour), nil }))
	r.Must(r.run(done))
	r.wantDueIn(time.Hour)
	r.Pass(time.Hour)
	r.Must(r.run(done))
	r.Must(r.run(done))
	if r.runs != 2 || len(r.Agenda()) > 0 {
		t.Errorf("it ran %d times, and left %v", r.runs, r.Agenda())
	}
}

func TestFailuresBackOffToAnHourAndARateLimitIsNone(t *testing.T) {
	r := newRig(t)
	r.Must(r.run(func() (store.Time, error) { return 0, &chat.RateLimitError{RetryAfter: time.Minute} }))
	r.wantDueIn(time.Minute + time.Millisecond)
	for failures := range 14 {
		r.Pass(time.Hour)
		r.Want(r.run(failing), errFailed)
		r.wantDueIn(min(time.Second<<failures, time.Hour))
	}
	r.Pass(time.Hour)
	r.Must(r.run(func() (store.Time, error) { return r.DB.Now(), nil }))
	r.Want(r.run(failing), errFailed)
	r.wantDueIn(time.Second)
}

func TestAJobThatPanicsOrIsOfAnUnknownKindIsKept(t *testing.T) {
	r := newRig(t)
	if r.run(func() (store.Time, error) { panic("oops") }) == nil {
		t.Error("a panic was not reported")
	}
	r.Pass(time.Second)
	if (scheduler.JobRunner{DB: r.DB}).Run(r.id) == nil {
		t.Error("an unknown kind was not reported")
	}
	r.wantDueIn(2 * time.Second)
}

func TestASecondRunnerWaitsOutAClaimAndThenHasTheLastWord(t *testing.T) {
	r := newRig(t)
	r.Must(r.run(func() (store.Time, error) {
		if r.Must(r.run(done)); r.runs != 1 {
			t.Error("two runners had the job at once")
		}
		r.Pass(time.Minute)
		r.Must(r.run(func() (store.Time, error) { return r.DB.Now().Add(time.Hour), nil }))
		return done()
	}))
	r.wantDueIn(time.Hour)
}
