package store

import (
	"bytes"
	"math"

	"github.com/fxamacker/cbor/v2"
)

// Map keys are sorted, so that equal records have equal bytes. Decoding takes
// whatever encoding wrote, such as a name that is not valid UTF-8.
var (
	encoding = must(cbor.EncOptions{Sort: cbor.SortBytewiseLexical}.UserBufferEncMode())
	decoding = must(cbor.DecOptions{
		UTF8:             cbor.UTF8DecodeInvalid,
		MaxArrayElements: math.MaxInt32,
		MaxMapPairs:      math.MaxInt32,
	}.DecMode())
)

func must[T any](mode T, err error) T {
	if err != nil {
		panic(err)
	}
	return mode
}

// Encode appends a record to buf in the form that every store keeps.
func Encode[R any](buf *bytes.Buffer, record *R) error {
	return encoding.MarshalToBuffer(record, buf)
}

// Decode reads what Encode wrote. The record shares no memory with data, and
// the error, an ErrDamaged, quotes none of it.
func Decode[R any](data []byte) (*R, error) {
	record := new(R)
	if decoding.Unmarshal(data, record) != nil {
		return nil, Damaged("a %T cannot be decoded", record)
	}
	return record, nil
}
