package postgres

import (
	"context"
	"database/sql"
	_ "embed"

	"github.com/jackc/pgx/v5"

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
	if err := rerateServers(ctx, tx); err != nil {
		return err
	}
	return replacePodiums(ctx, tx)
}

func format1Server(row pgx.CollectableRow) (*store.Server, error) {
	server, err := record[store.Server](row)
	if err != nil {
		return nil, err
	}
	return store.ServerFromFormat1(server), nil
}

func rerateServers(ctx context.Context, tx *sql.Tx) error {
	var writes txn
	err := eachRecord(ctx, tx, "servers", func(record []byte) error {
		server, err := store.Decode[store.Server](record)
		if err == nil {
			writes.putServer(store.ServerFromFormat1(server))
		}
		return err
	})
	if err != nil {
		return err
	}
	return writes.execIn(ctx, tx)
}

func replacePodiums(ctx context.Context, tx *sql.Tx) error {
	var dropped []store.ID
	var jobs []*store.Job
	err := eachRecord(ctx, tx, "events", func(record []byte) error {
		c, err := store.FromFormat1(record)
		if err == nil {
			dropped, jobs = append(dropped, c.DropEvents...), append(jobs, c.Jobs...)
		}
		return err
	})
	if err != nil {
		return err
	}
	var writes txn
	writes.exec(`DELETE FROM events WHERE id = ANY ($1)`, mapped(dropped, number))
	for _, j := range jobs {
		writes.putJob(j)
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
	err := eachRecord(ctx, tx, "players", func(record []byte) error {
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

func eachRecord(ctx context.Context, tx *sql.Tx, table string, visit func(record []byte) error) error {
	rows, err := tx.QueryContext(ctx, `SELECT record FROM `+table) //nolint:gosec // the table is a constant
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
