// Package timing is how the adapters wait.
package timing

import (
	"context"
	"time"
)

// Sleep waits for the span, or until ctx ends, and returns ctx's error.
func Sleep(ctx context.Context, span time.Duration) error {
	if span > 0 {
		select {
		case <-time.After(span):
		case <-ctx.Done():
		}
	}
	return ctx.Err()
}

// Later returns the later of two times.
func Later(a, b time.Time) time.Time {
	if b.After(a) {
		return b
	}
	return a
}
