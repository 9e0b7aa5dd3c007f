package store

import (
	"bytes"
	"errors"
	"testing"
)

func TestAFieldOfANewerVersionIsRefused(t *testing.T) {
	type fields = map[int]any
	for name, match := range map[string]fields{
		"in the record": {1: 7, 99: true},
		"deep in it":    {1: 7, 20: []fields{{4: fields{99: true}}}},
	} {
		var data bytes.Buffer
		if err := Encode(&data, &match); err != nil {
			t.Fatal(err)
		}
		if got, err := Decode[Match](data.Bytes()); !errors.Is(err, ErrNewer) {
			t.Errorf("a field %s: got %+v, %v", name, got, err)
		}
	}
}
