package picture

import (
	"bytes"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"handplay/bot/chat"
	"handplay/games"
)

var (
	rivals   = [2]Player{{Name: "alice", Number: 1}, {Name: "bob", Number: 2}}
	comeback = []games.Percent{0.5, 0.34, 0.21, 0.26, 0.12, 0.58, 0.92, 0.81, 1}
)

func TestChancesInWordsTextAndData(t *testing.T) {
	got := Chances(english, rivals, [][]games.Percent{{0.5, 0.2, 1}})
	want := &chat.Picture{
		Alt:  "alice's winning chances: 50% → 20% → 100%.",
		Text: []string{"alice's winning chances", "100%|           *", " 75%|", " 50%|   *", " 25%|       *", "  0%|"},
		Graph: &chat.Graph{
			Title: "alice's winning chances", Labels: []string{"start", "1", "2"},
			Series: []chat.Series{{Name: "alice", Values: []float64{50, 20, 100}}},
		},
	}
	got.PNG = nil
	if diff := cmp.Diff(Figure{Picture: want}, got); diff != "" {
		t.Error(diff)
	}
}

func TestNoTurnGivesNoChances(t *testing.T) {
	for _, match := range [][][]games.Percent{nil, {{0.5}}, {{}, {0.5}, {0.5}}} {
		if got := Chances(english, rivals, match); got.Picture != nil {
			t.Errorf("%v has a picture", match)
		}
	}
}

func TestALongMatchKeepsItsSwingsAndItsLimits(t *testing.T) {
	level := slices.Repeat([]games.Percent{0.5}, 201)
	match := slices.Repeat([][]games.Percent{level}, 9)
	match[6] = slices.Concat(level[:137], slices.Repeat([]games.Percent{0}, 5))
	got := Chances(english, rivals, match)
	checkLimits(t, got.Picture)
	decoded(t, got.Picture)
	decoded(t, Chances(english, rivals, match[:1]).Picture)
	labels := got.Graph.Labels
	slip := slices.Index(labels, "game 7, 137")
	if len(labels) != 20 || labels[0] != "game 1, start" || labels[19] != "game 9, 200" || slip < 0 || got.Graph.Series[0].Values[slip] != 0 {
		t.Errorf("got %+v", got.Graph)
	}
}

func TestChancesPNGMarksEachTurnAndTintsTheLeadersHalf(t *testing.T) {
	pixels, p := decoded(t, Chances(english, rivals, [][]games.Percent{comeback}).Picture), chanceSeries{percents(comeback)}.plot()
	for turn, chance := range percents(comeback) {
		if area := region(p.x(turn)-1.25, p.y(chance)-1.25, 2.5, 2.5); count(pixels, area, ink) < area.Dx()*area.Dy() {
			t.Errorf("turn %d has no dot", turn)
		}
	}
	if p.y(100) >= p.y(0) || pixels.At(pixel(p.x(2)), pixel(p.y(40))) != mix(paper, coral, 0.25) || pixels.At(pixel(p.x(6)), pixel(p.y(60))) != mix(paper, sky, 0.25) {
		t.Error("the halves are not the players'")
	}
}

func TestChancesNumberANameThatTheFontCannotSet(t *testing.T) {
	match := [][]games.Percent{comeback}
	got, numbered := Chances(english, [2]Player{{Name: "alice", Number: 1}, {Name: "太郎", Number: 2}}, match), Chances(english, [2]Player{{Name: "alice", Number: 1}, {Name: "#2", Number: 2}}, match)
	if diff := cmp.Diff([]chat.Line{{chat.Plain("#2 is 太郎")}}, got.Key); diff != "" || !bytes.Equal(encoded(t, got.Picture), encoded(t, numbered.Picture)) {
		t.Errorf("the picture does not show #2, or its key is wrong: %s", diff)
	}
}
