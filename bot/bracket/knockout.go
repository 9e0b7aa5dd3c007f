package bracket

import "handplay/store"

// Replays is how often a drawn knockout match is played again. After that the higher seed goes on, or a final is shared.
const Replays = 2

// Rounds splits a knockout's pairings by round, the final last.
func Rounds(e *store.Event) [][]store.Pairing {
	var rounds [][]store.Pairing
	for rest := e.Pairings; len(rest) > 0; {
		size := (len(rest) + 1) / 2
		rounds, rest = append(rounds, rest[:size]), rest[size:]
	}
	return rounds
}

// drawKnockout keeps the top seeds apart for longest, which also gives them the byes.
func drawKnockout(e *store.Event) {
	seeds := []int{0}
	for len(seeds) < len(e.Entrants) {
		doubled := make([]int, 0, 2*len(seeds))
		for _, seed := range seeds {
			doubled = append(doubled, seed, 2*len(seeds)-1-seed)
		}
		seeds = doubled
	}
	e.Pairings = make([]store.Pairing, len(seeds)-1)
	for i := range len(seeds) / 2 {
		e.Pairings[i].A = e.Entrants[seeds[2*i]].Player
		if lower := seeds[2*i+1]; lower < len(e.Entrants) {
			e.Pairings[i].B = e.Entrants[lower].Player
		}
	}
}

func recordKnockout(e *store.Event, pairing *store.Pairing, verdict Verdict) {
	if verdict.drawn() {
		pairing.Draws++
		if pairing.Draws <= Replays {
			return
		}
		if final := &e.Pairings[len(e.Pairings)-1]; pairing != final {
			verdict.Winner = e.Entrants[min(Seed(e, pairing.A), Seed(e, pairing.B))].Player
		}
	}
	settle(pairing, verdict)
}

// IsShared reports whether a pairing is a final that was drawn too often to be played again.
func IsShared(p store.Pairing) bool { return p.Winner == 0 && p.Draws > Replays }

func winners(p store.Pairing) []store.PlayerNo {
	switch {
	case IsShared(p):
		return []store.PlayerNo{p.A, p.B}
	case p.Winner != 0:
		return []store.PlayerNo{p.Winner}
	}
	return nil
}

func advanceKnockout(e *store.Event) bool {
	firstRound := (len(e.Pairings) + 1) / 2
	for i := range e.Pairings {
		pairing := &e.Pairings[i]
		if i >= firstRound {
			a, b := e.Pairings[2*(i-firstRound)], e.Pairings[2*(i-firstRound)+1]
			pairing.A, pairing.B = a.Winner, b.Winner
			if !a.Done || !b.Done {
				continue
			}
		}
		settleUnopposed(e, pairing)
	}
	final := e.Pairings[len(e.Pairings)-1]
	crown(e, winners(final))
	return final.Done
}
