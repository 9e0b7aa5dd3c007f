package daily

import (
	"slices"

	"handplay/bot/people"
	"handplay/bot/servers"
	"handplay/bot/txn"
	"handplay/store"
)

// MostSolvers is how many a server keeps, since every match on it reads its record.
const MostSolvers = 100

// AddSolver returns those on a server who have solved today's puzzle, and names them. It adds
// the attempt's player, who may have solved it elsewhere, and reports whether it did.
func (s *Attempt) AddSolver(u *txn.Update, key store.ServerKey) (solvers []store.PlayerNo, added bool, err error) {
	if key.ID == "" {
		return nil, false, nil
	}
	if _, err := u.LockServer(key); err != nil {
		return nil, false, err
	}
	server, err := servers.Open(u, key)
	if err != nil {
		return nil, false, err
	}
	if server.Solvers != nil && server.Solvers.Day == s.Progress.Day {
		solvers = slices.Clone(server.Solvers.Players)
	}
	if err := u.LoadNames(solvers...); err != nil {
		return nil, false, err
	}
	hidden := func(player store.PlayerNo) bool {
		return u.Roster[player] == nil || people.IsBanned(server, player) || slices.Contains(server.Unlisted, player)
	}
	solvers, me := slices.DeleteFunc(solvers, hidden), s.Player.No
	if added = !hidden(me) && !slices.Contains(solvers, me) && len(solvers) < MostSolvers; added {
		solvers = append(solvers, me)
		server.Solvers = &store.Solvers{Day: s.Progress.Day, Players: solvers}
		u.SaveServer(server)
	}
	return solvers, added, nil
}

// Forget takes a player who has just been erased off every list of solvers.
func Forget(u *txn.Update, erased *store.Player) error {
	for _, id := range erased.Servers {
		server, err := u.LockServer(store.ServerKey{Platform: u.Platform, ID: id})
		if err != nil {
			return err
		}
		if server != nil && server.Solvers != nil && slices.Contains(server.Solvers.Players, erased.No) {
			server.Solvers.Players = txn.Without(server.Solvers.Players, erased.No)
			u.SaveServer(server)
		}
	}
	return nil
}
