package postgres

import (
	"math"
	"slices"

	"github.com/jackc/pgx/v5"

	"handplay/store"
)

func (t *txn) NewID() (store.ID, error) {
	return one(query(t, pgx.RowTo[store.ID], `SELECT nextval('ids')`))
}

func (t *txn) Match(id store.ID) (*store.Match, error) {
	t.take(t.lockOnID(matchLock, id))
	m, err := one(query(t, record[store.Match], `SELECT record FROM matches WHERE id = $1`, number(id)))
	if m != nil {
		t.matches = append(t.matches, id)
	}
	return m, err
}

func (t *txn) Event(id store.ID) (*store.Event, error) {
	t.take(t.lockOnID(eventLock, id))
	return one(query(t, record[store.Event], `SELECT record FROM events WHERE id = $1`, number(id)))
}

func (t *txn) Job(id store.ID) (*store.Job, error) {
	t.take(t.lockOnID(jobLock, id))
	return one(query(t, record[store.Job], `SELECT record FROM jobs WHERE id = $1`, number(id)))
}

func (t *txn) Server(server store.ServerKey) (*store.Server, error) {
	t.take(t.lockOnServer(server, true))
	return one(query(t, record[store.Server], `SELECT record FROM servers`+whereServer, onServer(server)...))
}

func (t *txn) LockServer(server store.ServerKey) (*store.Server, error) {
	t.take(t.lockOnServer(server, false))
	return t.Server(server)
}

const selectPlayers = `SELECT (SELECT record FROM players WHERE player = n) FROM unnest($1::bigint[]) n`

func (t *txn) Players(numbers ...store.PlayerNo) ([]*store.Player, error) {
	t.take(mapped(numbers, func(n store.PlayerNo) lock { return t.lockOnID(playerLock, store.ID(n)) })...)
	players, err := query(t, record[store.Player], selectPlayers, mapped(numbers, number))
	if t.players == nil {
		t.players = map[store.PlayerNo]indexed{}
	}
	for _, p := range players {
		if p != nil {
			t.players[p.No] = indexed{slices.Clone(p.Servers), slices.Clone(p.Blocked)}
		}
	}
	return players, err
}

func (t *txn) Identities(numbers ...store.PlayerNo) ([]*store.Identity, error) {
	return query(t, record[store.Identity], selectPlayers, mapped(numbers, number))
}

func (t *txn) Accounts(platform store.Platform, users ...store.UserID) ([]store.PlayerNo, error) {
	t.take(mapped(users, func(u store.UserID) lock { return t.lockOn(accountLock, string(platform)+" "+string(u)) })...)
	return query(t, pgx.RowTo[store.PlayerNo], `
		SELECT coalesce((SELECT player FROM players WHERE platform = $1 AND account = u), 0)
		FROM unnest($2::text[]) u`, text(platform), mapped(users, text))
}

func (t *txn) Members(server store.ServerKey, after store.PlayerNo, limit int) ([]store.PlayerNo, error) {
	return query(t, pgx.RowTo[store.PlayerNo], `SELECT player FROM members`+whereServer+` AND player > $3 ORDER BY player LIMIT $4`,
		onServer(server, number(after), max(limit, 0))...)
}

func (t *txn) IsBlocked(numbers ...store.PlayerNo) (bool, error) {
	return one(query(t, pgx.RowTo[bool], `SELECT true FROM blocks WHERE blocked = ANY ($1) LIMIT 1`, mapped(numbers, number)))
}

func (t *txn) Tombstone(k store.TombstoneKey) (*store.Tombstone, error) {
	t.take(t.lockOn(traceLock, string(k[:])))
	return one(query(t, record[store.Tombstone], `SELECT record FROM traces WHERE key = $1`, k[:]))
}

func (t *txn) Result(id store.ID) (*store.Result, error) {
	return one(query(t, record[store.Result], `SELECT record FROM results WHERE id = $1`, number(id)))
}

func (t *txn) Results(server store.ServerKey, after store.ID, limit int) ([]*store.Result, error) {
	return query(t, record[store.Result], `SELECT record FROM results`+whereServer+` AND seq > $3 ORDER BY seq LIMIT $4`,
		onServer(server, number(after), max(limit, 0))...)
}

