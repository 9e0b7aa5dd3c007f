package postgres

import (
	"context"
	"database/sql"
	"embed"
	"fmt"
	"io/fs"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"

	"handplay/store"
)

// format is the number of the latest migration.
const format = store.CurrentFormat

//go:embed migrations/*.sql
var migrations embed.FS

// migrationLock makes processes that start together migrate one by one. goose's own
// lock is polled, and does not cover the making of its version table. The lock
// ends with the session, as does a session that hangs.
const migrationLock = `
	SET synchronous_commit = on;
	SET idle_session_timeout = '10s';
	SET idle_in_transaction_session_timeout = '10s';
	SELECT pg_advisory_lock(hashtext('handplay migrations ' || coalesce(current_schema(), '')))`

// migrate makes the tables, or with upgrade brings older ones up to date, on a
// connection of its own like conn. It returns the format that they then have.
func migrate(ctx context.Context, conn *pgx.Conn, upgrade bool) (int64, error) {
	db := stdlib.OpenDB(*conn.Config(), stdlib.OptionAfterConnect(func(ctx context.Context, conn *pgx.Conn) error {
		_, err := conn.Exec(ctx, migrationLock)
		return err
	}))
	defer db.Close()
	db.SetMaxOpenConns(1)

	provider, err := newProvider(db)
	if err != nil {
		return 0, err
	}
	found, err := provider.GetDBVersion(ctx)
	if err == nil && found > format {
		return 0, fmt.Errorf("%w: the database has schema %d, and this version knows up to %d; upgrade Handplay to open it", store.ErrNewer, found, format)
	}
	if err == nil && found < format && (found == 0 || upgrade) {
		_, err = provider.Up(ctx)
		found = format
	}
	if err != nil {
		return 0, fmt.Errorf("setting up Handplay's tables in PostgreSQL, which takes a database of its own and the right to create tables there: %w", err)
	}
	return found, nil
}

func newProvider(db *sql.DB) (*goose.Provider, error) {
	files, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return nil, err
	}
	return goose.NewProvider(goose.DialectPostgres, db, files,
		goose.WithTableName("handplay_migrations"), goose.WithDisableGlobalRegistry(true),
		goose.WithGoMigrations(
			goose.NewGoMigration(2, &goose.GoFunc{RunTx: toFormat2}, nil),
			goose.NewGoMigration(3, &goose.GoFunc{RunTx: toFormat3}, nil),
		))
}
