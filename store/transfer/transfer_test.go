package transfer_test

import (
	"context"
	"errors"
	"path/filepath"
	"slices"
	"testing"

	"handplay/store"
	"handplay/store/bolt"
	"handplay/store/postgres"
	"handplay/store/postgres/postgrestest"
	"handplay/store/storetest"
	"handplay/store/transfer"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newFile(t testing.TB) storetest.Opener {
	path := filepath.Join(t.TempDir(), "handplay.db")
	return func() (store.Archive, error) { return bolt.Open(path) }
}

func newDatabase(t testing.TB) storetest.Opener {
	url := postgrestest.URL(t)
	return func() (store.Archive, error) { return postgres.Open(t.Context(), url) }
}

func mustOpen(t *testing.T, open storetest.Opener) store.Archive {
	t.Helper()
	s, err := open()
	check(t, err)
	t.Cleanup(func() { check(t, s.Close()) })
	return s
}

func eachKind(t *testing.T, test func(*testing.T, storetest.Fresh)) {
	t.Run("bolt", func(t *testing.T) { test(t, newFile) })
	t.Run("postgres", func(t *testing.T) { test(t, newDatabase) })
}

// ofEachKind makes for more than one batch.
const ofEachKind = 70

func filled(t *testing.T, fresh storetest.Fresh) store.Archive {
	s := mustOpen(t, fresh(t))
	records := storetest.Sample(ofEachKind)
	records.Standings[0].Hidden = false
	check(t, s.Update(t.Context(), func(store.Tx) (*store.Changes, error) { return records, nil }))
	return s
}

func newID(t *testing.T, s store.Store) (id store.ID) {
	check(t, s.Update(t.Context(), func(tx store.Tx) (_ *store.Changes, err error) {
		id, err = tx.NewID()
		return nil, err
	}))
	return id
}

func TestThereAndBack(t *testing.T) {
	eachKind(t, func(t *testing.T, fresh storetest.Fresh) {
		original, there, back := filled(t, newFile), fresh(t), newFile(t)
		newID(t, original)
		lastID, want := newID(t, original), storetest.Dump(t, original)
		from := original
		for _, target := range []storetest.Opener{there, back} {
			var reports []transfer.Progress
			to := mustOpen(t, target)
			check(t, transfer.Copy(t.Context(), from, to, func(p transfer.Progress) { reports = append(reports, p) }))
			check(t, to.Close())
			from = mustOpen(t, target)

			if !slices.Equal(storetest.Dump(t, from), want) {
				t.Error("the records differ")
			}
			total := len(want)
			if !slices.Equal(reports, []transfer.Progress{
				{Stage: transfer.Copying, Done: 500, Total: total}, {Stage: transfer.Copying, Done: total, Total: total},
				{Stage: transfer.Verifying, Done: 500, Total: total}, {Stage: transfer.Verifying, Done: total, Total: total},
			}) {
				t.Errorf("progress = %v", reports)
			}
			if lastID++; newID(t, from) != lastID {
				t.Errorf("the next id is not %d", lastID)
			}
			check(t, from.View(t.Context(), func(r store.Reader) error {
				standing := storetest.Sample(ofEachKind).Standings[0]
				ranked, err := r.Ahead(standing.Table, store.ByWins, standing.Position(store.ByWins).Score-1)
				if ranked != 1 {
					t.Errorf("%d players are ranked, want 1", ranked)
				}
				return err
			}))
		}
	})
}

func TestCopyIsOfOneMoment(t *testing.T) {
	eachKind(t, func(t *testing.T, fresh storetest.Fresh) {
		from, to := filled(t, fresh), mustOpen(t, newFile(t))
		want := storetest.Dump(t, from)
		written := make(chan error, 1)
		check(t, transfer.Copy(t.Context(), from, to, func(p transfer.Progress) {
			if p.Stage == transfer.Copying && p.Done < p.Total {
				written <- from.Update(t.Context(), func(store.Tx) (*store.Changes, error) {
					return &store.Changes{Notes: []store.Note{{Key: "late", Value: []byte{1}}}}, nil
				})
			}
		}))
		check(t, <-written)
		if !slices.Equal(storetest.Dump(t, to), want) {
			t.Error("the copy holds a later change")
		}
	})
}

func TestTargetMustBeEmpty(t *testing.T) {
	eachKind(t, func(t *testing.T, fresh storetest.Fresh) {
		to := filled(t, fresh)
		want := storetest.Dump(t, to)
		for _, from := range []store.Archive{mustOpen(t, newFile(t)), filled(t, fresh)} {
			if err := transfer.Copy(t.Context(), from, to, nil); !errors.Is(err, store.ErrNotEmpty) {
				t.Errorf("Copy = %v", err)
			}
		}
		if !slices.Equal(storetest.Dump(t, to), want) {
			t.Error("the target changed")
		}
	})
}

func refusesToOpen(t *testing.T, opened store.Archive, target storetest.Opener) {
	t.Helper()
	check(t, opened.Close())
	if _, err := target(); !errors.Is(err, store.ErrUnfinished) {
		t.Errorf("opening the target = %v", err)
	}
}

func TestInterruptedCopyDoesNotOpen(t *testing.T) {
	eachKind(t, func(t *testing.T, fresh storetest.Fresh) {
		target := fresh(t)
		to := mustOpen(t, target)
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		if err := transfer.Copy(ctx, filled(t, fresh), to, func(transfer.Progress) { cancel() }); !errors.Is(err, context.Canceled) {
			t.Errorf("Copy = %v", err)
		}
		refusesToOpen(t, to, target)
	})
}

// faulty is a store that gives back something other than it was given.
type faulty struct {
	store.Archive
	spoil func(*store.Batch)
}

func (f faulty) Walk(ctx context.Context, visit func(*store.Batch) error) error {
	return f.Archive.Walk(ctx, func(b *store.Batch) error {
		f.spoil(b)
		return visit(b)
	})
}

func TestVerificationFindsFaults(t *testing.T) {
	from := filled(t, newFile)
	newID(t, from)
	for name, spoil := range map[string]func(*store.Batch){
		"lost records": func(b *store.Batch) { b.Notes = nil },
		"lost ids":     func(b *store.Batch) { b.LastID-- },
		"changed field": func(b *store.Batch) {
			for _, m := range b.Matches {
				m.State[0]++
			}
		},
		"changed key": func(b *store.Batch) {
			for _, s := range b.Standings {
				s.Table.Generation++
			}
		},
	} {
		t.Run(name, func(t *testing.T) {
			target := newFile(t)
			to := mustOpen(t, target)
			if err := transfer.Copy(t.Context(), from, faulty{to, spoil}, nil); !errors.Is(err, transfer.ErrMismatch) {
				t.Errorf("Copy = %v", err)
			}
			refusesToOpen(t, to, target)
		})
	}
}
