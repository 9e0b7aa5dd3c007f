package postgres

import (
	"context"
	"embed"
	"fmt"
	"io/fs"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"

	"handplay/store"
)

//go:embed migrations/*.sql
var migrations embed.FS

// takeTurn makes processes that start together migrate one by one. goose's own
// lock is polled, and does not cover the making of its version table. The lock
// ends with the session, as does a session that hangs.
const takeTurn = `
	SET synchronous_commit = on;
	SET idle_session_timeout = '10s';
	SET idle_in_transaction_session_timeout = '10s';
	SELECT pg_advisory_lock(hashtext('handplay migrations ' || coalesce(current_schema(), '')))`

// migrate brings the schema up to date, on a connection of its own like conn.
func migrate(ctx context.Context, conn *pgx.Conn) error {
	db := stdlib.OpenDB(*conn.Config(), stdlib.OptionAfterConnect(func(ctx context.Context, conn *pgx.Conn) error {
		_, err := conn.Exec(ctx, takeTurn)
		return err
	}))
	defer db.Close()
	db.SetMaxOpenConns(1)

	files, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(goose.DialectPostgres, db, files,
		goose.WithTableName("handplay_migrations"), goose.WithDisableGlobalRegistry(true),
		goose.WithGoMigrations(goose.NewGoMigration(2, &goose.GoFunc{RunTx: toFormat2}, nil)))
	if err != nil {
		return err
	}
	found, ours, err := provider.GetVersions(ctx)
	if err == nil && found > ours {
		return fmt.Errorf("%w: the database has schema %d, and this version knows up to %d; upgrade Handplay to open it", store.ErrNewer, found, ours)
	}
	if err == nil && found < ours {
		_, err = provider.Up(ctx)
	}
	if err != nil {
		return fmt.Errorf("setting up Handplay's tables in PostgreSQL, which takes a database of its own and the right to create tables there: %w", err)
	}
	return nil
}
