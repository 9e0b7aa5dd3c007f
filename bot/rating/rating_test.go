package rating

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"handplay/store"
)

func TestGlickmansExample(t *testing.T) {
	got := skill{1500, 200, 0.06}.after([]meeting{
		{skill{1400, 30, 0.06}, 1, 1}, {skill{1550, 100, 0.06}, 0, 1}, {skill{1700, 300, 0.06}, 0, 1},
	})
	if math.Abs(got.rating-1464.06) > 0.02 || math.Abs(got.deviation-151.52) > 0.02 || math.Abs(got.volatility-0.05999) > 1e-5 {
		t.Errorf("got %+v, want 1464.06 ± 151.52 with volatility 0.05999", got)
	}
}

func fresh(n int) []*store.Standing {
	standings := make([]*store.Standing, n)
	for i := range standings {
		standings[i] = Fresh(store.Table{}, store.PlayerNo(i+1))
	}
	return standings
}

func play(standings []*store.Standing, at store.Time, places ...int) {
	Apply(&store.Result{At: at, Places: places}, standings, Rivalries{})
}

func TestBeatingThreeWeighsAsMuchAsBeatingOne(t *testing.T) {
	pair, four := fresh(2), fresh(4)
	play(pair, 1, 1, 2)
	play(four, 1, 1, 2, 3, 4)
	if math.Abs(pair[0].Rating-four[0].Rating) > 1e-9 || math.Abs(pair[1].Rating-four[3].Rating) > 1e-9 {
		t.Errorf("first and last of four got %v and %v, of two %v and %v", four[0].Rating, four[3].Rating, pair[0].Rating, pair[1].Rating)
	}
	if !(four[0].Rating > four[1].Rating && four[1].Rating > 1500 && four[2].Rating < 1500) {
		t.Errorf("ratings do not follow places: %v, %v, %v", four[0].Rating, four[1].Rating, four[2].Rating)
	}
}

func TestStreaks(t *testing.T) {
	standings := fresh(3)
	for _, step := range []struct {
		places       []int
		streak, best int
	}{
		{[]int{1, 2, 3}, 1, 1},
		{[]int{1, 2, 2}, 2, 2},
		{[]int{1, 1, 3}, 2, 2},
		{[]int{2, 1, 3}, 0, 2},
		{[]int{1, 3, 2}, 1, 2},
	} {
		play(standings, 1, step.places...)
		if s := standings[0]; s.Streak != step.streak || s.BestStreak != step.best {
			t.Fatalf("after %v: streak %d, best %d; want %d, %d", step.places, s.Streak, s.BestStreak, step.streak, step.best)
		}
	}
	if s := standings[0]; s.Wins != 3 || s.Draws != 1 || s.Losses != 1 {
		t.Errorf("record %d-%d-%d, want 3-1-1", s.Wins, s.Draws, s.Losses)
	}
}

func TestOnlyWholeIdleWeeksWidenTheDeviation(t *testing.T) {
	after := func(days int) float64 {
		standings := fresh(2)
		for range 20 {
			play(standings, 1, 1, 1)
		}
		play(standings, store.Time(1).Add(time.Duration(days)*24*time.Hour), 1, 1)
		return standings[0].Deviation
	}
	if same, six, seven, year := after(0), after(6), after(7), after(365); same != six || seven <= six || year <= seven {
		t.Errorf("deviation after 0, 6, 7 and 365 days: %v, %v, %v, %v", same, six, seven, year)
	}
	if got := (skill{1500, 340, 0.06}).rested(1000).deviation; got != 350 {
		t.Errorf("deviation after 1,000 weeks is %v, want a newcomer's 350", got)
	}
}

func TestOneLuckyWinDoesNotTopASteadyPlayer(t *testing.T) {
	lucky, steady := fresh(2), fresh(2)
	play(lucky, 1, 1, 2)
	for range 15 {
		play(steady, 1, 1, 2)
		play(steady, 1, 2, 1)
	}
	if lucky[0].Rating <= steady[0].Rating || lucky[0].Strength >= steady[0].Strength {
		t.Errorf("lucky has rating %v and strength %d, steady %v and %d", lucky[0].Rating, lucky[0].Strength, steady[0].Rating, steady[0].Strength)
	}
	upset := []*store.Standing{Fresh(store.Table{}, 3), steady[0]}
	if play(upset, 1, 1, 2); upset[0].Strength >= upset[1].Strength {
		t.Errorf("one win over a steady player gives %d against their %d", upset[0].Strength, upset[1].Strength)
	}
}

func TestAWinNeverLowersAStrengthNorALossRaisesIt(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 1))
	wrongWay, held := map[Verdict]int{}, map[Verdict]int{}
	for trial := range 90 {
		c, at := newClub(2+trial%9), store.Time(1)
		for range 200 {
			dice.Shuffle(len(c.members), func(i, j int) { c.members[i], c.members[j] = c.members[j], c.members[i] })
			players := c.members[:2+dice.IntN(2)*dice.IntN(len(c.members)-1)]
			if dice.IntN(3) > 0 { // the lower numbers are better, and so are held back
				slices.SortFunc(players, func(a, b *store.Standing) int { return cmp.Compare(a.Player, b.Player) })
			}
			if dice.IntN(30) == 0 {
				at = at.Add(time.Duration(dice.IntN(200)) * week)
			}
			result, before := &store.Result{At: at, Places: make([]int, len(players))}, make([]int, len(players))
			for i, s := range players {
				result.Places[i], before[i] = 1+min(i, dice.IntN(4*len(players))), s.Strength
				if dice.IntN(10) == 0 {
					result.Returned = append(result.Returned, s.Player)
				}
			}
			swings := c.apply(result, players)
			for i, s := range players {
				verdict, change := VerdictOf(result.Places, i), s.Strength-before[i]
				if verdict == Win && change < 0 || verdict == Loss && change > 0 || change != 0 && s.Strength != max(leastStrength, earned(s)) {
					t.Fatalf("a %s took a strength from %d to %d, with %d points", verdict, before[i], s.Strength, Points(s))
				}
				if swings[i] != (store.StrengthChange{Before: before[i], After: s.Strength, Streak: s.Streak}) {
					t.Fatalf("from %d to %d, the swing is %+v", before[i], s.Strength, swings[i])
				}
				if s.Strength != earned(s) {
					wrongWay[verdict]++
				}
				if Held(s) {
					held[verdict]++
				}
			}
		}
	}
	if min(wrongWay[Win], wrongWay[Loss], held[Win], held[Loss]) == 0 {
		t.Errorf("too little was tested: the points went the wrong way %v, and were held back %v", wrongWay, held)
	}
}

func TestHistoryKeepsTheLatestStrengths(t *testing.T) {
	standings := fresh(2)
	var all []int
	for range 45 {
		play(standings, 1, 1, 2)
		all = append(all, standings[0].Strength)
	}
	if !slices.Equal(standings[0].History, all[15:]) {
		t.Errorf("history %v, want %v", standings[0].History, all[15:])
	}
}
