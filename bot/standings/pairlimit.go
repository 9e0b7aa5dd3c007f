package standings

import (
	"time"

	"handplay/bot/txn"
	"handplay/store"
)

// CountPairs returns today's count of rated matches for every two of the
// players, with one more added, or false if that takes any past the limit.
func CountPairs(u *txn.Update, server store.ServerKey, game store.GameID, players []*store.Player, limit int) ([]*store.PairCount, bool, error) {
	today := int(u.Now.Sub(0) / (24 * time.Hour))
	var counts []*store.PairCount
	for i, j := range pairs(len(players)) {
		pair := store.PairOf(players[i].FirstNo(), players[j].FirstNo())
		count, err := u.Tx.PairCount(server, game, pair)
		if err != nil {
			return nil, false, err
		}
		if count == nil || count.Day != today {
			count = &store.PairCount{Server: server, Game: game, Pair: pair, Day: today}
			count.Count = max(carried(players[i], players[j], count), carried(players[j], players[i], count))
		}
		if count.Count++; count.Count > limit {
			return nil, false, nil
		}
		counts = append(counts, count)
	}
	return counts, true, nil
}

// carried is the count that format 1 left with a player, for any newcomer who may be a forgotten opponent.
func carried(player, newcomer *store.Player, count *store.PairCount) int {
	for _, carry := range player.Carries {
		if carry.Server == count.Server.ID && carry.Game == count.Game && carry.Day == count.Day && store.ID(newcomer.No) > carry.Since {
			return carry.Count
		}
	}
	return 0
}
