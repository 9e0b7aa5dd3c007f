package store

import "context"

// Archive is a store that can be copied whole, from or to.
type Archive interface {
	Store
	// Walk visits every record in one consistent snapshot, a bounded batch at a
	// time. There is at least one batch. visit may keep it, and calls no method
	// of this store.
	Walk(ctx context.Context, visit func(*Batch) error) error
	// BeginCopy readies an empty store for the records of another, whose LastID
	// it takes on, or fails with ErrNotEmpty. Until FinishCopy, opening the
	// store again fails with ErrUnfinished.
	BeginCopy(ctx context.Context, lastID ID) error
	FinishCopy(ctx context.Context) error
	// Outdated reports whether the store has an older format, having been opened
	// as it is. Then it can only be walked and have its notes read.
	Outdated() bool
}

// Batch is some of a store's records, as the changes that would write them.
type Batch struct {
	Changes
	// Size counts the records in this batch, and Total those in all.
	Size, Total int
	// LastID is at or above every ID that the store has handed out and kept.
	LastID ID
}

const batchSize = 500

// Batcher gathers records into batches, for a store's Walk.
type Batcher struct {
	Batch
	Visit func(*Batch) error
}

// Gather adds a record to list, which is one of b's own, and visits the batch once it is full.
func Gather[R any](b *Batcher, list *[]R, record R) error {
	*list = append(*list, record)
	if b.Size++; b.Size < batchSize {
		return nil
	}
	return b.Flush()
}

// Flush visits the batch, even an empty one, and starts the next.
func (b *Batcher) Flush() error {
	full := b.Batch
	b.Changes, b.Size = Changes{}, 0
	return b.Visit(&full)
}
