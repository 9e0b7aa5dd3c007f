package rating

import (
	"math"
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
	Apply(&store.Result{At: at, Places: places}, standings)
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
	if lucky[0].Rating <= steady[0].Rating || lucky[0].Points >= steady[0].Points {
		t.Errorf("lucky has rating %v and %d points, steady %v and %d", lucky[0].Rating, lucky[0].Points, steady[0].Rating, steady[0].Points)
	}
	if !Provisional(lucky[0]) || Provisional(steady[0]) {
		t.Errorf("provisional: lucky %t, steady %t", Provisional(lucky[0]), Provisional(steady[0]))
	}
}

func TestHistoryKeepsTheLatestRatings(t *testing.T) {
	standings := fresh(2)
	var all []int
	for range 45 {
		play(standings, 1, 1, 2)
		all = append(all, Shown(standings[0]))
	}
	if !slices.Equal(standings[0].History, all[15:]) {
		t.Errorf("history %v, want %v", standings[0].History, all[15:])
	}
}
