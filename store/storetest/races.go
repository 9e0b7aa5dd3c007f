package storetest

import (
	"cmp"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"sync"
	"testing"

	"handplay/store"
)

const racers, laps = 8, 15

func race(run func(racer, lap int)) {
	var wg sync.WaitGroup
	for racer := range racers {
		wg.Go(func() {
			for lap := range laps {
				run(racer, lap)
			}
		})
	}
	wg.Wait()
}

// counters each add one to a count under a different guard, making the record if it is missing.
var counters = map[string]func(store.Tx, *store.Changes) (int, error){
	"Match": func(tx store.Tx, c *store.Changes) (int, error) {
		m, err := tx.Match(1)
		m = cmp.Or(m, newMatch(1))
		m.Turn++
		c.Matches = append(c.Matches, m)
		return m.Turn, err
	},
	"Event": func(tx store.Tx, c *store.Changes) (int, error) {
		e, err := tx.Event(2)
		e = cmp.Or(e, &store.Event{Contest: store.Contest{ID: 2}})
		e.Reign.Wins++
		c.Events = append(c.Events, e)
		return e.Reign.Wins, err
	},
	"Job": func(tx store.Tx, c *store.Changes) (int, error) {
		j, err := tx.Job(5)
		j = cmp.Or(j, &store.Job{ID: 5})
		j.Failures++
		c.Jobs = append(c.Jobs, j)
		return j.Failures, err
	},
	"Trace": func(tx store.Tx, c *store.Changes) (int, error) {
		tombstone, err := tx.Tombstone(store.TombstoneKey{6})
		tombstone = cmp.Or(tombstone, &store.Tombstone{Key: store.TombstoneKey{6}})
		tombstone.Current++
		c.Tombstones = append(c.Tombstones, tombstone)
		return int(tombstone.Current), err
	},
	"Note": func(tx store.Tx, c *store.Changes) (int, error) {
		note, err := tx.Note("count")
		c.Notes = append(c.Notes, store.Note{Key: "count", Value: append(note, 0)})
		return len(note) + 1, err
	},
	"Players": func(tx store.Tx, c *store.Changes) (int, error) {
		found, err := tx.Players(4, 3)
		if err != nil {
			return 0, err
		}
		p := cmp.Or(found[1], newPlayer(3, "three"))
		p.SeenSince++
		c.Players = append(c.Players, p)
		return int(p.SeenSince), nil
	},
	"Accounts": func(tx store.Tx, c *store.Changes) (int, error) {
		_, guardErr := tx.Accounts(home.Platform, "stranger")
		pairs, err := tx.PairCount(home, duels.Game, store.Pair{})
		pairs = cmp.Or(pairs, &store.PairCount{Server: home, Game: duels.Game})
		pairs.Count++
		c.PairCounts = append(c.PairCounts, pairs)
		return pairs.Count, errors.Join(guardErr, err)
	},
	"Server, then LockServer": func(tx store.Tx, c *store.Changes) (int, error) {
		_, readErr := tx.Server(home)
		server, err := tx.LockServer(home)
		server = cmp.Or(server, &store.Server{Key: home})
		server.RemovedAt++
		c.Servers = append(c.Servers, server)
		return int(server.RemovedAt), errors.Join(readErr, err)
	},
}

// count runs the named counters in one update, and returns what each reached.
func (s *subject) count(names ...string) map[string]int {
	reached := map[string]int{}
	s.update(func(tx store.Tx) (_ *store.Changes, err error) {
		var c store.Changes
		for _, name := range names {
			if reached[name], err = counters[name](tx, &c); err != nil {
				return nil, err
			}
			runtime.Gosched()
		}
		return &c, nil
	})
	return reached
}

func noLostUpdates(t *testing.T, s *subject) {
	for name := range counters {
		race(func(int, int) { s.count(name) })
		equal(t, "count under "+name, s.count(name)[name], racers*laps+1)
	}
}

func anyLockOrder(t *testing.T, s *subject) {
	shuffled := func() (names []string) {
		for name := range counters {
			names = append(names, name)
		}
		return names
	}
	race(func(int, int) { s.count(shuffled()...) })
	for name, got := range s.count(shuffled()...) {
		equal(t, "count under "+name, got, racers*laps+1)
	}
}

func oneAccountForAUser(t *testing.T, s *subject) {
	var given [racers][laps]store.PlayerNo
	race(func(racer, lap int) {
		user := store.UserID(fmt.Sprint("user ", lap))
		s.update(func(tx store.Tx) (*store.Changes, error) {
			known, err := tx.Accounts(home.Platform, user)
			if err != nil {
				return nil, err
			}
			if given[racer][lap] = known[0]; known[0] != 0 {
				return nil, nil
			}
			id, err := tx.NewID()
			given[racer][lap] = store.PlayerNo(id)
			return &store.Changes{Players: []*store.Player{newPlayer(store.PlayerNo(id), user)}}, err
		})
	})
	for _, numbers := range given {
		equal(t, "the numbers that a racer was given", numbers, given[0])
	}
	equal(t, "players", len(Dump(t, s)), laps)
}

