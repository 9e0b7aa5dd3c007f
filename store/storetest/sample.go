package storetest

import (
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"testing"

	"handplay/store"
)

// Sample returns n records of each kind, with every field set, also any that is
// added later. Its strings hold NUL, quotes and bytes that are not UTF-8.
func Sample(n int) *store.Changes {
	var c store.Changes
	next := 0
	fill(reflect.ValueOf(&c).Elem(), n, &next)
	c.DropMatches, c.DropEvents, c.DropServers, c.DropPlayers = nil, nil, nil, nil
	c.DropJobs, c.DropTombstones = nil, nil
	return &c
}

// fill sets v and all within it to values that differ. If v is a list, or has any, each gets size items.
func fill(v reflect.Value, size int, next *int) {
	*next++
	switch {
	case !v.CanSet():
	case v.Kind() == reflect.Uint8:
		v.SetUint(uint64(*next%255 + 1))
	case v.CanUint():
		v.SetUint(uint64(*next))
	case v.CanInt():
		v.SetInt(int64(*next))
	case v.CanFloat():
		v.SetFloat(float64(*next) / 3)
	case v.Kind() == reflect.Bool:
		v.SetBool(true)
	case v.Kind() == reflect.String:
		v.SetString(fmt.Sprintf("%d \x00\xff'\"\\é✊{,}", *next))
	case v.Kind() == reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		fill(v.Elem(), size, next)
	case v.Kind() == reflect.Struct:
		for _, field := range v.Fields() {
			fill(field, size, next)
		}
	case v.Kind() == reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), size, size))
		for i := range size {
			fill(v.Index(i), 2, next)
		}
	case v.Kind() == reflect.Array:
		for i := range v.Len() {
			fill(v.Index(i), 2, next)
		}
	case v.Kind() == reflect.Map:
		v.Set(reflect.MakeMap(v.Type()))
		for range size {
			key, value := reflect.New(v.Type().Key()).Elem(), reflect.New(v.Type().Elem()).Elem()
			fill(key, 2, next)
			fill(value, 2, next)
			v.SetMapIndex(key, value)
		}
	default:
		panic("no sample of a " + v.Type().String())
	}
}

// Dump returns every record in a store, each as one line of its type and its
// fields in JSON, sorted. Search it for what must be gone, or compare two.
func Dump(t testing.TB, s store.Archive) []string {
	t.Helper()
	var lines []string
	total := 0
	err := s.Walk(t.Context(), func(b *store.Batch) error {
		lines, total = append(lines, describe(t, &b.Changes)...), b.Total
		return nil
	})
	if err != nil || total != len(lines) {
		t.Errorf("walked %d records of %d: %v", len(lines), total, err)
	}
	slices.Sort(lines)
	return lines
}

func describe(t testing.TB, c *store.Changes) (lines []string) {
	for _, list := range reflect.ValueOf(*c).Fields() {
		for _, record := range list.Seq2() {
			fields, err := json.Marshal(record.Interface())
			if err != nil {
				t.Error(err)
			}
			lines = append(lines, reflect.Indirect(record).Type().Name()+" "+string(fields))
		}
	}
	slices.Sort(lines)
	return lines
}

func values[K comparable, V any](m map[K]V) []V { return slices.Collect(maps.Values(m)) }
