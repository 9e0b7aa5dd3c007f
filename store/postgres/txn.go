package postgres

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"handplay/store"
)

const (
	beginSnapshot = `BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY`
	// An update reads the latest of everything, and its locks keep that from changing.
	beginUpdate = `BEGIN ISOLATION LEVEL READ COMMITTED`
)

// txn is one transaction. It saves round trips by holding statements back
// until an answer is needed: BEGIN and locks go with a read, and writes with COMMIT.
type txn struct {
	store *Store
	ctx   context.Context
	begin string
	// conn is nil until the first round trip.
	conn    *pgxpool.Conn
	pending []statement
	// err is the first failure, after which nothing more is sent.
	err error

	// member is set while a group makes the round trips, and wanted holds the locks for the next.
	member *member
	wanted []lock

	locks []lock
	// What was found under a lock is still there, and is cheaper to rewrite:
	// the matches, and the players with what they are indexed by.
	matches []store.ID
	players map[store.PlayerNo]indexed
}

type indexed struct {
	servers []store.ServerID
	blocked []store.PlayerNo
}

type statement struct {
	sql  string
	args []any
	// read takes the answer, if one is wanted. It may be called again on a second connection.
	read func(pgx.Rows) error
}

// attempt runs work in one transaction, and rolls back whatever it has not committed.
func (s *Store) attempt(ctx context.Context, begin string, work func(*txn) error) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	if s.closed.Load() {
		return store.ErrClosed
	}
	ctx, cancel := context.WithTimeoutCause(ctx, attemptTimeout, errSilent)
	defer cancel()
	t := &txn{store: s, ctx: ctx, begin: begin}
	defer t.end()
	err := work(t)
	return cmp.Or(t.err, err)
}

var errSilent = errors.New("the database did not answer in time")

// isOpen reports whether the server still holds the transaction, which has then surely not committed.
func (t *txn) isOpen() bool {
	return t.conn != nil && !t.conn.Conn().IsClosed() && t.conn.Conn().PgConn().TxStatus() != 'I'
}

// end gives the connection back.
func (t *txn) end() {
	if t.conn == nil {
		return
	}
	conn := t.conn
	t.conn = nil
	if conn.Conn().PgConn().TxStatus() != 'I' {
		_, _ = conn.Exec(t.ctx, `ROLLBACK`) // if it fails, the connection is closed, to the same end
	}
	if !conn.Conn().IsClosed() {
		conn.Release()
		return
	}
	// The pool would keep its place for up to 15 s, while the server is bid farewell.
	conn.Hijack()
	// A connection that died, and not because its caller left, means that the others have too.
	if cause := context.Cause(t.ctx); cause == nil || errors.Is(cause, errSilent) {
		t.store.pool.Reset()
	}
}

// exec holds a statement back for the next round trip.
func (t *txn) exec(sql string, args ...any) {
	t.pending = append(t.pending, statement{sql: sql, args: args})
}

// send makes one round trip with the pending statements.
func (t *txn) send() error {
	statements := t.pending
	t.pending = nil
	switch {
	case t.err != nil:
	case t.member != nil:
		t.err = t.member.ask(t.ctx, t.store, request{locks: t.wanted, statements: statements})
		t.wanted = nil
	case t.conn == nil:
		t.err = t.open(slices.Insert(statements, 0, statement{sql: t.begin}))
	default:
		t.err = t.roundTrip(statements)
	}
	return t.err
}

// open makes the first round trip, which holds no commit and so is safe to
// repeat when the connection turns out to be stale.
func (t *txn) open(statements []statement) (err error) {
	for range 2 {
		if t.conn, err = t.store.acquire(t.ctx); err != nil {
			return err
		}
		if err = t.roundTrip(statements); err == nil || !t.conn.Conn().IsClosed() || t.ctx.Err() != nil {
			return err
		}
		t.end()
	}
	return err
}

func (t *txn) roundTrip(statements []statement) error {
	var batch pgx.Batch
	for _, s := range statements {
		if queued := batch.Queue(s.sql, s.args...); s.read != nil {
			queued.Query(s.read)
		}
	}
	switch err := t.conn.SendBatch(t.ctx, &batch).Close(); {
	case sqlState(err) == fencedOut:
		return fmt.Errorf("%w, which has migrated the database; upgrade this process", store.ErrNewer)
	case err != nil:
		return fmt.Errorf("PostgreSQL: %w", err)
	}
	return nil
}

// commit sends the pending statements and COMMIT.
func (t *txn) commit() error {
	if t.conn == nil {
		if len(t.pending) == 0 {
			return t.err
		}
		// On a stale connection a commit's outcome would be unknown, so BEGIN goes first.
		writes := t.pending
		t.pending = nil
		if err := t.send(); err != nil {
			return err
		}
		t.pending = writes
	}
	t.exec(`COMMIT`)
	return t.send()
}

// ask holds a query back for the next round trip, which fills rows.
func ask[T any](t *txn, rows *[]T, scan pgx.RowToFunc[T], sql string, args ...any) {
	t.pending = append(t.pending, statement{sql: sql, args: args, read: func(answer pgx.Rows) (err error) {
		*rows, err = pgx.AppendRows[T, []T](nil, answer, scan)
		return err
	}})
}

func query[T any](t *txn, scan pgx.RowToFunc[T], sql string, args ...any) (rows []T, err error) {
	ask(t, &rows, scan, sql, args...)
	if err := t.send(); err != nil {
		return nil, err
	}
	return rows, nil
}

// one returns the only row of a query, or zero if it has none.
func one[T any](rows []T, err error) (row T, _ error) {
	if len(rows) > 0 {
		row = rows[0]
	}
	return row, err
}
