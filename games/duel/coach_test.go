package duel

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"handplay/games"
	"handplay/games/gametest"
)

func TestKnownValues(t *testing.T) {
	rules := gametest.Variant(New(), "").(variant)
	leading, holding := rules.opening(2), rules.opening(2)
	leading.fighter(2).hp, holding.fighter(2).heldBy = 7, only(1)
	for v, want := range map[*view]float64{&leading: 0.656385, &holding: 0.245843} {
		if got := gametest.Coach(rules).Advise(v).Value; math.Abs(got-want) > 5e-7 {
			t.Errorf("the value is %.7f, want %v", got, want)
		}
		gametest.CheckPerfectFollowsAdvice(t, gametest.Coach(rules), v, 1)
		gametest.CheckPerfectFollowsAdvice(t, gametest.Coach(rules), v, 2)
	}
}

func TestPerfectCannotBeExploited(t *testing.T) {
	for _, rules := range []string{"", "hp=1", "hp=20 rounds=5", "hp=6 rounds=12 parry_held_thumb=off", "hp=4 rounds=50 block_fast_combo=off"} {
		gametest.CheckUnexploitable(t, gametest.Variant(New(), rules))
	}
}

// A response gains at most the sum of each round's worst gap, so this bounds it
// for every position of the largest games, which hold all the smaller ones.
func TestEveryRoundIsSolvedTightly(t *testing.T) {
	for _, rules := range []string{"", "parry_held_thumb=off", "block_fast_combo=off", "parry_held_thumb=off block_fast_combo=off"} {
		coach := gametest.Coach(gametest.Variant(New(), "hp=20 rounds=50 "+rules)).(*table)
		total := 0.0
		for round := range coach.rules.rounds {
			worst := 0.0
			for s := firstStage; int(s) < len(coach.moves); s++ {
				v := coach.viewOf(s)
				v.round = round
				plan := coach.plan(&v, 1, 2)
				for j := range plan.game.Cols {
					earned := 0.0
					for i, probability := range plan.Row {
						earned += probability * plan.game.Payoff[i][j]
					}
					worst = max(worst, coach.values[coach.rules.rounds-round][s]-earned)
				}
			}
			total += worst
		}
		t.Logf("%q: a response gains at most %.2g", rules, total)
		if !(total < 1e-6) {
			t.Errorf("%q: a response could gain %g", rules, total)
		}
	}
}

func TestLevels(t *testing.T) {
	rules := gametest.Variant(New(), "")
	gametest.CheckLadder(t, rules)
	if gametest.Shares(t, rules, games.Perfect, gametest.Random)[0] < 0.7 {
		t.Error("perfect beats a random player less than 70% of the time")
	}
	if gametest.Shares(t, rules, games.Perfect, gametest.Random, gametest.Random, gametest.Random)[0] < 0.38 {
		t.Error("perfect does little better than its quarter against three random players")
	}
	if gametest.Shares(t, rules, games.Normal, games.Easy, games.Easy, games.Easy)[0] < 0.3 {
		t.Error("normal does little better than its quarter against three easy players")
	}
}

func TestHintAndReview(t *testing.T) {
	coach := gametest.Coach(gametest.Variant(New(), ""))
	gametest.Says(t, coach.Hint(start("", 2).View(), 2), "Choose at random", "best play: 50%")
	gametest.Says(t, coach.Hint(gametest.Play(t, start("", 2), "1 parry; 2 grapple").View(), 2), "best play: 38%")
	review := coach.Review([]games.Transcript{gametest.Transcript("1 thumb+index; 2 pinky; 1 thumb+index; 2 pinky")})
	gametest.Says(t, review.Lessons, "seat 2's costliest pick was 🤏 1 fast in round 1",
		"Against that, 1 fast deals 1 and takes 6. Better was 🤼 Grapple, which stops the combo and gets a hold.")
	if got := fmt.Sprintf("%.1f", review.Chances); got != "[[0.5 0.9 1.0]]" {
		t.Errorf("the chances are %s", got)
	}
	second := coach.Review([]games.Transcript{{First: 1}, gametest.Transcript("1 thumb+index; 2 pinky")})
	gametest.Says(t, second.Lessons, "1 fast in game 2, round 1")
}

// The rounds of a match for three, in which one player misses the clock and then resigns after being aimed at.
func TestRecountFollowsTimeoutsAndResignations(t *testing.T) {
	game := games.Transcript{First: 1, Plies: []games.Ply{
		{Seat: 1, Move: "thumb 3"}, {Seat: 2, Move: "index 1"}, {Move: games.Timeout},
		{Seat: 1, Move: "thumb 3"}, {Seat: 3, Move: games.Resignation}, {Seat: 2, Move: "parry"},
	}}
	var got []string
	for _, round := range games.Recount(gametest.Variant(New(), ""), 3, game) {
		for _, s := range round {
			got = append(got, fmt.Sprintf("%d: %s at %d, %d HP", s.Seat, gametest.English(s.Move), s.Target, s.Health))
		}
	}
	want := []string{
		"1: 👍 3 slow at 3, 8 HP", "2: ☝️ 2 mid at 1, 10 HP", "3: ✊ Block at 0, 9 HP",
		"1: 👍 3 slow at 3, 8 HP", "2: 🫳 Parry at 0, 10 HP", "3: resigned at 0, 0 HP",
	}
	if !slices.Equal(got, want) {
		t.Errorf("the rounds are %q", got)
	}
	game.Plies = slices.Delete(game.Plies, 2, 3)
	if rounds := games.Recount(gametest.Variant(New(), ""), 3, game); rounds != nil {
		t.Errorf("a transcript that lacks its timeout gives %v", rounds)
	}
}
