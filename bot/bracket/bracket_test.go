package bracket_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"handplay/bot/bracket"
	"handplay/store"
)

// run plays an event, in which player n is seed n.
type run struct {
	*store.Event
	t       *testing.T
	playing map[store.ID]store.Pairing
	started []store.Pairing
	over    bool
}

func begin(t *testing.T, format store.Format, players int) *run {
	r := &run{Event: &store.Event{Format: format}, t: t, playing: map[store.ID]store.Pairing{}}
	for player := range store.PlayerNo(players) {
		r.Entrants = append(r.Entrants, store.Entrant{Player: player + 1, Accepted: true})
	}
	bracket.Draw(r.Event)
	r.advance()
	return r
}

func (r *run) advance() {
	var ready []*store.Pairing
	ready, r.over = bracket.Advance(r.Event)
	for _, next := range ready {
		for _, now := range r.playing {
			if now.A == next.A || now.A == next.B || now.B == next.A || now.B == next.B {
				r.t.Fatalf("%d v %d begins during %d v %d", next.A, next.B, now.A, now.B)
			}
		}
		next.Match = store.ID(len(r.started) + 1)
		r.playing[next.Match], r.started = *next, append(r.started, *next)
	}
	if r.over != (len(r.playing) == 0) {
		r.t.Fatalf("over is %t with %d matches in play", r.over, len(r.playing))
	}
}

func (r *run) end(match store.ID, verdict bracket.Verdict) {
	delete(r.playing, match)
	bracket.Record(r.Event, match, &verdict)
	r.advance()
}

// playOut ends matches in a random order until the event is over.
func (r *run) playOut(random *rand.Rand, judge func(store.Pairing) bracket.Verdict) {
	for !r.over {
		if len(r.started) > 1000 {
			r.t.Fatal("the event does not end")
		}
		open := slices.DeleteFunc(slices.Clone(r.started), func(p store.Pairing) bool { return r.playing[p.Match].Match == 0 })
		next := open[random.IntN(len(open))]
		r.end(next.Match, judge(next))
	}
}

func anyVerdict(random *rand.Rand) func(store.Pairing) bracket.Verdict {
	return func(p store.Pairing) bracket.Verdict {
		verdict := bracket.Verdict{Winner: []store.PlayerNo{p.A, p.B, p.A, p.B, 0}[random.IntN(5)], Idle: random.IntN(6) == 0}
		verdict.Walkover = verdict.Idle && random.IntN(2) == 0
		return verdict
	}
}

func higherSeedWins(p store.Pairing) bracket.Verdict { return bracket.Verdict{Winner: min(p.A, p.B)} }

func everyField(t *testing.T, format store.Format, check func(*run, *rand.Rand)) {
	for players := bracket.MinPlayers; players <= bracket.MaxPlayers(format); players++ {
		t.Run(fmt.Sprint(format, players), func(t *testing.T) {
			for seed := range uint64(10) {
				check(begin(t, format, players), rand.New(rand.NewPCG(seed, uint64(players))))
			}
		})
	}
}

func TestEveryEventEndsWhoeverWithdraws(t *testing.T) {
	for _, format := range []store.Format{store.Hill, store.Knockout, store.League} {
		everyField(t, format, func(r *run, random *rand.Rand) {
			gone := map[store.PlayerNo]int{}
			judge := anyVerdict(random)
			r.playOut(random, func(p store.Pairing) bracket.Verdict {
				if entrant := &r.Entrants[random.IntN(len(r.Entrants))]; random.IntN(8) == 0 && !entrant.Withdrawn {
					entrant.Withdrawn, gone[entrant.Player] = true, len(r.started)
				}
				return judge(p)
			})
			for player, since := range gone {
				if slices.ContainsFunc(r.started[since:], func(p store.Pairing) bool { return p.A == player || p.B == player }) {
					r.t.Fatalf("player %d got a match after withdrawing", player)
				}
			}
		})
	}
}

func TestEachLeaguePairMeetsOnce(t *testing.T) {
	everyField(t, store.League, func(r *run, random *rand.Rand) {
		n := len(r.Entrants)
		if len(r.playing) != n/2 {
			r.t.Fatalf("%d matches begin at once, want %d", len(r.playing), n/2)
		}
		r.playOut(random, anyVerdict(random))
		met := map[store.Pair]bool{}
		for _, p := range r.started {
			met[store.PairOf(p.A, p.B)] = true
		}
		if want := n * (n - 1) / 2; len(met) != want || len(r.started) != want {
			r.t.Fatalf("%d pairs met in %d matches, want %d", len(met), len(r.started), want)
		}
	})
}

