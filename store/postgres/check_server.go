package postgres

import (
	"context"
	"errors"
	"fmt"

	"github.com/jackc/pgx/v5"
)

// oldestVersion has idle_session_timeout and CREATE OR REPLACE TRIGGER.
const oldestVersion = 14

var errSharedSessions = errors.New("a connection pooler in front of PostgreSQL, such as PgBouncer in transaction mode, " +
	"moves Handplay from one session to another, which loses its settings, locks and prepared statements; " +
	"point store.url at PostgreSQL itself, or at a pool in session mode")

// checkServer refuses a server that Handplay cannot work with, before it changes anything there.
func checkServer(ctx context.Context, config *pgx.ConnConfig) error {
	ours, err := pgx.ConnectConfig(ctx, config)
	if err != nil {
		return connectError(&config.Config, err)
	}
	defer ours.Close(ctx)
	first, err := sessionOf(ctx, ours)
	switch {
	case err != nil:
		return connectError(&config.Config, err)
	case first.version < oldestVersion:
		return fmt.Errorf("the server runs PostgreSQL %d, and Handplay needs %d or later", first.version, oldestVersion)
	case first.process == ours.PgConn().PID():
		return nil // no pooler stands between
	}

	// Behind a pooler, one connection must keep its session, and another must never get it.
	other, err := pgx.ConnectConfig(ctx, config)
	if err != nil {
		return connectError(&config.Config, err)
	}
	defer other.Close(ctx)
	for _, conn := range []*pgx.Conn{ours, other, other, ours, other, ours, ours} {
		now, err := sessionOf(ctx, conn)
		if err != nil {
			return connectError(&config.Config, err)
		}
		if (now == first) != (conn == ours) {
			return errSharedSessions
		}
	}
	return nil
}

type session struct {
	process uint32
	version int
}

func sessionOf(ctx context.Context, conn *pgx.Conn) (s session, err error) {
	ctx, cancel := context.WithTimeout(ctx, attemptTimeout)
	defer cancel()
	const query = `SELECT pg_backend_pid(), current_setting('server_version_num')::int / 10000`
	err = conn.QueryRow(ctx, query, pgx.QueryExecModeSimpleProtocol).Scan(&s.process, &s.version)
	return s, err
}
