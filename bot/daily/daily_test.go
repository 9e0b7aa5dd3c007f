package daily_test

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/fxamacker/cbor/v2"

	"handplay/bot/bottest"
	"handplay/bot/daily"
	"handplay/bot/people"
	"handplay/bot/txn"
	"handplay/games"
	"handplay/games/gametest"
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
	today, _ := daily.Of(bottest.Games, h.DB.Now(), time.UTC)
	var all []store.PlayerNo
	h.Do(func(u *txn.Update) error {
		for n := range daily.MostSolvers + 1 {
			players, err := people.Enrol(u, h.Actor(strconv.Itoa(n)))
			if err != nil {
				return err
			}
			attempt := today.Resume(players[0], today.Day, games.LatestEdition)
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
	today, _ := daily.Of(bottest.Games, h.DB.Now(), time.UTC)
	for _, move := range []string{"split 9 9", "split 1 2"} {
		attempt := today.Resume(&store.Player{Daily: &store.Daily{DailyPuzzle: store.DailyPuzzle{Day: int(today.Day), Misses: 2, Moves: []string{move}}}}, today.Day, games.LatestEdition)
		if solve(h, attempt); attempt.Tries() != 3 || len(attempt.Progress.Moves) != attempt.Moves {
			t.Errorf("after %q, the progress is %+v", move, attempt.Progress)
		}
	}
}

var monday = time.Date(2027, time.January, 4, 0, 0, 0, 0, time.UTC)

// open shows a player today's puzzle, some hours into Monday in UTC, on a server that is some hours ahead of that.
func open(player *store.Player, hours, ahead int) *daily.Attempt {
	today, _ := daily.Of(bottest.Games, store.TimeOf(monday.Add(time.Duration(hours)*time.Hour)), time.FixedZone("", ahead*3600))
	return today.Resume(player, today.Day, games.LatestEdition)
}

func TestAStreakSurvivesOneMissedDayButNotTwo(t *testing.T) {
	h, player := bottest.New(t), &store.Player{}
	for _, step := range []struct{ day, streak int }{{0, 1}, {1, 2}, {3, 3}, {5, 4}, {8, 1}} {
		attempt := open(player, 24*step.day+12, 0)
		if solve(h, attempt); attempt.Streak() != step.streak {
			t.Errorf("on day %d the streak is %d, want %d", step.day, attempt.Streak(), step.streak)
		}
	}
}

// On each of their own dates, at any hour, someone looks through their servers for a puzzle to solve.
func TestPlayingDailyKeepsAStreakAnywhere(t *testing.T) {
	h, random, zones := bottest.New(t), rand.New(rand.NewPCG(1, 2)), []int{-12, -8, 0, 9, 14}
	for range 20 {
		player, solved := &store.Player{}, map[games.Day]bool{}
		for date := range 40 {
			var attempt *daily.Attempt
			hours := 24*date + random.IntN(24)
			for _, i := range random.Perm(len(zones)) {
				if attempt = open(player, hours, zones[i]); !solved[attempt.Day()] {
					break
				}
			}
			if attempt.Solved() != solved[attempt.Day()] {
				t.Fatalf("the puzzle of day %d is taken for solved: %t", attempt.Day(), attempt.Solved())
			}
			if !attempt.Solved() {
				solve(h, attempt)
			}
			if solved[attempt.Day()] = true; attempt.Streak() != len(solved) || len(player.Daily.Earlier) > 3 {
				t.Fatalf("after %d puzzles the record is %+v", len(solved), player.Daily)
			}
		}
	}
}

// asFormat2 returns a player whose record was stored with only the fields of that format.
func asFormat2(t *testing.T, fields map[int]any) *store.Player {
	var player store.Player
	if err := cbor.Unmarshal(gametest.Must(cbor.Marshal(fields)), &player.Daily); err != nil {
		t.Fatal(err)
	}
	return &player
}

func TestAnUpgradeBreaksNoStreakInAnyZone(t *testing.T) {
	h, day := bottest.New(t), games.DayOf(monday)
	for ahead := -12; ahead <= 14; ahead++ {
		// Format 2 kept this streak until Tuesday ended in UTC.
		for hours := range 48 {
			attempt := open(asFormat2(t, map[int]any{1: day, 2: 2, 5: day, 6: 7}), hours, ahead)
			want := 7
			if attempt.Solved() != (attempt.Day() <= day) {
				t.Fatalf("%d hours on, at %+d, the puzzle is taken for solved: %t", hours, ahead, attempt.Solved())
			} else if !attempt.Solved() {
				solve(h, attempt)
				want++
			}
			if attempt.Streak() != want {
				t.Fatalf("%d hours on, at %+d, the streak is %d, want %d", hours, ahead, attempt.Streak(), want)
			}
		}
	}
}

func TestATryFromBeforeAnUpgradeKeepsItsPuzzle(t *testing.T) {
	h, day := bottest.New(t), games.DayOf(monday)
	attempt := open(asFormat2(t, map[int]any{1: day, 2: 2, 3: 1, 4: []string{"tap right right"}, 5: day - 1, 6: 7}), 12, 0)
	if !attempt.Awaits(0, 2) || attempt.Awaits(games.LatestEdition, 2) {
		t.Error("the posted buttons are not the ones that work")
	}
	h.Must(attempt.Play("tap right left"))
	if !attempt.Solved() || attempt.Tries() != 2 || attempt.Streak() != 8 {
		t.Errorf("the record is %+v", attempt.Player.Daily)
	}
}
