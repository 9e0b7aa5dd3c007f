package bolt

import (
	"bytes"
	"context"
	"math"
	"slices"

	"handplay/store"
)

var _ store.Archive = (*Store)(nil)

// Walk implements store.Archive.
func (s *Store) Walk(ctx context.Context, visit func(*store.Batch) error) error {
	return s.snapshot(ctx, func(t *txn) error {
		batcher := &store.Batcher{Visit: func(batch *store.Batch) (err error) {
			if err := ctx.Err(); err != nil {
				return err
			}
			defer store.CatchPanic(&err)
			return visit(batch)
		}}
		kept := slices.DeleteFunc(bucketsOf(s.format), func(b bucket) bool { return b >= firstIndex })
		batcher.LastID, batcher.Total = store.ID(t.tx.Bucket(metaBucket).Sequence()), t.countRecords(kept)
		gather := gatherers(batcher)
		if s.Outdated() {
			migration := &store.Migration{From: s.format}
			gather[events] = func(_ fields, value []byte) error {
				_, encoded := splitRecord(value)
				return migration.GatherEvent(batcher, encoded)
			}
			gather[servers] = func(_ fields, value []byte) error {
				_, encoded := splitRecord(value)
				return migration.GatherServer(batcher, encoded)
			}
		}
		for _, b := range kept {
			if err := t.scan(b, span{limit: math.MaxInt}, gather[b]); err != nil {
				return err
			}
		}
		return batcher.Flush()
	})
}

func (t *txn) countRecords(buckets []bucket) (n int) {
	for _, b := range buckets {
		n += t.finder(b).Bucket().Stats().KeyN
	}
	return n
}

func gatherers(b *store.Batcher) [firstIndex]func(fields, []byte) error {
	return [...]func(fields, []byte) error{
		matches:    gatherer(b, &b.Matches, nil),
		events:     gatherer(b, &b.Events, nil),
		servers:    gatherer(b, &b.Servers, nil),
		players:    gatherer(b, &b.Players, nil),
		results:    gatherer(b, &b.Results, nil),
		adminLog:   gatherer(b, &b.Log, nil),
		jobs:       gatherer(b, &b.Jobs, nil),
		tombstones: gatherer(b, &b.Tombstones, nil),
		standings: gatherer(b, &b.Standings, func(s *store.Standing, k fields) {
			s.Table, s.Player = k.table(), k.player()
		}),
		rivalries: gatherer(b, &b.Rivalries, func(r *store.Rivalry, k fields) {
			r.Table, r.Pair = k.table(), k.pair()
		}),
		pairCounts: gatherer(b, &b.PairCounts, func(c *store.PairCount, k fields) {
			c.Server, c.Game, c.Pair = k.server(), store.GameID(k.text()), k.pair()
		}),
		notes: func(k fields, value []byte) error {
			return store.Gather(b, &b.Notes, store.Note{Key: k.text(), Value: bytes.Clone(value)})
		},
	}
}

// gatherer decodes entries into list. setKey is for records that are encoded without their key.
func gatherer[R any](b *store.Batcher, list *[]*R, setKey func(*R, fields)) func(fields, []byte) error {
	return func(k fields, value []byte) error {
		record, err := decode[R](value)
		if err != nil {
			return err
		}
		if setKey != nil {
			setKey(record, k)
		}
		return store.Gather(b, list, record)
	}
}

// Outdated implements store.Archive.
func (s *Store) Outdated() bool { return s.format < format }

// BeginCopy implements store.Archive.
func (s *Store) BeginCopy(ctx context.Context, lastID store.ID) error {
	return s.submit(ctx, &job{write: func(t *txn) error {
		meta := t.tx.Bucket(metaBucket)
		if meta.Get(copyingKey) != nil {
			return store.ErrNotEmpty
		}
		for b := range firstIndex {
			if first, _ := t.finder(b).First(); first != nil {
				return store.ErrNotEmpty
			}
		}
		t.lastID, t.changed = max(t.lastID, lastID), true
		return meta.Put(copyingKey, []byte("yes"))
	}})
}

// FinishCopy implements store.Archive.
func (s *Store) FinishCopy(ctx context.Context) error {
	return s.submit(ctx, &job{write: func(t *txn) error {
		t.changed = true
		return t.tx.Bucket(metaBucket).Delete(copyingKey)
	}})
}
