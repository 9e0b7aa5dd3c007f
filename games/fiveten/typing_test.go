package fiveten

import (
	"testing"

	"handplay/games/gametest"
)

func TestMovesAreReadAsPeopleTypeThem(t *testing.T) {
	state := gametest.Play(t, gametest.Variant(New(), "").Start(2, 1), "")
	gametest.Parses(t, state.View(), nil, map[string]string{
		"۵ ۱۵": "show 5 call 15", "५ १०": "show 5 call 10", "hold 5 bet 15": "show 5 call 15",
		"5 show 15 call": "show 5 call 15", "10 call 0 show": "show 0 call 10", "fist palm 15 call": "show 5 call 15",
		"lets go 5 15": "?show 5 call 15", "wait 5 minutes": "!not part of a move", "5 15 or 0 5": "!not part of a move",
	})
}
