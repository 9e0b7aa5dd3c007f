package postgres

import (
	"context"
	"errors"
	"slices"

	"github.com/jackc/pgx/v5"

	"handplay/store"
)

// Updates that would otherwise wait share one transaction, and so its round
// trips and its sync. They read in step, and all write with the one COMMIT.
//
// No member can hold up or fail the others: a group only tries locks, and a
// member that meets any trouble is sent away to run again alone.
const (
	groupsAtOnce = 3
	largestGroup = 64
	// mostRounds is more reads than any move needs.
	mostRounds = 20
)

var errRunAlone = errors.New("the update needs a transaction of its own")

// member is one update's place in a group.
type member struct {
	// requests is closed when the update is over.
	requests chan request
	// served has a value after each round, and is closed once outcome is set.
	served  chan struct{}
	outcome error
	// joined is the update's own, and dismissed the group's.
	joined, dismissed bool
}

// request is what a member needs of one round trip.
type request struct {
	locks      []lock
	statements []statement
	// commit marks the writes, which end in standings.
	commit    bool
	standings []*store.Standing
}

func newMember() *member {
	return &member{requests: make(chan request, 1), served: make(chan struct{}, 1)}
}

// ask waits until a request is served. The first one starts a group, or joins the next.
func (m *member) ask(ctx context.Context, s *Store, r request) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	m.requests <- r
	if !m.joined {
		select {
		case s.groups <- struct{}{}:
			go s.runGroup(m)
		case s.waiting <- m:
		case <-ctx.Done():
			return ctx.Err()
		}
		m.joined = true
	}
	if _, goesOn := <-m.served; goesOn {
		return nil
	}
	return m.outcome
}

func (m *member) dismiss(outcome error) {
	if !m.dismissed {
		m.dismissed, m.outcome = true, outcome
		close(m.served)
	}
}

func (s *Store) runGroup(first *member) {
	members := []*member{first}
	for more := true; more && len(members) < largestGroup; {
		select {
		case m := <-s.waiting:
			members = append(members, m)
		default:
			more = false
		}
	}
	var uncommitted bool
	err := s.attempt(context.Background(), beginUpdate, func(t *txn) (err error) {
		defer func() { uncommitted = t.isOpen() }()
		defer store.CatchPanic(&err)
		return (&group{txn: t, holders: map[int64]holder{}}).serve(members)
	})
	<-s.groups
	if err != nil && uncommitted {
		err = errRunAlone // where only the one at fault fails
	}
	for _, m := range members {
		m.dismiss(err)
	}
}

type group struct {
	*txn
	// holders keeps members apart, since a session never waits for its own locks.
	holders map[int64]holder
	writes  request
}

// holder has no member once several share the lock.
type holder struct {
	member *member
	shared bool
}

func (g *group) serve(reading []*member) (err error) {
	for round := 0; len(reading) > 0; round++ {
		if reading, err = g.round(reading, round < mostRounds); err != nil {
			return err
		}
	}
	g.pending = g.writes.statements
	g.putStandings(g.writes.standings)
	return g.commit()
}

// round serves each member's next request, and returns those that may have another.
func (g *group) round(members []*member, mayRead bool) (reading []*member, err error) {
	var reads []statement
	var wanted []holder
	var keys []int64
	for _, m := range members {
		var r request
		select {
		case r = <-m.requests:
		case <-g.ctx.Done():
			return nil, g.ctx.Err()
		}
		switch {
		case r.commit:
			g.writes.statements = append(g.writes.statements, r.statements...)
			g.writes.standings = append(g.writes.standings, r.standings...)
		case r.statements == nil: // it is over, with nothing to write
		case !mayRead || !g.reserve(m, r.locks):
			m.dismiss(errRunAlone)
		default:
			reading, reads = append(reading, m), append(reads, r.statements...)
			for _, l := range r.locks {
				wanted, keys = append(wanted, holder{m, l.shared}), append(keys, l.key)
			}
		}
	}
	if reading == nil {
		return nil, nil
	}
	var taken []bool
	if keys != nil {
		ask(g.txn, &taken, pgx.RowTo[bool], tryLocks, keys, mapped(wanted, func(h holder) bool { return h.shared }))
	}
	g.pending = append(g.pending, reads...)
	if err := g.send(); err != nil {
		return nil, err
	}
	for i, got := range taken {
		if !got {
			wanted[i].member.dismiss(errRunAlone)
		}
	}
	reading = slices.DeleteFunc(reading, func(m *member) bool { return m.dismissed })
	for _, m := range reading {
		m.served <- struct{}{}
	}
	return reading, nil
}

const tryLocks = `
	SELECT CASE WHEN shared THEN pg_try_advisory_xact_lock_shared(key) ELSE pg_try_advisory_xact_lock(key) END
	FROM (SELECT unnest($1::bigint[]) AS key, unnest($2::boolean[]) AS shared) wanted`

// reserve reports whether no other member stands in the way of m's locks.
func (g *group) reserve(m *member, locks []lock) bool {
	for _, l := range locks {
		switch other, held := g.holders[l.key]; {
		case !held || other.member == m:
			g.holders[l.key] = holder{m, l.shared}
		case other.shared && l.shared:
			g.holders[l.key] = holder{shared: true}
		default:
			return false
		}
	}
	return true
}
