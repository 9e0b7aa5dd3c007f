// Package txn is how the bot reaches the store: a read of one snapshot, or
// an update that reads each record once and collects what its steps change.
package txn

import (
	"context"
	"iter"
	"slices"
	"sync/atomic"
	"time"

	"handplay/bot/flow"
	"handplay/store"
)

const (
	timeout = 10 * time.Second
	// Batch is how many records one background update handles. It is small, so that no move waits long behind one.
	Batch = 100
)

// DB is the store as one platform uses it.
type DB struct {
	Store    store.Store
	Platform store.Platform
	Clock    func() time.Time
	// Hooks run at the end of each update that has not failed. They see its changes, and may add to them.
	Hooks []func(*Update) error

	agendaChanges atomic.Uint64
	secret        atomic.Pointer[[]byte]
}

// Now is the time by this machine's clock.
func (db *DB) Now() store.Time { return store.TimeOf(db.Clock()) }

// Key names one of the platform's servers.
func (db *DB) Key(server store.ServerID) store.ServerKey {
	return store.ServerKey{Platform: db.Platform, ID: server}
}

// AgendaChanges counts the updates that may have changed what is due.
func (db *DB) AgendaChanges() uint64 { return db.agendaChanges.Load() }

// Context bounds one call to the store.
func Context() (context.Context, context.CancelFunc) {
	return context.WithTimeout(context.Background(), timeout)
}

// Read returns what a function finds in one snapshot of the store.
func Read[T any](db *DB, read func(*Reader) (T, error)) (found T, err error) {
	ctx, cancel := Context()
	defer cancel()
	err = db.Store.View(ctx, func(reader store.Reader) error {
		return flow.CatchPanic(func() (err error) {
			found, err = read(new(db.reader(reader)))
			return err
		})
	})
	return found, err
}

func (db *DB) reader(from store.Reader) Reader {
	return Reader{Store: from, Platform: db.Platform, Now: db.Now(), Roster: Roster{}, secret: db.secret.Load()}
}

// Contest is a match or an event, as far as storing it goes.
type Contest interface {
	Base() *store.Contest
	Messages() iter.Seq2[store.Slot, *store.TrackedMessage]
	// WakeAt is when its clock next needs attention, or zero.
	WakeAt() store.Time
	// Stage adds its record, or the record's removal, to the changes.
	Stage(changes *store.Changes, drop bool)
}

// Reader reads one snapshot of the store, and caches the contests and names that it finds.
type Reader struct {
	Store    store.Reader
	Platform store.Platform
	Now      store.Time
	// Roster holds the players whose names have been loaded.
	Roster Roster

	contests []Contest
	secret   *[]byte
}

// Roster holds players' identities, with nil for the forgotten.
type Roster map[store.PlayerNo]*store.Identity

// Find returns which of some named players a user is, or zero.
func (r Roster) Find(user store.UserID, among ...store.PlayerNo) store.PlayerNo {
	for _, player := range among {
		if identity := r[player]; identity != nil && identity.User == user {
			return player
		}
	}
	return 0
}

// LoadNames adds players to the roster.
func (r *Reader) LoadNames(players ...store.PlayerNo) error {
	missing := unknownTo(r.Roster, players)
	if len(missing) == 0 {
		return nil
	}
	identities, err := r.Store.Identities(missing...)
	for i, identity := range identities {
		r.Roster[missing[i]] = identity
	}
	return err
}

// unknownTo returns, in order and once each, the human players that a map lacks.
func unknownTo[V any](known map[store.PlayerNo]V, players []store.PlayerNo) []store.PlayerNo {
	var missing []store.PlayerNo
	for _, player := range players {
		if _, ok := known[player]; !ok && player != 0 {
			missing = append(missing, player)
		}
	}
	slices.Sort(missing)
	return slices.Compact(missing)
}

// Cache remembers a contest, so that every later step works on the same copy.
func (r *Reader) Cache(c Contest) { r.contests = append(r.contests, c) }

// Cached returns the contest with an id that was given to Cache, or nil.
func (r *Reader) Cached(id store.ID) Contest {
	for _, c := range r.contests {
		if c.Base().ID == id {
			return c
		}
	}
	return nil
}

// Include adds an item to a list, once.
func Include[T comparable](list *[]T, item T) {
	if !slices.Contains(*list, item) {
		*list = append(*list, item)
	}
}

// Without deletes some items from a list.
func Without[T comparable](list []T, unwanted ...T) []T {
	return slices.DeleteFunc(list, func(item T) bool { return slices.Contains(unwanted, item) })
}
