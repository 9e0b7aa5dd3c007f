package bracket

import (
	"cmp"
	"slices"
	"time"

	"handplay/store"
)

const (
	arenaWin  = 2
	arenaDraw = 1
	// fireFrom is how many wins running double the next score.
	fireFrom = 2
)

// OnFire reports whether an entrant's next score in an arena is doubled.
func OnFire(entrant store.Entrant) bool { return entrant.Tally.Streak >= fireFrom }

// ArenaTable ranks an arena's entrants by points, then by wins, then by seed. Those who were dropped come last.
func ArenaTable(e *store.Event) []store.Entrant {
	return slices.SortedStableFunc(slices.Values(e.Entrants), func(a, b store.Entrant) int {
		return cmp.Or(earned(e, b)-earned(e, a), b.Tally.Wins-a.Tally.Wins)
	})
}

func earned(e *store.Event, entrant store.Entrant) int {
	if slices.Contains(e.Excluded, entrant.Player) {
		return -1
	}
	return entrant.Tally.Points
}

// Placing tells where one of an arena's entrants stands.
func Placing(e *store.Event, player store.PlayerNo) store.Placing {
	table := ArenaTable(e)
	at := slices.IndexFunc(table, func(entrant store.Entrant) bool { return entrant.Player == player })
	return store.Placing{Rank: at + 1, Points: table[at].Tally.Points, Paused: table[at].Withdrawn}
}

// recordArena scores only a match in which both moved. Whoever ran out of time, or gave up before that, is paused.
func recordArena(e *store.Event, pairing *store.Pairing, verdict Verdict) {
	settle(pairing, verdict)
	for _, side := range [][2]store.PlayerNo{{pairing.A, pairing.B}, {pairing.B, pairing.A}} {
		me, opponent := &e.Entrants[Seed(e, side[0])], side[1]
		won := verdict.Winner == me.Player
		me.Withdrawn = me.Withdrawn || !won && (verdict.Idle || verdict.Walkover)
		switch {
		case !verdict.Walkover:
			score(me, opponent, verdict)
		case !won && !verdict.Idle:
			me.Tally.Streak = 0 // or resigning at once would keep a streak safe from the strong
		}
	}
}

func score(me *store.Entrant, opponent store.PlayerNo, verdict Verdict) {
	t, times := &me.Tally, 1
	if OnFire(*me) {
		times = 2
	}
	switch verdict.Winner {
	case me.Player:
		t.Points, t.Wins, t.Streak = t.Points+times*arenaWin, t.Wins+1, t.Streak+1
	case opponent:
		t.Streak = 0
	default:
		t.Points, t.Streak = t.Points+times*arenaDraw, 0
	}
	met := t.Met[opponent]
	met.Played++
	t.Met[opponent] = met
}

// playedOthers counts the matches that an entrant has played against anyone but one opponent.
func playedOthers(t store.Tally, but store.PlayerNo) (played int) {
	for opponent, met := range t.Met {
		if opponent != but {
			played += met.Played
		}
	}
	return played
}

// wonInArena reports whether an entrant has won a match and played more than one person, which two accounts alone cannot do.
func wonInArena(t store.Tally) bool {
	for opponent := range t.Met {
		if playedOthers(t, opponent) == 0 {
			return false
		}
	}
	return t.Wins > 0
}

// breather is the time to read a result. It also lets a few players gather, to choose among.
const breather = 2 * time.Second

// Rest gives an arena's entrant a moment before their next match.
func Rest(entrant *store.Entrant, now store.Time) {
	entrant.Tally.Free = max(entrant.Tally.Free, now.Add(breather))
}

// RunArena pairs those who are free, for Advance to return. At the deadline it names any champion instead, and reports that it is over.
func RunArena(e *store.Event, now store.Time) (over bool) {
	if now >= e.Deadline {
		if table := ArenaTable(e); len(table) > 0 && earned(e, table[0]) > 0 {
			e.Champion = table[0].Player
		}
		e.Pairings = nil
		return true
	}
	for i := range e.Pairings {
		pairing := &e.Pairings[i]
		if settleUnopposed(e, pairing); pairing.Done {
			Rest(&e.Entrants[Seed(e, pairing.A)], now)
			Rest(&e.Entrants[Seed(e, pairing.B)], now)
		}
	}
	e.Pairings = slices.DeleteFunc(e.Pairings, func(pairing store.Pairing) bool { return pairing.Done })
	pairArena(e, now)
	return false
}
