package main

import (
	"context"
	"crypto/rand"
	"errors"
	"net/url"
	"strings"

	"github.com/jackc/pgx/v5/pgxpool"

	"handplay/cmd/internal/driver"
)

// freshSchema makes an empty schema, and returns a URL that leads to it.
func freshSchema(ctx context.Context, database string) (inside string, drop func() error, err error) {
	parsed, err := url.Parse(database)
	if err != nil || !strings.HasPrefix(parsed.Scheme, "postgres") {
		return "", nil, errors.New("--postgres must look like postgres://user:password@host/database")
	}
	schema := "bench_" + strings.ToLower(rand.Text())
	options := parsed.Query()
	options.Set("search_path", schema)
	parsed.RawQuery = options.Encode()
	drop = func() error { return runSQL(context.WithoutCancel(ctx), database, "DROP SCHEMA "+schema+" CASCADE") }
	return parsed.String(), drop, runSQL(ctx, database, "CREATE SCHEMA "+schema)
}

func runSQL(ctx context.Context, database, statement string) error {
	ctx, cancel := context.WithTimeout(ctx, driver.Stall)
	defer cancel()
	pool, err := pgxpool.New(ctx, database)
	if err != nil {
		return err
	}
	defer pool.Close()
	_, err = pool.Exec(ctx, statement)
	return err
}
