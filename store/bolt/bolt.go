// Package bolt keeps Handplay's records in one bbolt file, for one process.
package bolt

import (
	"context"
	"runtime/debug"
	"sync"
	"sync/atomic"

	"go.etcd.io/bbolt"

	"handplay/store"
)

// Store is a store.Store in one file. Every update is synced before it returns.
type Store struct {
	db    *bbolt.DB
	path  string
	queue chan *job
	// format is the file's.
	format int
	// reading is held by each snapshot, whose pages a scrub must spare.
	reading sync.RWMutex

	// synced is the newest transaction known to be on disk. A snapshot can show
	// the next one during its last sync, while committing is held.
	synced     atomic.Int64
	committing sync.RWMutex

	closeOnce sync.Once
	closing   chan struct{}
	stopped   chan struct{}
}

var _ store.Store = (*Store)(nil)

func newStore(db *bbolt.DB) *Store {
	return &Store{db: db, path: db.Path(), queue: make(chan *job, maxGroup), closing: make(chan struct{}), stopped: make(chan struct{})}
}

// View implements store.Store. It returns only once what it read is on disk.
func (s *Store) View(ctx context.Context, read func(store.Reader) error) error {
	return s.snapshot(ctx, func(t *txn) (err error) {
		defer store.CatchPanic(&err)
		return read(t)
	})
}

func (s *Store) snapshot(ctx context.Context, read func(*txn) error) (err error) {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-s.closing:
		return store.ErrClosed
	default:
	}
	defer catchDamage(debug.SetPanicOnFault(true), &err)
	s.reading.RLock()
	defer s.reading.RUnlock()
	var id int64
	err = s.db.View(func(tx *bbolt.Tx) error {
		id = int64(tx.ID())
		return read(&txn{tx: tx})
	})
	if id > s.synced.Load() {
		s.committing.RLock()
		defer s.committing.RUnlock()
	}
	return err
}

// Update implements store.Store. decide runs on the writer's goroutine, and
// never after Update has returned.
func (s *Store) Update(ctx context.Context, decide func(store.Tx) (*store.Changes, error)) error {
	return s.submit(ctx, &job{decide: decide})
}

// Sweep implements store.Store.
func (s *Store) Sweep(ctx context.Context, server store.ServerKey, generation store.ID) (done bool, err error) {
	return s.clear(ctx, serverKey(server).id(generation), standings, rivalries)
}

// Purge implements store.Store.
func (s *Store) Purge(ctx context.Context, server store.ServerKey) (done bool, err error) {
	return s.clear(ctx, serverKey(server), results, standings, rivalries, pairCounts, adminLog, serverJobs)
}

func (s *Store) clear(ctx context.Context, prefix key, buckets ...bucket) (done bool, err error) {
	err = s.submit(ctx, &job{write: func(t *txn) (err error) {
		done, err = t.clear(prefix, buckets...)
		return err
	}})
	return done && err == nil, err
}

// ProcessID implements store.Store. Only one process has the file open, so the name is fixed.
func (s *Store) ProcessID() string { return "local" }

// Close waits for the commit and the reads under way. Updates that are still
// waiting fail with store.ErrClosed.
func (s *Store) Close() error {
	s.closeOnce.Do(func() { close(s.closing) })
	<-s.stopped
	return s.db.Close()
}
