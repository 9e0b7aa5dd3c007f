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
	// streakToDouble is how many wins in a row double the next score.
	streakToDouble = 2
)

// OnFire reports whether an entrant's next score in an arena is doubled.
func OnFire(entrant store.Entrant) bool { return entrant.Tally.Streak >= streakToDouble }

// ArenaTable orders an arena's entrants by points, and then by wins. Those who were dropped come last.
func ArenaTable(e *store.Event) []store.Entrant {
	return slices.SortedStableFunc(slices.Values(e.Entrants), byScore(e))
}

// ArenaRank returns an entrant's place in an ArenaTable. Entrants who are level share a place.
func ArenaRank(e *store.Event, table []store.Entrant, entrant store.Entrant) int {
	return rankOf(table, entrant, byScore(e))
}

func byScore(e *store.Event) func(a, b store.Entrant) int {
	return func(a, b store.Entrant) int {
		return cmp.Or(rankingPoints(e, b)-rankingPoints(e, a), b.Tally.Wins-a.Tally.Wins)
	}
}

func rankingPoints(e *store.Event, entrant store.Entrant) int {
	if slices.Contains(e.Excluded, entrant.Player) {
		return -1
	}
	return entrant.Tally.Points
}

// Placing tells where an entrant stands in an ArenaTable.
func Placing(e *store.Event, table []store.Entrant, player store.PlayerNo) store.Placing {
	entrant := e.Entrants[Seed(e, player)]
	return store.Placing{Rank: ArenaRank(e, table, entrant), Of: len(table), Points: entrant.Tally.Points, Paused: entrant.Withdrawn, Last: e.TimeUp}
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
			me.Tally.Streak = 0 // otherwise resigning at once would protect a streak from strong opponents
		}
	}
}

// score adds a played match to one entrant's tally.
func score(me *store.Entrant, opponent store.PlayerNo, verdict Verdict) {
	t, multiplier := &me.Tally, 1
	if OnFire(*me) {
		multiplier = 2
	}
	switch verdict.Winner {
	case me.Player:
		t.Points, t.Wins, t.Streak = t.Points+multiplier*arenaWin, t.Wins+1, t.Streak+1
	case opponent:
		t.Streak = 0
	default:
		t.Points, t.Streak = t.Points+multiplier*arenaDraw, 0
	}
	met := t.Met[opponent]
	met.Played++
	t.Met[opponent] = met
}

// playedOthers counts the matches that an entrant has played against anyone but one opponent.
func playedOthers(t store.Tally, except store.PlayerNo) int {
	played := t.PlayedEarlier
	for opponent, met := range t.Met {
		if opponent != except {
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

// pauseBetweenMatches is the time to read a result. It also lets a few players gather, to choose among.
const pauseBetweenMatches = 2 * time.Second

// Rest gives an arena's entrant a moment before their next match.
func Rest(entrant *store.Entrant, now store.Time) {
	entrant.Tally.Free = max(entrant.Tally.Free, now.Add(pauseBetweenMatches))
}

// SettleArena clears away an arena's finished pairings, and gives their players a moment before the next.
func SettleArena(e *store.Event, now store.Time) {
	for i := range e.Pairings {
		pairing := &e.Pairings[i]
		if settleUnopposed(e, pairing); pairing.Done {
			Rest(&e.Entrants[Seed(e, pairing.A)], now)
			Rest(&e.Entrants[Seed(e, pairing.B)], now)
		}
	}
	e.Pairings = slices.DeleteFunc(e.Pairings, func(pairing store.Pairing) bool { return pairing.Done })
}

// advanceArena ends an arena once its time is up and every match that was begun in time is over.
func advanceArena(e *store.Event) bool {
	if !e.TimeUp {
		return false
	}
	e.Pairings = slices.DeleteFunc(e.Pairings, func(pairing store.Pairing) bool { return pairing.Match == 0 })
	if len(e.Pairings) > 0 {
		return false
	}
	var leaders []store.PlayerNo
	table := ArenaTable(e)
	for _, entrant := range table {
		if ArenaRank(e, table, entrant) == 1 && rankingPoints(e, entrant) > 0 {
			leaders = append(leaders, entrant.Player)
		}
	}
	e.SetChampions(leaders) // only a match in which both moved gives points
	return true
}
