package bolt

import (
	"context"
	"errors"
	"slices"
	"testing"
	"testing/synctest"

	"handplay/store"
)

// enqueue starts an update and waits until it is queued or running.
func enqueue(ctx context.Context, s *Store, decide func(store.Tx) (*store.Changes, error)) <-chan error {
	outcome := make(chan error, 1)
	go func() { outcome <- s.Update(ctx, decide) }()
	synctest.Wait()
	return outcome
}

// holdWriter keeps the writer busy until release is called, so that updates queue up for one group.
func holdWriter(ctx context.Context, s *Store) (release func(), outcome <-chan error) {
	gate := make(chan struct{})
	return func() { close(gate) }, enqueue(ctx, s, func(store.Tx) (*store.Changes, error) {
		<-gate
		return nil, nil
	})
}

func inBubble(t *testing.T, test func(*testing.T, *Store)) {
	synctest.Test(t, func(t *testing.T) { test(t, mustOpen(t, newPath(t))) })
}

func TestWaitingUpdatesShareOneCommit(t *testing.T) {
	inBubble(t, func(t *testing.T, s *Store) {
		before := s.synced.Load()
		release, _ := holdWriter(t.Context(), s)
		var outcomes []<-chan error
		for id := range store.ID(50) {
			outcomes = append(outcomes, enqueue(t.Context(), s, writing(matchOfSize(id+1, 10))))
		}
		release()
		for _, outcome := range outcomes {
			check(t, <-outcome)
		}
		if commits := s.synced.Load() - before; commits != 1 || s.db.NoSync {
			t.Errorf("%d commits, NoSync = %v", commits, s.db.NoSync)
		}
	})
}

func TestNoChangesNoCommit(t *testing.T) {
	s := mustOpen(t, newPath(t))
	before := s.synced.Load()
	check(t, s.Update(t.Context(), writing(nil)))
	check(t, s.Update(t.Context(), writing(&store.Changes{DropMatches: []store.ID{1}})))
	refusal := errors.New("no")
	err := s.Update(t.Context(), func(tx store.Tx) (*store.Changes, error) {
		_, err := tx.NewID()
		return matchOfSize(1, 10), errors.Join(err, refusal)
	})
	if commits := s.synced.Load() - before; commits != 0 || !errors.Is(err, refusal) {
		t.Errorf("%d commits, error %v", commits, err)
	}
}

func TestUpdateThatFailsHalfwayIsLeftOutOfItsGroup(t *testing.T) {
	inBubble(t, func(t *testing.T, s *Store) {
		spoiler := matchOfSize(2, 10)
		spoiler.Notes = []store.Note{{Key: string(make([]byte, 1<<16)), Value: []byte{1}}}
		release, _ := holdWriter(t.Context(), s)
		first := enqueue(t.Context(), s, writing(matchOfSize(1, 10)))
		second := enqueue(t.Context(), s, writing(spoiler))
		third := enqueue(t.Context(), s, writing(matchOfSize(3, 10)))
		release()
		check(t, errors.Join(<-first, <-third))
		if <-second == nil || !hasMatch(t, s, 1) || hasMatch(t, s, 2) || !hasMatch(t, s, 3) {
			t.Error("want matches 1 and 3 kept, and the update between them refused whole")
		}
	})
}

func TestEndOfContext(t *testing.T) {
	inBubble(t, func(t *testing.T, s *Store) {
		ctx, cancel := context.WithCancel(t.Context())
		release, running := holdWriter(ctx, s)
		var queued []<-chan error
		for range maxGroup + 5 { // the last find the queue full
			queued = append(queued, enqueue(ctx, s, func(store.Tx) (*store.Changes, error) {
				t.Error("an update ran after its caller had gone on")
				return nil, nil
			}))
		}
		cancel()
		for _, outcome := range queued {
			if err := <-outcome; !errors.Is(err, context.Canceled) {
				t.Errorf("a queued update returned %v", err)
			}
		}
		synctest.Wait()
		if len(running) > 0 {
			t.Error("an update returned while its decide was running")
		}
		release()
		check(t, <-running)
		check(t, s.Update(t.Context(), writing(nil)))
	})
}

func TestCloseFinishesTheRunningUpdateAndRefusesTheRest(t *testing.T) {
	inBubble(t, func(t *testing.T, s *Store) {
		release, running := holdWriter(t.Context(), s)
		queued := enqueue(t.Context(), s, writing(matchOfSize(1, 10)))
		closed := make(chan error)
		go func() { closed <- s.Close() }()
		if err := <-queued; !errors.Is(err, store.ErrClosed) {
			t.Errorf("the queued update returned %v", err)
		}
		release()
		check(t, errors.Join(<-running, <-closed))
	})
}

// bbolt's cursor stops at a page that was emptied earlier in the same commit.
func TestPagingBackOverEmptiedPages(t *testing.T) {
	inBubble(t, func(t *testing.T, s *Store) {
		table := store.Table{Server: home}
		standings := func(first, last store.PlayerNo, hidden bool) *store.Changes {
			var c store.Changes
			for n := first; n <= last; n++ {
				c.Standings = append(c.Standings, &store.Standing{Table: table, Player: n, Hidden: hidden})
			}
			return &c
		}
		check(t, s.Update(t.Context(), writing(standings(1, 1000, false))))
		release, _ := holdWriter(t.Context(), s)
		hidden := enqueue(t.Context(), s, writing(standings(3, 998, true)))
		var got []store.PlayerNo
		paged := enqueue(t.Context(), s, func(tx store.Tx) (*store.Changes, error) {
			rows, err := tx.Leaderboard(table, store.ByRating, store.Page{From: store.Position{Player: 1000}, Back: true, Limit: 9})
			for _, row := range rows {
				got = append(got, row.Player)
			}
			return nil, err
		})
		release()
		check(t, errors.Join(<-hidden, <-paged))
		if want := []store.PlayerNo{1, 2, 999}; !slices.Equal(got, want) {
			t.Errorf("page = %v, want %v", got, want)
		}
	})
}
