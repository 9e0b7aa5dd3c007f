// Package storetest is the suite that every store passes, and the benchmarks that compare them.
package storetest

import (
	"reflect"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"handplay/store"
)

// Opener opens the same store each time that it is called.
type Opener func() (store.Archive, error)

// Fresh gives a test a place of its own, with nothing in it.
type Fresh func(testing.TB) Opener

// Run tests the contract of store.Store and store.Archive.
func Run(t *testing.T, fresh Fresh) {
	for name, test := range map[string]func(*testing.T, *subject){
		"EveryFieldIsKept":         everyFieldIsKept,
		"MissingRecordsAreNil":     missingRecordsAreNil,
		"RecordsAreNotShared":      recordsAreNotShared,
		"ForgottenPlayer":          forgottenPlayer,
		"FailedUpdateChangesNone":  failedUpdateChangesNothing,
		"UniqueKeys":               uniqueKeys,
		"CancelledAndClosed":       cancelledAndClosed,
		"IDsNeverRepeat":           idsNeverRepeat,
		"SweepAndPurgeInBatches":   sweepAndPurgeInBatches,
		"UnfinishedCopy":           unfinishedCopy,
		"CopyNeedsEmptyTarget":     copyNeedsEmptyTarget,
		"AgreesWithModel":          agreesWithModel,
		"NoLostUpdates":            noLostUpdates,
		"AnyLockOrder":             anyLockOrder,
		"OneAccountForAUser":       oneAccountForAUser,
		"SeqOrderAgainstLock":      seqOrderAgainstLockServer,
		"RanksUnderRacingFinishes": ranksUnderRacingFinishes,
		"FailuresHarmNoOther":      failuresHarmNoOther,
		"ViewIsASnapshot":          viewIsASnapshot,
		"IdentitiesNeverWait":      identitiesNeverWait,
	} {
		t.Run(name, func(t *testing.T) { test(t, open(t, fresh)) })
	}
}

// subject is a store under test. Its helpers fail the test on an error, from any goroutine.
type subject struct {
	store.Archive
	t      testing.TB
	opener Opener
}

func open(t testing.TB, fresh Fresh) *subject {
	s := &subject{t: t, opener: fresh(t)}
	s.reopen()
	t.Cleanup(func() { s.check(s.Close()) })
	return s
}

func (s *subject) reopen() {
	s.t.Helper()
	if s.Archive != nil {
		s.check(s.Close())
	}
	opened, err := s.opener()
	if err != nil {
		s.t.Fatal(err)
	}
	s.Archive = opened
}

func (s *subject) check(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Error(err)
	}
}

func (s *subject) update(decide func(store.Tx) (*store.Changes, error)) {
	s.t.Helper()
	s.check(s.Update(s.t.Context(), decide))
}

func (s *subject) write(c *store.Changes) {
	s.t.Helper()
	s.update(func(store.Tx) (*store.Changes, error) { return c, nil })
}

func read[T any](s *subject, get func(store.Reader) (T, error)) (got T) {
	s.t.Helper()
	s.check(s.View(s.t.Context(), func(r store.Reader) (err error) {
		got, err = get(r)
		return err
	}))
	return got
}

func (s *subject) match(id store.ID) *store.Match {
	s.t.Helper()
	return read(s, func(r store.Reader) (*store.Match, error) { return r.Match(id) })
}

func (s *subject) players(numbers ...store.PlayerNo) []*store.Player {
	s.t.Helper()
	return read(s, func(r store.Reader) ([]*store.Player, error) { return r.Players(numbers...) })
}

func (s *subject) newID() (id store.ID) {
	s.t.Helper()
	s.update(func(tx store.Tx) (_ *store.Changes, err error) {
		id, err = tx.NewID()
		return &store.Changes{Matches: []*store.Match{newMatch(id)}}, err
	})
	return id
}

// until repeats a Sweep or Purge until it is done, and counts the calls.
func (s *subject) until(batch func() (done bool, err error)) int {
	s.t.Helper()
	const most = 100_000
	for calls := 1; calls <= most; calls++ {
		if done, err := batch(); done || err != nil {
			s.check(err)
			return calls
		}
	}
	s.t.Errorf("not done after %d batches", most)
	return most
}

var sameRecords = cmp.Options{cmpopts.EquateEmpty(), cmpopts.IgnoreUnexported(store.Ply{}, store.SeenInput{}, store.Invitation{})}

func equal[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	if reflect.DeepEqual(got, want) {
		return // far quicker than cmp
	}
	if diff := cmp.Diff(want, got, sameRecords); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

var (
	home  = store.ServerKey{Platform: "discord", ID: "1100000000000000001"}
	duels = store.Table{Server: home, Generation: 7, Game: "duel"}
)

func newMatch(id store.ID) *store.Match {
	return &store.Match{Contest: store.Contest{ID: id, Server: home}}
}

func newPlayer(no store.PlayerNo, user store.UserID) *store.Player {
	return &store.Player{No: no, Identity: store.Identity{Platform: home.Platform, User: user}, Servers: []store.ServerID{home.ID}}
}
