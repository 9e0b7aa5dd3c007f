package postgres

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"golang.org/x/sync/errgroup"

	"handplay/store"
	"handplay/store/postgres/postgrestest"
	"handplay/store/storetest"
)

func fresh(t testing.TB) storetest.Opener {
	url := postgrestest.URL(t)
	return func() (store.Archive, error) { return Open(t.Context(), url) }
}

func TestContract(t *testing.T) {
	t.Parallel()
	storetest.Run(t, fresh)
}

func BenchmarkStore(b *testing.B) { storetest.Benchmark(b, fresh) }

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func mustOpen(t *testing.T, url string) *Store {
	t.Helper()
	s, err := Open(t.Context(), url)
	check(t, err)
	t.Cleanup(func() { check(t, s.Close()) })
	return s
}

// nextTurn counts in match 1.
func nextTurn(tx store.Tx) (*store.Changes, error) {
	m, err := tx.Match(1)
	m = cmp.Or(m, &store.Match{Contest: store.Contest{ID: 1}})
	m.Turn++
	return &store.Changes{Matches: []*store.Match{m}}, err
}

func wantTurn(t *testing.T, s *Store, want int) {
	t.Helper()
	check(t, s.View(t.Context(), func(r store.Reader) error {
		m, err := r.Match(1)
		if got := cmp.Or(m, &store.Match{}).Turn; err == nil && got != want {
			t.Errorf("turn = %d, want %d", got, want)
		}
		return err
	}))
}

func together(t *testing.T, n int, run func(i int) error) {
	t.Helper()
	var group errgroup.Group
	for i := range n {
		group.Go(func() error { return run(i) })
	}
	check(t, group.Wait())
}

func TestProcessesStartTogetherAndShareTheStore(t *testing.T) {
	url := postgrestest.URL(t)
	claimants := make([]string, 6)
	together(t, len(claimants), func(i int) error {
		s, err := Open(t.Context(), url)
		if err != nil {
			return err
		}
		claimants[i] = s.ProcessID()
		return errors.Join(s.Update(t.Context(), nextTurn), s.Update(t.Context(), nextTurn), s.Close())
	})
	wantTurn(t, mustOpen(t, url), 2*len(claimants))
	if distinct := slices.Compact(slices.Sorted(slices.Values(claimants))); len(distinct) != len(claimants) {
		t.Errorf("claimants = %v", claimants)
	}
}

func TestNewerSchemaIsRefused(t *testing.T) {
	url := postgrestest.URL(t)
	running := mustOpen(t, url)
	check(t, running.Update(t.Context(), nextTurn))
	postgrestest.Exec(t, url, `INSERT INTO handplay_migrations (version_id, is_applied) VALUES (999, true)`)
	for kind, records := range reflect.ValueOf(*storetest.Sample(1)).Fields() {
		var one store.Changes
		reflect.ValueOf(&one).Elem().FieldByIndex(kind.Index).Set(records)
		err := running.Update(t.Context(), func(store.Tx) (*store.Changes, error) { return &one, nil })
		if records.Len() > 0 && !errors.Is(err, store.ErrNewer) {
			t.Errorf("a running process wrote %s: %v", kind.Name, err)
		}
	}
	if _, err := Open(t.Context(), url); !errors.Is(err, store.ErrNewer) {
		t.Errorf("Open = %v", err)
	}
}

func TestAnotherProgramsTablesAreRefused(t *testing.T) {
	url := postgrestest.URL(t)
	postgrestest.Exec(t, url, `CREATE TABLE players (theirs text)`)
	if _, err := Open(t.Context(), url); err == nil || !strings.Contains(err.Error(), `"players" already exists`) {
		t.Errorf("Open = %v", err)
	}
}

func TestCommitsAreSynchronous(t *testing.T) {
	s := mustOpen(t, postgrestest.URL(t)+"&synchronous_commit=off")
	var setting string
	check(t, s.pool.QueryRow(t.Context(), `SHOW synchronous_commit`).Scan(&setting))
	if setting != "on" {
		t.Errorf("synchronous_commit = %s", setting)
	}
}

// hang starts an update that runs first, and then stalls until the test ends or resume is called.
func hang(t *testing.T, s *Store, first func(store.Tx) (*store.Changes, error)) (resume func() error) {
	holding, gate, outcome := make(chan struct{}), make(chan struct{}), make(chan error, 1)
	go func() {
		outcome <- s.Update(context.WithoutCancel(t.Context()), func(tx store.Tx) (*store.Changes, error) {
			changes, err := first(tx)
			close(holding)
			<-gate
			return changes, err
		})
	}()
	<-holding
	resume = sync.OnceValue(func() error {
		close(gate)
		return <-outcome
	})
	t.Cleanup(func() { _ = resume() })
	return resume
}

func TestHungProcessLosesItsLocks(t *testing.T) {
	t.Parallel()
	url := postgrestest.URL(t)
	hung, alive := mustOpen(t, url), mustOpen(t, url)
	resume := hang(t, hung, nextTurn)
	check(t, alive.Update(t.Context(), nextTurn))
	check(t, alive.Update(t.Context(), nextTurn))
	if resume() == nil {
		t.Error("the hung update was acknowledged")
	}
	wantTurn(t, alive, 2)
}

func TestUnrelatedUpdatesDoNotWait(t *testing.T) {
	s, other := mustOpen(t, postgrestest.URL(t)), mustOpen(t, postgrestest.URL(t))
	table := store.Table{Server: store.ServerKey{Platform: "discord", ID: "1"}}
	// firstWin moves the same tallies for every player, and sends that ahead of the commit.
	firstWin := func(no store.PlayerNo) func(store.Tx) (*store.Changes, error) {
		return func(tx store.Tx) (*store.Changes, error) {
			_, playerErr := tx.Players(no)
			tx.(*txn).putStandings([]*store.Standing{{Table: table, Player: no, Wins: 1}})
			_, err := tx.Server(table.Server)
			return &store.Changes{DropEvents: []store.ID{1}}, errors.Join(playerErr, err)
		}
	}
	resume := hang(t, s, firstWin(1))
	check(t, s.Update(t.Context(), firstWin(2)))
	check(t, other.Update(t.Context(), firstWin(1)))
	check(t, resume()) // it fails if the others had to outwait it
	check(t, s.View(t.Context(), func(r store.Reader) error {
		winners, err := r.Ahead(table, store.ByWins, 0)
		if winners != 2 {
			t.Errorf("%d winners are counted, want 2", winners)
		}
		return err
	}))
}

// Writes made under no common guard can still deadlock on their rows.
func TestDeadlockIsRetried(t *testing.T) {
	t.Parallel()
	s := mustOpen(t, postgrestest.URL(t))
	var halfway sync.WaitGroup
	halfway.Add(2)
	var runs atomic.Int32
	together(t, 2, func(i int) error {
		meet := sync.OnceFunc(func() { halfway.Done(); halfway.Wait() })
		return s.Update(t.Context(), func(tx store.Tx) (*store.Changes, error) {
			runs.Add(1)
			tx.(*txn).putNote(store.Note{Key: fmt.Sprint(i), Value: []byte{1}})
			_, err := tx.Result(1)
			meet()
			return &store.Changes{Notes: []store.Note{{Key: fmt.Sprint(1 - i), Value: []byte{1}}}}, err
		})
	})
	if runs.Load() < 3 {
		t.Errorf("decide ran %d times, so there was no deadlock", runs.Load())
	}
}
