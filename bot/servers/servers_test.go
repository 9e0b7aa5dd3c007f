package servers_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"
	"time"

	"handplay/bot/bottest"
	"handplay/bot/chat"
	"handplay/bot/refusal"
	"handplay/bot/servers"
	"handplay/bot/txn"
	"handplay/games"
	"handplay/store"
)

const day = 24 * time.Hour

var errOutage = errors.New("an outage")

func change(h *bottest.Harness, change servers.ChannelChange, channel store.ChannelID) error {
	return h.Administer(func(a servers.Admin) error { return a.ChangeChannels(change, channel) })
}

func logOf(h *bottest.Harness) []*store.LogEntry {
	return bottest.Read(h, func(r *txn.Reader) (servers.LogPage, error) { return servers.ReadLog(r, h.Server, 0) }).Entries
}

func TestTheListOfChannels(t *testing.T) {
	h := bottest.New(t)
	h.Must(change(h, servers.AddChannel, "games"))
	h.Must(servers.CheckChannel(h.ServerRecord(), "friday", "games"))
	h.Want(servers.CheckChannel(h.ServerRecord(), "lounge", ""), refusal.WrongChannel)
	h.Want(change(h, servers.RemoveChannel, "lounge"), refusal.NotListed)
	h.Want(change(h, servers.RemoveChannel, "games"), refusal.LastChannel)
	h.Want(change(h, "forged", "games"), refusal.UnknownButton)
	h.Want(h.Administer(func(a servers.Admin) (err error) {
		for n := range 50 {
			err = errors.Join(err, a.ChangeChannels(servers.AddChannel, store.ChannelID(fmt.Sprint(n))))
		}
		return err
	}), refusal.ListFull)
	if entries := logOf(h); len(entries) != 1 {
		t.Errorf("%d changes are in the log, want only the one that was made", len(entries))
	}
}

func TestAChannelLeavesTheListOnlyOnThePlatformsWord(t *testing.T) {
	h := bottest.New(t)
	h.Must(errors.Join(change(h, servers.AddChannel, "games"), change(h, servers.AddChannel, "gone")))
	wantLeft := func(want ...store.ChannelID) {
		t.Helper()
		left, err := h.Maintenance().DropDeleted(h.Server, h.ServerRecord().Channels)
		if h.Must(err); !slices.Equal(left, want) || !slices.Equal(h.ServerRecord().Channels, want) {
			t.Errorf("%v are left and %v stored, want %v", left, h.ServerRecord().Channels, want)
		}
	}
	h.Platform.Deleted, h.Platform.Outage = []chat.ChannelID{"gone"}, errOutage
	wantLeft("games", "gone")
	h.Platform.Outage = nil
	wantLeft("games")
}

func TestAChangeOfRulesLogsWhatChangedAndNamesWhoOverridesIt(t *testing.T) {
	h := bottest.New(t)
	var change servers.RulesChange
	set := func(game games.Game, rule, value string) error {
		return h.Administer(func(a servers.Admin) (err error) {
			change, err = a.ChangeRules(nil, game, func(set games.Settings) error {
				set[rule] = value
				return nil
			})
			return err
		})
	}
	duel, chopsticks := bottest.Games[0], bottest.Games[1]
	h.Must(errors.Join(set(duel, "clock", "1m"), set(duel, "clock", "1m"), set(chopsticks, "splits", "halves"), set(nil, "clock", "5m")))
	if change.Before["clock"] != "3m" || change.After["clock"] != "5m" || len(change.Overriding) != 1 || change.Overriding[0].Info().ID != "duel" {
		t.Errorf("the change is %+v", change)
	}
	if set(chopsticks, "revive", "off") == nil {
		t.Error("rules that contradict each other were taken")
	}
	if entries := logOf(h); len(entries) != 3 {
		t.Errorf("%d changes are in the log, want 3", len(entries))
	}
}

func TestAPurgeNeedsThirtyDaysAwayAndThePlatformsWord(t *testing.T) {
	h := bottest.New(t)
	id := h.Beat("ann", "bob")
	wantKept := func(after time.Duration, kept bool) {
		t.Helper()
		h.Pass(after)
		if h.Maintain(); (h.ServerRecord() != nil) != kept || (h.Result(id) != nil) != kept {
			t.Fatalf("the server is %+v, and its result %+v", h.ServerRecord(), h.Result(id))
		}
	}
	h.Must(h.Maintenance().Removed(h.Server))
	wantKept(29*day, true) // it was added again
	h.Platform.Removed = true
	wantKept(day, true)
	wantKept(30*day-time.Second, true)
	h.Platform.Outage = errOutage
	wantKept(100*day, true)
	h.Platform.Outage = nil
	wantKept(time.Hour, false)
}

func TestAPurgeLeavesPeopleTheirOtherServers(t *testing.T) {
	h := bottest.New(t)
	h.Beat("ann", "bob")
	ann, bob := h.Player("ann").No, h.Player("bob").No
	h.Server.ID = "guild"
	kept := h.Beat("ann", "cat")
	h.Server, h.Platform.Removed = bottest.Club, true
	h.Must(h.Maintenance().Removed(h.Server))
	h.Pass(30 * day)
	h.Maintain()
	players := bottest.Read(h, func(r *txn.Reader) ([]*store.Player, error) { return r.Store.Players(ann, bob) })
	if !slices.Equal(players[0].Servers, []store.ServerID{"guild"}) || players[1] != nil || h.Result(kept) == nil {
		t.Errorf("ann is %+v, and bob %+v", players[0], players[1])
	}
}
