package tournament_test

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"handplay/bot/bottest"
	"handplay/bot/match"
	"handplay/bot/people"
	"handplay/bot/refusal"
	"handplay/bot/tournament"
	"handplay/bot/txn"
	"handplay/games"
	"handplay/store"
)

// crowdedArena is an arena of short Duels, among people who come, go and play at random.
type crowdedArena struct {
	testEvent
	random *rand.Rand
	names  map[store.PlayerNo]string
}

func (a crowdedArena) comeOrGo(who string) {
	if a.join(who) != nil {
		a.Must(a.confirmed(who, (*tournament.Event).Leave))
	}
}

func (a crowdedArena) play(pairing store.Pairing) {
	if a.random.IntN(12) == 0 {
		a.Must(a.Act(a.names[pairing.A], pairing.Match, match.Resign))
		return
	}
	moves := []games.Move{"pinky", "thumb", "thumb+index+pinky"}
	if a.random.IntN(5) == 0 {
		moves = []games.Move{"block"} // a draw
	}
	for a.Result(pairing.Match) == nil {
		for _, player := range []store.PlayerNo{pairing.A, pairing.B} {
			a.Press(a.names[player], pairing.Match, moves[a.random.IntN(len(moves))])
		}
	}
}

// pass does what the scheduler would, whenever the event says that something is due.
func (a crowdedArena) pass(length time.Duration) {
	until := a.DB.Now().Add(length)
	for due := a.event().WakeAt(); due != 0 && due <= until; due = a.event().WakeAt() {
		a.Pass(max(0, due.Sub(a.DB.Now())))
		a.Must(a.Act("p0", a.id, func(u *txn.Update, _ people.Actor, e match.Contest) error {
			return a.Referee.Tick(u, e, match.LivenessProof{})
		}))
	}
	a.Pass(until.Sub(a.DB.Now()))
}

// recount scores the stored results by the manual's words, and says how often each sort of score came up.
func (a crowdedArena) recount(end store.Time) (points map[store.PlayerNo]int, seen map[string]int) {
	points, seen = map[store.PlayerNo]int{}, map[string]int{}
	running := map[store.PlayerNo]int{}
	for _, result := range bottest.Read(a.Harness, func(r *txn.Reader) ([]*store.Result, error) { return r.Store.Results(a.Server, 0, 10000) }) {
		if result.At >= end {
			seen["late"]++
		}
		for i, player := range result.Players {
			mine, theirs, sort, worth := result.Places[i], result.Places[1-i], "loss", 0
			switch {
			case result.Event != a.id:
				a.Fatalf("a result is not the arena's: %+v", result)
			case len(result.Idle) > 0 && mine < theirs:
				seen["unplayed"]++
				continue
			case mine < theirs:
				sort, worth = "win", 2
			case mine == theirs:
				sort, worth = "draw", 1
			}
			if running[player] >= 2 {
				sort, worth = "doubled "+sort, 2*worth
			}
			if running[player]++; mine >= theirs {
				running[player] = 0
			}
			points[player] += worth
			seen[sort]++
		}
	}
	return points, seen
}

func TestAnArenaOf64StopsOnTimeWithScoresThatEqualARecount(t *testing.T) {
	const field, length, step = 64, 30 * time.Minute, 30 * time.Second
	h := bottest.New(t)
	wanted := match.Proposal{Format: store.Arena, Changes: games.Settings{"hp": "1", "rounds": "5", "dms": "off"}}
	a := crowdedArena{testEvent{h, h.Start("p0", wanted, "p1", "p2")}, rand.New(rand.NewPCG(1, 2)), map[store.PlayerNo]string{}}
	end := h.DB.Now().Add(length)
	for i := range field {
		who := fmt.Sprint("p", i)
		if a.names[h.Player(who).No] = who; i > 2 {
			a.pass(step / 10)
			h.Must(a.join(who))
		}
	}
	h.Want(a.join("one too many"), refusal.Full)

	for h.DB.Now().Add(step) < end {
		for _, pairing := range a.event().Pairings {
			if a.random.IntN(6) == 0 {
				a.play(pairing)
			}
		}
		a.comeOrGo(fmt.Sprint("p", a.random.IntN(field)))
		a.pass(step)
	}
	a.pass(end.Sub(h.DB.Now()) - time.Millisecond)
	last := a.event()
	if a.pass(time.Millisecond); last.TimeUp || !a.event().TimeUp {
		t.Fatalf("TimeUp went from %t to %t as its time ran out", last.TimeUp, a.event().TimeUp)
	}
	for _, pairing := range last.Pairings {
		a.play(pairing)
	}

	e, best := a.event(), 0
	points, seen := a.recount(end)
	for _, entrant := range e.Entrants {
		if best = max(best, points[entrant.Player]); entrant.Tally.Points != points[entrant.Player] {
			t.Errorf("%s has %d points, and a recount gives %d", a.names[entrant.Player], entrant.Tally.Points, points[entrant.Player])
		}
	}
	if len(e.Entrants) != field || points[e.Champion] != best {
		t.Errorf("the champion of %d has %d points, and the best %d", len(e.Entrants), points[e.Champion], best)
	}
	for _, sort := range []string{"win", "draw", "doubled win", "doubled draw", "doubled loss", "unplayed", "late"} {
		if seen[sort] == 0 {
			t.Errorf("no %s among %v", sort, seen)
		}
	}
	a.wantChampion(a.names[e.Champion], 1)
}
