package storetest

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
	"time"

	"handplay/store"
)

const (
	inFlight = 50
	// interactionsEach is how many interactions finish a match.
	interactionsEach = 4
	benchNow         = store.Time(1_800_000_000_000)
)

// benchmarkInteractions plays b.N interactions, 50 at a time, among a number of
// open matches. Each reads a match and its two players and writes them, and
// then marks the board shown in a second update. Every fourth ends its match.
func benchmarkInteractions(b *testing.B, fresh Fresh, openMatches int) {
	s := open(b, fresh)
	// The players of slot i are 2i+1 and 2i+2. Matches follow one another in it.
	slots := make([]store.ID, openMatches)
	s.writeMany(openMatches, func(i int, c *store.Changes) {
		slots[i] = 1<<40 + store.ID(i)
		m := benchMatch(slots[i], i)
		m.Turn = rand.IntN(interactionsEach)
		c.Matches = append(c.Matches, m)
		for _, seat := range m.Seats {
			c.Players = append(c.Players, newPlayer(seat.Player, store.UserID(fmt.Sprint(1200000000000000000+seat.Player))))
		}
	})
	b.ReportAllocs()
	b.ResetTimer()
	var wg sync.WaitGroup
	for worker := range inFlight {
		wg.Go(func() {
			for n := worker; n < b.N && !b.Failed(); n += inFlight {
				slot := rand.IntN(openMatches/inFlight)*inFlight + worker
				s.interact(slot, &slots[slot], benchNow+store.Time(n))
			}
		})
	}
	wg.Wait()
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "interactions/s")
}

// writeMany writes what add adds for each number below n.
func (s *subject) writeMany(n int, add func(i int, c *store.Changes)) {
	const batch = 1000
	for start := 0; start < n; start += batch {
		var c store.Changes
		for i := start; i < min(start+batch, n); i++ {
			add(i, &c)
		}
		s.write(&c)
	}
}

// benchMatch encodes to about 350 bytes.
func benchMatch(id store.ID, slot int) *store.Match {
	m := newMatch(id)
	m.Channel, m.Due, m.Deadline, m.Opened = "1300000000000000001", benchNow, benchNow, benchNow
	m.Terms = store.Terms{Game: duels.Game, GameRules: store.Settings{"hp": "1"}, Clock: time.Minute}
	m.Board = store.TrackedMessage{Channel: m.Channel, Message: "1400000000000000001"}
	m.Seats = []store.Seat{{Player: store.PlayerNo(2*slot + 1)}, {Player: store.PlayerNo(2*slot + 2)}}
	m.State = make([]byte, 140)
	return m
}

func (s *subject) interact(slot int, id *store.ID, now store.Time) {
	next := *id
	s.update(func(tx store.Tx) (*store.Changes, error) {
		m, err := tx.Match(*id)
		if err != nil {
			return nil, err
		}
		players, err := tx.Players(m.Seats[0].Player, m.Seats[1].Player)
		if err != nil {
			return nil, err
		}
		m.Turn++
		m.Due = now + 5000
		c := &store.Changes{Matches: []*store.Match{m}, Players: players[:1+m.Turn%2]}
		for _, p := range c.Players {
			p.Seen = append(p.Seen[max(len(p.Seen)-7, 0):], store.SeenInput{Hash: rand.Uint64(), At: now})
		}
		if m.Turn < interactionsEach {
			return c, nil
		}
		if next, err = finish(tx, m, c); err != nil {
			return nil, err
		}
		c.DropMatches, c.Matches = []store.ID{m.ID}, []*store.Match{benchMatch(next, slot)}
		return c, nil
	})
	*id = next
	s.update(func(tx store.Tx) (*store.Changes, error) {
		m, err := tx.Match(*id)
		if err != nil {
			return nil, err
		}
		m.Due = now + 60_000
		return &store.Changes{Matches: []*store.Match{m}}, nil
	})
}

// finish adds a match's result and all that follows from it to c, and returns the result's Seq.
func finish(tx store.Tx, m *store.Match, c *store.Changes) (store.ID, error) {
	players := []store.PlayerNo{m.Seats[0].Player, m.Seats[1].Player}
	pair := store.PairOf(players[0], players[1])
	_, serverErr := tx.Server(home)
	seq, idErr := tx.NewID()
	standings, standingsErr := tx.Standings(duels, players...)
	rivalry, rivalryErr := tx.Rivalry(duels, pair)
	count, countErr := tx.PairCount(home, duels.Game, pair)
	if err := errors.Join(serverErr, idErr, standingsErr, rivalryErr, countErr); err != nil {
		return 0, err
	}
	winner := rand.IntN(2)
	for i, no := range players {
		standing := cmp.Or(standings[i], &store.Standing{Table: duels, Player: no, Strength: 800})
		if change := 5 + rand.IntN(60); i == winner {
			standing.Strength, standing.Wins, standing.Streak = standing.Strength+change, standing.Wins+1, standing.Streak+1
		} else {
			standing.Strength, standing.Losses, standing.Streak = standing.Strength-change, standing.Losses+1, 0
		}
		c.Standings = append(c.Standings, standing)
	}
	rivalry, count = cmp.Or(rivalry, &store.Rivalry{Table: duels, Pair: pair}), cmp.Or(count, &store.PairCount{Server: home, Game: duels.Game, Pair: pair})
	rivalry.LowWins++
	count.Count++
	c.Rivalries, c.PairCounts = []*store.Rivalry{rivalry}, []*store.PairCount{count}
	c.Results = []*store.Result{benchResult(m.ID, seq, players...)}
	return seq, nil
}

