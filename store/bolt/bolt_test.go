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
