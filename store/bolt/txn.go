package bolt

import (
	"bytes"
	"encoding/binary"
	"runtime/debug"

	"go.etcd.io/bbolt"

	"handplay/store"
)

// txn is one bbolt transaction: a snapshot, or a group of updates.
type txn struct {
	tx *bbolt.Tx
	// finders holds a cursor for each bucket in use, which spares a look-up its allocations.
	finders [bucketCount]*bbolt.Cursor

	// values holds what was put, which bbolt reads at the commit.
	values  *bytes.Buffer
	lastID  store.ID
	changed bool
	// erased is set once a player or a tombstone is dropped.
	erased bool
}

// catchDamage, deferred with the result of debug.SetPanicOnFault(true), turns
// bbolt's panics and faults on a bad page into an error. Their text can quote a
// key, so it is left out.
func catchDamage(panicOnFault bool, err *error) {
	debug.SetPanicOnFault(panicOnFault)
	if recover() != nil {
		*err = store.Damaged("a page cannot be read")
	}
}

func (t *txn) finder(b bucket) *bbolt.Cursor {
	if t.finders[b] == nil {
		opened := t.tx.Bucket(bucketNames[b])
		if b == results || b == resultIDs {
			opened.FillPercent = 0.8 // these mostly grow at the end, and their entries keep their size
		}
		t.finders[b] = opened.Cursor()
	}
	return t.finders[b]
}

// get returns nil for a missing key. The value lasts as long as the transaction.
func (t *txn) get(b bucket, k key) (value []byte, err error) {
	defer catchDamage(debug.SetPanicOnFault(true), &err)
	found, sealed := t.finder(b).Seek(k)
	if !bytes.Equal(found, k) {
		return nil, nil
	}
	return unseal(b, found, sealed)
}

// span is up to limit keys that start with prefix. With a bound, which is the
// rest of a key and is itself left out, they are those after it, or with back
// those before it, nearest first.
type span struct {
	prefix key
	bound  key
	back   bool
	limit  int
}

// scan visits a span, giving each key without the prefix.
func (t *txn) scan(b bucket, s span, visit func(rest fields, value []byte) error) (err error) {
	defer catchDamage(debug.SetPanicOnFault(true), &err)
	cursor := t.finder(b).Bucket().Cursor()
	start := append(s.prefix[:len(s.prefix):len(s.prefix)], s.bound...)
	step := cursor.Next
	if s.back {
		step = stepBack(cursor, start)
	}
	k, sealed := cursor.Seek(start)
	if s.back || len(s.bound) > 0 && bytes.Equal(k, start) {
		k, sealed = step()
	}
	for n := 0; n < s.limit && k != nil && bytes.HasPrefix(k, s.prefix); n++ {
		value, err := unseal(b, k, sealed)
		if err != nil {
			return err
		}
		if err := visit(k[len(s.prefix):], value); err != nil {
			return err
		}
		k, sealed = step()
	}
	return nil
}

// stepBack is Prev for a cursor that has sought from. Prev itself returns nil
// both at the start and on a page that this transaction has emptied.
func stepBack(cursor *bbolt.Cursor, from []byte) func() (k, value []byte) {
	first, _ := cursor.First()
	return func() (k, value []byte) {
		if first == nil || bytes.Compare(from, first) <= 0 {
			return nil, nil
		}
		for k == nil || bytes.Compare(k, from) >= 0 {
			k, value = cursor.Prev()
		}
		from = k
		return k, value
	}
}

func (t *txn) put(b bucket, k key, value []byte) error {
	start := t.values.Len()
	t.values.Write(value)
	return t.seal(b, k, start)
}

// seal stores what was added to values since start.
func (t *txn) seal(b bucket, k key, start int) error {
	sum := checksum(k, t.values.Bytes()[start:])
	t.values.Write(binary.BigEndian.AppendUint32(t.values.AvailableBuffer(), sum))
	t.changed = true
	return t.finder(b).Bucket().Put(k, t.values.Bytes()[start:])
}

func (t *txn) delete(b bucket, k key) error {
	cursor := t.finder(b)
	if found, _ := cursor.Seek(k); !bytes.Equal(found, k) {
		return nil
	}
	t.changed = true
	return cursor.Delete()
}

func getRecord[R any](t *txn, b bucket, k key) (*R, error) {
	value, err := t.get(b, k)
	if value == nil {
		return nil, err
	}
	return decode[R](value)
}

// getIndexed reads a record that an index has named.
func getIndexed[R any](t *txn, b bucket, k key) (*R, error) {
	record, err := getRecord[R](t, b, k)
	if record == nil && err == nil {
		err = store.Damaged("an index names an entry that %s lacks", bucketNames[b])
	}
	return record, err
}

func putRecord[R any](t *txn, b bucket, k key, header []byte, record *R) error {
	start := t.values.Len()
	t.values.Write(binary.AppendUvarint(t.values.AvailableBuffer(), uint64(len(header))))
	t.values.Write(header)
	if err := store.Encode(t.values, record); err != nil {
		return err
	}
	return t.seal(b, k, start)
}

// header returns the header of a record, or nil if there is no such record.
func (t *txn) header(b bucket, k key) ([]byte, error) {
	value, err := t.get(b, k)
	if value == nil {
		return nil, err
	}
	header, _ := splitRecord(value)
	return header, nil
}

// collect makes one item from each entry in a span.
func collect[T any](t *txn, b bucket, s span, item func(rest fields, value []byte) (T, error)) ([]T, error) {
	var items []T
	err := t.scan(b, s, func(rest fields, value []byte) error {
		next, err := item(rest, value)
		items = append(items, next)
		return err
	})
	if err != nil {
		return nil, err
	}
	return items, nil
}

// lookUp finds one item for each name.
func lookUp[N, T any](names []N, find func(N) (T, error)) (items []T, err error) {
	items = make([]T, len(names))
	for i, name := range names {
		if items[i], err = find(name); err != nil {
			return nil, err
		}
	}
	return items, nil
}
