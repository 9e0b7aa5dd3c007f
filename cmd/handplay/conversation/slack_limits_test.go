package conversation

import (
	"fmt"
	"strconv"
	"testing"
	"time"

	"handplay/cmd/internal/driver"
)

const (
	busyMatches = 20
	// Each match takes a press every pressEvery, so the workspace takes one every tick.
	pressEvery = 2 * time.Second
	tick       = pressEvery / busyMatches
)

var sides = [2]string{"red", "blue"}

// busyMatch follows how far one board is behind its players.
type busyMatch struct {
	picks int
	// since is when the board was last seen to fall behind, and zero while it is up to date.
	since time.Time
}

// openBusyMatches starts Duels that blocks cannot end, in one channel, and lets Slack's allowance refill.
func openBusyMatches(w *world, rules string) []busyMatch {
	w.play(`
		repeat %d
			red$n: /hands challenge @blue$n duel rounds=50 %s
			! keep $m$n board
		end
		wait 3m
		repeat %[1]d
			blue$n: [:accept] on $m$n
		end
		wait 2s`, busyMatches, rules)
	return make([]busyMatch, busyMatches)
}

// lags returns the longest that any board has now been behind.
func lags(w *world, matches []busyMatch) (longest time.Duration) {
	for i := range matches {
		m, board := &matches[i], w.one("$m"+strconv.Itoa(i+1))
		if m.since.IsZero() {
			m.since = w.now()
		}
		longest = max(longest, w.now().Sub(m.since))
		if board.turn() == m.picks/2+1 && holds(board.text, driver.LockSign) == (m.picks%2 == 1) {
			m.since = time.Time{}
		}
	}
	return longest
}

func TestSlackBoardsKeepUpWithTwentyMatches(t *testing.T) {
	inSlack(t, func(w *world, s *slackStage) {
		matches := openBusyMatches(w, "dms=off")
		edits, presses := s.Fake.Calls("chat.update"), 0
		var worst time.Duration
		for end := w.now().Add(70 * time.Second); w.now().Before(end); presses++ {
			m := &matches[presses%busyMatches]
			w.begin("")
			w.send(fmt.Sprintf("%s%d: [:pick block] on $m%[2]d", sides[m.picks%2], presses%busyMatches+1))
			m.picks++
			w.settle()
			worst = max(worst, lags(w, matches))
			w.wait(tick)
		}
		w.Logf("%d presses took %d chat.update calls and drew %d 429s; the longest lag was %s", presses, s.Fake.Calls("chat.update")-edits, s.Fake.RateLimited(), worst)
		if s.Fake.RateLimited() > 0 || worst > 2*time.Second {
			w.Error("want no 429, and no board over 2 s behind")
		}
	})
}

func TestSlackEditsMergeWhenTwentyMatchesPlayByDM(t *testing.T) {
	inSlack(t, func(w *world, s *slackStage) {
		const clock, rounds = time.Minute, 8
		matches := openBusyMatches(w, "clock=1m")
		edits := s.Fake.Calls("chat.update")
		var worst time.Duration
		var lastPick time.Time
		for range 2 * rounds {
			lastPick = w.now()
			w.begin("")
			for i := range matches {
				w.must(s.user(sides[matches[i].picks%2] + strconv.Itoa(i+1)).SendDM("block").Err())
				matches[i].picks++
			}
			for range matches {
				w.process.nextInput()
			}
			w.settle()
			for range pressEvery / tick {
				worst = max(worst, lags(w, matches))
				w.wait(tick)
			}
		}

		// Someone never picks in the last round, so each match must last a whole clock from when both its DMs showed that.
		// Which round that is varies, as a pick typed before its round was shown does not count.
		shown, last, stopped := map[int]time.Time{}, map[int]int{}, w.now()
		var caughtUp time.Duration
		for open := busyMatches; open > 0; w.wait(time.Second) {
			if w.now().Sub(stopped) > 10*time.Minute {
				w.fail("%d matches are still open", open)
			}
			open = 0
			for i := range matches {
				inDM := func(side string) int { return w.one(fmt.Sprint(side, i+1, " dm")).turn() }
				onBoard, red, blue := w.one("$m"+strconv.Itoa(i+1)).turn(), inDM(sides[0]), inDM(sides[1])
				if newest := max(onBoard, red, blue); newest > last[i] {
					last[i] = newest
					delete(shown, i)
				}
				switch {
				case onBoard == 0:
					if shown[i].Equal(stopped) {
						shown[i] = lastPick // nobody was looking between the two
					}
					if shown[i].IsZero() || w.now().Sub(shown[i]) < clock {
						w.fail("match %d ended at %s, and its last round was shown at %s", i+1, w.now(), shown[i])
					}
					continue
				case shown[i].IsZero() && red == last[i] && blue == last[i]:
					if shown[i], caughtUp = w.now(), w.now().Sub(stopped); len(shown) == busyMatches {
						edits = s.Fake.Calls("chat.update") - edits
					}
				}
				open++
			}
		}
		picks := 2 * rounds * busyMatches
		w.Logf("%d picks took %d chat.update calls and drew %d 429s; in play the longest lag was %s, and every DM caught up %s after play stopped",
			picks, edits, s.Fake.RateLimited(), worst, caughtUp)
		if s.Fake.RateLimited() > 0 || edits > picks/2 {
			w.Error("want no 429, and edits that merge")
		}
	})
}
