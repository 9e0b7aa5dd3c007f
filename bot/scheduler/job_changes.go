package scheduler

import (
	"bytes"
	"errors"

	"handplay/bot/txn"
	"handplay/store"
)

// ErrOvertaken means that a job has been dropped, or that another process is doing it.
var ErrOvertaken = errors.New("the job is no longer this process's")

// WakeJob has a job run soon, even if it is running now.
func WakeJob(u *txn.Update, id store.ID) error {
	job, err := u.Tx.Job(id)
	if job != nil && job.Due > u.Now {
		// Any change of Due keeps a run that is under way from putting the job to sleep. It still has its lease.
		job.Due = min(job.Due-1, u.Now.Add(jobLease))
		u.Changes.Jobs = append(u.Changes.Jobs, job)
	}
	return err
}

// DropJob ends a job.
func DropJob(u *txn.Update, id store.ID) error {
	job, err := u.Tx.Job(id)
	if job != nil {
		u.Changes.DropJobs = append(u.Changes.DropJobs, id)
	}
	return err
}

// ChangeJob alters a job's data.
func ChangeJob[Data any](u *txn.Update, id store.ID, alter func(*Data) error) error {
	job, err := u.Tx.Job(id)
	if err != nil {
		return err
	} else if job == nil {
		return ErrOvertaken
	}
	data, err := store.Decode[Data](job.Data)
	if err != nil {
		return err
	}
	var encoded bytes.Buffer
	err = errors.Join(alter(data), store.Encode(&encoded, data))
	job.Data = encoded.Bytes()
	u.Changes.Jobs = append(u.Changes.Jobs, job)
	return err
}

// RenewLease extends the lease on a running job once half of it is gone.
func RenewLease(db *txn.DB, leased *store.Job) error {
	if leased.Due.Sub(db.Now()) > jobLease/2 {
		return nil
	}
	due := db.Now().Add(jobLease)
	err := db.Update(func(u *txn.Update) error {
		job, err := u.Tx.Job(leased.ID)
		if err != nil {
			return err
		} else if job == nil || job.Due != leased.Due {
			return ErrOvertaken
		}
		job.Due, u.Changes.Jobs = due, []*store.Job{job}
		return nil
	})
	if err == nil {
		leased.Due = due
	}
	return err
}
