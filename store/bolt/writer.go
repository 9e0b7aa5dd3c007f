package bolt

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"runtime"
	"runtime/debug"
	"slices"
	"sync/atomic"
	"time"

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
	if s.Outdated() {
		return store.ErrOutdated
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
	group  []*job
	values bytes.Buffer
	// scrubDue is nil unless free pages may hold someone who was erased.
	scrubDue <-chan time.Time
}

func (w *writer) run() {
	defer close(w.stopped)
	for {
		select {
		case <-w.closing:
			w.scrubIfOwed()
			return
		case <-w.scrubDue:
			w.scrubIfOwed()
		case first := <-w.queue:
			w.admit(first)
		}
		for len(w.group) > 0 {
			w.answer(w.commit())
		}
	}
}

// admit adds a job to the group, unless its caller has given up.
func (w *writer) admit(j *job) {
	if !j.taken.Swap(true) {
		w.group = append(w.group, j)
	}
}

// admitWaiting fills the group from the queue. Callers that the last commit
// woke are let run first, or they would just miss this one.
func (w *writer) admitWaiting() {
	if len(w.queue) == 0 {
		runtime.Gosched()
	}
	for len(w.group) < maxGroup && len(w.queue) > 0 {
		w.admit(<-w.queue)
	}
}

// answer tells callers the outcome of a commit. bbolt has no savepoints, so when
// one job fails halfway through its writes, the others stay to run again.
func (w *writer) answer(spoiler *job, err error) {
	w.group = slices.DeleteFunc(w.group, func(j *job) bool {
		if spoiler != nil && j != spoiler {
			return false
		}
		j.err = cmp.Or(err, j.err) // even a refusal may rest on changes that are now lost
		close(j.done)
		return true
	})
}

func (w *writer) commit() (spoiler *job, err error) {
	defer catchDamage(debug.SetPanicOnFault(true), &err)
	tx, err := w.db.Begin(true)
	if err != nil {
		return nil, err
	}
	defer w.release(tx.Rollback)
	meta := tx.Bucket(metaBucket)
	t := &txn{tx: tx, values: &w.values, lastID: store.ID(meta.Sequence())}
	for i := 0; i < len(w.group); i++ {
		if err := t.run(w.group[i]); err != nil {
			return w.group[i], err
		}
		if i == len(w.group)-1 {
			w.admitWaiting()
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
	if t.erased && w.scrubDue == nil {
		w.scrubDue = time.After(scrubDelay)
	}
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
		return nil
	}
	return t.apply(changes)
}
