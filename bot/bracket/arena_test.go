package bracket_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"handplay/bot/bracket"
	"handplay/store"
)

// arena is one of ten minutes, among the players from 1 up.
type arena struct {
	*store.Event
	t       *testing.T
	now     store.Time
	matches store.ID
}

func newArena(t *testing.T, players store.PlayerNo) *arena {
	a := &arena{Event: &store.Event{Format: store.Arena}, t: t, now: 1}
	a.Deadline = a.now.Add(10 * time.Minute)
	for player := range players {
		a.Entrants = append(a.Entrants, store.Entrant{Player: player + 1, Accepted: true})
	}
	return a
}

func (a *arena) entrant(player store.PlayerNo) *store.Entrant {
	return &a.Entrants[bracket.Seed(a.Event, player)]
}

// run lets time pass, and returns the matches that then begin.
func (a *arena) run(after time.Duration) string {
	a.now = a.now.Add(after)
	bracket.SettleArena(a.Event, a.now)
	bracket.PairArena(a.Event, a.now)
	ready, _ := bracket.Advance(a.Event)
	var begun []string
	for _, pairing := range ready {
		a.matches++
		pairing.Match = a.matches
		begun = append(begun, fmt.Sprint(min(pairing.A, pairing.B), "v", max(pairing.A, pairing.B)))
	}
	return fmt.Sprint(slices.Sorted(slices.Values(begun)))
}

func (a *arena) expect(after time.Duration, want string) {
	a.t.Helper()
	if got := a.run(after); got != want {
		a.t.Fatalf("after %v began %s, want %s", after, got, want)
	}
}

// end ends a player's match.
func (a *arena) end(player store.PlayerNo, verdict bracket.Verdict) {
	at := slices.IndexFunc(a.Pairings, func(p store.Pairing) bool { return p.A == player || p.B == player })
	bracket.Record(a.Event, a.Pairings[at].Match, &verdict)
	bracket.SettleArena(a.Event, a.now)
	bracket.PairArena(a.Event, a.now)
}

// callTime reports whether the arena is over once its time is up.
func (a *arena) callTime() bool {
	a.TimeUp = true
	_, over := bracket.Advance(a.Event)
	return over
}

func (a *arena) win(players ...store.PlayerNo) {
	for _, player := range players {
		a.end(player, bracket.Verdict{Winner: player})
	}
}

func TestWhatAnArenasMatchIsWorth(t *testing.T) {
	for name, c := range map[string]struct {
		verdict        bracket.Verdict
		before         int
		points, streak int
		paused         bool
	}{
		"a win":                    {bracket.Verdict{Winner: 1}, 1, 2, 2, false},
		"a win after two":          {bracket.Verdict{Winner: 1}, 2, 4, 3, false},
		"a draw":                   {bracket.Verdict{}, 1, 1, 0, false},
		"a draw after two":         {bracket.Verdict{}, 2, 2, 0, false},
		"a loss":                   {bracket.Verdict{Winner: 2}, 2, 0, 0, false},
		"a loss on time":           {bracket.Verdict{Winner: 2, Idle: true}, 2, 0, 0, true},
		"a walkover":               {bracket.Verdict{Winner: 1, Idle: true, Walkover: true}, 2, 0, 2, false},
		"nobody turning up":        {bracket.Verdict{Idle: true, Walkover: true}, 0, 0, 0, true},
		"resigning without a move": {bracket.Verdict{Winner: 2, Walkover: true}, 2, 0, 0, true},
	} {
		a := newArena(t, 2)
		a.run(0)
		a.entrant(1).Tally.Streak = c.before
		a.end(1, c.verdict)
		if got := a.entrant(1); got.Tally.Points != c.points || got.Tally.Streak != c.streak || got.Withdrawn != c.paused {
			t.Errorf("%s leaves %+v", name, got)
		}
	}
}

func TestAnArenaPairsNeighboursInItsTable(t *testing.T) {
	a := newArena(t, 8)
	a.expect(0, "[1v2 3v4 5v6 7v8]")
	a.expect(time.Minute, "[]")
	a.win(1, 4, 5, 8)
	a.expect(time.Second, "[]")
	a.expect(time.Second, "[1v4 2v3 5v8 6v7]")
}

func TestAnArenaLeavesNoTwoWhoHaveJustMetForLast(t *testing.T) {
	a := newArena(t, 4)
	a.entrant(1).Tally.Last, a.entrant(2).Tally.Last = 5, 6
	a.entrant(3).Tally.Last, a.entrant(4).Tally.Last = 4, 3
	a.expect(0, "[1v4 2v3]")
}

func TestWhoeverHasWaitedLongestInAnArenaPlaysNext(t *testing.T) {
	a := newArena(t, 3)
	a.expect(0, "[2v3]")
	a.expect(time.Minute, "[]")
	a.win(2)
	if due := bracket.ArenaDue(a.Event).Sub(a.now); due != 2*time.Second {
		t.Errorf("the next pairing is due in %v", due)
	}
	a.expect(2*time.Second, "[1v3]")
}

func TestTwoAloneInAnArenaGetThreeMatchesAndNoTitle(t *testing.T) {
	a := newArena(t, 2)
	a.expect(0, "[1v2]")
	for range 2 {
		a.win(1)
		a.expect(27*time.Second, "[]")
		a.expect(time.Second, "[1v2]")
	}
	a.win(1)
	a.expect(5*time.Minute, "[]")
	if due := bracket.ArenaDue(a.Event); due != a.Deadline {
		t.Errorf("something is due %v before the end", a.Deadline.Sub(due))
	}
	if !a.callTime() || a.Champion != 1 || bracket.WonAMatch(a.Event, 1) {
		t.Errorf("it ends as %+v", a.Event)
	}
}

func TestAnArenaWaitsForItsLastMatchAndBeginsNoOther(t *testing.T) {
	a := newArena(t, 6)
	a.expect(0, "[1v2 3v4 5v6]")
	a.expect(10*time.Minute, "[]")
	a.win(1, 3)
	a.expect(time.Minute, "[]")
	if a.callTime() {
		t.Fatal("it is over with a match in play")
	}
	a.win(6)
	if !a.callTime() || !slices.Equal(a.Champions(), []store.PlayerNo{1, 3, 6}) {
		t.Errorf("it ends as %+v", a.Event)
	}
}

func TestALeaderWhoIsDroppedLeavesAnArenaToTheNext(t *testing.T) {
	a := newArena(t, 4)
	a.run(0)
	a.win(1, 4)
	a.Excluded = []store.PlayerNo{1}
	if a.callTime(); a.Champion != 4 {
		t.Errorf("its champion is %d", a.Champion)
	}
}
