package tournament_test

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"handplay/bot/bottest"
	"handplay/bot/bracket"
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

// openArena starts an arena of so many, and passes the time until their first matches.
func openArena(h *bottest.Harness, field int, length time.Duration) crowdedArena {
	wanted := match.Proposal{Format: store.Arena, Changes: games.Settings{"hp": "1", "rounds": "5"}}
	id, err := h.Propose("p0", wanted)
	h.Must(err)
	a := crowdedArena{testEvent{h, id}, rand.New(rand.NewPCG(1, 2)), map[store.PlayerNo]string{}}
	for i := range field {
		who := fmt.Sprint("p", i)
		a.names[h.Player(who).No] = who
	}
	// One update enters them all, to keep the test short.
	h.Must(h.Act("p0", id, func(u *txn.Update, _ people.Actor, contest match.Contest) error {
		e := contest.(*tournament.Event)
		e.Length = length
		for _, number := range slices.Sorted(maps.Keys(a.names)) {
			player, err := u.Player(number)
			if err := cmp.Or(err, e.AddPlayer(u, player)); err != nil {
				return err
			}
			e.NoteBoard(u, number)
		}
		return e.Begin(u)
	}))
	a.pass(time.Second)
	return a
}

func TestAnArenaOf1000StopsOnTimeWithScoresThatEqualARecount(t *testing.T) {
	const step = 9 * time.Second
	field := 1000
	if testing.Short() {
		field = 200
	}
	a := openArena(bottest.New(t), field, 4*step)
	end := a.event().Deadline
	if field == bracket.MaxPlayers(store.Arena) {
		a.Want(a.join("one too many"), refusal.Full)
	}

	for a.DB.Now().Add(step) < end {
		a.Pass(step - time.Second)
		for _, pairing := range a.event().Pairings {
			if a.random.IntN(6) != 0 {
				a.play(pairing)
			}
		}
		a.comeOrGo(fmt.Sprint("p", a.random.IntN(field)))
		a.pass(3 * time.Second)
	}
	a.pass(end.Sub(a.DB.Now()) - time.Millisecond)
	last := a.event()
	if a.pass(time.Millisecond); last.TimeUp || !a.event().TimeUp {
		t.Fatalf("TimeUp went from %t to %t as its time ran out", last.TimeUp, a.event().TimeUp)
	}
	for _, pairing := range last.Pairings {
		a.play(pairing)
	}
	a.pass(time.Second)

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

// storeWork counts what updates read and write of the records that an arena has many of, or that grow with it.
type storeWork struct{ events, matches, people, written int }

type countingStore struct {
	store.Store
	work *storeWork
}

func (s countingStore) Update(ctx context.Context, decide func(store.Tx) (*store.Changes, error)) error {
	return s.Store.Update(ctx, func(tx store.Tx) (*store.Changes, error) {
		changes, err := decide(countingTx{tx, s.work})
		if changes != nil {
			s.work.events += len(changes.Events)
			s.work.written += len(changes.Matches) + len(changes.Players) + len(changes.Results) + len(changes.Standings) + len(changes.Jobs)
		}
		return changes, err
	})
}

type countingTx struct {
	store.Tx
	work *storeWork
}

func (tx countingTx) Event(id store.ID) (*store.Event, error) {
	tx.work.events++
	return tx.Tx.Event(id)
}

func (tx countingTx) Match(id store.ID) (*store.Match, error) {
	tx.work.matches++
	return tx.Tx.Match(id)
}

func (tx countingTx) Players(numbers ...store.PlayerNo) ([]*store.Player, error) {
	tx.work.people += len(numbers)
	return tx.Tx.Players(numbers...)
}

func (tx countingTx) Identities(numbers ...store.PlayerNo) ([]*store.Identity, error) {
	tx.work.people += len(numbers)
	return tx.Tx.Identities(numbers...)
}

// win plays a match out in one round.
func (a crowdedArena) win(pairing store.Pairing) {
	a.Press(a.names[pairing.A], pairing.Match, "pinky")
	a.Press(a.names[pairing.B], pairing.Match, "thumb")
}

func TestAMatchCostsTheSameInAnArenaOfAnySize(t *testing.T) {
	t.Parallel()
	cost := func(field int) (work storeWork) {
		a := openArena(bottest.Open(t), field, time.Minute)
		pairing := a.event().Pairings[0]
		a.DB.Store = countingStore{a.DB.Store, &work}
		if a.win(pairing); a.Result(pairing.Match) == nil {
			t.Fatal("the match is not over")
		}
		return work
	}
	if small, large := cost(30), cost(1000); small != large || large.events != 0 || large.written == 0 {
		t.Errorf("among 30 it cost %+v, and among 1,000 %+v", small, large)
	}
}

func BenchmarkArena(b *testing.B) {
	for _, field := range []int{30, 1000} {
		a := openArena(bottest.Open(b), field, 10*time.Minute)
		for range 8 { // until the tallies are as large as they get
			a.Pass(7 * time.Second)
			for _, pairing := range a.event().Pairings {
				a.win(pairing)
			}
			a.pass(3 * time.Second)
		}
		pairings := a.event().Pairings
		// Each action is undone, so that every run finds the same arena.
		measure := func(name, who string, id store.ID, action func(*txn.Update, people.Actor, match.Contest) error) {
			b.Run(fmt.Sprint(name, "/", field), func(b *testing.B) {
				for b.Loop() {
					a.Want(a.Act(who, id, func(u *txn.Update, actor people.Actor, contest match.Contest) error {
						return cmp.Or(action(u, actor, contest), encode(contest), errUndone)
					}), errUndone)
				}
			})
		}
		measure("move", a.names[pairings[0].A], pairings[0].Match, func(u *txn.Update, actor people.Actor, contest match.Contest) error {
			_, err := match.Play(u, actor, contest, match.Move{Move: "block", Turn: 1, Complete: true})
			return err
		})
		a.Must(a.confirmed("p1", (*tournament.Event).Leave))
		measure("join", "p1", a.id, func(u *txn.Update, actor people.Actor, contest match.Contest) error {
			return contest.(*tournament.Event).Join(u, actor)
		})
		for _, pairing := range pairings[:len(pairings)/15] { // as many as end in one second
			a.win(pairing)
		}
		measure("pass", "p0", a.id, func(u *txn.Update, _ people.Actor, contest match.Contest) error { return a.Events.Tick(u, contest) })
	}
}

var errUndone = errors.New("undone")

// encode does the part of a commit that grows with a contest.
func encode(contest match.Contest) error {
	if e, ok := contest.(*tournament.Event); ok {
		return store.Encode(new(bytes.Buffer), e.Event)
	}
	return store.Encode(new(bytes.Buffer), contest.(*match.Match).Match)
}

// Each proof spends one of the gateway's few commands, and an arena is looked at every second.
func TestAnArenaWhoseTimeIsUpAsksThePlatformForNoProof(t *testing.T) {
	a := openArena(bottest.New(t), 3, 10*time.Second)
	a.pass(12 * time.Second)
	if e := a.event(); !e.TimeUp || match.Overdue(e, a.DB.Now()) {
		t.Errorf("TimeUp is %t, and Overdue %t", e.TimeUp, match.Overdue(e, a.DB.Now()))
	}
}
