package postgres

import (
	"cmp"
	"encoding/binary"
	"errors"
	"hash/fnv"
	"slices"
	"strconv"

	"github.com/jackc/pgx/v5"

	"handplay/store"
)

// Updates guard what they read with advisory locks, which also cover things
// that do not exist yet.
//
// An update waits only for a lock that sorts after all that it holds, so no two
// can wait for each other. Any other lock it merely tries; if that one is busy,
// it starts again and takes them all in order. The server would take a second
// to find a deadlock.
type lock struct {
	kind   lockKind
	key    int64
	shared bool
}

type lockKind uint8

// The kinds, in the order that store.Tx calls usual.
const (
	noteLock lockKind = iota
	jobLock
	matchLock
	eventLock
	accountLock
	traceLock
	playerLock
	serverLock
)

var errLockBusy = errors.New("another update holds a lock")

func compareLocks(a, b lock) int {
	return cmp.Or(cmp.Compare(a.kind, b.kind), cmp.Compare(a.key, b.key))
}

// lockOn hashes a name to a lock. Every version of Handplay that shares a database must agree on it.
func (t *txn) lockOn(kind lockKind, name string) lock {
	hash := fnv.New64a()
	hash.Write(append(binary.BigEndian.AppendUint32(nil, t.store.lockSpace), byte(kind)))
	hash.Write([]byte(name))
	return lock{kind: kind, key: int64(hash.Sum64())}
}

func (t *txn) lockOnID(kind lockKind, id store.ID) lock {
	return t.lockOn(kind, strconv.FormatUint(uint64(id), 10))
}

func (t *txn) lockOnServer(server store.ServerKey, shared bool) lock {
	l := t.lockOn(serverLock, string(server.Platform)+" "+string(server.ID))
	l.shared = shared
	return l
}

// take asks for locks ahead of the next read, which sees all that their last
// holders wrote. A snapshot takes none.
func (t *txn) take(locks ...lock) {
	if t.begin != beginUpdate {
		return
	}
	slices.SortFunc(locks, compareLocks)
	var keys []int64
	var how lockCall
	for _, l := range locks {
		at, held := slices.BinarySearchFunc(t.locks, l, compareLocks)
		next := lockCall{wait: at == len(t.locks), shared: l.shared}
		switch {
		case !held:
			t.locks = slices.Insert(t.locks, at, l)
		case t.locks[at].shared && !l.shared:
			t.locks[at] = l
		default:
			continue
		}
		if t.member != nil {
			t.wanted = append(t.wanted, l)
			continue
		}
		if next != how {
			t.call(how, keys)
			how, keys = next, nil
		}
		keys = append(keys, l.key)
	}
	t.call(how, keys)
}

// takeFirst waits for the locks that an earlier attempt turned out to need.
func (t *txn) takeFirst(locks []lock) error {
	if len(locks) == 0 {
		return nil
	}
	t.take(locks...)
	return t.send()
}

type lockCall struct{ wait, shared bool }

var lockQueries = map[lockCall]string{
	{wait: true}:               `SELECT pg_advisory_xact_lock(unnest($1::bigint[]))`,
	{wait: true, shared: true}: `SELECT pg_advisory_xact_lock_shared(unnest($1::bigint[]))`,
	{}:                         `SELECT pg_try_advisory_xact_lock(unnest($1::bigint[]))`,
	{shared: true}:             `SELECT pg_try_advisory_xact_lock_shared(unnest($1::bigint[]))`,
}

func (t *txn) call(how lockCall, keys []int64) {
	if len(keys) == 0 {
		return
	}
	s := statement{sql: lockQueries[how], args: []any{keys}}
	if !how.wait {
		s.read = func(rows pgx.Rows) error {
			taken, err := pgx.CollectRows(rows, pgx.RowTo[bool])
			if slices.Contains(taken, false) {
				return errLockBusy
			}
			return err
		}
	}
	t.pending = append(t.pending, s)
}