func (t *txn) ResultsOf(server store.ServerKey, player store.PlayerNo, before store.ID, limit int) ([]*store.Result, error) {
	return query(t, record[store.Result], `
		SELECT (SELECT record FROM results WHERE id = result) FROM histories`+whereServer+`
		AND player = $3 AND seq < $4 ORDER BY seq DESC LIMIT $5`,
		onServer(server, number(player), below(before), max(limit, 0))...)
}

const selectRivalries = `SELECT record, platform, server, generation, game, low, high FROM rivalries`

func (t *txn) Rivalry(table store.Table, pair store.Pair) (*store.Rivalry, error) {
	return one(query(t, scanRivalry, selectRivalries+whereTable+` AND low = $5 AND high = $6`,
		inTable(table, number(pair.Low), number(pair.High))...))
}

func scanRivalry(row pgx.CollectableRow) (*store.Rivalry, error) {
	r, err := record[store.Rivalry](row)
	if err != nil {
		return nil, err
	}
	return r, scanInTable(row, &r.Table, &r.Pair.Low, &r.Pair.High)
}

// scanInTable reads the key that follows a record: a table, and then the rest.
func scanInTable(row pgx.CollectableRow, t *store.Table, rest ...any) error {
	return row.Scan(append([]any{nil, key(&t.Server.Platform), key(&t.Server.ID), &t.Generation, key(&t.Game)}, rest...)...)
}

const selectPairCounts = `SELECT record, platform, server, game, low, high FROM pair_counts`

func (t *txn) PairCount(server store.ServerKey, game store.GameID, pair store.Pair) (*store.PairCount, error) {
	return one(query(t, scanPairCount, selectPairCounts+whereServer+` AND game = $3 AND low = $4 AND high = $5`,
		onServer(server, text(game), number(pair.Low), number(pair.High))...))
}

func scanPairCount(row pgx.CollectableRow) (*store.PairCount, error) {
	c, err := record[store.PairCount](row)
	if err != nil {
		return nil, err
	}
	return c, row.Scan(nil, key(&c.Server.Platform), key(&c.Server.ID), key(&c.Game), &c.Pair.Low, &c.Pair.High)
}

func (t *txn) Log(server store.ServerKey, before store.ID, limit int) ([]*store.LogEntry, error) {
	return query(t, record[store.LogEntry], `SELECT record FROM admin_log`+whereServer+` AND seq < $3 ORDER BY seq DESC LIMIT $4`,
		onServer(server, below(before), max(limit, 0))...)
}

func (t *txn) Note(name string) ([]byte, error) {
	t.take(t.lockOn(noteLock, name))
	return one(query(t, pgx.RowTo[[]byte], `SELECT value FROM notes WHERE key = $1`, text(name)))
}

func (t *txn) Agenda(platform store.Platform, after store.Task, limit int) ([]store.Task, error) {
	if after == (store.Task{}) {
		after.Due = math.MinInt64
	}
	// Of the tasks due at the same time as after, those of a kind with an id above this follow it.
	above := func(kind store.TaskKind) int64 {
		switch {
		case kind < after.Kind:
			return math.MaxInt64
		case kind > after.Kind:
			return -1
		}
		return number(after.ID)
	}
	scan := func(row pgx.CollectableRow) (task store.Task, err error) {
		err = row.Scan(&task.Due, &task.Kind, &task.ID, key(&task.Server))
		return task, err
	}
	return query(t, scan, `
		(SELECT due, 1 AS kind, id, '' AS server FROM matches
			WHERE platform = $1 AND due IS NOT NULL AND (due, id) > ($2, $3) ORDER BY due, id LIMIT $7)
		UNION ALL (SELECT due, 2, id, '' FROM events
			WHERE platform = $1 AND due IS NOT NULL AND (due, id) > ($2, $4) ORDER BY due, id LIMIT $7)
		UNION ALL (SELECT due, 3, 0, server FROM servers
			WHERE platform = $1 AND due IS NOT NULL AND (due, server) >= ($2, $6) AND (due, 3, server) > ($2, $5, $6)
			ORDER BY due, server LIMIT $7)
		UNION ALL (SELECT due, 4, id, '' FROM jobs
			WHERE platform = $1 AND due IS NOT NULL AND (due, id) > ($2, $8) ORDER BY due, id LIMIT $7)
		ORDER BY due, kind, id, server LIMIT $7`,
		text(platform), int64(after.Due), above(store.MatchTask), above(store.EventTask), int(after.Kind), text(after.Server),
		max(limit, 0), above(store.JobTask))
}
