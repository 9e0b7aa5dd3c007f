//go:build unix

package endtoend

import (
	"context"
	"fmt"

	"handplay/store"
)

// nextMatch returns the event's oldest match in play, or nil once it has a champion.
func (t *table) nextMatch(ctx context.Context, event store.ID) (*match, error) {
	next, err := t.room.awaitView(ctx, func(v view) bool { return v.id == event && v.over || v.turn > 0 })
	switch {
	case err != nil:
		return nil, fmt.Errorf("event %d on %s has no next match: %w%s", event, t.name, err, t.room.lately())
	case next.id != event:
		return t.adopt(next.id), nil
	case !next.says("🏆"):
		return nil, fmt.Errorf("event %d on %s ended with no champion:\n%s", event, t.name, next.Text)
	}
	return nil, nil
}

// untilOver is more matches than any tournament here has.
const untilOver = 100

// playEvent finishes at most so many of an event's matches.
func (t *table) playEvent(ctx context.Context, event store.ID, matches int) error {
	for range matches {
		m, err := t.nextMatch(ctx, event)
		if m == nil {
			return err
		}
		m.seed++ // or a pairing that is drawn would be drawn for ever
		if err := m.finish(ctx); err != nil {
			return err
		}
	}
	return nil
}
