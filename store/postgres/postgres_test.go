package postgres

import (
	"testing"

	"handplay/store"
	"handplay/store/postgres/postgrestest"
	"handplay/store/storetest"
)

func fresh(t testing.TB) storetest.Opener {
	url := postgrestest.URL(t)
	return func() (store.Archive, error) { return Open(t.Context(), url) }
}

func TestContract(t *testing.T) { storetest.Run(t, fresh) }

func BenchmarkStore(b *testing.B) { storetest.Benchmark(b, fresh) }
