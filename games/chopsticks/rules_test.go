package chopsticks

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"handplay/games"
	"handplay/games/gametest"
	"handplay/games/solve"
)

func start(rules string) games.State { return gametest.Variant(New(), rules).Start(2, 1) }

// at is a game with seat 1 to move.
func at(rules string, mine, theirs hands) *state {
	s := start(rules).(*state)
	s.history[0].hands = [2]hands{mine, theirs}
	return s
}

const (
	shortestWin = "1 tap right left; 2 tap left right; 1 tap right left; 2 tap right right; 1 tap right right"
	// Both players merge their hands and part them again, which restores the opening.
	thereAndBack = "1 split 0 2; 2 split 0 2; 1 split 1 1; 2 split 1 1;"
)

func TestEndings(t *testing.T) {
	for _, c := range []struct{ name, rules, script, result, hands string }{
		{"shortest win", "", shortestWin, "1 2", "[[1,4],[0,0]]"},
		{"misere", "misere=on", shortestWin, "2 1", "[[1,4],[0,0]]"},
		{"second time", "split_limit=0", thereAndBack, "on", "[[1,1],[1,1]]"},
		{"the start counts as a first time", "split_limit=0", thereAndBack + thereAndBack, "1 1", "[[1,1],[1,1]]"},
		{"runs of splits tell positions apart", "split_limit=9", thereAndBack + thereAndBack, "on", "[[1,1],[1,1]]"},
		{"resigning out of turn", "", "2 resigns", "1 2", "[[1,1],[1,1]]"},
		{"the awaited seat times out", "", "1 tap left left; timeout", "1 2", "[[1,1],[2,1]]"},
	} {
		s := gametest.Play(t, start(c.rules), c.script)
		if result, fields := gametest.Result(s), gametest.Fields(s); result != c.result || fields != `{"hands":`+c.hands+`}` {
			t.Errorf("%s: got %s with %s", c.name, result, fields)
		}
	}
}

func TestTaps(t *testing.T) {
	for _, c := range []struct {
		rules            string
		mine, had, wants uint8
	}{
		{"", 2, 2, 4}, {"", 2, 3, 0}, {"", 4, 3, 0}, {"overflow=rollover", 2, 3, 0}, {"overflow=rollover", 4, 3, 2},
		{"fingers=3", 1, 2, 0}, {"fingers=9", 4, 4, 8}, {"fingers=9 overflow=rollover", 8, 8, 7},
	} {
		s := gametest.Play(t, at(c.rules, hands{1, c.mine}, hands{c.had, 1}), "1 tap right left").(*state)
		if got := s.now().hands; got != [2]hands{{1, c.mine}, {c.wants, 1}} {
			t.Errorf("%q: %d on %d gives %v", c.rules, c.mine, c.had, got)
		}
	}
	s := at("", hands{0, 1}, hands{1, 0})
	gametest.Refused(t, s, "1 tap left left", "Your left hand is out")
	gametest.Refused(t, s, "1 tap right right", "Their right hand is out")
	gametest.Refused(t, s, "2 tap left right", "seat 1's turn")
}

func TestSplits(t *testing.T) {
	for _, c := range []struct {
		rules string
		mine  hands
		want  string
	}{
		{"", hands{3, 1}, "0-4 1-3 2-2 4-0"},
		{"", hands{4, 2}, "2-4 3-3"},
		{"", hands{4, 4}, ""},
		{"", hands{0, 1}, "1-0"},
		{"mirror=off", hands{3, 1}, "0-4 2-2 4-0"},
		{"splits=keep", hands{3, 1}, "1-3 2-2"},
		{"splits=keep", hands{0, 2}, "1-1"},
		{"splits=off", hands{3, 1}, ""},
		{"splits=halves", hands{0, 4}, "2-2"},
		{"splits=halves", hands{3, 0}, ""},
		{"splits=halves", hands{3, 1}, ""},
		{"revive=off", hands{0, 4}, ""},
		{"revive=off", hands{1, 1}, "0-2 2-0"},
		{"fingers=6", hands{4, 2}, "1-5 2-4 3-3 5-1"},
	} {
		var got []string
		for _, m := range at(c.rules, c.mine, hands{1, 1}).legal() {
			if !m.isTap() {
				got = append(got, string(m.into().literal()))
			}
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("%q: %v splits into %v, want %s", c.rules, c.mine, got, c.want)
		}
	}
}

