package daily_test

import (
	"slices"
	"strconv"
	"testing"

	"handplay/bot/bottest"
	"handplay/bot/daily"
	"handplay/bot/people"
	"handplay/bot/txn"
	"handplay/store"
)

func solve(h *bottest.Harness, s *daily.Attempt) {
	moves, _ := s.Solution()
	for _, move := range moves {
		h.Must(s.Play(move))
	}
}

func TestAServerKeepsOnlyItsFirstSolvers(t *testing.T) {
	h := bottest.New(t)
	today, _ := daily.Of(bottest.Games, h.DB.Now())
	var all []store.PlayerNo
	h.Do(func(u *txn.Update) error {
		for n := range daily.MostSolvers + 1 {
			players, err := people.Enrol(u, h.Actor(strconv.Itoa(n)))
			if err != nil {
				return err
			}
			attempt := today.Resume(players[0])
			solve(h, attempt)
			all = append(all, players[0].No)
			if _, _, err := attempt.AddSolver(u, h.Server); err != nil {
				return err
			}
		}
		return nil
	})
	if kept := h.ServerRecord().Solvers.Players; !slices.Equal(kept, all[:daily.MostSolvers]) {
		t.Errorf("the server keeps %v of %v", kept, all)
	}
}

func TestATryThatDoesNotFitThePuzzleStartsAgain(t *testing.T) {
	h := bottest.New(t)
	today, _ := daily.Of(bottest.Games, h.DB.Now())
	for _, move := range []string{"split 9 9", "split 1 2"} {
		attempt := today.Resume(&store.Player{Daily: &store.Daily{Day: int(today.Day), Misses: 2, Moves: []string{move}}})
		if solve(h, attempt); attempt.Tries() != 3 || len(attempt.Progress.Moves) != today.Moves {
			t.Errorf("after %q, the progress is %+v", move, attempt.Progress)
		}
	}
}
