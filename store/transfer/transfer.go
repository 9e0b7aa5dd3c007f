// Package transfer copies everything in one store into another.
package transfer

import (
	"context"
	"errors"
	"fmt"

	"handplay/store"
)

// Stage is what a copy is doing.
type Stage uint8

// The stages, in order.
const (
	Copying Stage = iota + 1
	Verifying
)

// Progress says how many records a stage has been through.
type Progress struct {
	Stage       Stage
	Done, Total int
}

// ErrMismatch means that the target did not give back what was written to it.
var ErrMismatch = errors.New("the copy differs from the original")

// Copy writes one snapshot of from into to, which must be empty, then reads it
// back and compares. It calls progress, unless nil, after each batch of records.
//
// A target that is not empty is left as it was, with store.ErrNotEmpty. Once
// writing has begun, any failure leaves a target that refuses to open.
func Copy(ctx context.Context, from, to store.Archive, progress func(Progress)) error {
	if progress == nil {
		progress = func(Progress) {}
	}
	var written, found digest
	var lastID store.ID
	begun := false
	err := from.Walk(ctx, func(batch *store.Batch) error {
		if !begun {
			begun, lastID = true, batch.LastID
			if err := to.BeginCopy(ctx, lastID); err != nil {
				return err
			}
		}
		if err := written.add(batch); err != nil {
			return err
		}
		if err := to.Update(ctx, func(store.Tx) (*store.Changes, error) { return &batch.Changes, nil }); err != nil {
			return err
		}
		progress(Progress{Stage: Copying, Done: written.records, Total: batch.Total})
		return nil
	})
	if err != nil {
		return fmt.Errorf("copying: %w", err)
	}

	err = to.Walk(ctx, func(batch *store.Batch) error {
		if batch.LastID < lastID {
			return fmt.Errorf("%w: it would hand out ids a second time", ErrMismatch)
		}
		err := found.add(batch)
		progress(Progress{Stage: Verifying, Done: found.records, Total: batch.Total})
		return err
	})
	if err == nil && found != written {
		err = fmt.Errorf("%w: %d records were written, and the %d read back are not the same", ErrMismatch, written.records, found.records)
	}
	if err != nil {
		return fmt.Errorf("verifying: %w", err)
	}
	return to.FinishCopy(ctx)
}
