package match

import (
	"handplay/bot/txn"
	"handplay/games"
	"handplay/store"
)

// tallyPractice adds a practice that has ended to its player's record and ladder, and returns
// their progress, with the memory only if the reader played. Places are nil if it was called off.
func (m *Match) tallyPractice(u *txn.Update, places []int) (store.Progress, error) {
	if !m.IsPractice() {
		return store.Progress{}, nil
	}
	level := games.Level(m.Terms.Level)
	progress, err := u.Progress(m.Host(), m.Terms.Game)
	if err == nil && m.Seats[0].Moved {
		progress = tally(progress, level, places)
		err = u.SaveProgress(m.Host(), m.Terms.Game, progress)
	}
	if !level.IsStrongest() {
		progress.Memory = nil
	}
	return progress, err
}

func tally(progress store.Progress, level games.Level, places []int) store.Progress {
	winner := games.Outcome{Places: places}.Winner()
	switch {
	case winner == 1:
		progress.Wins++
	case winner == 2:
		progress.Losses++
	case places != nil:
		progress.Draws++
	}
	switch {
	case level.Rung() != progress.Beaten:
		// Only the next rival counts for the ladder.
	case winner != 1:
		// Walking away ends a run too, or no run need ever be lost.
		progress.Run = 0
	case progress.Run+1 < games.Rivals[progress.Beaten].Wins:
		progress.Run++
	default:
		progress.Beaten, progress.Run = progress.Beaten+1, 0
	}
	return progress
}
