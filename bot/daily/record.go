package daily

import (
	"maps"
	"slices"
	"time"

	"handplay/games"
	"handplay/store"
)

// keptDays is how many days' puzzles can be open to one person: time zones
// are up to two dates apart, and each still has its yesterday.
const keptDays = 4

// longestDailyGap is the most time between two solves on consecutive dates, wherever someone lives.
const longestDailyGap = 49 * time.Hour

// record is a person's store.Daily, in a form that is easy to change.
type record struct {
	puzzles  map[games.Day]store.DailyPuzzle
	solved   games.Day
	solvedAt store.Time
	streak   int
}

func recordOf(player *store.Player) record {
	r := record{puzzles: map[games.Day]store.DailyPuzzle{}}
	if player == nil || player.Daily == nil {
		return r
	}
	kept := player.Daily
	r.solved, r.solvedAt, r.streak = games.Day(kept.Solved), kept.SolvedAt, kept.Streak
	for _, puzzle := range append(slices.Clone(kept.Earlier), kept.DailyPuzzle) {
		r.puzzles[games.Day(puzzle.Day)] = puzzle
	}
	if r.solvedAt == 0 && r.streak > 0 {
		// An older format kept one day's tries, and only its streak says which days were solved.
		for back := range games.Day(min(r.streak, keptDays)) {
			puzzle := r.puzzles[r.solved-back]
			puzzle.Day, puzzle.Won = int(r.solved-back), true
			r.puzzles[r.solved-back] = puzzle
		}
		r.solvedAt = store.TimeOf(r.solved.Start(time.UTC))
	}
	return r
}

// streakOn is the streak that a day's puzzle would add to. It survives one missed day. Dates
// can skip more than that between servers in distant zones, so it also goes by the time that has passed.
func (r *record) streakOn(day games.Day, now store.Time) int {
	if day-r.solved <= 2 || now.Sub(r.solvedAt) <= longestDailyGap {
		return r.streak
	}
	return 0
}

func (r *record) addWin(day games.Day, now store.Time) {
	r.streak = r.streakOn(day, now) + 1
	r.solved, r.solvedAt = max(r.solved, day), now
}

// stored leaves out the puzzles that have closed everywhere.
func (r *record) stored(zone *time.Location) *store.Daily {
	days := slices.Sorted(maps.Keys(r.puzzles))
	latest := days[len(days)-1]
	kept := &store.Daily{DailyPuzzle: r.puzzles[latest], Solved: int(r.solved), SolvedAt: r.solvedAt, Streak: r.streak, Zone: zone.String()}
	for _, day := range days[:len(days)-1] {
		if latest-day < keptDays {
			kept.Earlier = append(kept.Earlier, r.puzzles[day])
		}
	}
	return kept
}
