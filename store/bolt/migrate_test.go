package bolt

import (
	"bytes"
	"errors"
	"slices"
	"strconv"
	"testing"

	"go.etcd.io/bbolt"

	"handplay/store"
	"handplay/store/storetest"
)

func TestMigration(t *testing.T) {
	storetest.Migration(t, func(t *testing.T, old storetest.OldStore) (migrating, asItIs storetest.Opener) {
		path := fileOf(t, edited(t, nil, nil, func(tx *bbolt.Tx) error {
			check(t, layOut(tx))
			w := &txn{tx: tx, values: new(bytes.Buffer)}
			for _, p := range old.Players {
				if old.Format > 1 {
					check(t, w.putPlayer(p))
					continue
				}
				check(t, w.reindex(p, store.Player{}, store.Player{Servers: p.Servers}))
				check(t, putRecord(w, players, idKey(store.ID(p.No)), newKey().text(string(p.Servers[0])), p))
			}
			for _, e := range old.Events {
				check(t, putScheduled(w, events, idKey(e.ID), contestTask(&e.Contest, store.EventTask), e))
			}
			check(t, w.apply(&store.Changes{Servers: []*store.Server{old.Server}}))
			err := tx.Bucket(metaBucket).Put(formatKey, []byte(strconv.Itoa(old.Format)))
			for b := range bucketCount {
				if !slices.Contains(bucketsOf(old.Format), b) {
					err = errors.Join(err, tx.DeleteBucket(bucketNames[b]))
				}
			}
			return err
		}))
		check(t, Check(path))
		return func() (store.Archive, error) { return Open(path) }, func() (store.Archive, error) { return OpenAsItIs(path) }
	})
}
