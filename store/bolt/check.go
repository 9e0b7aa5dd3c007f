package bolt

import (
	"bytes"
	"cmp"
	"os"

	"go.etcd.io/bbolt"

	"handplay/store"
)

// Check reads the whole of a store that no process has open, and changes
// nothing. It checks the format, every entry's checksum, and bbolt's own pages.
// Its errors are those of Open, and fs.ErrNotExist.
func Check(path string) error {
	return examine(path, func(tx *bbolt.Tx) error {
		// bbolt checks on a goroutine of its own, where a fault would end the
		// process. So every page is first read here.
		for _, b := range bucketsOf(formatOf(tx)) {
			if err := checkEntries(tx, b); err != nil {
				return err
			}
		}
		var first error
		for err := range tx.Check(bbolt.WithKVStringer(hidden{})) {
			first = cmp.Or(first, store.Damaged("%v", err))
		}
		return first
	})
}

// Contents is how much a store holds.
type Contents struct {
	Servers, Players, Results int
	Bytes                     int64
}

// Count says how much is in a store that no process has open.
func Count(path string) (held Contents, err error) {
	info, err := os.Stat(path)
	if err != nil {
		return held, err
	}
	held.Bytes = info.Size()
	err = examine(path, func(tx *bbolt.Tx) error {
		count := func(b bucket) int { return tx.Bucket(bucketNames[b]).Stats().KeyN }
		held.Servers, held.Players, held.Results = count(servers), count(players), count(results)
		return nil
	})
	return held, err
}

// examine runs look on a store that no process has open, unless nothing was ever committed to it.
func examine(path string, look func(*bbolt.Tx) error) error {
	return explain(path, inspect(path, bbolt.Options{PreLoadFreelist: true}, look))
}

func checkEntries(tx *bbolt.Tx, b bucket) error {
	entries := tx.Bucket(bucketNames[b])
	stats := entries.Stats()
	if int64(stats.BranchAlloc+stats.LeafAlloc) > tx.Size() {
		return store.Damaged("%s claims more pages than the file has", bucketNames[b])
	}
	finder := entries.Cursor()
	return entries.ForEach(func(k, sealed []byte) error {
		if _, err := unseal(b, k, sealed); err != nil {
			return err
		}
		if found, _ := finder.Seek(k); !bytes.Equal(found, k) {
			return store.Damaged("an entry in %s is out of order", bucketNames[b])
		}
		return nil
	})
}

// hidden keeps people's ids out of bbolt's findings.
type hidden struct{}

func (hidden) KeyToString([]byte) string   { return "(hidden)" }
func (hidden) ValueToString([]byte) string { return "(hidden)" }
