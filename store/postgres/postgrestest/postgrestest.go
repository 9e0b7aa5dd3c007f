// Package postgrestest gives each test an empty place in a real PostgreSQL.
package postgrestest

import (
	"context"
	"crypto/rand"
	"net/url"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
)

// Variable names the environment variable that holds the URL of a database for tests.
const Variable = "HANDPLAY_TEST_POSTGRES"

// URL makes an empty schema, which is dropped when the test ends, and returns
// a URL that leads to it. It skips the test if Variable is not set.
func URL(t testing.TB) string {
	t.Helper()
	base := os.Getenv(Variable)
	if base == "" {
		t.Skipf("needs PostgreSQL: set %s to the URL of a database for tests", Variable)
	}
	parsed, err := url.Parse(base)
	if err != nil || !strings.HasPrefix(parsed.Scheme, "postgres") {
		t.Fatalf("%s must look like postgres://USER:PASSWORD@HOST:5432/DATABASE", Variable)
	}
	schema := "test_" + strings.ToLower(rand.Text())
	Exec(t, base, "CREATE SCHEMA "+schema)
	t.Cleanup(func() { Exec(t, base, "DROP SCHEMA "+schema+" CASCADE") })

	options := parsed.Query()
	options.Set("search_path", schema)
	parsed.RawQuery = options.Encode()
	return parsed.String()
}

// Exec runs SQL on a connection of its own, also during a test's cleanup.
func Exec(t testing.TB, url, sql string) {
	t.Helper()
	ctx, cancel := context.WithTimeout(context.WithoutCancel(t.Context()), time.Minute)
	defer cancel()
	conn, err := pgx.Connect(ctx, url)
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close(ctx)
	if _, err := conn.Exec(ctx, sql); err != nil {
		t.Fatal(err)
	}
}
