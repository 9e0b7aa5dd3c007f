package bracket

import "handplay/store"

// HasWaitingList reports whether an event is full, and whoever joins it must wait for a place.
// Only a scheduled event stays open once it is full.
func HasWaitingList(e *store.Event) bool {
	scheduled := e.Phase == store.Gathering && e.Plan.Start != 0
	return scheduled && (e.Format == store.Knockout || e.Format == store.League) && len(e.Entrants) >= MaxPlayers(e.Format)
}