// A season starts under LockServer with a NewID. Every result below that id
// must be there to read by then, and every one above it must have seen the season.
func seqOrderAgainstLockServer(t *testing.T, s *subject) {
	all := func(r store.Reader) ([]*store.Result, error) { return r.Results(home, 0, racers*laps) }
	s.write(&store.Changes{Servers: []*store.Server{{Key: home}}})
	race(func(racer, _ int) {
		s.update(func(tx store.Tx) (*store.Changes, error) {
			get := tx.Server
			if racer < 2 {
				get = tx.LockServer
			}
			server, err := get(home)
			if err != nil {
				return nil, err
			}
			id, err := tx.NewID()
			if racer >= 2 {
				return &store.Changes{Results: []*store.Result{{ID: id, Server: home, Seq: id, First: len(server.Seasons)}}}, err
			}
			seen, readErr := all(tx)
			server.Seasons = append(server.Seasons, store.Season{After: id, Cursor: store.ID(len(seen))})
			return &store.Changes{Servers: []*store.Server{server}}, errors.Join(err, readErr)
		})
	})
	results := read(s, all)
	seasons := read(s, func(r store.Reader) (*store.Server, error) { return r.Server(home) }).Seasons
	equal(t, "results and seasons", []int{len(results), len(seasons)}, []int{(racers - 2) * laps, 2 * laps})
	for n, season := range seasons {
		below := 0
		for _, r := range results {
			if r.Seq < season.After {
				below++
			}
			if (r.Seq > season.After) != (r.First > n) {
				t.Errorf("result %d saw %d seasons, and season %d began after %d", r.Seq, r.First, n+1, season.After)
			}
		}
		equal(t, "results seen at the start of a season", int(season.Cursor), below)
	}
}

// Updates that share no player still move the same counts.
func ranksUnderRacingFinishes(t *testing.T, s *subject) {
	race(func(racer, _ int) {
		no := store.PlayerNo(racer + 1)
		s.update(func(tx store.Tx) (*store.Changes, error) {
			_, guardErr := tx.Players(no)
			found, err := tx.Standings(duels, no)
			if err = errors.Join(guardErr, err); err != nil {
				return nil, err
			}
			standing := cmp.Or(found[0], &store.Standing{Table: duels, Player: no})
			standing.Wins++
			return &store.Changes{Standings: []*store.Standing{standing}}, nil
		})
	})
	for wins := range laps + 1 {
		ahead := read(s, func(r store.Reader) (int, error) { return r.Ahead(duels, store.ByWins, wins) })
		equal(t, fmt.Sprint("ahead of ", wins), ahead, racers*min(laps-wins, 1))
	}
}

func failuresHarmNoOther(t *testing.T, s *subject) {
	race(func(racer, _ int) {
		if racer >= len(failures) {
			s.count("Event")
		} else if err := s.Update(t.Context(), failures[racer].decide); !failures[racer].expected(err) {
			t.Errorf("failure %d: %v", racer, err)
		}
	})
	equal(t, "count", s.count("Event")["Event"], (racers-len(failures))*laps+1)
	equal(t, "the match that only failures wrote", s.match(1), nil)
}

func viewIsASnapshot(t *testing.T, s *subject) {
	s.count("Match", "Event")
	race(func(racer, _ int) {
		if racer%2 == 0 {
			s.count("Match", "Event")
			return
		}
		s.check(s.View(t.Context(), func(r store.Reader) error {
			m, matchErr := r.Match(1)
			runtime.Gosched()
			e, err := r.Event(2)
			if err = errors.Join(matchErr, err); err == nil && m.Turn != e.Reign.Wins {
				return fmt.Errorf("saw the match at %d and the event at %d", m.Turn, e.Reign.Wins)
			}
			return err
		}))
	})
}

func identitiesNeverWait(t *testing.T, s *subject) {
	s.write(&store.Changes{Players: []*store.Player{newPlayer(1, "one")}})
	holding, release := make(chan struct{}), make(chan struct{})
	hold := sync.OnceFunc(func() { close(holding); <-release })
	var wg sync.WaitGroup
	wg.Go(func() {
		s.update(func(tx store.Tx) (*store.Changes, error) {
			_, err := tx.Players(1)
			hold()
			return nil, err
		})
	})
	<-holding
	found := read(s, func(r store.Reader) ([]*store.Identity, error) { return r.Identities(1) })
	close(release)
	wg.Wait()
	if len(found) != 1 || slices.Contains(found, nil) {
		t.Errorf("Identities = %v", found)
	}
}
