package people

import (
	"cmp"
	"slices"

	"handplay/bot/refusal"
	"handplay/bot/txn"
	"handplay/store"
)

// Forget erases the actor's record, leaves a tombstone of it, and returns what it held.
func Forget(u *txn.Update, actor Actor, number store.PlayerNo) (*store.Player, error) {
	current, err := Number(&u.Reader, actor.User)
	if current != number {
		return nil, cmp.Or[error](err, refusal.NothingStored)
	}
	player, err := u.Player(number)
	if err != nil {
		return nil, err
	}
	u.SetPlayer(number, nil)
	u.Changes.DropPlayers = append(u.Changes.DropPlayers, number)
	return player, leaveTombstone(u, player)
}

// ErasePenalties clears the penalties that a player wrote from their results.
func ErasePenalties(db *txn.DB, player *store.Player) error {
	for _, id := range player.Servers {
		server := db.Key(id)
		for before := store.ID(0); ; {
			page, err := txn.Read(db, func(r *txn.Reader) ([]*store.Result, error) {
				return r.Store.ResultsOf(server, player.No, before, txn.Batch)
			})
			if err == nil && slices.ContainsFunc(page, func(result *store.Result) bool { return hasPenaltyBy(result, player.No) }) {
				err = db.Update(func(u *txn.Update) error { return erasePage(u, server, player.No, before) })
			}
			if err != nil {
				return err
			}
			if len(page) == 0 {
				break
			}
			before = page[len(page)-1].Seq
		}
	}
	return nil
}

func erasePage(u *txn.Update, server store.ServerKey, player store.PlayerNo, before store.ID) error {
	if _, err := u.LockServer(server); err != nil {
		return err
	}
	results, err := u.Tx.ResultsOf(server, player, before, txn.Batch)
	for _, result := range results {
		if hasPenaltyBy(result, player) {
			result.Terms.Penalty = ""
			u.Changes.Results = append(u.Changes.Results, result)
		}
	}
	return err
}

func hasPenaltyBy(result *store.Result, player store.PlayerNo) bool {
	return result.Terms.Penalty != "" && result.Terms.PenaltyAuthor(result.Players[0]) == player
}
