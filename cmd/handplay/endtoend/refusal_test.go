//go:build unix

package endtoend

import (
	"bytes"
	"errors"
	"net"
	"net/url"
	"os"
	"slices"
	"testing"

	"go.etcd.io/bbolt"

	"handplay/store/postgres"
	"handplay/store/postgres/postgrestest"
)

// expectStoreRefused runs every command that opens the store.
func (h *host) expectStoreRefused(words string) {
	h.t.Helper()
	for _, args := range [][]string{{"serve"}, {"doctor"}, {"backup", "new.db"}, {"copy", "--to", "new.db"}} {
		h.spawn(nil, args...).expectExit(1, words)
	}
}

func TestADamagedOrNewerFileIsRefusedAndLeftUntouched(t *testing.T) {
	t.Parallel()
	headers := 2 * os.Getpagesize()
	for name, c := range map[string]struct {
		spoil func(path string) error
		words string
	}{
		"cut short": {func(path string) error { return os.Truncate(path, int64(2*headers)) }, "restore a backup"},
		"overwritten": {func(path string) error {
			data, err := os.ReadFile(path)
			return errors.Join(err, os.WriteFile(path, slices.Concat(data[:headers], bytes.Repeat([]byte{0xa5}, len(data)-headers)), 0o600))
		}, "restore a backup"},
		"newer": {func(path string) error {
			file, err := bbolt.Open(path, 0, nil)
			if err != nil {
				return err
			}
			return errors.Join(file.Update(func(tx *bbolt.Tx) error { return tx.Bucket([]byte("handplay")).Put([]byte("format"), []byte("999")) }), file.Close())
		}, "upgrade Handplay"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			h := newHost(t)
			table := h.withDiscord().newTable(new(ledger), 0, 2)
			bot := h.serve()
			_, err := table.begin(h.ctx, "duel", "")
			must(t, err)
			bot.terminate()
			must(t, c.spoil(h.storeFile()))
			before, err := os.ReadFile(h.storeFile())
			must(t, err)

			h.expectStoreRefused(c.words)
			after, err := os.ReadFile(h.storeFile())
			if must(t, err); !bytes.Equal(before, after) {
				t.Error("the file was changed")
			}
		})
	}
}

// withStoreURL has the log checked for the password.
func (h *host) withStoreURL(address string) {
	h.withDiscord()
	h.settings["store.url"] = address
	h.secrets = append(h.secrets, databasePassword)
}

func TestAWrongDatabaseURLIsExplainedWithoutItsPassword(t *testing.T) {
	t.Parallel()
	hangsUp, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	t.Cleanup(func() { hangsUp.Close() })
	go func() {
		for conn, err := hangsUp.Accept(); err == nil; conn, err = hangsUp.Accept() {
			conn.Close()
		}
	}()
	at := hangsUp.Addr().String()
	for name, c := range map[string]struct{ url, words string }{
		"not a database":    {"postgres://me:" + databasePassword + "@" + at + "/handplay", at},
		"in the query":      {"postgres://me@" + at + "/handplay?password=" + databasePassword, at},
		"a bad option":      {"postgres://me:" + databasePassword + "@" + at + "/handplay?sslmode=perhaps", "URL"},
		"an unescaped sign": {"postgres://me:" + databasePassword + "%@" + at + "/handplay", "URL"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			h := newHost(t)
			h.withStoreURL(c.url)
			h.expectStoreRefused(c.words)
		})
	}
}

func TestAMissingDatabaseOrANewerSchemaIsRefused(t *testing.T) {
	t.Parallel()
	schema := postgrestest.URL(t)
	h := newHost(t)
	h.readAll(postgres.Open(h.ctx, schema))
	postgrestest.Exec(t, schema, `INSERT INTO handplay_migrations (version_id, is_applied) VALUES (999, true)`)

	address, err := url.Parse(schema)
	must(t, err)
	if _, has := address.User.Password(); !has {
		address.User = url.UserPassword(address.User.Username(), databasePassword) // the server asks for none
	}
	h.withStoreURL(address.String())
	h.secrets = append(h.secrets, address.User.String())
	h.expectStoreRefused("upgrade Handplay")

	address.Path = "/no_such_database"
	h.settings["store.url"] = address.String()
	h.expectStoreRefused("the database does not exist")
}
