package simulation

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"handplay/bot"
	"handplay/bot/bracket"
	"handplay/bot/button"
	"handplay/games"
	"handplay/store"
)

const (
	arenasAddUp      check = "an arena's scores equal a recount of its results"
	arenasEndOnTime  check = "an arena ends on time"
	arenasPairOnce   check = "nobody has two of an arena's matches at once"
	pairedWithBoards check = "only players whose board can be written are paired"
	absenteesKeepAll check = "nobody who never moved loses anything"

	arenas          = "arenas"
	scoredArenas    = "arenas that ended with a champion"
	absenteesPaused = "entrants who never moved, and were paused"
)

// The setbacks that an arena must go on through. Each is counted when its entrant next moves.
const (
	movesAfterKill      = "entrants who played on after a kill"
	movesAfterExpiry    = "entrants who played on after their token expired"
	movesAfterDismissal = "entrants who played on after dismissing their board"
)

// restartPatience is how long after a restart an arena's clocks wait for a press.
const restartPatience = 3 * time.Minute

func (w *world) noteSetback(p *person, arena store.ID, setback string) {
	if f := w.ledger.histories[arena]; f.latest.event != nil && !slices.Contains(f.setbacks[p], setback) {
		f.setbacks[p] = append(f.setbacks[p], setback)
	}
}

// noteKill is a setback for all who are in an arena's match.
func (w *world) noteKill() {
	for _, f := range w.ledger.order {
		if v := f.latest; v.InArena && v.match != nil && v.Phase == store.Playing {
			for _, player := range v.players() {
				w.noteSetback(w.personOf(player), ownerOf(v), movesAfterKill)
			}
		}
	}
}

func (w *world) countRecoveries(p *person, owner store.ID) {
	f := w.ledger.histories[owner]
	for _, setback := range f.setbacks[p] {
		w.counts[setback]++
	}
	delete(f.setbacks, p)
}

// checkPairing looks at a contest that has just been made. A process knows of no token but its own,
// so among several it can only go by whether the player has been heard from within a real token's life.
func (w *world) checkPairing(v *version) {
	if v.match == nil || !v.InArena {
		return
	}
	for _, player := range v.players() {
		p := w.personOf(player)
		writable := p.writes.Load() > 0 || slices.ContainsFunc(w.tokensFor(p, ownerOf(v)), func(t *token) bool { return t.Left() > 0 && !t.told.Load() })
		if w.sharesStore() {
			writable = time.Since(p.heard) < 15*time.Minute
		}
		if !writable {
			w.fail(pairedWithBoards, "%s is in match %d, with no board that can be written", p.Name, v.ID)
		}
	}
}

// checkUnwritable looks at someone who ran out of time on a turn that their private board never showed.
// That is allowed only if no token could write it, and not until the wait after a restart is over.
func (w *world) checkUnwritable(p *person, f *history, before *version) {
	began := before.Deadline.Time().Add(-w.clockError - before.match.TimeAllowed)
	opened := f.versions[slices.IndexFunc(f.versions, func(v *version) bool { return v.match.Turn == before.match.Turn })].at
	if w.canWrite(p, ownerOf(before), opened, 0) {
		w.fail(turnsWereShown, "%s ran out of time in match %d, on turn %d, which a token could have shown them", p.Name, before.ID, before.match.Turn)
	}
	recent := func(p *process) bool {
		return p.started.Before(opened) && began.Sub(p.started.Truncate(time.Millisecond)) < restartPatience
	}
	if before.InArena && !w.sharesStore() && slices.ContainsFunc(w.processes, recent) {
		w.fail(nobodyForfeits, "the clock of match %d began at %v, without waiting for %s to press after the restart", before.ID, began, p.Name)
	}
}

// checkAbsentees looks at the matches that a commit to an arena takes in. Whoever let the clock run out with no move is only paused.
func (w *world) checkAbsentees(before, after *store.Event) {
	for _, entrant := range after.Entrants {
		if at := bracket.Seed(before, entrant.Player); at >= 0 && entrant.Withdrawn && !before.Entrants[at].Withdrawn {
			p := w.personOf(entrant.Player)
			if held := w.tokensFor(p, after.ID); len(held) > 0 && time.Now().After(held[0].expires) {
				w.noteSetback(p, after.ID, movesAfterExpiry)
			}
		}
	}
	for _, pairing := range before.Pairings {
		f := w.ledger.histories[pairing.Match]
		if f == nil || slices.Contains(after.Pairings, pairing) || !slices.Contains([]store.Ending{store.TimedOut, store.Walkover, store.Abandoned}, f.latest.Ending) {
			continue
		}
		for i, player := range f.latest.players() {
			if f.moved[games.Seat(i+1)] {
				continue
			}
			seats := f.latest.match.Seats
			won := seats[i].Place < seats[1-i].Place // their first turn never came
			if !won {
				w.counts[absenteesPaused]++
			}
			was, is := before.Entrants[bracket.Seed(before, player)], after.Entrants[bracket.Seed(after, player)]
			if is.Tally.Points != was.Tally.Points || is.Tally.Wins != was.Tally.Wins || is.Tally.Streak != was.Tally.Streak || !won && !is.Withdrawn {
				w.fail(absenteesKeepAll, "player %d never moved in match %d, and went from %+v to %+v", player, pairing.Match, was, is)
			}
		}
	}
}

// attendArena brings more people than leave, and has some of the paused come back.
func (c *crowd) attendArena(m *message, v *version, anyone *person) {
	named, _ := c.guests(v)
	switch roll, entrant := c.random.IntN(100), oneOf(c.world, append(named, anyone)...); {
	case roll < 10 || c.satisfied() && roll < 50:
		c.try(entrant, m, button.Leave)
	case roll < 25:
		c.try(anyone, m, button.Join)
	case roll < 30:
		c.try(entrant, m, button.Join)
	case roll < 45:
		c.try(entrant, m, button.MyBoard)
	case roll < 48:
		c.try(anyone, m, button.ArenaTable)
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
	w.checkAbsentees(before.event, e)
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
