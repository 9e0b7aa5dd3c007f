package bolt

import (
	"path/filepath"
	"testing"

	"go.uber.org/goleak"

	"handplay/store"
	"handplay/store/storetest"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func fresh(t testing.TB) storetest.Opener {
	path := newPath(t)
	return func() (store.Archive, error) { return Open(path) }
}

func TestContract(t *testing.T) { storetest.Run(t, fresh) }

func BenchmarkStore(b *testing.B) { storetest.Benchmark(b, fresh) }

func newPath(t testing.TB) string { return filepath.Join(t.TempDir(), "handplay.db") }

var home = store.ServerKey{Platform: "console", ID: "home"}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func mustOpen(t *testing.T, path string) *Store {
	t.Helper()
	s, err := Open(path)
	check(t, err)
	t.Cleanup(func() { check(t, s.Close()) })
	return s
}

func writing(c *store.Changes) func(store.Tx) (*store.Changes, error) {
	return func(store.Tx) (*store.Changes, error) { return c, nil }
}

func matchOfSize(id store.ID, size int) *store.Changes {
	return &store.Changes{Matches: []*store.Match{{Contest: store.Contest{ID: id, Server: home, Due: 1}, State: make([]byte, size)}}}
}

func hasMatch(t *testing.T, s *Store, id store.ID) (found bool) {
	t.Helper()
	check(t, s.View(t.Context(), func(r store.Reader) error {
		m, err := r.Match(id)
		found = m != nil
		return err
	}))
	return found
}
