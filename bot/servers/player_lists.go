package servers

import (
	"slices"

	"handplay/bot/refusal"
	"handplay/bot/txn"
	"handplay/store"
)

// PlayerList is one of a server's lists of people.
type PlayerList struct {
	// Of finds the list, whose newest entry is last.
	Of             func(*store.Server) *[]store.PlayerNo
	most           int
	added, dropped store.LogAction
	absent         refusal.Code
}

// The rolls.
var (
	Bans       = PlayerList{func(s *store.Server) *[]store.PlayerNo { return &s.Banned }, 1000, store.DidBan, store.DidUnban, refusal.NotBanned}
	Moderators = PlayerList{func(s *store.Server) *[]store.PlayerNo { return &s.Moderators }, 50, store.DidAppoint, store.DidDismiss, refusal.NotAModerator}
)

// Add puts a player on a roll, unless they are on it.
func (a Admin) Add(roll PlayerList, player store.PlayerNo) error {
	list := roll.Of(a.Record)
	switch {
	case slices.Contains(*list, player):
		return nil
	case len(*list) >= roll.most:
		return refusal.ListFull.Past(roll.most)
	}
	*list = append(*list, player)
	return a.Log(store.LogEntry{Action: roll.added, Player: player})
}

// Drop takes the person who has had these numbers off a roll.
func (a Admin) Drop(roll PlayerList, numbers ...store.PlayerNo) error {
	list := roll.Of(a.Record)
	at := slices.IndexFunc(*list, func(listed store.PlayerNo) bool { return slices.Contains(numbers, listed) })
	if at < 0 {
		return roll.absent
	}
	player := (*list)[at]
	*list = txn.Without(*list, numbers...)
	return a.Log(store.LogEntry{Action: roll.dropped, Player: player})
}
