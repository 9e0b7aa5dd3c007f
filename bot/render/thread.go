package render

import (
	"cmp"

	"handplay/bot/prose"
	"handplay/games"
	"handplay/store"
)

// EventThreadName is the event's own name, or else its game and format.
func (r Renderer) EventThreadName(event *store.Event, catalog games.Catalog) string {
	return cmp.Or(prose.Tidy(event.Plan.Name), r.Facts(contestTitle(catalog, &event.Contest, event.Format)))
}

// ThreadName is the match's players and its game.
func (m *MatchCards) ThreadName() string {
	return m.full.Facts(games.Literals(games.And, m.Names()), m.title())
}
