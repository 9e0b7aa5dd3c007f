package duel

import (
	"testing"

	"handplay/games/gametest"
)

func TestMovesAreReadAsPeopleTypeThem(t *testing.T) {
	state := gametest.Play(t, gametest.Variant(New(), "").Start(3, 1), "")
	gametest.Parses(t, state.View(), nil, map[string]string{
		"thumb ۲": "thumb 2", "3 fast": "pinky+index", "fast 3": "pinky 3", "thumb · 3 slow": "thumb", "duck": "dodge", "counter": "parry", "strike with thumb": "thumb",
		"i pick thumb": "?thumb", "thumb pls": "?thumb", "ok thumb and index at 2 then": "?thumb+index 2",
		"thumb or block": "!not part of a move", "thumb indx": "!did you mean index?", "thumb 1 pls": "!not part of a move",
	})
}
