package simulation

import (
	"slices"
	"time"

	"handplay/games"
	"handplay/store"
)

// These checks are the promise that no sanction or loss can be escaped.

// checkEnding holds a contest that has begun to being decided by play, by the clock or by an admin.
func (w *world) checkEnding(f *history, before *version, changes *store.Changes) {
	v := f.latest
	switch {
	case before.Phase != store.Playing || v.Phase != store.Over:
	case v.Ending == store.EndedByAdmin:
		if !slices.ContainsFunc(changes.Log, func(entry *store.LogEntry) bool { return entry.Action == store.DidEnd }) {
			w.fail(lossesKept, "%d was ended by no admin", v.ID)
		}
	case v.event != nil:
		// checkHosting judges one that its host calls off.
		if v.event.Format != store.Hill && v.Ending != store.Cancelled && slices.ContainsFunc(v.event.Pairings, func(p store.Pairing) bool { return !p.Done }) {
			w.fail(lossesKept, "tournament %d ended with matches still to play", v.ID)
		}
	case v.Ending == store.Cancelled && isPractice(v):
		if !slices.ContainsFunc(changes.Matches, func(m *store.Match) bool { return m.ID > v.ID && m.Seats[0].Player == v.match.Seats[0].Player }) {
			w.fail(lossesKept, "practice %d was cancelled, and no other took its place", v.ID)
		}
	case v.Ending == store.Abandoned || v.Ending == store.Walkover:
		view := before.load().View()
		nobodyPlayedOn := !slices.ContainsFunc(seatsOf(before), func(seat games.Seat) bool { return view.In(seat) && !slices.Contains(view.Awaited(), seat) })
		if len(f.moved) > 1 && !nobodyPlayedOn || before.match.Clock == store.ClockHeld || w.hostTime().Before(before.Deadline.Time()) {
			w.fail(lossesKept, "match %d ended as %q, though someone had won it or there was time left", v.ID, endingNames[v.Ending])
		}
	default:
		w.checkResult(f, before, changes)
	}
}

func seatsOf(v *version) (seats []games.Seat) {
	for i := range v.match.Seats {
		seats = append(seats, games.Seat(i+1))
	}
	return seats
}

// checkResult holds a match to counting for exactly those who moved in it, if at least two did.
func (w *world) checkResult(f *history, before *version, changes *store.Changes) {
	v := f.latest
	index := slices.IndexFunc(changes.Results, func(r *store.Result) bool { return r.ID == v.ID })
	if index < 0 {
		w.fail(lossesKept, "match %d ended as %q, with no result", v.ID, endingNames[v.Ending])
		return
	}
	result := changes.Results[index]
	if rated := before.Terms.Unrated == 0 && len(f.moved) > 1; rated != (result.Terms.Unrated == 0) {
		w.fail(lossesKept, "%d players moved in match %d, and its result is %+v", len(f.moved), v.ID, result)
	}
	for _, seat := range seatsOf(v) {
		if player := result.Players[seat-1]; player != 0 && f.moved[seat] == slices.Contains(result.Idle, player) {
			w.fail(lossesKept, "match %d is wrong about whether seat %d moved: %+v", v.ID, seat, result)
		}
	}
	if dodger := w.seatOf(v, f.dodger); dodger != 0 && v.Ending != store.PlayedOut && len(result.Players) == 2 {
		w.counts[failedDodges]++
	}
}

const failedDodges = "dodges that ended in a result all the same"

// patrol looks every so often for a match that has stood still for too long, in a world where nothing else can hold it up.
func (w *world) patrol() {
	// A turn can get time again for the first refusal of its board, for the board's loss, and for a move that failed.
	const turnsAtMost = 4
	for _, f := range w.ledger.order {
		v, waited := f.latest, time.Since(f.advanced)
		if v.InArena {
			waited = min(waited, time.Since(w.weather.reachable.Add(restartPatience)))
		}
		if v.match != nil && v.Phase == store.Playing && !f.heldForPress && waited > turnsAtMost*(f.timeAllowed+5*time.Second) {
			w.fail(nobodyStalls, "match %d has waited since %v, on a clock of %v", v.ID, f.advanced, f.timeAllowed)
		}
	}
	if !w.crowd.satisfied() || slices.ContainsFunc(w.ledger.order, func(f *history) bool { return !f.dropped && !mayWaitDays(f.latest) }) {
		w.after(10*time.Second, w.patrol)
	}
}

// sanctions is who is blocked, removed or banned, by person and not by number, since being forgotten changes that.
type sanctions struct {
	blocks         map[*person][]*person
	removals, bans map[removal]bool
}

type removal struct {
	server store.ServerKey
	whom   *person
}

// enterSanctions takes in a commit whose players are known.
func (w *world) enterSanctions(changes *store.Changes) {
	s := w.ledger.sanctions
	for _, player := range changes.Players {
		blocker := w.personOf(player.No)
		s.blocks[blocker] = nil
		for _, blocked := range player.Blocked {
			s.blocks[blocker] = append(s.blocks[blocker], w.personOf(blocked))
		}
	}
	for _, player := range changes.DropPlayers {
		delete(s.blocks, w.personOf(player))
	}
	for _, entry := range changes.Log {
		if entry.Action == store.DidRemove {
			s.removals[removal{entry.Server, w.personOf(entry.Player)}] = true
		}
	}
	for _, standing := range changes.Standings {
		if p := w.personOf(standing.Player); s.removals[removal{standing.Table.Server, p}] && !standing.Hidden {
			w.fail(sanctionsHold, "%s was removed, and is on a leaderboard as player %d", p.Name, standing.Player)
		}
	}
}

func (w *world) checkNotBlocked(host, guest *person) {
	if slices.Contains(w.ledger.sanctions.blocks[guest], host) {
		w.fail(sanctionsHold, "%s challenged %s, who has blocked them", host.Name, guest.Name)
	}
}
