package postgres

import (
	"database/sql"
	"fmt"
	"testing"

	"handplay/store"
	"handplay/store/postgres/postgrestest"
	"handplay/store/storetest"
)

// oldDatabase makes the tables of a format, and connects as its processes do.
func oldDatabase(t *testing.T, format int) (url string, db *sql.DB) {
	url = postgrestest.URL(t)
	db, err := sql.Open("pgx", url)
	check(t, err)
	t.Cleanup(func() { check(t, db.Close()) })
	provider, err := newProvider(db)
	check(t, err)
	_, err = provider.UpTo(t.Context(), int64(format))
	check(t, err)
	db.SetMaxOpenConns(1)
	if format > 1 {
		_, err = db.ExecContext(t.Context(), fmt.Sprint(`SET handplay.format = `, format))
		check(t, err)
	}
	return url, db
}

func TestMigration(t *testing.T) {
	storetest.Migration(t, func(t *testing.T, old storetest.OldStore) (migrating, asItIs storetest.Opener) {
		url, db := oldDatabase(t, old.Format)
		var w txn
		for _, p := range old.Players {
			if old.Format > 1 {
				w.putPlayer(p)
				continue
			}
			w.exec(`INSERT INTO players VALUES ($1, $2, $3, '', $4)`, number(p.No), text(p.Platform), text(p.User), encode(&w, p))
			w.exec(`INSERT INTO members VALUES ($1, $2, $3)`, text(p.Platform), text(p.Servers[0]), number(p.No))
		}
		for _, e := range old.Events {
			w.putContest(`INSERT INTO events`+contestValues, &e.Contest, encode(&w, e))
		}
		w.putServer(old.Server)
		for _, s := range w.pending {
			_, err := db.ExecContext(t.Context(), s.sql, s.args...)
			check(t, err)
		}
		return func() (store.Archive, error) { return Open(t.Context(), url) },
			func() (store.Archive, error) { return OpenAsItIs(t.Context(), url) }
	})
}

func TestAnOlderProcessCannotWriteAfterTheMigration(t *testing.T) {
	for older := 1; older < format; older++ {
		url, old := oldDatabase(t, older)
		write := func() error {
			_, err := old.ExecContext(t.Context(), `INSERT INTO notes VALUES ($1, '') ON CONFLICT DO NOTHING`, "key")
			return err
		}
		check(t, write())
		mustOpen(t, url)
		if err := write(); sqlState(err) != fencedOut {
			t.Errorf("a write of format %d = %v", older, err)
		}
	}
}
