package bolt

import (
	"bytes"
	"context"
	"fmt"
	"runtime/debug"
	"slices"
	"sync/atomic"

	"handplay/store"
)

const (
	// maxGroup bounds the memory of one commit, and the wait for it.
	maxGroup = 256
	// maxKeptValues is the largest buffer of values that is kept for the next commit.
	maxKeptValues = 1 << 20
)

// job is one caller's part in a commit.
type job struct {
	// decide only reads. Its error is the job's own.
	decide func(store.Tx) (*store.Changes, error)
	// write is for the store's own work, in place of decide.
	write func(*txn) error
	// taken is set by the writer, or by a caller that gives up first.
	taken atomic.Bool
	err   error
	done  chan struct{}
}

// submit waits for a job's commit. If ctx ends first, the job either never
// runs or is waited for.
func (s *Store) submit(ctx context.Context, j *job) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	j.done = make(chan struct{})
	for queue := s.queue; ; queue = nil {
		var reason error
		select {
		case queue <- j:
			continue
		case <-j.done:
			return j.err
		case <-ctx.Done():
			reason = ctx.Err()
		case <-s.closing:
			reason = store.ErrClosed
		}
		if j.taken.CompareAndSwap(false, true) {
			return reason
		}
		<-j.done
		return j.err
	}
}

// writer commits whatever is waiting together, until the store closes.
type writer struct {
	*Store
	values bytes.Buffer
}

func (w *writer) run() {
	defer close(w.stopped)
	group := make([]*job, 0, maxGroup)
	for {
		select {
		case <-w.closing:
			return
		case first := <-w.queue:
			group = append(group, first)
		}
		for len(group) < maxGroup && len(w.queue) > 0 {
			group = append(group, <-w.queue)
		}
		group = slices.DeleteFunc(group, func(j *job) bool { return j.taken.Swap(true) })
		w.finish(group)
		clear(group)
		group = group[:0]
	}
}

// finish commits a group and answers its callers. bbolt has no savepoints, so
// when one job fails halfway through its writes the others run again without it.
func (w *writer) finish(group []*job) {
	for len(group) > 0 {
		spoiler, err := w.commit(group)
		if spoiler != nil {
			spoiler.err = err
			close(spoiler.done)
			group = slices.DeleteFunc(group, func(j *job) bool { return j == spoiler })
			continue
		}
		for _, j := range group {
			if err != nil {
				j.err = err // even a refusal may rest on changes that are now lost
			}
			close(j.done)
		}
		return
	}
}

func (w *writer) commit(group []*job) (spoiler *job, err error) {
	defer catchDamage(debug.SetPanicOnFault(true), &err)
	tx, err := w.db.Begin(true)
	if err != nil {
		return nil, err
	}
	defer w.release(tx.Rollback)
	meta := tx.Bucket(metaBucket)
	t := &txn{tx: tx, values: &w.values, lastID: store.ID(meta.Sequence())}
	for _, j := range group {
		if err := t.run(j); err != nil {
			return j, err
		}
	}
	if uint64(t.lastID) != meta.Sequence() {
		t.changed = true
		if err := meta.SetSequence(uint64(t.lastID)); err != nil {
			return nil, err
		}
	}
	// A commit whose last sync failed can still be read, so the next one is never skipped.
	id := int64(tx.ID())
	if !t.changed && id-1 == w.synced.Load() {
		return nil, nil
	}
	w.committing.Lock()
	defer w.committing.Unlock()
	if err := tx.Commit(); err != nil {
		return nil, fmt.Errorf("writing the store: %w", err)
	}
	w.synced.Store(id)
	return nil, nil
}

func (w *writer) release(rollback func() error) {
	_ = rollback() // fails only when the commit has already ended the transaction
	w.values.Reset()
	if w.values.Cap() > maxKeptValues {
		w.values = bytes.Buffer{}
	}
}

// run does one job. It returns an error only if the transaction is spoilt.
func (t *txn) run(j *job) (err error) {
	defer catchDamage(debug.SetPanicOnFault(true), &err)
	if j.write != nil {
		return j.write(t)
	}
	lastID := t.lastID
	var changes *store.Changes
	if changes, j.err = store.Decide(t, j.decide); j.err != nil {
		t.lastID = lastID
		return nil //nolint:nilerr // a refusal spoils nothing
	}
	return t.apply(changes)
}
