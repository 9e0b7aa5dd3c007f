package rps

import (
	"testing"

	"handplay/games/gametest"
)

func TestMovesAreReadAsPeopleTypeThem(t *testing.T) {
	gametest.Parses(t, start("signs=5", 2).View(), nil, map[string]string{
		"ROCK!": "rock", "r": "rock", "stone": "rock", "✊🏽": "rock", "👊": "rock", "🪨": "rock", ":rock:": "rock", ":fist::skin-tone-3:": "rock",
		"**Paper**": "paper", "p": "paper", "🖐️": "paper", "📄": "paper", ":hand:": "paper", ":page_facing_up:": "paper", "I pick paper": "paper",
		"scissor": "scissors", "s": "scissors", "✌️": "scissors", "✂️": "scissors", ":v:": "scissors", ":scissors:": "scissors", "✌🏿 scissors": "scissors",
		"🦎": "lizard", ":lizard:": "lizard", ":pinching_hand:": "lizard",
		"Spock": "spock", "🖖🏻": "spock", ":vulcan:": "spock", ":spock-hand:": "spock", ":vulcan_salute:": "spock",
		"sissors": "!did you mean scissors", "rokc": "!not part of a move", "rock paper scissors": "!not a move", "3": "!not a move", "": "!not a move",
		"rock please": "?rock", "let's go rock": "?rock", "it's my turn": "!not part of a move", "rock or paper": "!not part of a move",
	})
}

func TestLizardAndSpockNeedFiveSigns(t *testing.T) {
	gametest.Refused(t, start("", 2), "1 lizard", "signs=5")
	gametest.Refused(t, start("", 2), "1 spock", "signs=5")
}
