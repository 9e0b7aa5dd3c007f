package chopsticks_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"testing"
	"time"

	"handplay/games"
	"handplay/games/chopsticks"
	"handplay/games/gametest"
)

// The oracle here shares nothing with the game or its solver. It takes the
// rules from the line that a player reads, and the hands from a replay's JSON.

type pair [2]int

func sorted(a, b int) pair { return pair{min(a, b), max(a, b)} }

// spot is the mover's hands and then the other's, with no regard to left and right.
type spot [2]pair

func spotOf(view games.View, mover games.Seat) spot {
	var shown struct{ Hands [2]pair }
	if err := json.Unmarshal(gametest.Must(view.MarshalJSON()), &shown); err != nil {
		panic(err)
	}
	mine, theirs := shown.Hands[mover-1], shown.Hands[2-mover]
	return spot{sorted(mine[0], mine[1]), sorted(theirs[0], theirs[1])}
}

type oracle struct {
	fingers     int
	out, splits games.MessageID
}

func oracleOf(puzzle games.Puzzle) oracle {
	sentences := puzzle.Rules.Args["Sentences"].(games.List).Items
	out, splits := sentences[0].(games.Phrase), sentences[1].(games.Phrase)
	return oracle{int(out.Args["Fingers"].(games.Int)), out.ID, splits.ID}
}

// next lists the different spots that one move can lead to.
func (o oracle) next(s spot) (spots []spot) {
	mine, theirs := s[0], s[1]
	add := func(next spot) {
		if !slices.Contains(spots, next) {
			spots = append(spots, next)
		}
	}
	for _, added := range mine {
		for i, had := range theirs {
			sum := added + had
			if sum >= o.fingers {
				if sum -= o.fingers; o.out == "chopsticks.out_cutoff" {
					sum = 0
				}
			}
			if added > 0 && had > 0 {
				add(spot{sorted(sum, theirs[1-i]), mine})
			}
		}
	}
	for low, total := 0, mine[0]+mine[1]; 2*low <= total; low++ {
		allowed := o.splits == "chopsticks.puzzle_free" || o.splits == "chopsticks.puzzle_keep" && low > 0 ||
			o.splits == "chopsticks.how_halves" && mine[0] == 0 && 2*low == total
		if into := (pair{low, total - low}); allowed && into != mine && into[1] < o.fingers {
			add(spot{theirs, into})
		}
	}
	return spots
}

// wins searches for a win within so many of the mover's own moves.
func (o oracle) wins(s spot, moves int) bool {
	return moves > 0 && slices.ContainsFunc(o.next(s), func(next spot) bool { return o.loses(next, moves-1) })
}

// loses reports whether the other player wins within so many moves, whatever the mover does.
func (o oracle) loses(s spot, moves int) bool {
	return s[0] == pair{} || moves > 0 && !slices.ContainsFunc(o.next(s), func(next spot) bool { return !o.wins(next, moves) })
}

var firstDay = games.DayOf(time.Date(2027, time.January, 4, 23, 59, 59, 0, time.UTC))

func puzzleOf(day games.Day, edition games.Edition) games.Puzzle {
	return chopsticks.New().(games.Puzzler).Puzzle(day, edition)
}

func weekdayOf(day games.Day) int { return int(day.Start(time.UTC).Weekday()+6) % 7 }

// The long run covers every puzzle of every edition. The usual one covers all of the five-finger days.
func TestPuzzlesAreSoundByBruteForce(t *testing.T) {
	t.Parallel()
	if os.Getenv("HANDPLAY_TEST_EXHAUSTIVE") == "" {
		checkPuzzles(t, games.LatestEdition, 16)
		return
	}
	for edition := range games.LatestEdition + 1 {
		checkPuzzles(t, edition, 53)
	}
}

func checkPuzzles(t *testing.T, edition games.Edition, weeks games.Day) {
	// A puzzle's hardness is the moves that it takes, and then the first moves to choose among.
	var hardness [7][]pair
	for day := firstDay; day < firstDay+weeks*7; day++ {
		puzzle := puzzleOf(day, edition)
		o, start := oracleOf(puzzle), spotOf(puzzle.Start.View(), 1)
		choices := o.next(start)
		fastest := slices.DeleteFunc(slices.Clone(choices), func(next spot) bool { return !o.loses(next, puzzle.Moves-1) })
		if len(fastest) != 1 || o.wins(start, puzzle.Moves-1) {
			t.Errorf("%v under %v is no win in just %d by one first move: %v", start, o, puzzle.Moves, fastest)
		}
		checkJudge(t, puzzle, o, puzzle.Start, puzzle.Moves)
		weekday := weekdayOf(day)
		hardness[weekday] = append(hardness[weekday], pair{puzzle.Moves, len(choices)})
		if puzzle.Difficulty != weekday+1 {
			t.Errorf("day %d of the week has the difficulty %d", weekday+1, puzzle.Difficulty)
		}
	}
	harder := func(a, b pair) int { return cmp.Or(a[0]-b[0], a[1]-b[1]) }
	for weekday, before := range hardness[:6] {
		if hardest, easiest := slices.MaxFunc(before, harder), slices.MinFunc(hardness[weekday+1], harder); harder(easiest, hardest) <= 0 {
			t.Errorf("day %d of the week can be %v, after %v", weekday+2, easiest, hardest)
		}
	}
}

