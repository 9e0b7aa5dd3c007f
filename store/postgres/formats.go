package postgres

import (
	"context"
	"database/sql"
	_ "embed"

	"handplay/store"
)

//go:embed format2.sql
var format2Tables string

// toFormat2 migrates from format 1.
func toFormat2(ctx context.Context, tx *sql.Tx) error {
	if _, err := tx.ExecContext(ctx, format2Tables); err != nil {
		return err
	}
	if err := indexBlocks(ctx, tx); err != nil {
		return err
	}
	return migrateRecords(ctx, tx, 1)
}

// toFormat3 changes no table. It passes the fence in format2.sql as format 2, and first
// waits for the writes of any older process.
func toFormat3(ctx context.Context, tx *sql.Tx) error {
	if _, err := tx.ExecContext(ctx, `SET LOCAL handplay.format = 2; LOCK matches, events, servers, players IN EXCLUSIVE MODE`); err != nil {
		return err
	}
	return migrateRecords(ctx, tx, 2)
}

func migrateRecords(ctx context.Context, tx *sql.Tx, from int) error {
	migration := &store.Migration{From: from}
	var writes txn
	err := eachRecord(ctx, tx, `SELECT record FROM events ORDER BY id`, func(record []byte) error {
		changes, err := migration.Event(record)
		if err != nil {
			return err
		}
		// An event that stays is unchanged.
		for _, id := range changes.DropEvents {
			writes.exec(`DELETE FROM events WHERE id = $1`, number(id))
		}
		for _, job := range changes.Jobs {
			writes.putJob(job)
		}
		return nil
	})
	if err != nil {
		return err
	}
	err = eachRecord(ctx, tx, `SELECT record FROM servers`, func(record []byte) error {
		server, err := migration.Server(record)
		if err == nil {
			writes.putServer(server)
		}
		return err
	})
	if err != nil {
		return err
	}
	return writes.execIn(ctx, tx)
}

// execIn makes the pending writes in a migration's transaction.
func (t *txn) execIn(ctx context.Context, tx *sql.Tx) error {
	for _, s := range t.pending {
		if _, err := tx.ExecContext(ctx, s.sql, s.args...); err != nil {
			return err
		}
	}
	return t.err
}

func indexBlocks(ctx context.Context, tx *sql.Tx) error {
	var blockers, blocked []int64
	err := eachRecord(ctx, tx, `SELECT record FROM players`, func(record []byte) error {
		p, err := store.Decode[store.Player](record)
		if err != nil {
			return err
		}
		for _, n := range p.Blocked {
			blockers, blocked = append(blockers, number(p.No)), append(blocked, number(n))
		}
		return nil
	})
	if err != nil {
		return err
	}
	_, err = tx.ExecContext(ctx, `INSERT INTO blocks SELECT DISTINCT * FROM unnest($1::bigint[], $2::bigint[])`, blockers, blocked)
	return err
}

func eachRecord(ctx context.Context, tx *sql.Tx, query string, visit func(record []byte) error) error {
	rows, err := tx.QueryContext(ctx, query)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		var record []byte
		if err := rows.Scan(&record); err != nil {
			return err
		}
		if err := visit(record); err != nil {
			return err
		}
	}
	return rows.Err()
}
