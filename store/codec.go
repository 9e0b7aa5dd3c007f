package store

import (
	"bytes"
	"errors"
	"fmt"
	"math"

	"github.com/fxamacker/cbor/v2"
)

// Map keys are sorted, so that equal records have equal bytes.
var (
	encoding = must(cbor.EncOptions{Sort: cbor.SortBytewiseLexical}.UserBufferEncMode())
	whole    = decoding(cbor.ExtraDecErrorUnknownField)
	partial  = decoding(cbor.ExtraDecErrorNone)
)

// decoding takes whatever encoding wrote, such as a name that is not valid UTF-8.
func decoding(refusals cbor.ExtraDecErrorCond) cbor.DecMode {
	return must(cbor.DecOptions{
		UTF8:              cbor.UTF8DecodeInvalid,
		MaxArrayElements:  math.MaxInt32,
		MaxMapPairs:       math.MaxInt32,
		ExtraReturnErrors: refusals,
	}.DecMode())
}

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

// Decode reads what Encode wrote, or a Player as an Identity. The record shares
// no memory with data, and the error quotes none of it. A field that this
// version lacks, and would erase by rewriting the record, is an ErrNewer.
func Decode[R any](data []byte) (*R, error) {
	record, mode := new(R), whole
	if _, isPart := any(record).(*Identity); isPart {
		mode = partial
	}
	err := mode.Unmarshal(data, record)
	if err == nil {
		return record, nil
	}
	if _, unknown := errors.AsType[*cbor.UnknownFieldError](err); unknown {
		return nil, fmt.Errorf("%w: a %T has a field that this version does not know", ErrNewer, record)
	}
	return nil, Damaged("a %T cannot be decoded", record)
}
