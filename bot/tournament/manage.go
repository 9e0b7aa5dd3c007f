package tournament

import (
	"cmp"
	"slices"

	"handplay/bot/refusal"
	"handplay/bot/txn"
	"handplay/store"
)

// Remaining lists the entrants who have not left for good, including any who are only invited.
func (e *Event) Remaining() (players []store.PlayerNo) {
	for _, entrant := range e.Entrants {
		if !entrant.Withdrawn || e.Format == store.Arena && !slices.Contains(e.Excluded, entrant.Player) {
			players = append(players, entrant.Player)
		}
	}
	return players
}

// Contenders lists everyone with a stake in how it ends, even if they are out. Before the start, nobody has one.
func (e *Event) Contenders() []store.PlayerNo {
	if e.Phase == store.Gathering {
		return nil
	}
	players := append([]store.PlayerNo{e.Longest.Player}, e.CoChampions...)
	for _, entrant := range e.Entrants {
		players = append(players, entrant.Player)
	}
	return players
}

// Drop takes one of the Remaining out for good. A match that they have begun plays on, so that nobody is given a loss or spared one.
func (e *Event) Drop(u *txn.Update, player store.PlayerNo) error {
	e.exclude(player)
	e.changed(u)
	return e.RemovePlayer(u, player)
}

// Recuse keeps someone who sways an event from gaining by it: they cannot be champion, and cannot join once it has begun.
func (e *Event) Recuse(player store.PlayerNo) {
	if e.Phase == store.Gathering {
		txn.Include(&e.NoTitle, player)
	} else {
		e.exclude(player)
	}
}

// exclude keeps a player from joining, and from being champion.
func (e *Event) exclude(player store.PlayerNo) { txn.Include(&e.Excluded, player) }

// includes reports whether a list holds any number that a player has had.
func includes(list []store.PlayerNo, player *store.Player) bool {
	return slices.ContainsFunc(player.Numbers(), func(number store.PlayerNo) bool { return slices.Contains(list, number) })
}

// HandOver makes another entrant the host, of its repeats too.
func (e *Event) HandOver(u *txn.Update, to store.PlayerNo, byModerator bool) error {
	players, err := u.Players(e.Host(), to)
	if err != nil || players[1] == nil {
		return cmp.Or[error](err, refusal.NoLongerIn)
	}
	oldHost, host := players[0], players[1]
	if err := e.checkHostingLimits(u, host, byModerator); isRefusal(err) {
		return refusal.HandsFull
	} else if err != nil {
		return err
	}
	if oldHost != nil {
		oldHost.Hosting = txn.Without(oldHost.Hosting, e.ID)
		u.SavePlayer(oldHost)
	}
	e.Plan.ByMember = e.Plan.ByMember && !byModerator
	e.Event.Host, host.Hosting = to, append(host.Hosting, e.ID)
	u.SavePlayer(host)
	e.changed(u)
	return e.updateServerList(u)
}

// StopRepeating makes this the last of its series.
func (e *Event) StopRepeating(u *txn.Update) error {
	e.Plan.Days, e.Plan.Weekdays = 0, 0
	e.changed(u)
	return e.updateServerList(u)
}
