package chopsticks

import (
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
