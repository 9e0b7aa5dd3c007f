// Package postgres keeps Handplay's records in PostgreSQL, which several
// processes can share.
package postgres

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"

	"handplay/store"
)

const (
	// attemptTimeout bounds one transaction, so that a silent database holds nobody for long.
	attemptTimeout = 5 * time.Second
	// unreachableTimeout bounds the wait for a connection when the last such wait failed.
	unreachableTimeout = 500 * time.Millisecond
	// lockRetryTime is how long an update retries for a lock. It is longer than the timeout of a holder that hangs.
	lockRetryTime = 10 * time.Second
)

// Store is a store.Store in a PostgreSQL schema.
type Store struct {
	pool      *pgxpool.Pool
	processID string
	// lockSpace keeps this store's locks apart from those of another schema in the database.
	lockSpace uint32
	format    int64
	// groups limits how many group commits run at once, and waiting passes an update to the next one.
	groups      chan struct{}
	waiting     chan *member
	unreachable atomic.Bool
	closed      atomic.Bool
}

var _ store.Store = (*Store)(nil)

// Open connects to the database at url, in URL or key=value form, and brings
// its tables up to date. No error holds the password. The error can be
// store.ErrNewer or ErrUnfinished.
func Open(ctx context.Context, url string) (*Store, error) { return open(ctx, url, true) }

// OpenAsItIs is Open, but leaves an older format for the version that wrote it, and does not count as InUse.
func OpenAsItIs(ctx context.Context, url string) (*Store, error) { return open(ctx, url, false) }

func open(ctx context.Context, url string, own bool) (*Store, error) {
	config, err := parseURL(url)
	if err != nil {
		return nil, err
	}
	if err := checkServer(ctx, config.ConnConfig); err != nil {
		return nil, err
	}
	config.AfterConnect = setUp(own)
	pool, err := pgxpool.NewWithConfig(context.WithoutCancel(ctx), config)
	if err != nil {
		return nil, err
	}
	s := &Store{pool: pool, processID: rand.Text()[:12], groups: make(chan struct{}, groupsAtOnce), waiting: make(chan *member)}
	if err := s.prepare(ctx, own); err != nil {
		pool.Close()
		return nil, err
	}
	return s, nil
}

func (s *Store) prepare(ctx context.Context, own bool) error {
	conn, err := s.acquire(ctx)
	if err != nil {
		return err
	}
	defer conn.Release()
	if s.format, err = migrate(ctx, conn.Conn(), own); err != nil {
		return err
	}
	var unfinished bool
	const query = `SELECT 'ids'::regclass::oid, EXISTS (SELECT FROM unfinished_copy)`
	if err := conn.QueryRow(ctx, query).Scan(&s.lockSpace, &unfinished); err != nil {
		return fmt.Errorf("reading Handplay's tables in PostgreSQL: %w", err)
	}
	if unfinished {
		return fmt.Errorf("%w; if no copy is running, drop the database, create it and copy again", store.ErrUnfinished)
	}
	return nil
}

func (s *Store) acquire(ctx context.Context) (*pgxpool.Conn, error) {
	if s.closed.Load() {
		return nil, store.ErrClosed
	}
	if s.unreachable.Load() {
		// A connection that takes longer is still made, and serves a later call.
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, unreachableTimeout)
		defer cancel()
	}
	conn, err := s.pool.Acquire(ctx)
	if errors.Is(err, context.Canceled) {
		return nil, context.Canceled
	}
	s.unreachable.Store(err != nil)
	if err != nil {
		return nil, connectError(&s.pool.Config().ConnConfig.Config, err)
	}
	return conn, nil
}

// View implements store.Store.
func (s *Store) View(ctx context.Context, read func(store.Reader) error) error {
	return s.attempt(ctx, beginSnapshot, func(t *txn) (err error) {
		defer store.CatchPanic(&err)
		return read(t)
	})
}

// Update implements store.Store. It runs decide again after a conflict over
// locks, and never once a commit may have gone through.
func (s *Store) Update(ctx context.Context, decide func(store.Tx) (*store.Changes, error)) error {
	first := true
	return s.update(ctx, func(t *txn) error {
		if first {
			first, t.member = false, newMember()
			defer close(t.member.requests)
		}
		changes, err := store.Decide(t, decide)
		if err != nil {
			return err
		}
		return t.apply(changes)
	})
}

// update runs work, which ends in a commit, until it meets no conflict.
func (s *Store) update(ctx context.Context, work func(*txn) error) error {
	if s.Outdated() {
		return store.ErrOutdated
	}
	var needed []lock
	for started := time.Now(); ; {
		var conflict bool
		err := s.attempt(ctx, beginUpdate, func(t *txn) error {
			defer func() { needed, conflict = t.locks, isConflict(t.err) }()
			if err := t.takeFirst(needed); err != nil {
				return err
			}
			return work(t)
		})
		if !conflict || time.Since(started) > lockRetryTime {
			return err
		}
	}
}

// isConflict reports whether err means that nothing was committed, because another update was in the way.
func isConflict(err error) bool {
	return errors.Is(err, errLockBusy) || errors.Is(err, errRunAlone) || sqlState(err) == deadlock || sqlState(err) == lockTimeout
}

// The server's codes for its refusals. The last is raised in format2.sql.
const deadlock, lockTimeout, fencedOut = "40P01", "55P03", "HP001"

func sqlState(err error) string {
	if refusal, ok := errors.AsType[*pgconn.PgError](err); ok {
		return refusal.Code
	}
	return ""
}

// ProcessID implements store.Store. Each Open has a name of its own.
func (s *Store) ProcessID() string { return s.processID }

// Close waits for the transactions under way.
func (s *Store) Close() error {
	s.closed.Store(true)
	s.pool.Close()
	return nil
}
