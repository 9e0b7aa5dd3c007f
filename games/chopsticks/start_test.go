package chopsticks

import (
	"reflect"
	"testing"

	"handplay/games"
	"handplay/games/gametest"
)

func TestAGameStartsFromAGivenPosition(t *testing.T) {
	// Without splits, no game from the opening comes to this position.
	rules := gametest.Variant(New(), "preset=classic")
	start := gametest.Must(rules.(games.Arrangeable).StartAt("0-4 4-4", 2))
	if value := gametest.Coach(rules).Advise(start.View()).Value; value != -1 {
		t.Errorf("seat 2 wins in one, but the value is %v", value)
	}
	end := gametest.Play(t, start, "2 tap left right")
	if loaded := gametest.Must(rules.Load(end.Save())); gametest.Result(end) != "2 1" || !reflect.DeepEqual(loaded, end) {
		t.Errorf("the game ends %s, and loads as %+v", gametest.Result(end), loaded)
	}
	review := gametest.Coach(rules).Review([]games.Transcript{{First: 2, From: "4-0 0-1"}})
	gametest.Says(t, review.Lessons, "seat 2 had a winning position when play stopped")
	for _, bad := range []games.Position{"", "1-1", "0-0 1-1", "1-1 0-0", "5-1 1-1", "1-1 1-1 1", "-1-1 1-1"} {
		if _, err := rules.(games.Arrangeable).StartAt(bad, 1); err == nil {
			t.Errorf("a game starts from %q", bad)
		}
	}
}
