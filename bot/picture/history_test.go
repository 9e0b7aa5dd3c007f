package picture

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

var season = []int{
	1662, 1540, 1610, 1655, 1590, 1548, 1502, 1531, 1560, 1584, 1561, 1583, 1604, 1622, 1601,
	1618, 1634, 1650, 1632, 1647, 1661, 1675, 1659, 1644, 1658, 1671, 1684, 1696, 1682, 1694,
}

func TestHistoryInWordsAndText(t *testing.T) {
	for _, c := range []struct {
		ratings []int
		alt     string
		text    []string
	}{
		{[]int{1662}, "Duel. Now 1662, after 1 match.", []string{"Duel", "1662|   *", "Now 1662, after 1 match."}},
		{[]int{1500, 1500, 1500}, "Duel. Last 3 matches: now 1500, unchanged.",
			[]string{"Duel", "1500|   *   *   *", "Last 3 matches: now 1500, unchanged."}},
		{[]int{1500, 1501, 1500}, "Duel. Last 3 matches: now 1500, back where it began. Highest 1501, lowest 1500. Oldest first: 1500, 1501, 1500.",
			[]string{"Duel", "1501|       *", "1500|   *       *", "Last 3 matches: now 1500, back where", "it began."}},
		{[]int{1500, 1501}, "Duel. Last 2 matches: now 1501, up 1 from 1500. Highest 1501, lowest 1500. Oldest first: 1500, 1501.",
			[]string{"Duel", "1501|       *", "1500|   *", "Last 2 matches: now 1501, up 1 from", "1500."}},
		{[]int{1000, 1020, 960, 978}, "Duel. Last 4 matches: now 978, down 22 from 1000. Highest 1020, lowest 960. Oldest first: 1000, 1020, 960, 978.",
			[]string{
				"Duel",
				"1020|       *",
				"1010|",
				"1000|   *",
				" 990|",
				" 980|               *",
				" 970|",
				" 960|           *",
				"Last 4 matches: now 978, down 22",
				"from 1000.",
			}},
	} {
		p := History(english, "Duel", c.ratings)
		if p.Alt != c.alt {
			t.Errorf("%v is described as %q, want %q", c.ratings, p.Alt, c.alt)
		}
		if diff := cmp.Diff(c.text, p.Text); diff != "" {
			t.Errorf("%v: %s", c.ratings, diff)
		}
	}
}

func TestHistoryGraphHasTheLatest20(t *testing.T) {
	graph := History(english, "Duel", season).Graph
	if values := graph.Series[0].Values; graph.Title != "Duel" || len(graph.Labels) != 20 || len(values) != 20 || values[0] != 1561 || values[19] != 1694 {
		t.Errorf("got %+v", graph)
	}
}

func TestNoRatingsGiveNoPicture(t *testing.T) {
	if p := History(english, "Duel", nil); p != nil {
		t.Errorf("got %+v", p)
	}
}

func TestHistoryKeepsItsOwnCopyOfTheLatest30(t *testing.T) {
	ratings := slices.Concat([]int{100, 3000}, season)
	got, want := History(english, "Duel", ratings), History(english, "Duel", season)
	clear(ratings)
	if got.Alt != want.Alt || !bytes.Equal(encoded(t, got), encoded(t, want)) {
		t.Errorf("the picture is not that of the latest 30: %s", got.Alt)
	}
}

func TestAnyHistoryKeepsItsLimits(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		ratings := make([]int, 1+random.IntN(30))
		base, spread := random.IntN(3000)-500, 1<<random.IntN(12)
		for i := range ratings {
			ratings[i] = base + random.IntN(spread)
		}
		p := History(english, strings.Repeat(strings.Repeat("é", random.IntN(50))+"\n", random.IntN(50)), ratings)
		checkLimits(t, p)
		if marks := strings.Count(strings.Join(p.Text, ""), "*"); marks != len(ratings) {
			t.Fatalf("%v has %d marks", ratings, marks)
		}
		if low, high := slices.Min(ratings), slices.Max(ratings); axisFor(low, high).low >= low || axisFor(low, high).high <= high {
			t.Fatalf("%v does not fit inside %+v", ratings, axisFor(low, high))
		}
	}
}

func TestHistoryPNGMarksEveryMatch(t *testing.T) {
	for _, h := range []history{season, {1662}, {1500, 1500, 1500}, {1500, 1501}, {-40, 2900}} {
		pixels := decoded(t, History(english, strings.Repeat("A Wide Title ", 9), h))
		a := h.plot(axisFor(slices.Min(h), slices.Max(h)))
		for i, rating := range h {
			want := sky
			if i == len(h)-1 {
				want = ink
			}
			if area := region(a.x(i)-1.25, a.y(rating)-1.25, 2.5, 2.5); count(pixels, area, want) < area.Dx()*area.Dy() {
				t.Errorf("%v has no dot for match %d", h, i+1)
			}
		}
		if a.y(a.high) >= a.y(a.low) || len(h) > 1 && a.x(0) >= a.x(1) {
			t.Errorf("%v is drawn upside down or backwards", h)
		}
	}
}

func TestATitleThatTheFontCannotSetGivesWayToAPlainOne(t *testing.T) {
	plain := encoded(t, History(english, "Match by match", season))
	for title, drawn := range map[string]bool{"Željko Михаил": true, "太郎": false, "Ada 🎉": false, "שרה": false} {
		p := History(english, title, season)
		if bytes.Equal(encoded(t, p), plain) == drawn {
			t.Errorf("%q: drawn is %t", title, !drawn)
		}
		if !strings.HasPrefix(p.Alt, title) || p.Text[0] != title {
			t.Errorf("%q is missing from the words", title)
		}
	}
}
