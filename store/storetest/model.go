package storetest

import (
	"cmp"
	"slices"

	"handplay/store"
)

// model is the contract in its plainest form: lists that are filtered and sorted for each question.
type model struct {
	matches   map[store.ID]*store.Match
	events    map[store.ID]*store.Event
	servers   map[store.ServerKey]*store.Server
	players   map[store.PlayerNo]*store.Player
	results   map[store.ID]*store.Result
	standings map[standingKey]*store.Standing
	log       map[store.ID]*store.LogEntry
	jobs      map[store.ID]*store.Job
	traces    map[store.TombstoneKey]*store.Tombstone
}

type standingKey struct {
	table  store.Table
	player store.PlayerNo
}

func (m *model) apply(c *store.Changes) {
	set(&m.matches, c.Matches, c.DropMatches, func(r *store.Match) store.ID { return r.ID })
	set(&m.events, c.Events, c.DropEvents, func(r *store.Event) store.ID { return r.ID })
	set(&m.servers, c.Servers, c.DropServers, func(r *store.Server) store.ServerKey { return r.Key })
	set(&m.players, c.Players, c.DropPlayers, func(r *store.Player) store.PlayerNo { return r.No })
	set(&m.results, c.Results, nil, func(r *store.Result) store.ID { return r.ID })
	set(&m.standings, c.Standings, nil, func(r *store.Standing) standingKey { return standingKey{r.Table, r.Player} })
	set(&m.log, c.Log, nil, func(r *store.LogEntry) store.ID { return r.Seq })
	set(&m.jobs, c.Jobs, c.DropJobs, func(r *store.Job) store.ID { return r.ID })
	set(&m.traces, c.Tombstones, c.DropTombstones, func(r *store.Tombstone) store.TombstoneKey { return r.Key })
}

func set[K comparable, R any](m *map[K]R, put []R, drop []K, key func(R) K) {
	if *m == nil {
		*m = map[K]R{}
	}
	for _, record := range put {
		(*m)[key(record)] = record
	}
	for _, k := range drop {
		delete(*m, k)
	}
}

func (m *model) records() *store.Changes {
	return &store.Changes{
		Matches: values(m.matches), Events: values(m.events), Servers: values(m.servers), Players: values(m.players),
		Results: values(m.results), Standings: values(m.standings), Log: values(m.log), Jobs: values(m.jobs), Tombstones: values(m.traces),
	}
}

// firstOf returns the first limit items that are kept, in order.
func firstOf[T any](items []T, limit int, keep func(T) bool, order func(a, b T) int) []T {
	items = slices.DeleteFunc(items, func(item T) bool { return !keep(item) })
	slices.SortFunc(items, order)
	return items[:min(limit, len(items))]
}

func comparePositions(a, b store.Position) int {
	return cmp.Or(cmp.Compare(b.Score, a.Score), cmp.Compare(a.Player, b.Player))
}

func (m *model) leaderboard(table store.Table, by store.Order, page store.Page) []*store.Standing {
	direction := 1
	if page.Back {
		direction = -1
	}
	rows := firstOf(values(m.standings), page.Limit, func(s *store.Standing) bool {
		side := comparePositions(s.Position(by), page.From)
		if page.From == (store.Position{}) {
			side = 1
		}
		return s.Table == table && !s.Hidden && side == direction
	}, func(a, b *store.Standing) int { return direction * comparePositions(a.Position(by), b.Position(by)) })
	if page.Back {
		slices.Reverse(rows)
	}
	return rows
}

func (m *model) ahead(table store.Table, by store.Order, score int) (n int) {
	for _, s := range m.standings {
		if s.Table == table && !s.Hidden && s.Position(by).Score > score {
			n++
		}
	}
	return n
}

func compareTasks(a, b store.Task) int {
	return cmp.Or(cmp.Compare(a.Due, b.Due), cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.ID, b.ID), cmp.Compare(a.Server, b.Server))
}

func (m *model) agenda(platform store.Platform, after store.Task, limit int) []store.Task {
	all := map[store.Platform][]store.Task{}
	add := func(p store.Platform, task store.Task) { all[p] = append(all[p], task) }
	for _, r := range m.matches {
		add(r.Server.Platform, store.Task{Due: r.Due, Kind: store.MatchTask, ID: r.ID})
	}
	for _, r := range m.events {
		add(r.Server.Platform, store.Task{Due: r.Due, Kind: store.EventTask, ID: r.ID})
	}
	for _, r := range m.servers {
		add(r.Key.Platform, store.Task{Due: r.Due, Kind: store.ServerTask, Server: r.Key.ID})
	}
	for _, r := range m.jobs {
		add(r.Server.Platform, store.Task{Due: r.Due, Kind: store.JobTask, ID: r.ID})
	}
	return firstOf(all[platform], limit, func(task store.Task) bool {
		return task.Due != 0 && (after == store.Task{} || compareTasks(task, after) > 0)
	}, compareTasks)
}

func (m *model) members(server store.ServerKey, after store.PlayerNo, limit int) (numbers []store.PlayerNo) {
	for _, p := range firstOf(values(m.players), limit, func(p *store.Player) bool {
		return p.Platform == server.Platform && slices.Contains(p.Servers, server.ID) && p.No > after
	}, func(a, b *store.Player) int { return cmp.Compare(a.No, b.No) }) {
		numbers = append(numbers, p.No)
	}
	return numbers
}

func (m *model) isBlocked(a, b store.PlayerNo) bool {
	return slices.ContainsFunc(values(m.players), func(p *store.Player) bool {
		return slices.Contains(p.Blocked, a) || slices.Contains(p.Blocked, b)
	})
}

func (m *model) serverResults(server store.ServerKey, after store.ID, limit int) []*store.Result {
	return firstOf(values(m.results), limit, func(r *store.Result) bool { return r.Server == server && r.Seq > after },
		func(a, b *store.Result) int { return cmp.Compare(a.Seq, b.Seq) })
}

func (m *model) resultsOf(server store.ServerKey, player store.PlayerNo, before store.ID, limit int) []*store.Result {
	return firstOf(values(m.results), limit, func(r *store.Result) bool {
		return r.Server == server && player != 0 && slices.Contains(r.Players, player) && (before == 0 || r.Seq < before)
	}, func(a, b *store.Result) int { return cmp.Compare(b.Seq, a.Seq) })
}

func (m *model) serverLog(server store.ServerKey, before store.ID, limit int) []*store.LogEntry {
	return firstOf(values(m.log), limit, func(e *store.LogEntry) bool { return e.Server == server && (before == 0 || e.Seq < before) },
		func(a, b *store.LogEntry) int { return cmp.Compare(b.Seq, a.Seq) })
}
