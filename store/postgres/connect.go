package postgres

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"strconv"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"
)

// What a URL gets unless it sets pool_max_conns or connect_timeout.
const (
	defaultConnections    = 10
	defaultConnectTimeout = 3 * time.Second
)

// sessionSettings override the defaults of the server, the role and the URL.
// The timeouts free the locks of a process that hangs or vanishes. Each query
// is written for one index, and keeps its first plan, which must not depend on
// the tables having been small then.
const sessionSettings = `
	SET synchronous_commit = on;
	SET lock_timeout = '1s';
	SET idle_in_transaction_session_timeout = '4s';
	SET tcp_keepalives_idle = 4; SET tcp_keepalives_interval = 1; SET tcp_keepalives_count = 4;
	SET plan_cache_mode = force_generic_plan;
	SET enable_seqscan = off; SET enable_bitmapscan = off; SET enable_sort = off;
	SET jit = off; SET max_parallel_workers_per_gather = 0`

// parseURL quotes nothing from the URL in its errors: in a malformed one, any part may be the password.
func parseURL(url string) (*pgxpool.Config, error) {
	url = strings.TrimSpace(url)
	if url == "" {
		return nil, badURL("it is empty")
	}
	if scheme, rest, ok := strings.Cut(url, "://"); ok && !strings.Contains(scheme, "=") {
		if scheme != "postgres" && scheme != "postgresql" {
			return nil, badURL("it does not start with postgres://")
		}
		if at := strings.LastIndex(rest, "@"); at >= 0 && strings.ContainsAny(rest[:at], "@/?#") {
			return nil, badURL("it is unclear where the password ends; in a name or password write @ as %40, / as %2F, ? as %3F and # as %23")
		}
	}
	config, err := pgxpool.ParseConfig(url)
	if _, unreadable := errors.AsType[*fs.PathError](err); unreadable {
		return nil, badURL("a certificate, key or service file that it names cannot be read")
	}
	if err != nil || strings.Contains(config.ConnConfig.Host, "=") {
		return nil, badURL("check its port, its options such as sslmode, and that any % or space in the password is written as %25 or %20")
	}
	if !strings.Contains(url, "pool_max_conns") {
		config.MaxConns = defaultConnections
	}
	if config.ConnConfig.ConnectTimeout == 0 {
		config.ConnConfig.ConnectTimeout = defaultConnectTimeout
	}
	if config.ConnConfig.RuntimeParams["application_name"] == "" {
		config.ConnConfig.RuntimeParams["application_name"] = "handplay"
	}
	// A transaction's first round trip finds a stale connection at no extra cost.
	config.ShouldPing = func(context.Context, pgxpool.ShouldPingParams) bool { return false }
	return config, nil
}

// setUp readies each new connection. Those of a store that owns the database show that it is in use.
func setUp(own bool) func(context.Context, *pgx.Conn) error {
	sql := fmt.Sprintf(`SET handplay.format = %d; %s`, format, sessionSettings)
	if own {
		sql = `SELECT pg_advisory_lock_shared(` + inUseLock + `); ` + sql
	}
	return func(ctx context.Context, conn *pgx.Conn) error {
		ctx, cancel := context.WithTimeout(ctx, attemptTimeout)
		defer cancel()
		_, err := conn.Exec(ctx, sql)
		return err
	}
}

func badURL(reason string) error {
	return fmt.Errorf("the PostgreSQL URL is not valid: %s (it should look like postgres://USER:PASSWORD@HOST:5432/DATABASE)", reason)
}

// refusals words the server's reasons for turning a connection away, by SQLSTATE.
var refusals = map[string]string{
	"28P01": "the user name or the password is wrong",
	"28000": "the user does not exist, or pg_hba.conf does not let it in from here",
	"3D000": "the database does not exist; create it first",
	"42501": "the user may not connect to that database",
	"42704": "the URL has an option that the server does not know",
	"53300": "the server has too many connections",
	"57P03": "the server is starting up or shutting down",
}

// connectError names the server and the cause. It leaves out the user, the
// database and the server's own words, which a slip can fill with the password.
func connectError(config *pgconn.Config, err error) error {
	if failure, ok := errors.AsType[*pgconn.ConnectError](err); ok {
		err = failure.Unwrap()
	}
	if refusal, ok := errors.AsType[*pgconn.PgError](err); ok {
		reason, known := refusals[refusal.Code]
		if !known {
			reason = "the server refused, and its log says why"
		}
		err = fmt.Errorf("%s (SQLSTATE %s)", reason, refusal.Code)
	}
	return fmt.Errorf("cannot connect to PostgreSQL at %s: %w", net.JoinHostPort(config.Host, strconv.Itoa(int(config.Port))), err)
}
