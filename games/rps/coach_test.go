package rps

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"handplay/games"
	"handplay/games/gametest"
	"handplay/games/solve"
)

func TestEvenMixingIsBest(t *testing.T) {
	for _, rules := range []string{"", "signs=5", "goal=loser"} {
		variant := gametest.Variant(New(), rules)
		gametest.CheckUnexploitable(t, variant)
		gametest.CheckPerfectFollowsAdvice(t, gametest.Coach(variant), variant.Start(2, 1).View(), 1)
	}
}

// person picks for seat 1, given both seats' last revealed signs.
type person func(mine, theirs sign, random *rand.Rand) sign

// winsAgainst plays 40 seeded runs of 45 games, and returns the share of games that the person won.
func winsAgainst(rules string, level games.Level, pick person) float64 {
	const runs, length = 40, 45
	random, wins := gametest.Seeded(1), 0.0
	for range runs {
		practice := gametest.Practice{Variant: gametest.Variant(New(), rules), Level: level, Random: random}
		practice.Person = func(games.View) games.Move {
			return pick(signOf(practice.Played), signOf(practice.Answered), random).move()
		}
		for range length {
			if practice.Game(1).Winner() == 1 {
				wins++
			}
		}
	}
	return wins / (runs * length)
}

var people = map[string]person{
	"always rock":     func(_, _ sign, _ *rand.Rand) sign { return rock },
	"goes round":      func(mine, _ sign, _ *rand.Rand) sign { return mine%3 + 1 },
	"goes round back": func(mine, _ sign, _ *rand.Rand) sign { return (mine+1)%3 + 1 },
	"mostly scissors": func(_, _ sign, random *rand.Rand) sign {
		return solve.Any([]sign{scissors, scissors, scissors, scissors, scissors, scissors, rock, paper}, random)
	},
}

// readsEasy beats the sign that follows the computer's last.
func readsEasy(_, theirs sign, _ *rand.Rand) sign { return (theirs+1)%3 + 1 }

func TestEasyHasAHabitToFind(t *testing.T) {
	if share := winsAgainst("", games.Easy, readsEasy); share < 0.85 {
		t.Errorf("knowing the habit wins %.2f of games", share)
	}
}

func TestNormalLearnsHabitsAcrossGames(t *testing.T) {
	for _, rules := range []string{"", "goal=loser"} {
		for name, pick := range people {
			if share := winsAgainst(rules, games.Normal, pick); share > 0.36 {
				t.Errorf("%q: someone who plays %q wins %.2f of games", rules, name, share)
			}
		}
	}
	if share := winsAgainst("signs=5", games.Normal, func(_, _ sign, _ *rand.Rand) sign { return spock }); share > 0.25 {
		t.Errorf("always Spock wins %.2f of games", share)
	}
}

func TestPerfectNeitherLearnsNorIsRead(t *testing.T) {
	for _, pick := range []person{readsEasy, people["always rock"], people["goes round"]} {
		if share := winsAgainst("", games.Perfect, pick); math.Abs(share-0.5) > 0.03 {
			t.Errorf("a habit wins %.3f of games", share)
		}
	}
}

func TestReviewNamesAHabit(t *testing.T) {
	coach := gametest.Coach(gametest.Variant(New(), ""))
	var match []games.Transcript
	for _, mine := range strings.Fields(strings.Repeat("rock scissors paper ", 3)) {
		match = append(match, gametest.Transcript("1 "+mine+"; 2 paper"))
	}
	gametest.Says(t, coach.Review(match).Lessons,
		"seat 1 picked:\n✊ rock ×3 · ✋ paper ×3 · ✌️ scissors ×3\nPredictable: going round rock, scissors, paper, 100% of the time (luck would give 33%).",
		"Predictable: picking paper")
	gametest.Says(t, coach.Review(match[:2]).Lessons, "Too few rounds")
}
