package postgres

import (
	"slices"

	"handplay/store"
)

// apply writes changes and commits, in one round trip.
func (t *txn) apply(c *store.Changes) error {
	// A player is dropped first, so that their account is free for a new one.
	for _, n := range c.DropPlayers {
		t.exec(`WITH parted AS (DELETE FROM members WHERE player = $1), freed AS (DELETE FROM blocks WHERE player = $1)
			DELETE FROM players WHERE player = $1`, number(n))
	}
	for _, m := range c.Matches {
		sql := `INSERT INTO matches` + contestValues
		if slices.Contains(t.matches, m.ID) {
			sql = `UPDATE matches` + contestColumns + ` WHERE id = $3`
		}
		t.putContest(sql, &m.Contest, encode(t, m))
	}
	for _, e := range c.Events {
		t.putContest(`INSERT INTO events`+contestValues, &e.Contest, encode(t, e))
	}
	for _, s := range c.Servers {
		t.putServer(s)
	}
	for _, p := range c.Players {
		t.putPlayer(p)
	}
	for _, r := range c.Results {
		t.putResult(r)
	}
	for _, r := range c.Rivalries {
		t.exec(`INSERT INTO rivalries VALUES ($1, $2, $3, $4, $5, $6, $7)
			ON CONFLICT (platform, server, generation, game, low, high) DO UPDATE SET record = excluded.record`,
			inTable(r.Table, number(r.Pair.Low), number(r.Pair.High), encode(t, r))...)
	}
	for _, p := range c.PairCounts {
		t.exec(`INSERT INTO pair_counts VALUES ($1, $2, $3, $4, $5, $6)
			ON CONFLICT (platform, server, game, low, high) DO UPDATE SET record = excluded.record`,
			onServer(p.Server, text(p.Game), number(p.Pair.Low), number(p.Pair.High), encode(t, p))...)
	}
	for _, e := range c.Log {
		t.exec(`INSERT INTO admin_log VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT (platform, server, seq)
			DO UPDATE SET at = excluded.at, admin = excluded.admin, action = excluded.action, record = excluded.record`,
			onServer(e.Server, number(e.Seq), e.At.Time(), number(e.Admin), text(e.Action), encode(t, e))...)
	}
	for _, n := range c.Notes {
		t.putNote(n)
	}
	for _, j := range c.Jobs {
		t.putJob(j)
	}
	for _, r := range c.Tombstones {
		t.exec(`INSERT INTO traces VALUES ($1, $2) ON CONFLICT (key) DO UPDATE SET record = $2`, r.Key[:], encode(t, r))
	}
	for _, id := range c.DropJobs {
		t.exec(`DELETE FROM jobs WHERE id = $1`, number(id))
	}
	for _, k := range c.DropTombstones {
		t.exec(`DELETE FROM traces WHERE key = $1`, k[:])
	}
	for _, id := range c.DropMatches {
		t.exec(`DELETE FROM matches WHERE id = $1`, number(id))
	}
	for _, id := range c.DropEvents {
		t.exec(`DELETE FROM events WHERE id = $1`, number(id))
	}
	for _, server := range c.DropServers {
		t.exec(`DELETE FROM servers`+whereServer, onServer(server)...)
	}
	if t.member == nil {
		t.putStandings(c.Standings)
		return t.commit()
	}
	if t.err == nil && len(t.pending)+len(c.Standings) > 0 {
		t.err = t.member.ask(t.ctx, t.store, request{commit: true, statements: t.pending, standings: c.Standings})
	}
	return t.err
}

const (
	contestColumns = ` SET platform = $1, server = $2, game = $4, phase = $5, due = $6, record = $7`
	contestValues  = ` VALUES ($3, $1, $2, $4, $5, $6, $7) ON CONFLICT (id) DO UPDATE` + contestColumns
)

func (t *txn) putContest(sql string, v *store.Contest, record []byte) {
	t.exec(sql, onServer(v.Server, number(v.ID), text(v.Terms.Game), int16(v.Phase), due(v.Due), record)...)
}

func (t *txn) putServer(s *store.Server) {
	t.exec(`INSERT INTO servers VALUES ($1, $2, $3, $4)
		ON CONFLICT (platform, server) DO UPDATE SET due = excluded.due, record = excluded.record`,
		onServer(s.Key, due(s.Due), encode(t, s))...)
}

func (t *txn) putPlayer(p *store.Player) {
	no := number(p.No)
	before, exists := t.players[p.No]
	if exists {
		t.exec(`UPDATE players SET name = $2, record = $3 WHERE player = $1`, no, readable(p.Name), encode(t, p))
	} else {
		t.exec(`INSERT INTO players VALUES ($1, $2, $3, $4, $5) ON CONFLICT (player) DO UPDATE SET name = $4, record = $5`,
			no, text(p.Platform), text(p.User), readable(p.Name), encode(t, p))
	}
	if !exists || !slices.Equal(before.servers, p.Servers) {
		t.exec(`WITH parted AS (DELETE FROM members WHERE player = $1 AND server <> ALL ($3))
			INSERT INTO members SELECT $2, unnest($3), $1 ON CONFLICT DO NOTHING`,
			no, text(p.Platform), mapped(p.Servers, text))
	}
	if !exists || !slices.Equal(before.blocked, p.Blocked) {
		t.exec(`WITH freed AS (DELETE FROM blocks WHERE player = $1 AND blocked <> ALL ($2))
			INSERT INTO blocks SELECT $1, unnest($2) ON CONFLICT DO NOTHING`, no, mapped(p.Blocked, number))
	}
}

func (t *txn) putResult(r *store.Result) {
	t.exec(`
		WITH indexed AS (
			INSERT INTO histories SELECT $1, $2, player, $4, $3 FROM unnest($7::bigint[]) player
			WHERE player <> 0 ON CONFLICT DO NOTHING
		)
		INSERT INTO results VALUES ($3, $1, $2, $4, $5, $6, $7, $8, $9, $10)
		ON CONFLICT (id) DO UPDATE SET game = $5, finished = $6, places = $8, voided = $9, record = $10`,
		onServer(r.Server, number(r.ID), number(r.Seq), text(r.Terms.Game), r.At.Time(), mapped(r.Players, number),
			mapped(r.Places, func(place int) int64 { return int64(place) }), r.Voided, encode(t, r))...)
}

func (t *txn) putJob(j *store.Job) {
	t.exec(`INSERT INTO jobs VALUES ($3, $1, nullif($2, ''), $4, $5, $6)
		ON CONFLICT (id) DO UPDATE SET platform = $1, server = excluded.server, kind = $4, due = $5, record = $6`,
		onServer(j.Server, number(j.ID), text(j.Kind), due(j.Due), encode(t, j))...)
}

func (t *txn) putNote(n store.Note) {
	if n.Value == nil {
		t.exec(`DELETE FROM notes WHERE key = $1`, text(n.Key))
		return
	}
	t.exec(`INSERT INTO notes VALUES ($1, $2) ON CONFLICT (key) DO UPDATE SET value = $2`, text(n.Key), n.Value)
}
