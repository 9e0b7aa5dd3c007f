package postgres

import (
	"context"
	"slices"

	"github.com/jackc/pgx/v5"

	"handplay/store"
)

// clearBatch is how many rows a Sweep or Purge deletes from each table at once.
const clearBatch = "200"

// Sweep implements store.Store.
func (s *Store) Sweep(ctx context.Context, server store.ServerKey, generation store.ID) (done bool, err error) {
	return s.clear(ctx, whereGeneration, onServer(server, number(generation)), "standings", "rivalries", "tallies")
}

// Purge implements store.Store.
func (s *Store) Purge(ctx context.Context, server store.ServerKey) (done bool, err error) {
	return s.clear(ctx, whereServer, onServer(server), "results", "standings", "rivalries", "tallies", "pair_counts", "admin_log", "jobs")
}

func (s *Store) clear(ctx context.Context, where string, args []any, tables ...string) (done bool, err error) {
	err = s.update(ctx, func(t *txn) error {
		left := make([][]bool, len(tables))
		for i, table := range tables {
			t.exec(deleteBatch(table, where), args...)
			ask(t, &left[i], pgx.RowTo[bool], `SELECT true FROM `+table+where+` LIMIT 1`, args...)
		}
		err := t.commit()
		done = len(slices.Concat(left...)) == 0
		return err
	})
	return done && err == nil, err
}

func deleteBatch(table, where string) string {
	batch := func(condition string) string {
		return `DELETE FROM ` + table + ` WHERE ctid = ANY (ARRAY(SELECT ctid FROM ` + table + where + condition + ` LIMIT ` + clearBatch + `))`
	}
	switch table {
	case "results":
		// Each history is found by its whole key; a join could read all of the server's.
		return `WITH gone AS (` + batch("") + ` RETURNING seq, players)
			DELETE FROM histories WHERE ctid = ANY (ARRAY(
				SELECT (SELECT ctid FROM histories` + where + ` AND player = n AND seq = gone.seq) FROM gone, unnest(players) n))`
	case "tallies":
		// Tallies stay true until the last standing is gone.
		return batch(` AND NOT EXISTS (SELECT FROM standings` + where + `)`)
	}
	return batch("")
}
