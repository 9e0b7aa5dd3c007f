package simulation

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"handplay/bot"
	"handplay/bot/button"
	"handplay/store"
)

const (
	arenasAddUp     check = "an arena's scores equal a recount of its results"
	arenasEndOnTime check = "an arena ends on time"
	arenasPairOnce  check = "nobody has two of an arena's matches at once"

	arenas       = "arenas"
	scoredArenas = "arenas that ended with a champion"
)

// attendArena brings more people than leave, and has some of the paused come back.
func (c *crowd) attendArena(m *message, v *version, anyone *person) {
	named, _ := c.guests(v)
	switch roll, entrant := c.random.IntN(100), oneOf(c.world, append(named, anyone)...); {
	case roll < 10 || c.satisfied() && roll < 50:
		c.try(entrant, m, button.Leave)
	case roll < 25:
		c.try(anyone, m, button.Join)
	case roll < 45:
		c.try(entrant, m, button.Join)
	}
}

// checkArena takes in a commit to an event. The commit's own results have yet to be entered.
func (w *world) checkArena(before, v *version, changes *store.Changes) {
	e := v.event
	if e.Format != store.Arena || before.Phase != store.Playing {
		return
	}
	playing := map[store.PlayerNo]int{}
	for _, pairing := range e.Pairings {
		playing[pairing.A]++
		if playing[pairing.B]++; playing[pairing.A] > 1 || playing[pairing.B] > 1 {
			w.fail(arenasPairOnce, "arena %d has the pairings %+v", e.ID, e.Pairings)
		}
	}
	late := w.hostTime().Sub(before.Deadline.Time())
	undisturbed := w.healthy && before.Board.Failures == 0 // a cheat can close its channel
	switch {
	case e.Deadline < before.Deadline, undisturbed && e.Deadline != before.Deadline:
		w.fail(arenasEndOnTime, "the end of arena %d moved by %v", e.ID, e.Deadline.Sub(before.Deadline))
	case before.event.TimeUp:
	case (e.TimeUp || e.Ending == store.PlayedOut) && late < 0, undisturbed && late > timeoutWithin:
		w.fail(arenasEndOnTime, "arena %d is in phase %d, %v after its time", e.ID, e.Phase, late)
	}
	if e.Phase != store.Over {
		return
	}
	points := w.recount(e, changes.Results)
	for _, entrant := range e.Entrants {
		contends := e.Ending == store.PlayedOut && !slices.Contains(e.Excluded, entrant.Player)
		if got, want := entrant.Tally.Points, points[entrant.Player]; got != want || contends && want > points[e.Champion] {
			w.fail(arenasAddUp, "player %d has %d points in arena %d, and %d by its results; the champion has %d", entrant.Player, got, e.ID, want, points[e.Champion])
		}
	}
	if e.Champion != 0 {
		w.counts[scoredArenas]++
	}
}

func (w *world) recount(e *store.Event, newest []*store.Result) map[store.PlayerNo]int {
	points, running := map[store.PlayerNo]int{}, map[store.PlayerNo]int{}
	results := slices.SortedFunc(maps.Values(w.ledger.results), func(a, b *store.Result) int { return cmp.Compare(a.Seq, b.Seq) })
	for _, result := range newest {
		if w.ledger.results[result.ID] == nil {
			results = append(results, result)
		}
	}
	for _, result := range results {
		if result.Event != e.ID {
			continue
		}
		for i, player := range result.Players {
			worth := 1 + cmp.Compare(result.Places[1-i], result.Places[i])
			if len(result.Idle) == 0 {
				points[player] += worth * (1 + min(running[player]/2, 1))
			}
			if worth < 2 {
				running[player] = 0
			} else if len(result.Idle) == 0 {
				running[player]++
			}
		}
	}
	return points
}

func tamperWithArenas(alter func(*store.Event)) func(*world, *bot.Config) {
	return tamper(func(changes *store.Changes) {
		for _, e := range changes.Events {
			if e.Format == store.Arena && e.Phase == store.Playing {
				alter(e)
			}
		}
	})
}

var arenaPlants = map[string]plant{
	"an arena that forgets streaks": {breaks: arenasAddUp, in: among(arenas), matches: 3, rig: tamperWithArenas(func(e *store.Event) {
		for i := range e.Entrants {
			e.Entrants[i].Tally.Streak = 0
		}
	})},
	"an arena that oversleeps": {breaks: arenasEndOnTime, in: among(arenas), rig: tamperWithArenas(func(e *store.Event) {
		if e.Deadline.Sub(e.Due) < 30*time.Second {
			e.Due = e.Deadline.Add(time.Minute)
		}
	})},
	"an arena that pairs someone twice": {breaks: arenasPairOnce, in: among(arenas), rig: tamperWithArenas(func(e *store.Event) {
		if len(e.Pairings) > 1 {
			e.Pairings[1].A = e.Pairings[0].A
		}
	})},
}
