package txn

import (
	"bytes"
	"maps"
	"slices"

	"handplay/store"
)

// Practice returns a player's record against the computer, which is empty if they have none.
func (r *Reader) Practice(player store.PlayerNo) (*store.Practice, error) {
	saved, err := r.Store.Note(store.PracticeKey(player))
	if saved == nil {
		return &store.Practice{}, err
	}
	return store.Decode[store.Practice](saved)
}

// Progress returns one game's part of a player's record against the computer, as this update has left it.
func (u *Update) Progress(player store.PlayerNo, game store.GameID) (store.Progress, error) {
	practice, err := u.practiceOf(player)
	if err != nil {
		return store.Progress{}, err
	}
	return practice.Games[game], nil
}

// SaveProgress replaces what Progress returns. It keeps nothing of someone who has been erased.
func (u *Update) SaveProgress(player store.PlayerNo, game store.GameID, progress store.Progress) error {
	if known, err := u.Player(player); known == nil {
		return err
	}
	practice, err := u.practiceOf(player)
	if err != nil {
		return err
	}
	if practice.Games == nil {
		practice.Games = map[store.GameID]store.Progress{}
	}
	practice.Games[game], practice.changed = progress, true
	return nil
}

type cachedPractice struct {
	*store.Practice
	changed bool
}

func (u *Update) practiceOf(player store.PlayerNo) (*cachedPractice, error) {
	if u.practices[player] == nil {
		practice, err := u.Practice(player)
		if err != nil {
			return nil, err
		}
		if u.practices == nil {
			u.practices = map[store.PlayerNo]*cachedPractice{}
		}
		u.practices[player] = &cachedPractice{Practice: practice}
	}
	return u.practices[player], nil
}

// stagePractices writes the records that have changed, and erases those of the players who are erased.
func (u *Update) stagePractices() error {
	for _, player := range u.Changes.DropPlayers {
		delete(u.practices, player)
		u.Changes.Notes = append(u.Changes.Notes, store.Note{Key: store.PracticeKey(player)})
	}
	for _, player := range slices.Sorted(maps.Keys(u.practices)) {
		if practice := u.practices[player]; practice.changed {
			var saved bytes.Buffer
			if err := store.Encode(&saved, practice.Practice); err != nil {
				return err
			}
			u.Changes.Notes = append(u.Changes.Notes, store.Note{Key: store.PracticeKey(player), Value: saved.Bytes()})
		}
	}
	return nil
}
