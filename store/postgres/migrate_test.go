package postgres

import (
	"database/sql"
	"testing"

	"handplay/store"
	"handplay/store/postgres/postgrestest"
	"handplay/store/storetest"
)

// format1 makes the tables of that format, and connects as its processes do.
func format1(t *testing.T) (url string, db *sql.DB) {
	url = postgrestest.URL(t)
	db, err := sql.Open("pgx", url)
	check(t, err)
	t.Cleanup(func() { check(t, db.Close()) })
	provider, err := newProvider(db)
	check(t, err)
	_, err = provider.UpTo(t.Context(), 1)
	check(t, err)
	return url, db
}

func TestMigration(t *testing.T) {
	storetest.Migration(t, func(t *testing.T, old storetest.Format1) (migrating, asItIs storetest.Opener) {
		url, db := format1(t)
		var w txn
		for _, p := range old.Players {
			w.exec(`INSERT INTO players VALUES ($1, $2, $3, '', $4)`, number(p.No), text(p.Platform), text(p.User), encode(&w, p))
			w.exec(`INSERT INTO members VALUES ($1, $2, $3)`, text(p.Platform), text(p.Servers[0]), number(p.No))
		}
		for _, e := range old.Events {
			w.putVenue(`INSERT INTO events`+venueValues, &e.Contest, encode(&w, e))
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

func TestAProcessOfFormat1CannotWriteAfterTheMigration(t *testing.T) {
	url, old := format1(t)
	write := func() error {
		_, err := old.ExecContext(t.Context(), `INSERT INTO notes VALUES ($1, '') ON CONFLICT DO NOTHING`, "key")
		return err
	}
	check(t, write())
	mustOpen(t, url)
	if err := write(); sqlState(err) != fencedOut {
		t.Errorf("its write = %v", err)
	}
}
