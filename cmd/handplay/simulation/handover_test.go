package simulation

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"handplay/bot/button"
	"handplay/store"
	"handplay/store/postgres/postgrestest"
)

// onEachStore plays in a world of two processes.
func onEachStore(t *testing.T, play func(*world)) {
	t.Run("bbolt", func(t *testing.T) { inWorld(t, setup{processes: 2}, play).report(t) })
	t.Run("PostgreSQL", func(t *testing.T) { inWorld(t, setup{processes: 2, postgres: postgrestest.URL(t)}, play).report(t) })
}

func TestADeadProcessesClaimsPassOnWithinTenSeconds(t *testing.T) {
	onEachStore(t, func(w *world) {
		alice, bob := w.person("alice"), w.person("bob")
		id := w.start("duel dms=off", alice, bob)
		// Whichever process commits the pick dies with the board claimed.
		w.ledger.watch = func(changes *store.Changes) {
			w.ledger.watch = nil
			claimant := slices.IndexFunc(w.processes, func(p *process) bool { return p.name == changes.Matches[0].Board.LeaseHolder })
			w.after(0, func() { w.crash(w.processes[claimant], time.Hour) })
		}
		shown := func() bool {
			return len(w.latest(id).secrets()) > 0 && w.current(id, nil, w.boardOf(w.latest(id)).card)
		}
		w.submit(w.onBoard(alice, id, button.Pick, "thumb"))
		if w.runUntil(time.Second, shown) || len(w.processes) != 1 {
			w.t.Fatal("no process died before it showed the pick")
		}
		if !w.runUntil(9*time.Second, shown) {
			w.t.Error("10 s after the crash, the board is still behind")
		}
	})
}

func TestOneRestartPausesAndForfeitsNothing(t *testing.T) {
	// The clock is a minute, so the restart comes early in it, at the reminder, or about the deadline.
	for _, restart := range []time.Duration{5 * time.Second, 29 * time.Second, 57 * time.Second, 59500 * time.Millisecond} {
		t.Run(fmt.Sprint("after ", restart), func(t *testing.T) {
			onEachStore(t, func(w *world) { restartOneOfTwo(w, restart) })
		})
	}
}

func restartOneOfTwo(w *world, restart time.Duration) {
	w.wait(time.Minute) // both have been connected for a whole clock
	alice, bob, carol, dave := w.person("alice"), w.person("bob"), w.person("carol"), w.person("dave")
	idle, busy := w.start("duel dms=off", alice, bob), w.start("duel dms=off", carol, dave)
	for id, pair := range map[store.ID][]*person{idle: {alice, bob}, busy: {carol, dave}} {
		for _, p := range pair {
			w.submit(w.onBoard(p, id, button.Pick, "block"))
		}
	}
	w.wait(time.Second)
	w.do(w.onBoard(alice, idle, button.Pick, "thumb"))
	w.do(w.onBoard(carol, busy, button.Pick, "thumb"))
	deadline := w.latest(idle).Deadline.Time()

	w.wait(time.Until(deadline) - time.Minute + restart)
	w.crash(w.processes[0], 300*time.Millisecond)
	w.do(w.onBoard(dave, busy, button.Pick, "pinky"))
	if result := w.ledger.results[busy]; result == nil || result.Ending != store.PlayedOut {
		w.t.Errorf("a move during the restart should have ended its match; the result is %+v", result)
	}
	w.wait(time.Until(deadline) + 2*time.Second)
	if result := w.ledger.results[idle]; result == nil || result.Ending != store.TimedOut || result.At.Time().Before(deadline) {
		w.t.Errorf("bob should have run out of time at %v; the result is %+v", deadline, result)
	}
	w.audit()
}
