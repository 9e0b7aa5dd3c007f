package servers

import (
	"slices"

	"handplay/bot/standings"
	"handplay/bot/txn"
	"handplay/games"
	"handplay/store"
)

// noteSanction records a new ban or removal, if a moderator made it.
func (a Admin) noteSanction(action store.LogAction, player store.PlayerNo) {
	if a.Moderator {
		a.Record.Sanctions = append(a.Record.Sanctions, store.Sanction{Action: action, Player: player, Moderator: a.No, At: a.Now})
	}
}

// takeOver makes a moderator's ban or removal an admin's own when they repeat it, and reports whether it did.
func (a Admin) takeOver(action store.LogAction, numbers ...store.PlayerNo) bool {
	return !a.Moderator && dropSanction(a.Record, action, numbers...)
}

func dropSanction(server *store.Server, action store.LogAction, numbers ...store.PlayerNo) (found bool) {
	before := len(server.Sanctions)
	server.Sanctions = slices.DeleteFunc(server.Sanctions, func(s store.Sanction) bool {
		return s.Action == action && slices.Contains(numbers, s.Player)
	})
	return len(server.Sanctions) < before
}

// RemovalHook puts a player back on the leaderboards as soon as they rank above the moderator who removed them.
func RemovalHook(catalog games.Catalog) func(*txn.Update) error {
	return func(u *txn.Update) error {
		for _, changed := range u.Changes.Standings {
			if err := checkRemovals(u, catalog, changed); err != nil {
				return err
			}
		}
		return nil
	}
}

func checkRemovals(u *txn.Update, catalog games.Catalog, changed *store.Standing) error {
	server, err := u.Server(changed.Table.Server)
	if server == nil || changed.Table.Generation != server.CurrentSeason().Generation {
		return err
	}
	for _, s := range slices.Clone(server.Sanctions) {
		if s.Action != store.DidRemove || changed.Player != s.Player && changed.Player != s.Moderator {
			continue
		}
		found, err := u.PeekStandings(changed.Table, s.Player, s.Moderator)
		if err != nil {
			return err
		}
		removed, moderator := found[0], found[1]
		if removed == nil || moderator == nil || moderator.Hidden || !standings.Outranks(removed, moderator) {
			continue
		}
		if err := endRemoval(u, catalog, server.Key, s); err != nil {
			return err
		}
	}
	return nil
}

func endRemoval(u *txn.Update, catalog games.Catalog, key store.ServerKey, removal store.Sanction) error {
	server, err := u.LockServer(key)
	if err != nil {
		return err
	}
	u.SaveServer(server)
	server.Unlisted = txn.Without(server.Unlisted, removal.Player)
	dropSanction(server, store.DidRemove, removal.Player)
	return Admin{Update: u, Record: server, No: removal.Moderator, games: catalog}.relist(removal.Player, store.RemovalLapsed)
}
