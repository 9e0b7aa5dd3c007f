package bolt

import (
	"bytes"
	"cmp"
	"math"
	"slices"
	"strconv"

	"go.etcd.io/bbolt"

	"handplay/store"
)

// formatOf is zero if the number is unreadable.
func formatOf(tx *bbolt.Tx) int {
	found, _ := strconv.Atoi(string(tx.Bucket(metaBucket).Get(formatKey)))
	return found
}

// bucketsOf lists the buckets that a file of some format has.
func bucketsOf(format int) (all []bucket) {
	for b := range bucketCount {
		if format > 1 || !slices.Contains([]bucket{jobs, tombstones, blocks, serverJobs}, b) {
			all = append(all, b)
		}
	}
	return all
}

// migrate takes a file of an older format to the current one, in one transaction.
func migrate(tx *bbolt.Tx) error {
	migration := &store.Migration{From: formatOf(tx)}
	if err := layOut(tx); err != nil {
		return err
	}
	t := &txn{tx: tx, values: new(bytes.Buffer)}
	if migration.From == 1 {
		if err := t.indexBlocks(); err != nil {
			return err
		}
	}
	eventChanges, err := collectEncoded(t, events, migration.Event)
	if err != nil {
		return err
	}
	newServers, err := collectEncoded(t, servers, migration.Server)
	if err != nil {
		return err
	}
	return each(append(eventChanges, &store.Changes{Servers: newServers}), t.apply)
}

// collectEncoded converts every record in a bucket.
func collectEncoded[T any](t *txn, b bucket, convert func(encoded []byte) (T, error)) ([]T, error) {
	return collect(t, b, span{limit: math.MaxInt}, func(_ fields, value []byte) (T, error) {
		_, encoded := splitRecord(value)
		return convert(encoded)
	})
}

// indexBlocks also gives each player the header of format 2.
func (t *txn) indexBlocks() error {
	everyone, err := collect(t, players, span{limit: math.MaxInt}, decodeEntry[store.Player])
	if err != nil {
		return err
	}
	return each(everyone, func(p *store.Player) error {
		return cmp.Or(
			t.reindex(p, store.Player{Servers: p.Servers}, *p),
			putRecord(t, players, idKey(store.ID(p.No)), playerHeader(p), p),
		)
	})
}
