package postgres

import (
	"context"
	"errors"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"handplay/store"
	"handplay/store/postgres/postgrestest"
)

type decider = func(store.Tx) (*store.Changes, error)

// asOneGroup runs updates that have all come to wait before any group may start. No other test runs meanwhile.
func asOneGroup(t *testing.T, s *Store, updates ...decider) []error {
	for range groupsAtOnce {
		s.groups <- struct{}{}
	}
	errs := make([]error, len(updates))
	var all sync.WaitGroup
	for i, decide := range updates {
		all.Go(func() { errs[i] = s.Update(t.Context(), decide) })
	}
	stacks := make([]byte, 1<<20)
	for waiting := 0; waiting < len(updates); runtime.Gosched() {
		waiting = 0
		for stack := range strings.SplitSeq(string(stacks[:runtime.Stack(stacks, true)]), "\n\n") {
			if strings.Contains(stack, "[select") && strings.Contains(stack, "(*member).ask") {
				waiting++
			}
		}
	}
	<-s.groups
	all.Wait()
	for range groupsAtOnce - 1 {
		<-s.groups
	}
	return errs
}

// playIn reads a match and its server, and writes the match.
func playIn(id store.ID) decider {
	return func(tx store.Tx) (*store.Changes, error) {
		_, matchErr := tx.Match(id)
		_, err := tx.Server(store.ServerKey{ID: "shared"})
		return &store.Changes{Matches: []*store.Match{{Contest: store.Contest{ID: id}}}}, errors.Join(matchErr, err)
	}
}

func TestWaitingUpdatesShareTheirRoundTrips(t *testing.T) {
	l := newLink(t)
	s := mustOpen(t, l.url+"&pool_max_conns=1")
	var updates []decider
	for id := range store.ID(20) {
		updates = append(updates, playIn(id))
	}
	for range 3 { // the first two prepare the statements, to insert and to update
		l.requests.Store(0)
		check(t, errors.Join(asOneGroup(t, s, updates...)...))
	}
	if n := l.requests.Load(); n != 3 {
		t.Errorf("20 updates of two reads took %d round trips", n)
	}
}

func TestMembersOfAGroupStayInOrder(t *testing.T) {
	s := mustOpen(t, postgrestest.URL(t))
	check(t, errors.Join(asOneGroup(t, s, nextTurn, nextTurn, nextTurn)...))
	wantTurn(t, s, 3)

	// Whichever takes the server first, the other must not run beside it.
	var runs atomic.Int32
	counted := func(get func(store.Tx, store.ServerKey) (*store.Server, error)) decider {
		return func(tx store.Tx) (*store.Changes, error) {
			runs.Add(1)
			_, readErr := tx.Server(store.ServerKey{})
			_, err := get(tx, store.ServerKey{})
			return nil, errors.Join(readErr, err)
		}
	}
	check(t, errors.Join(asOneGroup(t, s, counted(store.Tx.Server), counted(store.Tx.LockServer))...))
	if runs.Load() != 3 {
		t.Errorf("decide ran %d times, want one of the two to run again", runs.Load())
	}
}

func TestAMemberInTroubleHoldsUpAndFailsNoOther(t *testing.T) {
	url := postgrestest.URL(t)
	s := mustOpen(t, url)
	twins := func(store.Tx) (*store.Changes, error) {
		return &store.Changes{Players: []*store.Player{{No: 1}, {No: 2}}}, nil
	}
	if errs := asOneGroup(t, s, twins, nextTurn); errs[0] == nil || errs[1] != nil {
		t.Errorf("beside a write that is refused: %v", errs)
	}
	wantTurn(t, s, 1)

	// Neither the update that meets a held lock nor the long one can end until the job is committed.
	resume := hang(t, mustOpen(t, url), playIn(7))
	patient := func(tx store.Tx) (*store.Changes, error) {
		for range 100_000 {
			if tasks, err := tx.Agenda("", store.Task{}, 1); err != nil || len(tasks) > 0 {
				return nil, errors.Join(err, resume())
			}
		}
		return nil, errors.New("the group is waiting for this member")
	}
	due := func(store.Tx) (*store.Changes, error) {
		return &store.Changes{Jobs: []*store.Job{{ID: 1, Due: 1}}}, nil
	}
	check(t, errors.Join(asOneGroup(t, s, playIn(7), patient, due)...))
}

func TestAGroupsUnconfirmedCommitIsNotRepeated(t *testing.T) {
	l := newLink(t)
	s := mustOpen(t, l.url)
	l.loseCommit.Store(true)
	if errs := asOneGroup(t, s, nextTurn, playIn(7)); errs[0] == nil || errs[1] == nil {
		t.Errorf("an unconfirmed commit was acknowledged: %v", errs)
	}
	wantTurn(t, s, 1)
}

func TestAnUpdateStopsWaitingForAGroupWhenCancelled(t *testing.T) {
	s := mustOpen(t, postgrestest.URL(t))
	for id := range store.ID(groupsAtOnce) {
		hang(t, s, playIn(10+id))
	}
	ctx, cancel := context.WithCancel(t.Context())
	err := s.Update(ctx, func(tx store.Tx) (*store.Changes, error) {
		go cancel()
		return nextTurn(tx)
	})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("Update = %v", err)
	}
	wantTurn(t, s, 0)
}
