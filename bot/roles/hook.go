package roles

import (
	"slices"

	"handplay/bot/scheduler"
	"handplay/bot/txn"
	"handplay/store"
)

// Hook notes whose roles an update may have changed, and wakes their servers' jobs.
func Hook(u *txn.Update) error {
	for _, step := range []func(*txn.Update) error{watchTiers, watchMissing, watchForgetting, watchServers} {
		if err := step(u); err != nil {
			return err
		}
	}
	return nil
}

func watchTiers(u *txn.Update) error {
	for _, standing := range u.Changes.Standings {
		server, err := u.Server(standing.Table.Server)
		if err != nil {
			return err
		}
		if server == nil || len(server.Roles.Rewards) == 0 || standing.Table.Generation != server.CurrentSeason().Generation {
			continue
		}
		before, err := u.Tx.Standings(standing.Table, standing.Player)
		if err == nil && tierOf(before[0]) != tierOf(standing) {
			err = change(u, server.Key, func(roles *store.Roles) { enqueue(roles, standing.Player) })
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// watchMissing queues each player who was seen without a role of theirs that the bot can give back.
func watchMissing(u *txn.Update) error {
	for _, player := range u.Changes.Players {
		for _, grant := range player.Grants {
			if !grant.Missing {
				continue
			}
			server, err := u.Server(store.ServerKey{Platform: u.Platform, ID: grant.Server})
			if server != nil && canGive(&server.Roles, grant.Role) {
				err = change(u, server.Key, func(roles *store.Roles) { enqueue(roles, player.No) })
			}
			if err != nil {
				return err
			}
		}
	}
	return nil
}

func canGive(roles *store.Roles, role store.RoleID) bool {
	return slices.ContainsFunc(roles.Rewards, func(reward store.RoleReward) bool { return reward.Role == role && !reward.Blocked })
}

func watchForgetting(u *txn.Update) error {
	for _, number := range u.Changes.DropPlayers {
		erased, err := u.Tx.Players(number)
		if err != nil {
			return err
		}
		for _, grant := range erased[0].Grants {
			leaver := store.Leaver{User: erased[0].User, Role: grant.Role}
			key := store.ServerKey{Platform: u.Platform, ID: grant.Server}
			if err := change(u, key, func(roles *store.Roles) { txn.Include(&roles.Leavers, leaver) }); err != nil {
				return err
			}
		}
	}
	return nil
}

func change(u *txn.Update, key store.ServerKey, apply func(*store.Roles)) error {
	server, err := u.LockServer(key)
	if server != nil && !server.Purging {
		apply(&server.Roles)
		u.SaveServer(server)
	}
	return err
}

func watchServers(u *txn.Update) error {
	for _, server := range u.Changes.Servers {
		roles := &server.Roles
		if roles.Job == 0 && len(roles.Rewards)+len(roles.ToCreate) == 0 || server.Purging {
			continue
		}
		before, err := u.Tx.Server(server.Key)
		if err != nil {
			return err
		}
		if before == nil {
			before = &store.Server{Seasons: server.Seasons}
		}
		if before.CurrentSeason().Generation != server.CurrentSeason().Generation || !slices.Equal(before.Roles.Rewards, roles.Rewards) {
			beginScan(roles)
		}
		enqueue(roles, differing(before.Banned, server.Banned)...)
		enqueue(roles, differing(before.Unlisted, server.Unlisted)...)
		enqueue(roles, differing(before.Champions(), server.Champions())...)
		if hasWork(roles) && !hasWork(&before.Roles) {
			if err := restartJob(u, server); err != nil {
				return err
			}
		}
	}
	return nil
}

// differing returns those who are in only one of two lists.
func differing(a, b []store.PlayerNo) []store.PlayerNo {
	if slices.Equal(a, b) {
		return nil
	}
	return append(txn.Without(slices.Clone(a), b...), txn.Without(slices.Clone(b), a...)...)
}

// enqueue keeps the server's record small by leaving any overflow to a scan of every member.
func enqueue(roles *store.Roles, players ...store.PlayerNo) {
	for _, player := range players {
		if len(roles.Queue) >= 2*txn.Batch {
			beginScan(roles)
		} else if player != 0 {
			txn.Include(&roles.Queue, player)
		}
	}
}

func beginScan(roles *store.Roles) {
	roles.Round, roles.InRound, roles.Cursor = roles.Round+1, true, 0
}

func hasWork(roles *store.Roles) bool {
	return roles.InRound || len(roles.Queue)+len(roles.Leavers)+len(roles.ToCreate) > 0
}

// restartJob replaces a job that had no work, and so has no write under way.
func restartJob(u *txn.Update, server *store.Server) (err error) {
	if server.Roles.Job != 0 {
		u.Changes.DropJobs = append(u.Changes.DropJobs, server.Roles.Job)
	}
	server.Roles.Job, err = scheduler.AddJob(u, store.RolesJob, server.Key, u.Now, struct{}{})
	return err
}

// Recheck has a server's roles looked at again now, as after an admin has mended something.
func Recheck(u *txn.Update, key store.ServerKey) error { return change(u, key, beginScan) }
