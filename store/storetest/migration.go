package storetest

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"testing"

	"handplay/store"
)

// OldStore is what a store of an older format is made to hold.
type OldStore struct {
	Format  int
	Players []*store.Player
	Events  []*OldEvent
	Server  *store.Server
}

// OldEvent has the fields of a podium, which format 1 kept as an event.
type OldEvent struct {
	store.Contest
	Format string        `cbor:"20,keyasint"`
	Season int           `cbor:"28,keyasint,omitempty"`
	Medals []store.Medal `cbor:"29,keyasint,omitempty"`
	// Unknown makes an event that no version can read.
	Unknown bool `cbor:"99,keyasint,omitempty"`
}

// OldWriter makes an OldStore, and returns the ways to open it: to migrate it, and as it is.
type OldWriter func(*testing.T, OldStore) (migrating, asItIs Opener)

// Migration tests the move from each older format.
func Migration(t *testing.T, write OldWriter) {
	for format := 1; format < store.CurrentFormat; format++ {
		t.Run(fmt.Sprint("Format", format), func(t *testing.T) { migrationFrom(t, format, write) })
	}
}

func migrationFrom(t *testing.T, format int, write OldWriter) {
	blocker, medals := newPlayer(1, "one"), []store.Medal{{Game: "duel", Rank: 1, Player: 2, Strength: 900}}
	blocker.Blocked = []store.PlayerNo{2, 77}
	contest := func(id store.ID, board store.TrackedMessage) store.Contest {
		return store.Contest{ID: id, Server: home, Channel: "games", Due: 50, Opened: 40, Board: board}
	}
	// Neither format has the unfinished hill on its server's list.
	hill, ended := contest(3, store.TrackedMessage{Want: 1}), store.Contest{ID: 6, Server: home, Phase: store.Over}
	old := OldStore{
		Format: format, Players: []*store.Player{blocker, newPlayer(2, "two")},
		Events: []*OldEvent{{Contest: hill, Format: "hill"}, {Contest: ended, Format: "hill"}},
		Server: &store.Server{Key: home, Due: 900, Seasons: []store.Season{{}, {After: 8, Generation: 8}}},
	}
	server := &store.Server{
		Key: home, Due: store.AtOnce, Rerate: format == 1, OpenEvents: []store.OpenEvent{{Event: 3}},
		Seasons: []store.Season{{Ungrouped: true}, {After: 8, Generation: 8, Ungrouped: true}},
	}
	migrated := &store.Changes{
		Players: old.Players, Servers: []*store.Server{server},
		Events: []*store.Event{{Contest: hill, Format: store.Hill}, {Contest: ended, Format: store.Hill}},
	}
	agenda := []store.Task{{Due: store.AtOnce, Kind: store.ServerTask, Server: home.ID}, {Due: 50, Kind: store.EventTask, ID: 3}}
	if format == 1 {
		old.Events = append(old.Events,
			&OldEvent{Contest: contest(4, store.TrackedMessage{Want: 1}), Format: "podium", Season: 6, Medals: medals},
			&OldEvent{Contest: contest(5, store.TrackedMessage{Want: 1, Shown: 1, Message: "m"}), Format: "podium", Season: 5})
		var podium bytes.Buffer
		if err := store.Encode(&podium, &store.SeasonEnd{Channel: "games", Season: 6, Medals: medals, At: 40}); err != nil {
			t.Fatal(err)
		}
		migrated.Jobs = []*store.Job{{ID: 4, Server: home, Due: 50, Kind: store.PodiumJob, Data: podium.Bytes()}}
		agenda = append(agenda, store.Task{Due: 50, Kind: store.JobTask, ID: 4})
	} else {
		booked, listed := store.Contest{ID: 7, Server: home}, store.OpenEvent{Event: 7, ScheduledBy: 2}
		old.Events = append(old.Events, &OldEvent{Contest: booked, Format: "hill"})
		migrated.Events = append(migrated.Events, &store.Event{Contest: booked, Format: store.Hill})
		old.Server.OpenEvents, server.OpenEvents = []store.OpenEvent{listed}, append(server.OpenEvents, listed)
	}
	want := describe(t, migrated)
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
		equal(t, "agenda", read(s, func(r store.Reader) ([]store.Task, error) { return r.Agenda(home.Platform, store.Task{}, 9) }), agenda)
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
		unreadable := &OldEvent{Contest: contest(9, store.TrackedMessage{}), Unknown: true}
		migrating, asItIs := write(t, OldStore{format, old.Players, append(slices.Clone(old.Events), unreadable), old.Server})
		for range 2 {
			if _, err := migrating(); !errors.Is(err, store.ErrNewer) {
				t.Errorf("migrating = %v", err)
			}
		}
		equal(t, "outdated", opened(t, asItIs).Outdated(), true)
	})
}
