// Package bracket decides who plays whom in an event. It is pure: it changes
// the event that it is given, and starts no match itself.
package bracket

import (
	"slices"

	"handplay/store"
)

// MinPlayers is the smallest field of any event.
const MinPlayers = 3

// MaxPlayers returns the largest field of a format.
func MaxPlayers(format store.Format) int { return formats[format].maxPlayers }

// Verdict is how one of an event's matches ended.
type Verdict struct {
	// Winner is zero after a draw, and when both players were idle.
	Winner store.PlayerNo
	// Idle is set when whoever did not win let the clock run out.
	Idle bool
	// Walkover is set when fewer than two players moved.
	Walkover bool
	Rated    bool
	// Moved lists the players who made a move.
	Moved []store.PlayerNo
}

func (v Verdict) drawn() bool { return v.Winner == 0 && !v.Idle }

type format struct {
	maxPlayers int
	// draw makes the pairings that are known at the start.
	draw func(e *store.Event)
	// record takes the verdict on a pairing.
	record func(e *store.Event, pairing *store.Pairing, verdict Verdict)
	// advance settles what needs no match, and reports whether the event is over.
	advance func(e *store.Event) bool
}

var formats = map[store.Format]format{
	store.Hill:     {8, func(*store.Event) {}, recordHill, advanceHill},
	store.Knockout: {64, drawKnockout, recordKnockout, advanceKnockout},
	store.League:   {12, drawLeague, recordLeague, advanceLeague},
	store.Arena:    {1000, func(*store.Event) {}, recordArena, advanceArena},
}

// Draw makes the first pairings from the entrants, who are in order of seed.
func Draw(e *store.Event) { formats[e.Format].draw(e) }

// Record takes the verdict on a match. With nil, the pairing is to be played again.
func Record(e *store.Event, match store.ID, verdict *Verdict) {
	at := slices.IndexFunc(e.Pairings, func(p store.Pairing) bool { return p.Match == match })
	if at < 0 {
		return
	}
	e.Pairings[at].Match = 0
	if verdict == nil {
		return
	}
	for _, player := range verdict.Moved {
		e.Entrants[Seed(e, player)].Moved = true
	}
	formats[e.Format].record(e, &e.Pairings[at], *verdict)
}

// Advance settles byes and withdrawals, and returns the pairings that should
// begin now. The caller sets each one's Match. Once over, the champions are final.
func Advance(e *store.Event) (ready []*store.Pairing, over bool) {
	if formats[e.Format].advance(e) {
		return nil, true
	}
	busy := map[store.PlayerNo]bool{0: true}
	for _, pairing := range e.Pairings {
		if pairing.Match != 0 {
			busy[pairing.A], busy[pairing.B] = true, true
		}
	}
	for i := range e.Pairings {
		if pairing := &e.Pairings[i]; !pairing.Done && !busy[pairing.A] && !busy[pairing.B] {
			busy[pairing.A], busy[pairing.B] = true, true
			ready = append(ready, pairing)
		}
	}
	return ready, false
}

// Seed returns the player's index among the entrants, or -1.
func Seed(e *store.Event, player store.PlayerNo) int {
	return slices.IndexFunc(e.Entrants, func(entrant store.Entrant) bool { return entrant.Player == player })
}

// RoundOf returns the round of the pairing that a match is for. Only knockouts and leagues have rounds.
func RoundOf(e *store.Event, match store.ID) store.Round {
	isIt := func(p store.Pairing) bool { return p.Match == match }
	switch e.Format {
	case store.Knockout:
		rounds := Rounds(e)
		at := slices.IndexFunc(rounds, func(round []store.Pairing) bool { return slices.ContainsFunc(round, isIt) })
		return store.Round{Pairings: len(rounds[at])}
	case store.League:
		return store.Round{Number: 1 + slices.IndexFunc(e.Pairings, isIt)/(len(e.Entrants)/2)}
	default:
		return store.Round{}
	}
}

// WonAMatch reports whether a player has beaten someone in a tournament, and not only had walkovers.
// A shared final counts for both, or a bye would decide which of them gets a title.
func WonAMatch(e *store.Event, player store.PlayerNo) bool {
	if e.Format == store.Arena {
		return wonInArena(e.Entrants[Seed(e, player)].Tally)
	}
	return slices.ContainsFunc(e.Pairings, func(p store.Pairing) bool {
		return slices.Contains(winners(p), player) && !p.Walkover && p.A != 0 && p.B != 0
	})
}

// crown makes champions of those leaders who have made a move. Byes and walkovers alone win nothing.
func crown(e *store.Event, leaders []store.PlayerNo) {
	e.SetChampions(slices.DeleteFunc(leaders, func(player store.PlayerNo) bool {
		// An event from before format 3 has no record of who moved, but a win proves it.
		return !e.Entrants[Seed(e, player)].Moved && !WonAMatch(e, player)
	}))
}

// rankOf returns a row's place in a sorted table, from 1. Rows that compare equal share a place.
func rankOf[Row any](table []Row, row Row, compare func(a, b Row) int) int {
	above, _ := slices.BinarySearchFunc(table, row, compare)
	return above + 1
}

// isPresent reports whether a side of a pairing has a player who has not withdrawn.
func isPresent(e *store.Event, player store.PlayerNo) bool {
	return player != 0 && !e.Entrants[Seed(e, player)].Withdrawn
}

// settleUnopposed ends a waiting pairing that lacks a player.
func settleUnopposed(e *store.Event, pairing *store.Pairing) {
	if pairing.Done || pairing.Match != 0 || isPresent(e, pairing.A) && isPresent(e, pairing.B) {
		return
	}
	pairing.Done, pairing.Walkover = true, true
	for _, player := range []store.PlayerNo{pairing.A, pairing.B} {
		if isPresent(e, player) {
			pairing.Winner = player
		}
	}
}

// settle ends a pairing as its match did.
func settle(pairing *store.Pairing, verdict Verdict) {
	pairing.Done, pairing.Winner, pairing.Walkover = true, verdict.Winner, verdict.Walkover
}
