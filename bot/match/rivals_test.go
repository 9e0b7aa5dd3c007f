package match_test

import (
	"bytes"
	"testing"

	"handplay/bot/bottest"
	"handplay/bot/match"
	"handplay/bot/people"
	"handplay/bot/txn"
	"handplay/games"
	"handplay/games/rps"
	"handplay/store"
)

func savedPractice(h *bottest.Harness, player store.PlayerNo) []byte {
	return bottest.Read(h, func(r *txn.Reader) ([]byte, error) { return r.Store.Note(store.PracticeKey(player)) })
}

func progressOf(h *bottest.Harness, who string) store.Progress {
	player := h.Player(who).No
	return bottest.Read(h, func(r *txn.Reader) (*store.Practice, error) { return r.Practice(player) }).Games["rps"]
}

func throwing(t *testing.T) *bottest.Harness {
	h := bottest.New(t)
	h.Referee.Games = games.Catalog{rps.New()}
	return h
}

func startThrows(h *bottest.Harness, level games.Level) store.ID {
	return h.Start("ann", match.Proposal{Game: rps.New(), Computers: 1, Level: level})
}

// throw has ann look at the computer's pick, and then beat it or tie with it.
func throw(h *bottest.Harness, id store.ID, toWin bool) {
	m := h.Match(id)
	h.Must(m.Load())
	pick := m.Pick(2)
	if toWin {
		pick = map[games.Move]games.Move{"rock": "paper", "paper": "scissors", "scissors": "rock"}[pick]
	}
	h.Press("ann", id, pick)
}

func TestTheLadderIsClimbedInOrderAndEndsWithThreeWinsRunning(t *testing.T) {
	h := throwing(t)
	beat := func(levels ...games.Level) {
		for _, level := range levels {
			id := startThrows(h, level)
			throw(h, id, true)
			throw(h, id, true)
		}
	}
	want := func(beaten, run int) {
		t.Helper()
		if got := progressOf(h, "ann"); got.Beaten != beaten || got.Run != run {
			t.Errorf("ann has beaten %d with a run of %d, want %d and %d", got.Beaten, got.Run, beaten, run)
		}
	}
	beat(games.Hop, games.Easy)
	want(0, 0)
	beat(games.Pip, games.Pip)
	want(1, 0)
	beat(games.Hop, games.Echo, games.Fox, games.Owl, games.Owl)
	want(4, 2)

	startThrows(h, games.Owl)
	h.Must(h.Act("ann", startThrows(h, games.Easy), match.Resign))
	want(4, 2) // neither a match with no move nor another level ends the run
	throw(h, startThrows(h, games.Owl), false)
	startThrows(h, games.Easy)
	want(4, 0) // but replacing a match that has begun does

	beat(games.Owl, games.Owl, games.Owl, games.Owl)
	want(5, 0)
	if got := progressOf(h, "ann"); got.Wins != 13 || got.Played() != 13 {
		t.Errorf("ann has won %d of %d, want 13 of 13", got.Wins, got.Played())
	}
}

func TestTheComputerLearnsFromEachRevealAndFromNothingElse(t *testing.T) {
	h := throwing(t)
	id := startThrows(h, games.Easy)
	ann := h.Player("ann").No
	if savedPractice(h, ann) != nil {
		t.Error("something was kept before any throw")
	}
	throw(h, id, false)
	learnt := savedPractice(h, ann)
	if progressOf(h, "ann").Memory == nil {
		t.Error("a revealed throw taught nothing")
	}

	people := h.Start("ann", match.Proposal{Game: rps.New()}, "bob")
	h.Press("ann", people, "rock")
	h.Press("bob", people, "rock")
	if !bytes.Equal(savedPractice(h, ann), learnt) || savedPractice(h, h.Player("bob").No) != nil {
		t.Error("a match between people was learnt from")
	}

	crowd := h.Start("ann", match.Proposal{Game: rps.New(), Computers: 1, Level: games.Normal}, "eve")
	h.Press("ann", crowd, "rock")
	if !bytes.Equal(savedPractice(h, ann), learnt) {
		t.Error("a secret pick was learnt from")
	}
	h.Press("eve", crowd, "rock")
	if bytes.Equal(savedPractice(h, ann), learnt) || progressOf(h, "eve").Memory == nil {
		t.Error("a crowd's throw taught nothing")
	}
}

func TestErasingAPlayerErasesTheirPractice(t *testing.T) {
	for name, erase := range map[string]func(*bottest.Harness, store.PlayerNo){
		"forget": func(h *bottest.Harness, _ store.PlayerNo) { h.Forget("ann") },
		"purge": func(h *bottest.Harness, ann store.PlayerNo) {
			h.Do(func(u *txn.Update) error { return people.RemoveServer(u, h.Server.ID, []store.PlayerNo{ann}) })
		},
	} {
		t.Run(name, func(t *testing.T) {
			h := throwing(t)
			throw(h, startThrows(h, games.Reader), false)
			ann := h.Player("ann").No
			if savedPractice(h, ann) == nil {
				t.Fatal("nothing was kept")
			}
			if erase(h, ann); savedPractice(h, ann) != nil {
				t.Error("the record is still there")
			}
		})
	}
}