func TestKnockoutSeeding(t *testing.T) {
	everyField(t, store.Knockout, func(r *run, random *rand.Rand) {
		n := len(r.Entrants)
		firstRound := bracket.Rounds(r.Event)[0]
		byes := store.PlayerNo(2*len(firstRound) - n)
		for _, p := range firstRound {
			if (p.B == 0) != (p.A <= byes) {
				r.t.Fatalf("%d v %d, with byes for the top %d", p.A, p.B, byes)
			}
		}
		r.playOut(random, higherSeedWins)
		final := r.started[len(r.started)-1]
		if len(r.started) != n-1 || r.Champion != 1 || store.PairOf(final.A, final.B) != store.PairOf(1, 2) {
			r.t.Fatalf("%d matches, final %d v %d, champion %d", len(r.started), final.A, final.B, r.Champion)
		}
	})
}

func TestADrawnKnockoutMatchIsReplayedTwice(t *testing.T) {
	r := begin(t, store.Knockout, 4)
	r.playOut(rand.New(rand.NewPCG(1, 1)), func(store.Pairing) bracket.Verdict { return bracket.Verdict{} })
	if len(r.started) != 9 || !slices.Equal(r.Champions(), []store.PlayerNo{1, 2}) {
		t.Errorf("%d matches and champions %v, want 9 and both finalists", len(r.started), r.Champions())
	}
}

func TestLeagueTieBreaks(t *testing.T) {
	// 2 and 4 finish on six points, 1 and 3 on three, and in each pair the lower seed won their meeting.
	winners := map[store.Pair]store.PlayerNo{
		store.PairOf(1, 2): 2, store.PairOf(1, 3): 3, store.PairOf(1, 4): 1,
		store.PairOf(2, 3): 2, store.PairOf(2, 4): 4, store.PairOf(3, 4): 4,
	}
	r := begin(t, store.League, 4)
	r.playOut(rand.New(rand.NewPCG(1, 1)), func(p store.Pairing) bracket.Verdict {
		return bracket.Verdict{Winner: winners[store.PairOf(p.A, p.B)]}
	})
	var order []store.PlayerNo
	for _, row := range bracket.Table(r.Event) {
		order = append(order, row.Player)
	}
	if want := []store.PlayerNo{4, 2, 3, 1}; !slices.Equal(order, want) || r.Champion != 4 {
		t.Errorf("table %v and champion %d, want %v", order, r.Champion, want)
	}
}

func TestHill(t *testing.T) {
	r := begin(t, store.Hill, 4)
	for i, step := range []struct {
		verdict bracket.Verdict
		line    []store.PlayerNo
		reign   store.Reign
	}{
		{bracket.Verdict{Winner: 2}, []store.PlayerNo{2, 3, 4, 1}, store.Reign{Player: 2, Wins: 1}},
		{bracket.Verdict{}, []store.PlayerNo{2, 4, 1, 3}, store.Reign{Player: 2, Wins: 1}},
		{bracket.Verdict{Winner: 2}, []store.PlayerNo{2, 1, 3, 4}, store.Reign{Player: 2, Wins: 2}},
		{bracket.Verdict{Winner: 2, Idle: true, Walkover: true}, []store.PlayerNo{2, 3, 4}, store.Reign{Player: 2, Wins: 2}},
		{bracket.Verdict{Winner: 3}, []store.PlayerNo{3, 4, 2}, store.Reign{Player: 3, Wins: 1}},
	} {
		r.end(store.ID(i+1), step.verdict)
		var line []store.PlayerNo
		for _, entrant := range r.Entrants {
			line = append(line, entrant.Player)
		}
		if !slices.Equal(line, step.line) || r.Reign != step.reign {
			t.Fatalf("after match %d: line %v and reign %v, want %v and %v", i+1, line, r.Reign, step.line, step.reign)
		}
	}
	r.end(6, bracket.Verdict{Idle: true, Walkover: true})
	if want := (store.Reign{Player: 2, Wins: 2}); !r.over || r.Longest != want {
		t.Errorf("over %t with longest reign %v, want %v", r.over, r.Longest, want)
	}
}
