//go:build unix

package endtoend

import (
	"context"
	"fmt"

	"handplay/cmd/internal/driver"
	"handplay/games"
	"handplay/store"
)

// nextMatch returns the event's oldest match in play, or nil once it has a champion.
func (t *table) nextMatch(ctx context.Context, event *store.Event) (*match, error) {
	next, err := t.room.AwaitView(ctx, func(v driver.View) bool { return v.Of == event.ID && v.Over || v.Turn > 0 })
	switch {
	case err != nil:
		return nil, fmt.Errorf("event %d on %s has no next match: %w%s", event.ID, t.Name(), err, t.room.Lately())
	case next.Of != event.ID:
		return t.adopt(next.Of, games.ID(event.Terms.Game)), nil
	case !next.Shows(driver.TrophySign):
		return nil, fmt.Errorf("event %d on %s ended with no champion:\n%s", event.ID, t.Name(), next.Text)
	}
	return nil, nil
}

// untilOver is more matches than any tournament here has.
const untilOver = 100

// playEvent finishes at most so many of an event's matches.
func (t *table) playEvent(ctx context.Context, event *store.Event, matches int) error {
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