func benchResult(id, seq store.ID, players ...store.PlayerNo) *store.Result {
	return &store.Result{
		ID: id, Server: home, Seq: seq, At: benchNow, Terms: store.Terms{Game: duels.Game}, Players: players, Places: []int{1, 2},
		Games: []store.Game{{Plies: []store.Ply{{Seat: 1, Move: "pinky"}, {Seat: 2, Move: "block"}}}},
	}
}

// benchmarkServer times the reads of a server with a number of players and ten
// times as many results, and then the batches that purge it. Ratings are
// spread out, half rest, and nearly everyone has the same streak. The purge shows with -v.
func benchmarkServer(b *testing.B, fresh Fresh, players int) {
	s := open(b, fresh)
	anyone := func() store.PlayerNo { return store.PlayerNo(1 + rand.IntN(players)) }
	s.writeMany(players, func(i int, c *store.Changes) {
		c.Standings = append(c.Standings, &store.Standing{
			Table: duels, Player: store.PlayerNo(i + 1), Strength: rand.IntN(2500), Streak: rand.IntN(100) / 99, Resting: i%2 == 0,
		})
	})
	s.writeMany(10*players, func(i int, c *store.Changes) {
		c.Results = append(c.Results, benchResult(store.ID(i+1), store.ID(i+1), anyone(), anyone()))
	})
	timed := func(name string, question func(store.Reader) error) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				s.check(s.View(b.Context(), question))
			}
		})
	}
	timed("Page", func(r store.Reader) error {
		return errOf(r.Leaderboard(duels, store.ByRating, store.Page{From: store.Position{Score: 500 + rand.IntN(2000), Player: 1}, Limit: 10}))
	})
	timed("PageBackAmongTies", func(r store.Reader) error {
		return errOf(r.Leaderboard(duels, store.ByStreak, store.Page{From: store.Position{Player: anyone() + 10}, Back: true, Limit: 10}))
	})
	timed("Ahead", func(r store.Reader) error { return errOf(r.Ahead(duels, store.ByRating, rand.IntN(2500))) })
	timed("AheadAmongTies", func(r store.Reader) error { return errOf(r.Ahead(duels, store.ByStreak, -1)) })
	resting := func() store.Position {
		return (&store.Standing{Player: 1, Strength: 500 + rand.IntN(2000), Resting: true}).Position(store.ByRating)
	}
	timed("PageAmongResting", func(r store.Reader) error {
		return errOf(r.Leaderboard(duels, store.ByRating, store.Page{From: resting(), Limit: 10}))
	})
	timed("AheadAmongResting", func(r store.Reader) error { return errOf(r.Ahead(duels, store.ByRating, resting().Score)) })
	timed("Results", func(r store.Reader) error { return errOf(r.Results(home, store.ID(anyone())*9, 10)) })
	timed("ResultsOf", func(r store.Reader) error { return errOf(r.ResultsOf(home, anyone(), 0, 10)) })

	var batches []time.Duration
	s.until(func() (bool, error) {
		defer func(start time.Time) { batches = append(batches, time.Since(start)) }(time.Now())
		return s.Purge(b.Context(), home)
	})
	slices.Sort(batches)
	b.Logf("Purge took %d batches: median %v, 99th percentile %v, longest %v",
		len(batches), batches[len(batches)/2], batches[len(batches)*99/100], batches[len(batches)-1])
}

func errOf[T any](_ T, err error) error { return err }

// Benchmark runs each benchmark on a small store and on a large one.
func Benchmark(b *testing.B, fresh Fresh) {
	for _, open := range []int{2000, 100_000} {
		b.Run(fmt.Sprintf("Interactions/open=%d", open), func(b *testing.B) { benchmarkInteractions(b, fresh, open) })
	}
	for _, players := range []int{100, 100_000} {
		b.Run(fmt.Sprintf("Server/players=%d", players), func(b *testing.B) { benchmarkServer(b, fresh, players) })
	}
}
