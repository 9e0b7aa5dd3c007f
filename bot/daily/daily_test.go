package daily_test

import (
	"slices"
	"strconv"
	"testing"

	"handplay/bot/daily"
	"handplay/bot/people"
	"handplay/bot/records"
	"handplay/bot/roomtest"
	"handplay/store"
)

func solve(h *roomtest.House, s *daily.Sitting) {
	moves, _ := s.Solution()
	for _, move := range moves {
		h.Must(s.Play(move))
	}
}

func TestAServerKeepsOnlyItsFirstSolvers(t *testing.T) {
	h := roomtest.New(t)
	today, _ := daily.Of(roomtest.Games, h.Book.Now())
	var all []store.PlayerNo
	h.Do(func(u *records.Update) error {
		for n := range daily.MostSolvers + 1 {
			players, err := people.Enrol(u, h.Actor(strconv.Itoa(n)))
			if err != nil {
				return err
			}
			sitting := today.Resume(players[0])
			solve(h, sitting)
			all = append(all, players[0].No)
			if _, _, err := sitting.Muster(u, h.Server); err != nil {
				return err
			}
		}
		return nil
	})
	if kept := h.Home().Solvers.Players; !slices.Equal(kept, all[:daily.MostSolvers]) {
		t.Errorf("the server keeps %v of %v", kept, all)
	}
}

func TestATryThatDoesNotFitThePuzzleStartsAgain(t *testing.T) {
	h := roomtest.New(t)
	today, _ := daily.Of(roomtest.Games, h.Book.Now())
	for _, move := range []string{"split 9 9", "split 1 2"} {
		sitting := today.Resume(&store.Player{Daily: &store.Daily{Day: int(today.Day), Misses: 2, Moves: []string{move}}})
		if solve(h, sitting); sitting.Tries() != 3 || len(sitting.Progress.Moves) != today.Moves {
			t.Errorf("after %q, the progress is %+v", move, sitting.Progress)
		}
	}
}
