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

// The lists.
var (
	Bans       = PlayerList{func(s *store.Server) *[]store.PlayerNo { return &s.Banned }, 1000, store.DidBan, store.DidUnban, refusal.NotBanned}
	Moderators = PlayerList{func(s *store.Server) *[]store.PlayerNo { return &s.Moderators }, 50, store.DidAppoint, store.DidDismiss, refusal.NotAModerator}
)

// Add puts a player on a list, unless they are on it.
func (a Admin) Add(kind PlayerList, player store.PlayerNo) error {
	list := kind.Of(a.Record)
	switch {
	case slices.Contains(*list, player):
		a.takeOver(kind.added, player)
		return nil
	case len(*list) >= kind.most:
		return refusal.ListFull.Past(kind.most)
	}
	*list = append(*list, player)
	a.noteSanction(kind.added, player)
	return a.Log(store.LogEntry{Action: kind.added, Player: player})
}

// Drop takes the person who has had these numbers off a list.
func (a Admin) Drop(kind PlayerList, numbers ...store.PlayerNo) error {
	list := kind.Of(a.Record)
	at := slices.IndexFunc(*list, func(listed store.PlayerNo) bool { return slices.Contains(numbers, listed) })
	if at < 0 {
		return kind.absent
	}
	player := (*list)[at]
	*list = txn.Without(*list, numbers...)
	dropSanction(a.Record, kind.added, numbers...)
	return a.Log(store.LogEntry{Action: kind.dropped, Player: player})
}
