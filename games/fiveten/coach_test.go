package fiveten

import (
	"math"
	"strings"
	"testing"

	"handplay/games"
	"handplay/games/gametest"
)

func TestKnownValues(t *testing.T) {
	misses := strings.Repeat("1 show 0 call 0; 2 show 5; 2 show 0 call 0; 1 show 5;", 24)
	for _, c := range []struct {
		name, rules, script string
		want                float64
	}{
		{"the plain game is fair", "", "", 0},
		{"the first caller wins 3 in 5", "calling=turns", "", 3.0/5 - 2.0/5},
		// The next sole hit either wins or mirrors the position: v = 1/2 - v/2.
		{"the badge is worth a third", "twice=on", firstHits, 1.0 / 3},
		{"the last throw, with the badge", "twice=on", strings.Repeat(bothHit, 48) + firstHits, 2.0 / 9},
		{"the last two calls", "calling=turns", misses, 1.0/3 - 2.0/9},
	} {
		view := gametest.Play(t, start(c.rules), c.script).View()
		if got := gametest.Coach(gametest.Variant(New(), c.rules)).Advise(view).Value; math.Abs(got-c.want) > 1e-8 {
			t.Errorf("%s: the value is %v, want %v", c.name, got, c.want)
		}
	}
}

func TestPerfectCannotBeExploited(t *testing.T) {
	for _, fouls := range foulsRule.Examples() {
		for _, twice := range twiceRule.Examples() {
			for _, calling := range callingRule.Examples() {
				rules := gametest.Variant(New(), "fouls="+fouls+" twice="+twice+" calling="+calling)
				gametest.CheckUnexploitable(t, rules)
				gametest.CheckPerfectFollowsAdvice(t, gametest.Coach(rules), rules.Start(2, 1).View(), 2)
			}
		}
	}
}

func TestEasyHasAHabitToLearn(t *testing.T) {
	rules, random := gametest.Variant(New(), ""), gametest.Seeded(1)
	for level, bounds := range map[games.Level][2]int{games.Easy: {1600, 2000}, games.Perfect: {900, 1100}} {
		wins, practice := 0, gametest.Practice{Variant: rules, Level: level, Random: random}
		practice.Person = func(games.View) games.Move {
			mine, expected := random.IntN(shows), 0
			if last := picksByName[practice.Answered]; last != 0 {
				expected = (last.show() + 1) % shows
			}
			return pickOf(mine, mine+expected).name()
		}
		for range 2000 {
			if practice.Game(1).Winner() == 1 {
				wins++
			}
		}
		t.Logf("expecting 0, 5, 10 in turn wins %d of 2000 against %s", wins, level)
		if wins < bounds[0] || wins > bounds[1] {
			t.Errorf("that is outside %v", bounds)
		}
	}
}

func TestHintAndReview(t *testing.T) {
	coach := gametest.Coach(gametest.Variant(New(), "calling=turns"))
	gametest.Says(t, coach.Hint(start("calling=turns").View(), 1), "Call what you show", "60%")
	gametest.Says(t, coach.Hint(start("calling=turns").View(), 2), "40%")
	round := "1 show 0 call 0; 2 show 5 call 15; 1 show 5 call 5; 2 show 5 call 15; 1 show 10 call 10; 2 show 5 call 5;"
	review := gametest.Coach(gametest.Variant(New(), "")).Review([]games.Transcript{gametest.Transcript(round + round + strings.TrimSuffix(round, ";"))})
	gametest.Says(t, review.Lessons, "Predictable: going round 0, 5, 10, 100%", "Predictable: showing 5, 100%", "5 ×9")
}
