package fiveten

import (
	"strings"
	"testing"

	"handplay/games"
	"handplay/games/gametest"
)

func start(rules string) games.State { return gametest.Variant(New(), rules).Start(2, 1) }

const (
	firstHits  = "1 show 5 call 15; 2 show 10 call 10;"
	secondHits = "1 show 0 call 0; 2 show 5 call 5;"
	bothHit    = "1 show 5 call 10; 2 show 5 call 10;"
	bothMiss   = "1 show 0 call 0; 2 show 10 call 20;"
)

func TestRulings(t *testing.T) {
	for _, c := range []struct{ name, rules, script, result, ready, caller string }{
		{"a sole hit wins", "", secondHits, "2 1", "0", "0"},
		{"two hits or two misses tie", "", bothHit + bothMiss, "on", "0", "0"},
		{"50 throws are a draw", "", strings.Repeat(bothHit, 50), "1 1", "0", "0"},
		{"the 50th can still win", "", strings.Repeat(bothHit, 49) + firstHits, "1 2", "0", "0"},
		{"a foul loses to a miss", "fouls=strict", "1 show 0 call 20; 2 show 0 call 5", "2 1", "0", "0"},
		{"two fouls tie", "fouls=strict", "1 show 0 call 20; 2 show 10 call 0", "on", "0", "0"},
		{"a foul loses at once under twice", "fouls=strict twice=on", firstHits + "1 show 0 call 20; 2 show 0 call 0", "2 1", "1", "0"},
		{"ties leave the badge", "twice=on", firstHits + bothHit + bothMiss, "on", "1", "0"},
		{"the badge moves", "twice=on", firstHits + secondHits, "on", "2", "0"},
		{"a second hit wins", "twice=on", firstHits + bothMiss + firstHits, "1 2", "1", "0"},
		{"a miss passes the call", "calling=turns", "1 show 0 call 0; 2 show 5", "on", "0", "2"},
		{"the caller's hit wins", "calling=turns", "1 show 0 call 0; 2 show 5; 2 show 5 call 5; 1 show 0", "2 1", "0", "2"},
		{"a hit keeps the call", "calling=turns twice=on", "1 show 0 call 5; 2 show 5", "on", "1", "1"},
		{"the caller's foul loses", "calling=turns fouls=strict", "1 show 10 call 5; 2 show 5", "2 1", "0", "1"},
		{"the awaited seat times out", "", "2 show 0 call 0; timeout", "2 1", "0", "0"},
		{"both idle", "", bothHit + "timeout", "abandoned", "0", "0"},
		{"resigning after a pick", "", "1 show 0 call 0; 1 resigns", "2 1", "0", "0"},
	} {
		s := gametest.Play(t, start(c.rules), c.script)
		if result, fields := gametest.Result(s), gametest.Fields(s); result != c.result || fields != `{"caller":`+c.caller+`,"ready":`+c.ready+`}` {
			t.Errorf("%s: got %s with %s", c.name, result, fields)
		}
	}
}

func TestRefusals(t *testing.T) {
	gametest.Refused(t, start(""), "1 show 5 call 20", "call 5, 10 or 15")
	gametest.Refused(t, start(""), "1 show 5", "must also call")
	gametest.Refused(t, start("calling=turns"), "2 show 5 call 5", "seat 1 calls the total")
}

func TestBestOf(t *testing.T) {
	if both, turns := gametest.Variant(New(), "").BestOf(), gametest.Variant(New(), "calling=turns").BestOf(); both != 3 || turns != 1 {
		t.Errorf("best of %d, and %d in turns", both, turns)
	}
}

// A game that goes on with probability 5/9 lasts 9/4 throws.
func TestFiveThrowsInNineTie(t *testing.T) {
	s, throws, ties := start(""), 0, 0
	for _, first := range s.View().Legal(1) {
		for _, second := range s.View().Legal(2) {
			if throws++; gametest.Result(gametest.Play(t, s, "1 "+string(first)+"; 2 "+string(second))) == "on" {
				ties++
			}
		}
	}
	if length := float64(throws) / float64(throws-ties); throws != 81 || ties != 45 || length != 2.25 {
		t.Errorf("%d of %d throws tie, so a game takes %v", ties, throws, length)
	}
}

func TestNudgeAfterFiveTiesInARow(t *testing.T) {
	for script, want := range map[string]bool{
		strings.Repeat(bothHit, 4): false, strings.Repeat(bothHit, 5): true, strings.Repeat(bothHit, 4) + firstHits + bothHit: false,
	} {
		notes := gametest.Text(gametest.Play(t, start("twice=on"), script).View().Board().Notes)
		if strings.Contains(notes, "changing hands") != want {
			t.Errorf("after %s the notes are %q", script, notes)
		}
	}
}

func TestTyping(t *testing.T) {
	const move = "show 5 call 15"
	gametest.Parses(t, start("").View(), nil, map[string]string{
		"fist palm 15": move, "5 15": move, "5,15": move, "Call 15, show 5": move, "`SHOW 5\u00a0CALL 15`": move, "show5call15": move,
		"✋🏻✊🏻 15": move, ":fist::skin-tone-2: :raised_hand: fifteen": move, "0 5 15": move, "show 5 15": move, "show fist palm 15": move,
		"two fists 10": "show 0 call 10", "10": "show 10", "palm palm": "show 10", "✊✋ show 5": "show 5", "5️⃣ 🔟": "show 5 call 10",
		"fsit palm 15": "!did you mean fist?", "fist 5": "!not a move", "show 15 call 5": "!not a move", "5 12": "!not a move",
		"call 15": "!not a move", "✊✊ show 5 call 5": "!not a move", "10 show 5": "!not a move", "5 -5": "!not a move",
	})
}
