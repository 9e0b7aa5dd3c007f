package match

import (
	"handplay/bot/txn"
	"handplay/store"
)

// mostJoinPings keeps someone from pestering a host by joining and leaving.
const mostJoinPings = 3

// noteAway marks a lobby in which someone has gone to play the computer.
func (m *Match) noteAway(u *txn.Update) {
	if m.Phase == store.Gathering && m.Lobby && !m.Decides && !m.Away {
		m.Away = true
		u.Save(m)
	}
}

// tellHostOfJoin pings a host who may have looked away, once their lobby has a second person and waits for Start.
func (m *Match) tellHostOfJoin(now store.Time) {
	canStart := m.Phase == store.Gathering && m.Lobby && !m.Decides && len(txn.Without(m.Players(), 0)) == 2
	lookedAway := m.Away || now.Sub(m.Opened) > slowStart
	if canStart && lookedAway && m.JoinPings < mostJoinPings {
		m.JoinPings++
		m.ping(store.PingJoined, []store.PlayerNo{m.Host()})
	}
}
