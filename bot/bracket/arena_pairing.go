package bracket

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"handplay/store"
)

const (
	// matchGap is the least time from one of a player's matches to the next, so that nobody can churn through opponents by resigning.
	matchGap = 8 * time.Second
	// rematchWait is how long two who have just met wait for anybody else.
	rematchWait = 20 * time.Second
	// spareMeetings is how many more matches a player may have with one opponent than with all the others together.
	spareMeetings = 3
	// pairingWindow is among how many neighbours in the table an opponent is sought, so that a large field costs no more for each player.
	pairingWindow = 16
	// opponentsKept is how many opponents a tally counts matches against: those met most.
	opponentsKept = 8
)

// Waiting lists, in order of standing, an arena's entrants who are in and have no match.
func Waiting(e *store.Event) []store.Entrant {
	playing := make(map[store.PlayerNo]bool, 2*len(e.Pairings))
	for _, pairing := range e.Pairings {
		playing[pairing.A], playing[pairing.B] = true, true
	}
	waiting := slices.DeleteFunc(slices.Clone(e.Entrants), func(entrant store.Entrant) bool { return entrant.Withdrawn || playing[entrant.Player] })
	slices.SortStableFunc(waiting, byScore(e))
	return waiting
}

// ArenaDue returns when PairArena can next pair anyone, or else the deadline.
func ArenaDue(e *store.Event) store.Time {
	due, waiting := e.Deadline, Waiting(e)
	for i, a := range waiting {
		for _, b := range waiting[max(0, i-pairingWindow):i] {
			due = min(due, earliestMeeting(e, a, b))
		}
	}
	return due
}

// earliestMeeting returns from when two waiting entrants can be paired. The arena's deadline stands for never.
func earliestMeeting(e *store.Event, a, b store.Entrant) store.Time {
	from := max(a.Tally.Free, b.Tally.Free)
	if a.Tally.Last == b.Player || b.Tally.Last == a.Player {
		from = from.Add(rematchWait)
	}
	allowed := spareMeetings + min(playedOthers(a.Tally, b.Player), playedOthers(b.Tally, a.Player))
	if max(a.Tally.Met[b.Player].Begun, b.Tally.Met[a.Player].Begun) >= allowed {
		return e.Deadline
	}
	return from
}

// PairArena gives each free entrant the one nearest in standing whom they may meet, for Advance to return.
func PairArena(e *store.Event, now store.Time) {
	free := slices.DeleteFunc(Waiting(e), func(entrant store.Entrant) bool { return entrant.Tally.Free > now })
	if len(free) < 2 || e.TimeUp || now >= e.Deadline {
		return
	}
	rank := make(map[store.PlayerNo]int, len(e.Entrants))
	for i, entrant := range ArenaTable(e) {
		rank[entrant.Player] = i
	}
	var spare, left []store.Entrant
	if len(free)%2 == 1 {
		// Whoever came last sits out, unless someone is left who has nobody else.
		latest := slices.MaxFunc(free, func(a, b store.Entrant) int { return cmp.Compare(a.Tally.Free, b.Tally.Free) })
		spare, free = []store.Entrant{latest}, slices.DeleteFunc(free, func(entrant store.Entrant) bool { return entrant.Player == latest.Player })
	}
	for window := range slices.Chunk(free, pairingWindow) {
		left = pairAmong(e, slices.Concat(left, window), rank, now)
	}
	pairAmong(e, slices.Concat(left, spare), rank, now)
}

// pairAmong returns those whom it could not pair.
func pairAmong(e *store.Event, free []store.Entrant, rank map[store.PlayerNo]int, now store.Time) (left []store.Entrant) {
	choices := func(me store.Entrant) []store.Entrant {
		return slices.DeleteFunc(slices.Clone(free), func(other store.Entrant) bool {
			return other.Player == me.Player || earliestMeeting(e, me, other) > now
		})
	}
	// Those with the fewest choices go first, or the last two left might be two who have just met.
	count := map[store.PlayerNo]int{}
	for _, entrant := range free {
		count[entrant.Player] = len(choices(entrant))
	}
	slices.SortStableFunc(free, func(a, b store.Entrant) int { return count[a.Player] - count[b.Player] })
	for len(free) > 0 {
		me := free[0]
		free = free[1:]
		distance := func(other store.Entrant) int {
			apart := rank[other.Player] - rank[me.Player]
			if other.Player == me.Tally.Last || other.Tally.Last == me.Player {
				return len(rank)
			}
			return max(apart, -apart)
		}
		among := choices(me)
		if len(among) == 0 {
			left = append(left, me)
			continue
		}
		opponent := slices.MinFunc(among, func(a, b store.Entrant) int { return distance(a) - distance(b) }).Player
		free = slices.DeleteFunc(free, func(entrant store.Entrant) bool { return entrant.Player == opponent })
		e.Pairings = append(e.Pairings, store.Pairing{A: me.Player, B: opponent})
		meet(e, me.Player, opponent, now)
		meet(e, opponent, me.Player, now)
	}
	return left
}

// meet notes in a player's tally that a match has begun.
func meet(e *store.Event, player, opponent store.PlayerNo, now store.Time) {
	t := &e.Entrants[Seed(e, player)].Tally
	if t.Met == nil {
		t.Met = map[store.PlayerNo]store.Meetings{}
	}
	met, known := t.Met[opponent]
	if !known && len(t.Met) >= opponentsKept {
		rarest := slices.MinFunc(slices.Sorted(maps.Keys(t.Met)), func(a, b store.PlayerNo) int { return t.Met[a].Begun - t.Met[b].Begun })
		t.PlayedEarlier += t.Met[rarest].Played
		delete(t.Met, rarest)
	}
	met.Begun++
	t.Met[opponent], t.Last, t.Free = met, opponent, now.Add(matchGap)
}
