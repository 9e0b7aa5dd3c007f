package storetest

import (
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"testing"

	"handplay/store"
)

// dice draws from few enough values that keys collide and scores tie.
type dice struct{ *rand.Rand }

const modelIDs = 40

func oneOf[T any](d dice, choices ...T) T { return choices[d.IntN(len(choices))] }

func (d dice) id() store.ID           { return store.ID(d.IntN(modelIDs)) }
func (d dice) player() store.PlayerNo { return store.PlayerNo(d.id()) }
func (d dice) limit() int             { return oneOf(d, 0, 1, 3, 10, 1000) }
func (d dice) due() store.Time        { return oneOf[store.Time](d, 0, -5, 1, 255, 256, 1_800_000_000_000) }

// Some names begin with others, and two pairs run together to the same letters.
var modelServers = []store.ServerKey{
	{Platform: "a"}, {Platform: "a", ID: "b"}, {Platform: "a", ID: "bc"}, {Platform: "a", ID: "c"}, {Platform: "ab", ID: "c"},
}

func (d dice) server() store.ServerKey { return oneOf(d, modelServers...) }

func (d dice) table() store.Table {
	return store.Table{Server: oneOf(d, modelServers[1:3]...), Generation: oneOf[store.ID](d, 0, 1), Game: oneOf[store.GameID](d, "duel", "duel", "du")}
}

func (d dice) score() int {
	if d.IntN(20) == 0 {
		return oneOf(d, math.MinInt32, math.MaxInt32, int(int32(d.Uint32())))
	}
	return oneOf(d, 0, 0, 0, 16, -16, 256, 4096, -4096, 65536) + d.IntN(5) - 2
}

func (d dice) changes() *store.Changes {
	c := &store.Changes{}
	for _, n := range d.Perm(modelIDs)[:8] {
		// What must never change is made from the number.
		id, no, server := store.ID(n+1), store.PlayerNo(n+1), modelServers[n%len(modelServers)]
		base := store.Contest{ID: id, Server: d.server(), Due: d.due()}
		standing := &store.Standing{Table: d.table(), Player: no, Strength: d.score(), Wins: d.score(), Streak: d.IntN(2), Hidden: d.IntN(6) == 0}
		// The lowest figures leave no room to rest.
		standing.Resting = d.IntN(3) == 0 && min(standing.Strength, standing.Wins) > math.MinInt32/2
		c.Standings = append(c.Standings, standing)
		switch d.IntN(9) {
		case 0, 1:
			c.Matches = append(c.Matches, &store.Match{Contest: base})
		case 2:
			c.Events = append(c.Events, &store.Event{Contest: base})
			c.Tombstones = append(c.Tombstones, &store.Tombstone{Key: store.TombstoneKey{31: byte(id)}, Current: d.player()})
		case 3, 4:
			c.Players = append(c.Players, &store.Player{
				No: no, Identity: store.Identity{Platform: server.Platform, User: store.UserID(fmt.Sprint(n))},
				Servers: oneOf(d, nil, []store.ServerID{d.server().ID, d.server().ID, d.server().ID}[d.IntN(3):]),
				Blocked: oneOf(d, nil, []store.PlayerNo{d.player(), d.player(), d.player()}[d.IntN(3):]),
			})
		case 5, 6:
			c.Results = append(c.Results, &store.Result{
				ID: id, Server: server, Seq: id * 7 % (modelIDs + 1), Players: []store.PlayerNo{no%3 + 1, no % 2 * 4}, Voided: d.IntN(2) == 0,
			})
		case 7:
			c.Log = append(c.Log, &store.LogEntry{Server: server, Seq: id, At: d.due()})
			c.Jobs = append(c.Jobs, &store.Job{ID: id, Server: base.Server, Due: base.Due})
		case 8:
			c.DropMatches, c.DropEvents, c.DropPlayers = append(c.DropMatches, id), append(c.DropEvents, id), append(c.DropPlayers, no)
			c.DropJobs, c.DropTombstones = append(c.DropJobs, id), append(c.DropTombstones, store.TombstoneKey{31: byte(id)})
		}
	}
	if d.IntN(4) == 0 {
		c.DropServers = []store.ServerKey{d.server()}
	} else {
		c.Servers = []*store.Server{{Key: d.server(), Due: d.due()}}
	}
	return c
}

