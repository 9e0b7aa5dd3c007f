package postgres

import (
	"context"
	"fmt"

	"github.com/jackc/pgx/v5"

	"handplay/store"
)

var _ store.Archive = (*Store)(nil)

// recordTables are those that hold records. The others are made from them.
func (s *Store) recordTables() []string {
	tables := []string{"matches", "events", "servers", "players", "results", "standings", "rivalries", "pair_counts", "admin_log", "notes"}
	if s.format == 1 {
		return tables
	}
	return append(tables, "jobs", "traces")
}

// Outdated implements store.Archive.
func (s *Store) Outdated() bool { return s.format < format }

// inUseLock is shared by every connection of a store that Open made.
const inUseLock = `hashtext('handplay in use ' || coalesce(current_schema(), ''))`

// InUse reports whether a bot is connected to a store that was opened as it is.
// It gives one that has just stopped a second to be gone.
func (s *Store) InUse(ctx context.Context) (inUse bool, err error) {
	_, err = s.pool.Exec(ctx, `SELECT pg_advisory_xact_lock(`+inUseLock+`)`)
	if sqlState(err) == lockTimeout {
		return true, nil
	}
	return false, err
}

const selectLastID = `SELECT CASE WHEN is_called THEN last_value ELSE last_value - 1 END FROM ids`

// Walk implements store.Archive. It takes as long as it needs, and blocks no update.
func (s *Store) Walk(ctx context.Context, visit func(*store.Batch) error) (err error) {
	defer store.CatchPanic(&err)
	t := &txn{store: s, ctx: ctx, begin: beginSnapshot}
	defer t.end()

	count := `SELECT 0`
	for _, table := range s.recordTables() {
		count += ` + (SELECT count(*) FROM ` + table + `)`
	}
	b := &store.Batcher{Visit: visit}
	t.exec(`SET LOCAL idle_in_transaction_session_timeout = 0`)
	t.exec(`SET LOCAL statement_timeout = 0`)
	if b.Total, err = one(query(t, pgx.RowTo[int], count)); err != nil {
		return err
	}
	// A sequence is outside any snapshot. Read after this one began, it covers every id in it.
	if b.LastID, err = one(query(t, pgx.RowTo[store.ID], selectLastID)); err != nil {
		return err
	}
	gather := map[string]func() error{
		"matches":     gatherer(t, b, &b.Matches, record, `SELECT record FROM matches ORDER BY id`),
		"events":      gatherer(t, b, &b.Events, record, `SELECT record FROM events ORDER BY id`),
		"servers":     gatherer(t, b, &b.Servers, record, `SELECT record FROM servers`),
		"players":     gatherer(t, b, &b.Players, record, `SELECT record FROM players ORDER BY player`),
		"results":     gatherer(t, b, &b.Results, record, `SELECT record FROM results ORDER BY platform, server, seq`),
		"standings":   gatherer(t, b, &b.Standings, scanStanding, selectStandings+` ORDER BY 2, 3, 4, 5, 6`),
		"rivalries":   gatherer(t, b, &b.Rivalries, scanRivalry, selectRivalries+` ORDER BY 2, 3, 4, 5, 6, 7`),
		"pair_counts": gatherer(t, b, &b.PairCounts, scanPairCount, selectPairCounts+` ORDER BY 2, 3, 4, 5, 6`),
		"admin_log":   gatherer(t, b, &b.Log, record, `SELECT record FROM admin_log`),
		"notes":       gatherer(t, b, &b.Notes, scanNote, `SELECT key, value FROM notes`),
		"jobs":        gatherer(t, b, &b.Jobs, record, `SELECT record FROM jobs ORDER BY id`),
		"traces":      gatherer(t, b, &b.Tombstones, record, `SELECT record FROM traces`),
	}
	if s.Outdated() {
		migration := &store.Migration{From: int(s.format)}
		gather["events"] = encodedGatherer(t, b, migration.GatherEvent, `SELECT record FROM events ORDER BY id`)
		gather["servers"] = encodedGatherer(t, b, migration.GatherServer, `SELECT record FROM servers`)
	}
	for _, table := range s.recordTables() {
		if err := gather[table](); err != nil {
			return err
		}
	}
	return b.Flush()
}

func scanNote(row pgx.CollectableRow) (n store.Note, err error) {
	err = row.Scan(key(&n.Key), &n.Value)
	return n, err
}

// gatherer streams a query's rows into list.
func gatherer[R any](t *txn, b *store.Batcher, list *[]R, scan pgx.RowToFunc[R], sql string) func() error {
	return func() error {
		// Cancelling spares reading the rest of a table when the walk stops early.
		ctx, cancel := context.WithCancel(t.ctx)
		rows, _ := t.conn.Query(ctx, sql) // rows.Err has any error
		defer rows.Close()
		defer cancel()
		for rows.Next() {
			r, err := scan(rows)
			if err != nil {
				return err
			}
			if err := store.Gather(b, list, r); err != nil {
				return err
			}
		}
		if err := rows.Err(); err != nil {
			return fmt.Errorf("PostgreSQL: %w", err)
		}
		return nil
	}
}

// encodedGatherer hands a query's records to gather without decoding them.
func encodedGatherer(t *txn, b *store.Batcher, gather func(*store.Batcher, []byte) error, sql string) func() error {
	return func() error {
		records, err := query(t, pgx.RowTo[[]byte], sql)
		for _, encoded := range records {
			if err := gather(b, encoded); err != nil {
				return err
			}
		}
		return err
	}
}

// BeginCopy implements store.Archive.
func (s *Store) BeginCopy(ctx context.Context, lastID store.ID) error {
	mark := `INSERT INTO unfinished_copy SELECT WHERE true`
	for _, table := range s.recordTables() {
		mark += ` AND NOT EXISTS (SELECT FROM ` + table + `)`
	}
	return s.update(ctx, func(t *txn) error {
		marked, err := one(query(t, pgx.RowTo[bool], mark+` ON CONFLICT DO NOTHING RETURNING true`))
		if err != nil {
			return err
		}
		if !marked {
			return store.ErrNotEmpty
		}
		t.exec(`SELECT setval('ids', $1) WHERE $1 > (`+selectLastID+`)`, number(lastID))
		return t.commit()
	})
}

// FinishCopy implements store.Archive.
func (s *Store) FinishCopy(ctx context.Context) error {
	return s.update(ctx, func(t *txn) error {
		t.exec(`DELETE FROM unfinished_copy`)
		return t.commit()
	})
}
