package storetest

import (
	"errors"
	"math"
	"slices"
	"testing"

	"handplay/store"
)

func sweepAndPurgeInBatches(t *testing.T, s *subject) {
	const size = 450
	next, abroad := duels, duels
	next.Generation++
	abroad.Server.ID += "0"
	world := func(table store.Table, firstID store.ID) *store.Changes {
		c := &store.Changes{}
		for i := range store.ID(size) {
			id, p := firstID+i, store.PlayerNo(i+1)
			c.Standings = append(c.Standings, &store.Standing{Table: table, Player: p, Strength: int(i) - 99, Wins: int(i % 3)})
			c.Rivalries = append(c.Rivalries, &store.Rivalry{Table: table, Pair: store.PairOf(p, p+1)})
			if firstID != 0 {
				c.Results = append(c.Results, &store.Result{ID: id, Server: table.Server, Seq: id, Players: []store.PlayerNo{1, 0}})
				c.PairCounts = append(c.PairCounts, &store.PairCount{Server: table.Server, Pair: store.PairOf(p, p+1)})
				c.Log = append(c.Log, &store.LogEntry{Server: table.Server, Seq: id})
				c.Jobs = append(c.Jobs, &store.Job{ID: id, Server: table.Server})
			}
		}
		return c
	}
	ranked := func(table store.Table) int {
		return read(s, func(r store.Reader) (int, error) { return r.Ahead(table, store.ByRating, math.MinInt) })
	}
	s.write(world(abroad, 1000))
	s.write(&store.Changes{Servers: []*store.Server{{Key: home}}, Matches: []*store.Match{newMatch(1)}})
	platform := store.ServerKey{Platform: home.Platform}
	s.write(&store.Changes{Jobs: []*store.Job{{ID: 2, Server: home}}})
	s.write(&store.Changes{Jobs: []*store.Job{{ID: 2, Server: platform}}})
	afterPurge := Dump(t, s)
	s.write(world(next, 2000))
	afterSweep := Dump(t, s)
	s.write(world(duels, 0))

	sweeps := s.until(func() (bool, error) { return s.Sweep(t.Context(), home, duels.Generation) })
	if !slices.Equal(Dump(t, s), afterSweep) || sweeps < 2 {
		t.Errorf("%d sweeps left the wrong records, or took them in one batch", sweeps)
	}
	equal(t, "ranked after the sweep", []int{ranked(duels), ranked(next), ranked(abroad)}, []int{0, size, size})

	s.until(func() (bool, error) { return s.Purge(t.Context(), platform) })
	purges := s.until(func() (bool, error) { return s.Purge(t.Context(), home) })
	if !slices.Equal(Dump(t, s), afterPurge) || purges < 2 {
		t.Errorf("%d purges left the wrong records, or took them in one batch", purges)
	}
	equal(t, "ranked after the purge", []int{ranked(next), ranked(abroad)}, []int{0, size})
	equal(t, "history", read(s, func(r store.Reader) ([]*store.Result, error) { return r.ResultsOf(home, 1, 0, 9) }), nil)
	equal(t, "result", read(s, func(r store.Reader) (*store.Result, error) { return r.Result(2000) }), nil)
}

func unfinishedCopy(t *testing.T, s *subject) {
	s.check(s.BeginCopy(t.Context(), 500))
	if err := s.BeginCopy(t.Context(), 500); !errors.Is(err, store.ErrNotEmpty) {
		t.Errorf("a second BeginCopy = %v", err)
	}
	s.check(s.FinishCopy(t.Context()))
	s.reopen()
	s.check(s.BeginCopy(t.Context(), 9))
	equal(t, "the next id", s.newID(), 501)
	s.check(s.Close())
	if _, err := s.opener(); !errors.Is(err, store.ErrUnfinished) {
		t.Errorf("opening = %v", err)
	}
}

func copyNeedsEmptyTarget(t *testing.T, s *subject) {
	s.write(&store.Changes{Notes: []store.Note{{Key: "k", Value: []byte("v")}}})
	if err := s.BeginCopy(t.Context(), 500); !errors.Is(err, store.ErrNotEmpty) {
		t.Errorf("BeginCopy = %v", err)
	}
	s.reopen()
	equal(t, "the next id", s.newID(), 1)
}
