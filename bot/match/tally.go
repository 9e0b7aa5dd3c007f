package match

import (
	"slices"

	"handplay/bot/txn"
	"handplay/store"
)

// A server's record holds its tallies, so they are kept small. The channel or person whose last decision is oldest goes first.
const (
	maxTallies = 12
	maxTallied = 24 // people in one channel
)

// addToTally counts a decision that has found its loser, and keeps a copy of its channel's tally for the board.
func (m *Match) addToTally(u *txn.Update, places []int) error {
	if m.Server.ID == "" {
		return nil
	}
	server, err := u.LockServer(m.Server)
	if server == nil {
		return err
	}
	tally := takeOut(&server.Tallies, func(t store.ChannelTally) bool { return t.Channel == m.Channel })
	for i, player := range slices.Concat(m.Players(), m.Absent) {
		count := takeOut(&tally.People, func(c store.DecisionCount) bool { return c.Player == player })
		count.Player = player
		if i >= len(places) {
			count.SatOut++
		} else if count.Picked++; places[i] == slices.Max(places) {
			count.Lost++
		}
		tally.People = append(tally.People, count)
	}
	tally.Channel, tally.People = m.Channel, tally.People[max(0, len(tally.People)-maxTallied):]
	server.Tallies = append(server.Tallies[max(0, len(server.Tallies)+1-maxTallies):], tally)
	m.Tally = slices.Clone(tally.People)
	u.SaveServer(server)
	return nil
}

// takeOut removes the first item that fits from a list, and returns it or else the zero value.
func takeOut[Item any](list *[]Item, fits func(Item) bool) (item Item) {
	if at := slices.IndexFunc(*list, fits); at >= 0 {
		item = (*list)[at]
		*list = slices.Delete(*list, at, at+1)
	}
	return item
}

// dropFromTallies takes a forgotten player out of their servers' tallies.
func dropFromTallies(u *txn.Update, player *store.Player) error {
	theirs := func(c store.DecisionCount) bool { return c.Player == player.No }
	for _, id := range player.Servers {
		server, err := u.LockServer(store.ServerKey{Platform: u.Platform, ID: id})
		if err != nil {
			return err
		}
		for i := 0; server != nil && i < len(server.Tallies); i++ {
			if takeOut(&server.Tallies[i].People, theirs).Player != 0 {
				u.SaveServer(server)
			}
		}
	}
	return nil
}
