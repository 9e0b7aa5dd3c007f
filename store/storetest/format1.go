package storetest

import (
	"bytes"
	"errors"
	"slices"
	"testing"

	"handplay/store"
)

// Format1 is what a store of that format is made to hold.
type Format1 struct {
	Players []*store.Player
	Events  []*Format1Event
	Server  *store.Server
}

// Format1Event has the fields of a podium.
type Format1Event struct {
	store.Contest
	Format string        `cbor:"20,keyasint"`
	Season int           `cbor:"28,keyasint,omitempty"`
	Medals []store.Medal `cbor:"29,keyasint,omitempty"`
	// Unknown makes an event that no version can read.
	Unknown bool `cbor:"99,keyasint,omitempty"`
}

// Migration tests the move from format 1. write makes such a store, and returns
// the ways to open it: to migrate it, and as it is.
func Migration(t *testing.T, write func(*testing.T, Format1) (migrating, asItIs Opener)) {
	blocker, medals := newPlayer(1, "one"), []store.Medal{{Game: "duel", Rank: 1, Player: 2, Strength: 900}}
	blocker.Blocked = []store.PlayerNo{2, 77}
	venue := func(id store.ID, board store.TrackedMessage) store.Contest {
		return store.Contest{ID: id, Server: home, Channel: "games", Due: 50, Opened: 40, Board: board}
	}
	old := Format1{Players: []*store.Player{blocker, newPlayer(2, "two")}, Events: []*Format1Event{
		{Contest: venue(3, store.TrackedMessage{Want: 1}), Format: "hill"},
		{Contest: venue(4, store.TrackedMessage{Want: 1}), Format: "podium", Season: 6, Medals: medals},
		{Contest: venue(5, store.TrackedMessage{Want: 1, Shown: 1, Message: "m"}), Format: "podium", Season: 5},
	}, Server: &store.Server{Key: home, Due: 900, Seasons: []store.Season{{}, {After: 8, Generation: 8}}}}
	var podium bytes.Buffer
	if err := store.Encode(&podium, &store.SeasonEnd{Channel: "games", Season: 6, Medals: medals, At: 40}); err != nil {
		t.Fatal(err)
	}
	want := describe(t, &store.Changes{
		Players: old.Players,
		Servers: []*store.Server{{Key: home, Due: store.AtOnce, Seasons: old.Server.Seasons, Rerate: true}},
		Events:  []*store.Event{{Contest: old.Events[0].Contest, Format: store.Hill}},
		Jobs:    []*store.Job{{ID: 4, Server: home, Due: 50, Kind: store.PodiumJob, Data: podium.Bytes()}},
	})
	opened := func(t *testing.T, opener Opener) *subject { return open(t, func(testing.TB) Opener { return opener }) }

	t.Run("AsItIs", func(t *testing.T) {
		_, asItIs := write(t, old)
		s := opened(t, asItIs)
		equal(t, "records", Dump(t, s), want)
		if err := s.Update(t.Context(), failures[0].decide); !errors.Is(err, store.ErrOutdated) {
			t.Errorf("Update = %v", err)
		}
		s.reopen()
		equal(t, "outdated", s.Outdated(), true)
	})

	t.Run("Migrated", func(t *testing.T) {
		migrating, _ := write(t, old)
		s := opened(t, migrating)
		s.reopen()
		equal(t, "records", Dump(t, s), want)
		equal(t, "agenda", read(s, func(r store.Reader) ([]store.Task, error) { return r.Agenda(home.Platform, store.Task{}, 9) }),
			[]store.Task{{Due: store.AtOnce, Kind: store.ServerTask, Server: home.ID}, {Due: 50, Kind: store.EventTask, ID: 3}, {Due: 50, Kind: store.JobTask, ID: 4}})
		blocked := func() []store.PlayerNo {
			return slices.DeleteFunc([]store.PlayerNo{1, 2, 77}, func(n store.PlayerNo) bool {
				return !read(s, func(r store.Reader) (bool, error) { return r.IsBlocked(n) })
			})
		}
		equal(t, "blocked", blocked(), blocker.Blocked)
		s.write(&store.Changes{Players: []*store.Player{{No: 1, Identity: blocker.Identity, Blocked: []store.PlayerNo{77}}}})
		equal(t, "blocked after a change", blocked(), []store.PlayerNo{77})
		equal(t, "members after a change", read(s, func(r store.Reader) ([]store.PlayerNo, error) { return r.Members(home, 0, 9) }),
			[]store.PlayerNo{2})
	})

	t.Run("CutShort", func(t *testing.T) {
		unreadable := &Format1Event{Contest: venue(9, store.TrackedMessage{}), Unknown: true}
		migrating, asItIs := write(t, Format1{old.Players, append(slices.Clone(old.Events), unreadable), old.Server})
		for range 2 {
			if _, err := migrating(); !errors.Is(err, store.ErrNewer) {
				t.Errorf("migrating = %v", err)
			}
		}
		equal(t, "outdated", opened(t, asItIs).Outdated(), true)
	})
}
