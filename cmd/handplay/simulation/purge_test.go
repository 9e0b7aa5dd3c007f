package simulation

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"handplay/bot/chat"
	"handplay/store"
)

const day = 24 * time.Hour

// withTwoServers gives alice a result on both, and bob and carol one each.
func withTwoServers(w *world) {
	alice := w.person("alice")
	w.do(w.resignation(alice, w.spar(w.start("duel", alice, w.person("bob")))))
	w.do(w.resignation(alice, w.spar(w.startOn(elsewhere, "duel", alice, w.person("carol")))))
}

func (w *world) removeFromHome() {
	w.weather.removedFrom.Store(home)
	w.processes[0].bot.Submit(chat.Input{Platform: platformName, ID: "removal", Time: time.Now(), Server: home, Action: chat.Removed{}})
	w.wait(time.Second)
}

// pass lets days go by. The bot runs for a few seconds of every half, since each second of it costs a poll.
func (w *world) pass(days int) {
	for range 2 * days {
		w.restartAfter(day/2 - 5*time.Second)
	}
}

// held names the servers, results and players in the store.
func (w *world) held() string {
	all := w.contents()
	var names []string
	for _, server := range all.Servers {
		names = append(names, string(server.Key.ID))
	}
	for _, player := range all.Players {
		names = append(names, player.Name)
	}
	slices.Sort(names)
	return fmt.Sprint(names, len(all.Results), " results ", len(all.Standings), " standings ", len(all.Rivalries), " rivalries")
}

const (
	bothServers   = "[alice bob carol elsewhere home] 2 results 4 standings 2 rivalries"
	onlyElsewhere = "[alice carol elsewhere] 1 results 2 standings 1 rivalries"
)

func TestPurge(t *testing.T) {
	outage := func(w *world, days int) {
		w.weather.connected.Store(-1)
		w.pass(days)
		w.weather.connected.Store(time.Now().UnixMilli())
	}
	for name, c := range map[string]struct {
		happens func(*world)
		want    string
	}{
		"not on the 29th day after removal": {func(w *world) { w.removeFromHome(); w.pass(29) }, bothServers},
		"on the 30th":                       {func(w *world) { w.removeFromHome(); w.pass(30) }, onlyElsewhere},
		"after a removal that was missed":   {func(w *world) { w.weather.removedFrom.Store(home); w.pass(32) }, onlyElsewhere},
		"not in an outage":                  {func(w *world) { outage(w, 45); w.pass(1) }, bothServers},
		"not after long downtime":           {func(w *world) { w.restartAfter(45 * day); w.pass(1) }, bothServers},
		"not if the bot was added again during an outage": {func(w *world) {
			w.removeFromHome()
			w.pass(20)
			w.weather.removedFrom.Store(chat.ServerID(""))
			outage(w, 20)
			w.pass(1)
		}, bothServers},
		"through a crash at each step": {func(w *world) {
			w.removeFromHome()
			w.ledger.watch = func(changes *store.Changes) {
				if len(changes.DropPlayers) > 0 || slices.ContainsFunc(changes.Servers, func(s *store.Server) bool { return s.Purging }) {
					w.crash(w.processes[0], time.Second)
				}
			}
			w.restartAfter(30 * day)
			if lives := w.counts["processes"]; lives != 4 {
				w.t.Errorf("%d processes ran, not one more for each of the two steps", lives)
			}
		}, onlyElsewhere},
	} {
		t.Run(name, func(t *testing.T) {
			inWorld(t, setup{}, func(w *world) {
				withTwoServers(w)
				c.happens(w)
				if got := w.held(); got != c.want {
					t.Errorf("the store holds %s, not %s", got, c.want)
				}
			}).report(t)
		})
	}
}
