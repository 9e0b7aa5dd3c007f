package scheduler

import (
	"bytes"
	"errors"
	"fmt"
	"time"

	"handplay/bot/chat"
	"handplay/bot/flow"
	"handplay/bot/txn"
	"handplay/store"
)

const (
	// jobLease is how long a job is left to the process that took it. A Handler ends well within it.
	jobLease   = 20 * time.Second
	maxBackoff = time.Hour
)

// AddJob schedules work that belongs to no contest. Its Handler is given the data, and is tried again with a growing wait if it fails.
func AddJob[Data any](u *txn.Update, kind store.JobKind, server store.ServerKey, due store.Time, data Data) (store.ID, error) {
	var encoded bytes.Buffer
	id, err := u.Tx.NewID()
	if err = errors.Join(err, store.Encode(&encoded, &data)); err != nil {
		return 0, err
	}
	u.Changes.Jobs = append(u.Changes.Jobs, &store.Job{ID: id, Server: server, Due: due, Kind: kind, Data: encoded.Bytes()})
	return id, nil
}

// Handler does one kind of job, and returns when it is next due, or zero if it
// is done. After a crash it is run again, so it must be safe to repeat.
type Handler func(*store.Job) (again store.Time, err error)

// WithData makes a Handler of a function that takes the job's data.
func WithData[Data any](do func(*store.Job, *Data) (store.Time, error)) Handler {
	return func(job *store.Job) (store.Time, error) {
		data, err := store.Decode[Data](job.Data)
		if err != nil {
			return 0, err
		}
		return do(job, data)
	}
}

// JobRunner runs a platform's jobs.
type JobRunner struct {
	DB       *txn.DB
	Handlers map[store.JobKind]Handler
}

// Run does a job, if it is due and no other process has leased it.
func (r JobRunner) Run(id store.ID) error {
	leased, err := r.lease(id)
	if err != nil || leased == nil {
		return err
	}
	var again store.Time
	failure := flow.CatchPanic(func() (err error) {
		handler, known := r.Handlers[leased.Kind]
		if !known {
			return fmt.Errorf("this build lacks jobs of the kind %q", leased.Kind)
		}
		again, err = handler(leased)
		return err
	})
	limit, limited := errors.AsType[*chat.RateLimitError](failure)
	err = r.DB.Update(func(u *txn.Update) error {
		job, err := u.Tx.Job(id)
		switch {
		case job == nil || job.Due != leased.Due:
			return err
		case limited:
			job.Due = u.Now.Add(limit.RetryAfter + time.Millisecond)
		case failure != nil:
			job.Failures++
			job.Due = u.Now.Add(flow.Backoff(job.Failures, maxBackoff))
		case again != 0:
			job.Due, job.Failures = again, 0
		default:
			u.Changes.DropJobs = []store.ID{id}
			return nil
		}
		u.Changes.Jobs = []*store.Job{job}
		return nil
	})
	if _, barred := errors.AsType[*chat.PermanentError](failure); limited || barred { // neither is a fault of the bot's
		return err
	}
	return errors.Join(failure, err)
}

func (r JobRunner) lease(id store.ID) (leased *store.Job, err error) {
	err = r.DB.Update(func(u *txn.Update) error {
		job, err := u.Tx.Job(id)
		if leased = nil; job == nil || job.Due > u.Now {
			return err
		}
		job.Due, leased = u.Now.Add(jobLease), job
		u.Changes.Jobs = []*store.Job{job}
		return nil
	})
	return leased, err
}