func (d dice) task() store.Task {
	return oneOf(d, store.Task{},
		store.Task{Due: d.due()},
		store.Task{Due: d.due(), Kind: oneOf(d, store.MatchTask, store.EventTask, store.JobTask), ID: d.id()},
		store.Task{Due: d.due(), Kind: store.ServerTask, Server: d.server().ID})
}

func agreesWithModel(t *testing.T, s *subject) {
	const seed, steps = 1, 300
	d, m := dice{rand.New(rand.NewPCG(seed, 0))}, &model{}
	for step := 0; step < steps && !t.Failed(); step++ {
		c := d.changes()
		s.write(c)
		m.apply(c)
		switch table := d.table(); step {
		case 150:
			s.until(func() (bool, error) { return s.Sweep(t.Context(), table.Server, table.Generation) })
			maps.DeleteFunc(m.standings, func(k standingKey, _ *store.Standing) bool {
				return k.table.Server == table.Server && k.table.Generation == table.Generation
			})
		case 200:
			s.reopen()
		}
		when := fmt.Sprintf("seed %d, step %d", seed, step)
		if step%2 == 0 {
			s.check(s.View(t.Context(), func(r store.Reader) error { compareAnswers(t, when, d, r, m); return nil }))
		} else {
			s.update(func(tx store.Tx) (*store.Changes, error) { compareAnswers(t, when, d, tx, m); return nil, nil })
		}
	}
	equal(t, "all records", Dump(t, s), describe(t, m.records()))
}

// answer lets a call's two results be compared as one.
type answer[T any] struct {
	Value T
	Err   error
}

func got[T any](value T, err error) answer[T] { return answer[T]{value, err} }

func compareAnswers(t *testing.T, when string, d dice, r store.Reader, m *model) {
	about := func(question ...any) string { return fmt.Sprintf("%s: %+v", when, question) }
	for _, by := range store.Orders {
		table, score := d.table(), oneOf(d, d.score(), d.score(), d.score(), math.MinInt, math.MaxInt)
		equal(t, about("Ahead", table, by, score), got(r.Ahead(table, by, score)), got(m.ahead(table, by, score), nil))

		page := store.Page{From: store.Position{Score: d.score(), Player: d.player()}, Back: d.IntN(2) == 0, Limit: d.limit()}
		if rows := m.leaderboard(table, by, store.Page{Limit: modelIDs}); len(rows) > 0 {
			page.From = oneOf(d, page.From, store.Position{}, oneOf(d, rows...).Position(by), oneOf(d, rows...).Position(by))
		}
		equal(t, about("Leaderboard", table, by, page), got(r.Leaderboard(table, by, page)), got(m.leaderboard(table, by, page), nil))

		platform, after, limit := d.server().Platform, d.task(), d.limit()
		equal(t, about("Agenda", platform, after, limit), got(r.Agenda(platform, after, limit)), got(m.agenda(platform, after, limit), nil))
	}
	server, id, player, limit := d.server(), oneOf(d, 0, d.id()), d.player()%5, d.limit()
	asked := about(server, id, player, limit)
	equal(t, asked+" Members", got(r.Members(server, player, limit)), got(m.members(server, player, limit), nil))
	equal(t, asked+" Results", got(r.Results(server, id, limit)), got(m.serverResults(server, id, limit), nil))
	equal(t, asked+" ResultsOf", got(r.ResultsOf(server, player, id, limit)), got(m.resultsOf(server, player, id, limit), nil))
	equal(t, asked+" Log", got(r.Log(server, id, limit)), got(m.serverLog(server, id, limit), nil))

	table, other := d.table(), d.player()
	equal(t, about("Standings", table, other, player), got(r.Standings(table, other, player, other)), got([]*store.Standing{
		m.standings[standingKey{table, other}], m.standings[standingKey{table, player}], m.standings[standingKey{table, other}],
	}, nil))
	equal(t, about("IsBlocked", other, player), got(r.IsBlocked(other, player)), got(m.isBlocked(other, player), nil))
	equal(t, about("Players", other, player), got(r.Players(other, player)), got([]*store.Player{m.players[other], m.players[player]}, nil))
}
