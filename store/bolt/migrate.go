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
		if format > 1 || !slices.Contains([]bucket{jobs, traces, blocks, serverJobs}, b) {
			all = append(all, b)
		}
	}
	return all
}

// migrate takes a file from format 1 to format 2, in one transaction.
func migrate(tx *bbolt.Tx) error {
	if err := layOut(tx); err != nil {
		return err
	}
	t := &txn{tx: tx, values: new(bytes.Buffer)}
	return cmp.Or(t.indexBlocks(), t.upgradeEvents(), t.upgradeServers())
}

func (t *txn) upgradeEvents() error {
	all, err := collect(t, events, span{limit: math.MaxInt}, func(_ fields, value []byte) (*store.Changes, error) {
		_, event := splitRecord(value)
		return store.FromFormat1(event)
	})
	return cmp.Or(err, each(all, t.apply))
}

func (t *txn) upgradeServers() error {
	all, err := collect(t, servers, span{limit: math.MaxInt}, format1Server)
	return cmp.Or(err, t.apply(&store.Changes{Servers: all}))
}

func format1Server(key fields, value []byte) (*store.Server, error) {
	server, err := decodeEntry[store.Server](key, value)
	if err != nil {
		return nil, err
	}
	return store.ServerFromFormat1(server), nil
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
