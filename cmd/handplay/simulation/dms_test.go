package simulation

import (
	"testing"
	"time"

	"handplay/bot/button"
)

func TestAPressTakesUpADMThatIsBeingRetired(t *testing.T) {
	inWorld(t, setup{}, func(w *world) {
		alice, bob := w.person("alice"), w.person("bob")
		id := w.start("duel", alice, bob)
		dm := alice.dms[id]
		late := w.press(alice, dm, buttonsOf(dm.card, button.Pick)[0].Encode())
		w.do(w.onBoard(bob, id, button.Play, "block"))
		w.submit(w.onBoard(alice, id, button.Play, "block"))
		if !w.runUntil(time.Second, func() bool {
			return w.latest(id).Board.Shown >= w.latest(id).match.ClockVersion && w.latest(id).match.Turn == 2
		}) {
			t.Fatal("the round was not shown")
		}
		w.wait(25 * time.Millisecond) // half of the edit that retires it
		w.do(late)
		if !w.current(id, alice, dm.card) {
			t.Errorf("her DM says %q", words(dm.card))
		}
	}).report(t)
}
