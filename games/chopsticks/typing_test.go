package chopsticks

import (
	"slices"
	"testing"

	"handplay/games/gametest"
)

func TestMovesAreReadAsPeopleTypeThem(t *testing.T) {
	state := gametest.Play(t, gametest.Variant(New(), "").Start(2, 1), "1 tap left left; 2 tap right left")
	gametest.Parses(t, state.View(), nil, map[string]string{
		"split ٣ ٠": "split 3 0", "swap 3 0": "split 3 0", "swap": "split 1 2", "switch hands": "split 1 2",
		"add right to left": "tap right left", "add my left to their right": "tap left right", "swap left right": "!not a move",
		"i will tap right left please": "?tap right left", "split 4 4 please": "!not part of a move",
	})
}

func TestATapIsReadByItsFingers(t *testing.T) {
	state := gametest.Play(t, gametest.Variant(New(), "").Start(2, 1), "1 tap left left; 2 tap right left")
	gametest.Parses(t, state.View(), nil, map[string]string{"1 on 2": "tap right left", "2 on 1": "tap left right", "1-2": "split 1 2"})
}

func TestMovesThatComeToTheSameThingShareAButton(t *testing.T) {
	const twice = "1 split 2 0; 2 split 2 0; 1 split 1 1; 2 split 1 1; "
	for script, want := range map[string][]string{
		"":                {"1 on 1", "Split 0-2"},
		"1 tap left left": {"2 on 1", "1 on 1", "Split 0-3", "Split 1-2"},
		twice + "1 split 2 0; 2 split 2 0; 1 split 1 1": {"2 on 1", "Split 0-2", "Split 1-1 (draw)"},
	} {
		view := gametest.Play(t, gametest.Variant(New(), "split_limit=0").Start(2, 1), script).View()
		var got []string
		for _, option := range slices.Concat(view.Moves(view.Awaited()...)...) {
			got = append(got, gametest.English(option.Label))
		}
		if !slices.Equal(got, want) {
			t.Errorf("after %q the buttons are %q, want %q", script, got, want)
		}
	}
}
