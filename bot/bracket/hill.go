package bracket

import (
	"slices"

	"handplay/store"
)

// recordHill leaves the winner at the head of the line, and sends the other to its back.
func recordHill(e *store.Event, pairing *store.Pairing, verdict Verdict) {
	stays, goes := e.Entrants[0], e.Entrants[1]
	if verdict.Winner == goes.Player {
		stays, goes = goes, stays
	}
	if verdict.Idle {
		goes.Withdrawn = true
		stays.Withdrawn = stays.Withdrawn || verdict.Winner == 0
	}
	e.Entrants = slices.Concat([]store.Entrant{stays}, e.Entrants[2:], []store.Entrant{goes})
	if e.Reign.Player != stays.Player {
		e.Reign = store.Reign{Player: stays.Player}
	}
	// A walkover keeps the hill but is no win, so that idle accounts build no record.
	if verdict.Winner != 0 && !verdict.Walkover {
		e.Reign.Wins++
		if verdict.Rated {
			e.Reign.Rated++
		}
		noteReign(e)
	}
	settle(pairing, verdict)
}

// noteReign keeps a hill's champions up to date: everyone who has had a reign as long as the longest.
func noteReign(e *store.Event) {
	switch king := e.Reign.Player; {
	case e.Reign.Wins > e.Longest.Wins:
		e.Longest = e.Reign
		e.SetChampions([]store.PlayerNo{king})
	case e.Reign.Wins == e.Longest.Wins && !slices.Contains(e.Champions(), king):
		e.SetChampions(append(e.Champions(), king))
	}
}

func advanceHill(e *store.Event) bool {
	if len(e.Pairings) > 0 && e.Pairings[0].Match != 0 {
		return false
	}
	e.Entrants = slices.DeleteFunc(e.Entrants, func(entrant store.Entrant) bool { return entrant.Withdrawn })
	if len(e.Entrants) < 2 {
		e.Pairings = nil
		return true
	}
	if e.Reign.Player != e.Entrants[0].Player {
		e.Reign = store.Reign{}
	}
	e.Pairings = []store.Pairing{{A: e.Entrants[0].Player, B: e.Entrants[1].Player}}
	return false
}
