package matchmaking

import (
	"slices"

	"handplay/bot/chat"
	"handplay/bot/match"
	"handplay/bot/people"
	"handplay/bot/scheduler"
	"handplay/bot/txn"
	"handplay/store"
)

// maxLobbies is how many of a server's latest lobbies can be offered.
const maxLobbies = 50

// Open is Referee.Open that also looks for players for an open lobby. If the proposal sets
// no rules and such a lobby is waiting, it opens nothing and offers that one, unless the actor insists.
func Open(u *txn.Update, ref *match.Referee, actor people.Actor, wanted match.Proposal, insists bool) (match.Opened, error) {
	isLobby := len(wanted.Opponents)+wanted.Computers == 0 && wanted.Format == "" && !wanted.Decides
	// As a guest the bot can neither ping, nor redraw a board for a press on another card.
	if !isLobby || wanted.Reach != chat.InServer {
		return ref.Open(u, actor, wanted)
	}
	record, err := load(&u.Reader, actor.Server)
	if err != nil {
		return match.Opened{}, err
	}
	opened, err := ref.Open(u, actor, wanted)
	if err != nil {
		return opened, err
	}
	own, err := findLobby(&u.Reader, ref, opened.ID)
	if err != nil {
		return opened, err
	}
	record.Lobbies = where(record.Lobbies, func(listed store.OpenLobby) bool { return listed.Deadline > u.Now })
	if len(wanted.Changes) == 0 && !insists {
		if waiting, err := findWaiting(u, ref, record, own); waiting != 0 || err != nil {
			u.Discard()
			return match.Opened{ID: waiting, Offered: true}, err
		}
	}
	record.Lobbies = append(record.Lobbies, store.OpenLobby{Match: own.ID, Channel: own.Channel, Game: own.Terms.Game, Deadline: own.Deadline})
	record.Lobbies = record.Lobbies[max(0, len(record.Lobbies)-maxLobbies):]
	if len(playersIn(record, own.Channel)) > 0 {
		if _, err := scheduler.AddJob(u, store.LobbyPingJob, own.Server, u.Now.Add(pingAfter), store.LobbyPing{Match: own.ID}); err != nil {
			return opened, err
		}
	}
	return opened, save(u, own.Server, record)
}

// findLobby returns a match that is still gathering its players, or nil.
func findLobby(r *txn.Reader, ref *match.Referee, id store.ID) (*match.Match, error) {
	contest, err := ref.Find(r, id)
	if m, ok := contest.(*match.Match); ok && m.Phase == store.Gathering && m.Deadline > r.Now {
		return m, nil
	}
	return nil, err
}

// findWaiting returns the oldest lobby like a new one that its host could join instead, or zero.
// It takes off the record those that it finds to be closed.
func findWaiting(u *txn.Update, ref *match.Referee, record *store.Matchmaking, own *match.Match) (store.ID, error) {
	newcomer, err := u.Player(own.Host())
	if err != nil {
		return 0, err
	}
	alike := func(listed store.OpenLobby) bool {
		return listed.Channel == own.Channel && listed.Game == own.Terms.Game
	}
	for _, listed := range where(record.Lobbies, alike) {
		lobby, err := findLobby(&u.Reader, ref, listed.Match)
		if err != nil {
			return 0, err
		}
		if lobby == nil {
			record.Lobbies = txn.Without(record.Lobbies, listed)
			continue
		}
		seated, err := u.Players(lobby.Players()...)
		if err != nil {
			return 0, err
		}
		_, most := lobby.Size()
		if len(seated) < most && !slices.ContainsFunc(seated, func(p *store.Player) bool { return p != nil && !canMeet(p, newcomer) }) {
			return lobby.ID, nil
		}
	}
	return 0, nil
}

// canMeet reports whether two players are different people, of whom neither has blocked the other.
func canMeet(a, b *store.Player) bool {
	return a.No != b.No && !people.Blocks(a, b) && !people.Blocks(b, a)
}
