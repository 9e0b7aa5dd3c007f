package simulation

import (
	"testing"
	"time"

	"handplay/bot/button"
	"handplay/bot/chat"
)

// In a DM the message last pressed is the one kept up to date, and an answer can only rewrite its own.
func TestPressesOnTwoDMsAtOnceLeaveNoStaleBoard(t *testing.T) {
	inWorld(t, setup{}, func(w *world) {
		alice := w.person("alice")
		w.do(w.intend(alice, "", command(chat.Hands, "practice duel easy hp=20")))
		id := w.newest()
		older := w.boardOf(w.latest(id))
		w.do(w.typeMove(alice, "", "block"))
		newer := w.boardOf(w.latest(id))
		if older == newer {
			t.Fatal("a typed move was not answered with a new board")
		}
		turn := w.latest(id).match.Turn
		for i, press := range []struct {
			on   *message
			turn int
		}{{older, turn - 1}, {older, turn}, {newer, turn}} {
			w.after(time.Duration(i)*10*time.Millisecond, func() {
				w.submit(w.press(alice, press.on, button.Button{Action: button.Pick, ID: id, N: press.turn, Arg: "block"}.Encode()))
			})
		}
		w.wait(15 * time.Second)
		if moves := buttonsOf(w.boardOf(w.latest(id)).card, button.Pick); len(moves) == 0 || moves[0].N != turn+1 {
			t.Errorf("the board does not offer turn %d", turn+1)
		}
	}).report(t)
}