func TestTheWeekOpensWithFiveFingersAndThenVaries(t *testing.T) {
	rules := map[oracle]bool{}
	for day := firstDay; day < firstDay+53*7; day++ {
		puzzle := puzzleOf(day, games.LatestEdition)
		o := oracleOf(puzzle)
		rules[o] = true
		if choices := o.next(spotOf(puzzle.Start.View(), 1)); weekdayOf(day) < 3 && (o.fingers != 5 || len(choices) < 2) {
			t.Errorf("day %d of the week has %d fingers and %d moves on offer", weekdayOf(day)+1, o.fingers, len(choices))
		}
	}
	if len(rules) < 35 {
		t.Errorf("the year has only %d sets of rules", len(rules))
	}
}

// checkJudge plays every line that the judge accepts, and checks each verdict and each reply on the way.
func checkJudge(t *testing.T, puzzle games.Puzzle, o oracle, state games.State, left int) {
	if hint := puzzle.Hint(state.View()).Move; !o.loses(spotOf(gametest.Must(state.Play(1, hint)).View(), 2), left-1) {
		t.Fatalf("%v under %v, with %d to go, has the hint %s", spotOf(state.View(), 1), o, left, hint)
	}
	var reached []spot
	for _, move := range state.View().Legal(1) {
		after := gametest.Must(state.Play(1, move))
		now, verdict := spotOf(after.View(), 2), puzzle.Judge.Weigh(state.View(), move)
		if (verdict == games.Fastest) != o.loses(now, left-1) || verdict == games.NoWin && o.loses(now, left) {
			t.Fatalf("%v under %v, with %d to go: %s has the verdict %d", spotOf(state.View(), 1), o, left, move, verdict)
		}
		if slices.Contains(reached, now) {
			continue
		}
		if reached = append(reached, now); verdict != games.Fastest {
			continue
		}
		if outcome, over := after.View().Outcome(); over != (left == 1) || over && outcome.Winner() != 1 {
			t.Fatalf("%v under %v, with %d to go, has the outcome %v", now, o, left, outcome)
		} else if !over {
			checkJudge(t, puzzle, o, gametest.Must(after.Play(2, puzzle.Judge.Defend(after.View()))), left-1)
		}
	}
	if stated := o.next(spotOf(state.View(), 1)); len(stated) != len(reached) || slices.ContainsFunc(reached, func(s spot) bool { return !slices.Contains(stated, s) }) {
		t.Fatalf("%v: the stated rules lead to %v, and the game to %v", o, stated, reached)
	}
}

// Mirror images count as the same hands, and so do puzzles that differ only in their rules.
func TestHandsRecurOnlyAfterSixteenWeeksOrLaterInTheWeekAYear(t *testing.T) {
	last := map[spot]games.Day{}
	for day := firstDay; day < firstDay+4*365; day++ {
		start, least := spotOf(puzzleOf(day, games.LatestEdition).Start.View(), 1), games.Day(366)
		if weekdayOf(day) < 3 {
			least = 16 * 7
		}
		if before, seen := last[start]; seen && day-before < least {
			t.Errorf("%v comes back after %d days", start, day-before)
		}
		last[start] = day
	}
}

// Stored tries and posted buttons name a puzzle by its day and edition, so a change to a calendar needs a new edition.
func TestTheCalendarsAreFixed(t *testing.T) {
	for edition, want := range [][]string{
		{"[[0 3] [1 4]] 5", "[[6 6] [3 6]] 8", "[[2 3] [0 7]] 8", "[[7 7] [4 5]] 9", "[[1 4] [1 7]] 9", "[[3 6] [1 4]] 7", "[[1 5] [3 5]] 6"},
		{"[[3 3] [0 3]] 5", "[[1 3] [3 4]] 5", "[[1 1] [1 4]] 5", "[[0 2] [1 4]] 6", "[[0 4] [1 6]] 8", "[[1 4] [3 5]] 7", "[[3 5] [0 5]] 7"},
	} {
		var week []string
		for day := range games.Day(7) {
			puzzle := puzzleOf(firstDay+day, games.Edition(edition))
			week = append(week, fmt.Sprint(spotOf(puzzle.Start.View(), 1), oracleOf(puzzle).fingers))
		}
		if !slices.Equal(week, want) {
			t.Errorf("edition %d has the week %#v", edition, week)
		}
	}
}