func TestSplitLimit(t *testing.T) {
	s := gametest.Play(t, start(""), thereAndBack+"1 split 0 2; 2 split 0 2")
	gametest.Refused(t, s, "1 split 1 1", "After 3 splits in a row")
	gametest.Says(t, s.View().Board().Notes, "must tap")
	afterATap := gametest.Play(t, start("split_limit=1 fingers=9"), "1 split 0 2; 2 split 0 2; 1 tap right right; 2 tap right right")
	if !slices.Contains(afterATap.View().Legal(1), "split 3 3") {
		t.Error("a tap did not end the run of splits")
	}
}

func TestMoveCap(t *testing.T) {
	s, random := start("fingers=9 overflow=rollover").(*state), gametest.Seeded(1)
	for range 200 {
		if s.over() {
			t.Fatalf("over after %d moves", s.Turn())
		}
		s = s.after(solve.Any(slices.DeleteFunc(s.legal(), func(m move) bool {
			next := s.rules.after(s.now(), m)
			return s.seen(next) == 2 || m.isTap() && next.mine()[m.to()] == 0 && len(s.legal()) > 1
		}), random))
	}
	if got := gametest.Result(s); got != "1 1" {
		t.Errorf("after 200 moves the result is %s", got)
	}
	gametest.Says(t, s.Board().Reveal, "No winner after 200 moves")
}

func TestPresetsAndLayers(t *testing.T) {
	for want, layers := range map[string][]games.Settings{
		"cutoff free on":    {{"overflow": "rollover", "splits": "keep", "mirror": "off"}, {"preset": "schoolyard"}},
		"cutoff off off":    {{"preset": "classic"}},
		"cutoff keep on":    {{"preset": "splits"}},
		"rollover keep off": {{"preset": "rollover"}},
		"rollover keep on":  {{"preset": "rollover", "mirror": "on"}},
		"rollover free off": {{"preset": "rollover"}, {"splits": "free"}},
	} {
		s := gametest.Must(New().Configure(layers...)).Settings()
		if got := fmt.Sprint(s["overflow"], " ", s["splits"], " ", s["mirror"]); got != want {
			t.Errorf("%v gives %s, want %s", layers, got, want)
		}
	}
	if _, err := New().Configure(games.Settings{"revive": "off"}, games.Settings{"splits": "halves"}); err == nil {
		t.Error("halves without reviving was accepted")
	}
	if !maps.Equal(gametest.Variant(New(), "splits=off").Settings(), gametest.Variant(New(), "preset=classic").Settings()) {
		t.Error("rules that play alike have different settings")
	}
}

func TestTyping(t *testing.T) {
	gametest.Parses(t, start("").View(), nil, map[string]string{
		"TAP  Right\u00a0Left": "tap right left", "`right left`": "tap right left", "*r l*": "tap right left", "RL": "tap right left",
		"tap my right on their left": "tap right left", "tap their left with my right": "tap right left",
		"tap left with right": "tap right left", "my right to their left": "tap right left",
		"👉🏽👈": "tap right left", ":point_right::skin-tone-3: :point_left:": "tap right left",
		"“split 2-2”": "split 2 2", "1/3": "split 1 3", "split 04": "split 0 4", "split (two, two)": "split 2 2",
		"tap rigt left": "!did you mean right?", "tap left": "!not a move", "split left right": "!not a move", "tap 1 2": "!not a move",
		"split -1 3": "!not a move", "split 10 2": "!not a move", "split -1": "!not a move", "": "!not a move",
	})
}
