package standings_test

import (
	"testing"
	"time"

	"handplay/bot/bottest"
	"handplay/bot/standings"
	"handplay/bot/txn"
	"handplay/store"
)

func TestThePairLimitIsForEachPairGameAndDayAndOutlastsForgetting(t *testing.T) {
	h := bottest.New(t)
	want := func(within bool, game store.GameID, names ...string) {
		t.Helper()
		var players []*store.Player
		for _, who := range names {
			players = append(players, h.Player(who))
		}
		h.Do(func(u *txn.Update) error {
			counts, got, err := standings.CountPairs(u, h.Server, game, players, 1)
			if u.Changes.PairCounts = counts; got != within {
				t.Errorf("%s among %v: within the limit is %t", game, names, got)
			}
			return err
		})
	}
	want(true, "duel", "ann", "bob")
	want(false, "duel", "cat", "bob", "ann")
	want(true, "duel", "cat", "bob")
	want(true, "chopsticks", "ann", "bob")
	h.Forget("ann")
	h.Forget("bob")
	h.Pass(15*time.Hour - time.Second)
	want(false, "duel", "bob", "ann")
	h.Pass(time.Second)
	want(true, "duel", "bob", "ann")
}
