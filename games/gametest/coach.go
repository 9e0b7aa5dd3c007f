package gametest

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"handplay/games"
	"handplay/games/solve"
)

// Random stands for a player who picks any legal move.
const Random games.Level = "random"

func choose(coach games.Coach, view games.View, seat games.Seat, level games.Level, random *rand.Rand) games.Move {
	if level == Random {
		return solve.Any(view.Legal(seat), random)
	}
	return coach.Choose(view, seat, level, nil, random)
}

// playOut plays a game between levels that remember nothing, and shows each position to watch.
func playOut(variant games.Variant, first games.Seat, levels []games.Level, random *rand.Rand, watch func(games.View, games.Ply)) games.Outcome {
	coach := Coach(variant)
	for state := variant.Start(len(levels), first); ; {
		view := state.View()
		if outcome, over := view.Outcome(); over {
			return outcome
		}
		seat := view.Awaited()[0]
		move := choose(coach, view, seat, levels[seat-1], random)
		watch(view, games.Ply{Seat: seat, Move: move})
		state = Must(state.Play(seat, move))
	}
}

// checkCoach plays the longest match there is, and then a game of any size.
func checkCoach(t *testing.T, game games.Game, random *rand.Rand) {
	variant := randomVariant(game, random)
	coach := Coach(variant)
	if solved, ok := variant.(games.Solvable).Solved(); !ok || solved != coach {
		t.Error("the coach that was just solved is not at hand")
	}
	levels := make([]games.Level, max(2, game.Info().MaxPlayers))
	for i := range levels {
		levels[i] = solve.Any([]games.Level{games.Easy, games.Normal, games.Perfect}, random)
	}
	match := make([]games.Transcript, 9)
	for i := range match {
		match[i].First = games.Seat(1 + i%2)
		playOut(variant, match[i].First, levels[:2], random, func(view games.View, ply games.Ply) {
			match[i].Plies = append(match[i].Plies, ply)
			checkLength(t, coach.Hint(view, ply.Seat), 600)
			total := 0.0
			for move, probability := range coach.Advise(view).Best[ply.Seat] {
				if total += probability; !slices.Contains(view.Legal(ply.Seat), move) {
					t.Errorf("the advice has the illegal move %q", move)
				}
			}
			if math.Abs(total-1) > 1e-9 {
				t.Errorf("the advice's probabilities add up to %v", total)
			}
		})
	}
	checkReview(t, variant, match)
	match[0].Plies = match[0].Plies[:random.IntN(len(match[0].Plies))]
	checkReview(t, variant, match[:1])
	checkReview(t, variant, []games.Transcript{{First: 1}})
	playOut(variant, 1, levels[:2+random.IntN(len(levels)-1)], random, func(games.View, games.Ply) {})
}

// checkReview wants short lessons, and chances that follow each revealed turn to the result.
func checkReview(t *testing.T, variant games.Variant, match []games.Transcript) {
	review := Coach(variant).Review(match)
	checkLength(t, review.Lessons, 700)
	if review.Chances == nil {
		return
	}
	for i, game := range match {
		state, turns := variant.Start(2, game.First), 0
		for _, ply := range game.Plies {
			next := Must(state.Play(ply.Seat, ply.Move))
			if next.View().Turn() != state.View().Turn() {
				turns++
			}
			state = next
		}
		chances := review.Chances[i]
		if outcome, over := state.View().Outcome(); len(chances) != 1+turns || over && chances[turns] != games.Chance(outcome.Worth()) {
			t.Errorf("a game of %d turns that ends %s has the chances %v", turns, Result(state), chances)
		}
	}
}

// Shares plays 2,000 seeded games, and returns the share that each seat won.
func Shares(t *testing.T, variant games.Variant, levels ...games.Level) []float64 {
	const count = 2000
	random, wins := Seeded(1), make([]float64, len(levels)+1)
	for i := range count {
		wins[playOut(variant, games.Seat(1+i%2), levels, random, func(games.View, games.Ply) {}).Winner()] += 1.0 / count
	}
	t.Logf("%v win %.3f, with %.3f drawn", levels, wins[1:], wins[0])
	return wins[1:]
}

// CheckLadder wants each level to outscore the one below by more than luck, and easy to be beatable.
func CheckLadder(t *testing.T, variant games.Variant) {
	for _, pair := range [][]games.Level{{games.Perfect, games.Normal}, {games.Normal, games.Easy}} {
		if shares := Shares(t, variant, pair...); shares[0] < shares[1]+0.07 {
			t.Errorf("%s does not outscore %s", pair[0], pair[1])
		}
	}
	if Shares(t, variant, Random, games.Easy)[0] < 0.3 {
		t.Error("a random player beats easy less than 30% of the time")
	}
}

// CheckUnexploitable finds each seat's exact best response to the coach's mixes in
// a game of secret picks. It searches through Play, and shares no code with a solver.
func CheckUnexploitable(t *testing.T, variant games.Variant) {
	start := variant.Start(2, 1)
	value := Coach(variant).Advise(start.View()).Value
	for seat, sign := range map[games.Seat]float64{1: 1, 2: -1} {
		r := responder{coach: Coach(variant), seat: seat, sign: sign, known: map[situation]float64{}}
		gain := r.best(start) - sign*value
		t.Logf("%v: seat %d gains %.2g over %d positions", variant.Settings(), seat, gain, len(r.known))
		if math.Abs(gain) > 1e-6 {
			t.Errorf("seat %d's best response gains %g", seat, gain)
		}
	}
}

type situation struct {
	turn   int
	fields string
}

type responder struct {
	coach games.Coach
	seat  games.Seat
	sign  float64
	known map[situation]float64
}

func (r responder) best(state games.State) float64 {
	view := state.View()
	if outcome, over := view.Outcome(); over {
		return r.sign * outcome.Worth()
	}
	here := situation{view.Turn(), string(Must(view.MarshalJSON()))}
	if value, ok := r.known[here]; ok {
		return value
	}
	other := games.Other(r.seat)
	mix, best := r.coach.Advise(view).Best[other], math.Inf(-1)
	for _, mine := range view.Legal(r.seat) {
		picked, expected := Must(state.Play(r.seat, mine)), 0.0
		for theirs, probability := range mix {
			expected += probability * r.best(Must(picked.Play(other, theirs)))
		}
		best = max(best, expected)
	}
	r.known[here] = best
	return best
}

// CheckPerfectFollowsAdvice wants perfect's picks for an awaited seat drawn from the advised mix.
func CheckPerfectFollowsAdvice(t *testing.T, coach games.Coach, view games.View, seat games.Seat) {
	const draws = 20000
	random, excess := Seeded(1), coach.Advise(view).Best[seat]
	for range draws {
		excess[coach.Choose(view, seat, games.Perfect, nil, random)] -= 1.0 / draws
	}
	for move, gap := range excess {
		if math.Abs(gap) > 0.015 {
			t.Errorf("seat %d's share of %q is off by %.3f", seat, move, gap)
		}
	}
}
