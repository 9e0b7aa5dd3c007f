package match

import (
	"slices"

	"handplay/bot/txn"
	"handplay/store"
)

// PendingAgain returns the decision that one of a result's players has opened with Again, while it still takes picks.
func (ref *Referee) PendingAgain(r *txn.Reader, of *store.Result) (*Match, error) {
	players, err := r.Store.Players(slices.Concat(of.Players, of.Absent)...)
	if err != nil {
		return nil, err
	}
	for _, player := range txn.Without(players, nil) {
		for _, id := range player.Open {
			contest, err := ref.Find(r, id)
			if m, ok := Deciding(contest); err != nil || ok && m.RematchOf == of.ID {
				return m, err
			}
		}
	}
	return nil, nil
}
