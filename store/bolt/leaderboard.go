package bolt

import (
	"cmp"
	"encoding/binary"
	"math"
	"slices"

	"handplay/store"
)

func (t *txn) Standings(table store.Table, numbers ...store.PlayerNo) ([]*store.Standing, error) {
	return lookUp(numbers, func(n store.PlayerNo) (*store.Standing, error) {
		return t.standing(getRecord, table, n)
	})
}

func (t *txn) standing(get func(*txn, bucket, key) (*store.Standing, error), table store.Table, n store.PlayerNo) (*store.Standing, error) {
	s, err := get(t, standings, tableKey(table).player(n))
	if s != nil {
		s.Table, s.Player = table, n
	}
	return s, err
}

func (t *txn) Leaderboard(table store.Table, by store.Order, page store.Page) ([]*store.Standing, error) {
	s := span{prefix: boardKey(table, by), back: page.Back, limit: page.Limit}
	if page.From != (store.Position{}) {
		s.bound = s.bound.position(page.From)
	}
	rows, err := collect(t, ranks, s, func(rest fields, _ []byte) (*store.Standing, error) {
		rest.take(4)
		return t.standing(getIndexed, table, rest.player())
	})
	if page.Back {
		slices.Reverse(rows)
	}
	return rows, err
}

func (t *txn) putStanding(s *store.Standing) error {
	old, err := t.standing(getRecord, s.Table, s.Player)
	if err != nil {
		return err
	}
	return cmp.Or(t.rerank(s.Table, old, s), putRecord(t, standings, tableKey(s.Table).player(s.Player), nil, s))
}

func (t *txn) dropStanding(k key) error {
	f := fields(k)
	old, err := t.standing(getIndexed, f.table(), f.player())
	if err != nil {
		return err
	}
	return cmp.Or(t.rerank(old.Table, old, nil), t.delete(standings, k))
}

// rerank moves a player on each leaderboard. Either standing can be nil.
func (t *txn) rerank(table store.Table, before, after *store.Standing) error {
	return each(store.Orders, func(by store.Order) error {
		from, to := placeOf(before, by), placeOf(after, by)
		if from == to {
			return nil
		}
		board := boardKey(table, by)
		var err error
		if from.listed {
			err = t.delete(ranks, board.position(from.Position))
		}
		if to.listed {
			err = cmp.Or(err, t.put(ranks, board.position(to.Position), nil))
		}
		// The digits that both scores start with keep their counts.
		depth := 0
		for from.listed && to.listed && depth < scoreDigits && digit(from.Score, depth) == digit(to.Score, depth) {
			depth++
		}
		return cmp.Or(err, t.count(board, from, depth, -1), t.count(board, to, depth, +1))
	})
}

type place struct {
	store.Position
	listed bool
}

func placeOf(s *store.Standing, by store.Order) place {
	if s == nil || s.Hidden {
		return place{}
	}
	return place{Position: s.Position(by), listed: true}
}

// A tally counts the scores that start with the same hexadecimal digits, by
// their next digit. A rank is a sum over one tally for each digit, however many
// players there are.
type tally [16]int

const scoreDigits = 8

func digit(score, depth int) uint32 { return fallingScore(score) << (4 * depth) >> 28 }

func tallyKey(board key, score, depth int) key {
	return binary.BigEndian.AppendUint32(append(board, byte(depth)), fallingScore(score)>>(32-4*depth))
}

func (t *txn) tally(k key) (counts tally, err error) {
	value, err := t.get(tallies, k)
	for i, f := 0, fields(value); len(f) > 0; i++ {
		counts[i] = f.count()
	}
	return counts, err
}

// count adds change to the tallies of a place's score, from depth down.
func (t *txn) count(board key, p place, depth, change int) error {
	for ; p.listed && depth < scoreDigits; depth++ {
		k := tallyKey(board, p.Score, depth)
		counts, err := t.tally(k)
		if err != nil {
			return err
		}
		counts[digit(p.Score, depth)] += change
		if err := t.putTally(k, counts); err != nil {
			return err
		}
	}
	return nil
}

func (t *txn) putTally(k key, counts tally) error {
	if counts == (tally{}) {
		return t.delete(tallies, k)
	}
	value := make([]byte, 0, 64)
	for _, n := range counts {
		value = binary.AppendUvarint(value, uint64(n))
	}
	return t.put(tallies, k, value)
}

func (t *txn) Ahead(table store.Table, by store.Order, score int) (int, error) {
	board, ahead := boardKey(table, by), 0
	for depth := range scoreDigits {
		counts, err := t.tally(tallyKey(board, score, depth))
		if err != nil {
			return 0, err
		}
		higher := digit(score, depth)
		if score < math.MinInt32 && depth == scoreDigits-1 {
			higher++ // even the lowest score that can be stored
		}
		for _, n := range counts[:higher] {
			ahead += n
		}
	}
	return ahead, nil
}
