package transfer

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/binary"

	"handplay/store"
)

// digest sums the hashes of records, so the order in which a store lists them does not matter.
type digest struct {
	records int
	sum     [sha256.Size / 8]uint64
}

func (d *digest) add(b *store.Batch) error {
	return cmp.Or(
		addAll(d, b.Matches, nil), addAll(d, b.Events, nil), addAll(d, b.Servers, nil), addAll(d, b.Players, nil),
		addAll(d, b.Results, nil), addAll(d, b.Log, nil), addAll(d, b.Notes, nil), addAll(d, b.Jobs, nil), addAll(d, b.Tombstones, nil),
		addAll(d, b.Standings, func(s *store.Standing) key { return key{s.Table, store.Pair{Low: s.Player}} }),
		addAll(d, b.Rivalries, func(r *store.Rivalry) key { return key{r.Table, r.Pair} }),
		addAll(d, b.PairCounts, func(c *store.PairCount) key { return key{store.Table{Server: c.Server, Game: c.Game}, c.Pair} }),
	)
}

// key holds the fields that a record's encoding leaves out.
type key struct {
	Table   store.Table
	Players store.Pair
}

func addAll[R any](d *digest, records []R, keyOf func(R) key) error {
	var buf bytes.Buffer
	for _, record := range records {
		keyed := struct {
			Key    key `cbor:",omitzero"`
			Record R
		}{Record: record}
		if keyOf != nil {
			keyed.Key = keyOf(record)
		}
		buf.Reset()
		if err := store.Encode(&buf, &keyed); err != nil {
			return err
		}
		hash := sha256.Sum256(buf.Bytes())
		for i := range d.sum {
			d.sum[i] += binary.BigEndian.Uint64(hash[8*i:])
		}
		d.records++
	}
	return nil
}
