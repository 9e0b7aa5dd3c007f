package storetest

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"handplay/store"
)

// readBack looks up the first record of each kind in c by its key.
func readBack(s *subject, c *store.Changes) *store.Changes {
	return read(s, func(r store.Reader) (*store.Changes, error) {
		rivalry, count, entry := c.Rivalries[0], c.PairCounts[0], c.Log[0]
		var got store.Changes
		var note []byte
		var errs [12]error
		got.Matches, errs[0] = listed(r.Match(c.Matches[0].ID))
		got.Events, errs[1] = listed(r.Event(c.Events[0].ID))
		got.Servers, errs[2] = listed(r.Server(c.Servers[0].Key))
		got.Players, errs[3] = r.Players(c.Players[0].No)
		got.Results, errs[4] = listed(r.Result(c.Results[0].ID))
		got.Standings, errs[5] = r.Standings(c.Standings[0].Table, c.Standings[0].Player)
		got.Rivalries, errs[6] = listed(r.Rivalry(rivalry.Table, rivalry.Pair))
		got.PairCounts, errs[7] = listed(r.PairCount(count.Server, count.Game, count.Pair))
		got.Log, errs[8] = r.Log(entry.Server, 0, 1)
		note, errs[9] = r.Note(c.Notes[0].Key)
		got.Jobs, errs[10] = listed(r.Job(c.Jobs[0].ID))
		got.Tombstones, errs[11] = listed(r.Tombstone(c.Tombstones[0].Key))
		got.Notes = []store.Note{{Key: c.Notes[0].Key, Value: note}}
		return &got, errors.Join(errs[:]...)
	})
}

func listed[R any](record *R, err error) ([]*R, error) { return []*R{record}, err }

func everyFieldIsKept(t *testing.T, s *subject) {
	want := Sample(1)
	s.write(Sample(1))
	s.reopen()
	equal(t, "records", readBack(s, want), want)
	equal(t, "walk", Dump(t, s), describe(t, want))

	p, server := want.Players[0], want.Servers[0]
	equal(t, "identity", read(s, func(r store.Reader) ([]*store.Identity, error) { return r.Identities(0, p.No) }),
		[]*store.Identity{nil, &p.Identity})
	equal(t, "account", read(s, func(r store.Reader) ([]store.PlayerNo, error) { return r.Accounts(p.Platform, p.User, "", p.User) }),
		[]store.PlayerNo{p.No, 0, p.No})
	equal(t, "agenda", read(s, func(r store.Reader) ([]store.Task, error) { return r.Agenda(server.Key.Platform, store.Task{}, 9) }),
		[]store.Task{{Due: server.Due, Kind: store.ServerTask, Server: server.Key.ID}})
}

func missingRecordsAreNil(t *testing.T, s *subject) {
	asked := Sample(1)
	got := readBack(s, asked)
	equal(t, "records", got, &store.Changes{
		Matches: []*store.Match{nil}, Events: []*store.Event{nil}, Servers: []*store.Server{nil},
		Players: []*store.Player{nil}, Results: []*store.Result{nil}, Standings: []*store.Standing{nil},
		Rivalries: []*store.Rivalry{nil}, PairCounts: []*store.PairCount{nil}, Notes: []store.Note{{Key: asked.Notes[0].Key}},
		Jobs: []*store.Job{nil}, Tombstones: []*store.Tombstone{nil},
	})
	equal(t, "players when none are asked for", s.players(), nil)

	s.write(nil)
	s.write(&store.Changes{
		DropMatches: []store.ID{1}, DropEvents: []store.ID{2}, DropServers: []store.ServerKey{home},
		DropPlayers: []store.PlayerNo{3}, Notes: []store.Note{{Key: "absent"}, {Key: "", Value: []byte{}}},
	})
	for key, wantNil := range map[string]bool{"absent": true, "": false} {
		if note := read(s, func(r store.Reader) ([]byte, error) { return r.Note(key) }); (note == nil) != wantNil {
			t.Errorf("note %q = %#v", key, note)
		}
	}
}

func recordsAreNotShared(t *testing.T, s *subject) {
	spoil := func(c *store.Changes) {
		clear(c.Matches[0].State)
		clear(c.Players[0].Servers)
		clear(c.Notes[0].Value)
		c.Standings[0].Wins = 0
	}
	written, want := Sample(1), Sample(1)
	s.write(written)
	spoil(written)
	spoil(readBack(s, want))
	kept := readBack(s, want)
	s.reopen()
	equal(t, "records, after the store that gave them has closed", kept, want)
}

func forgottenPlayer(t *testing.T, s *subject) {
	gone := newPlayer(1, "secret-id")
	gone.Name = "secret name"
	s.write(&store.Changes{Players: []*store.Player{gone, newPlayer(2, "stays"), newPlayer(3, "returns")}})
	s.write(&store.Changes{DropPlayers: []store.PlayerNo{1, 3}, Players: []*store.Player{newPlayer(4, "returns")}})

	if dump := strings.Join(Dump(t, s), "\n"); strings.Contains(dump, "secret") || !strings.Contains(dump, "stays") {
		t.Errorf("the store holds:\n%s", dump)
	}
	equal(t, "accounts", read(s, func(r store.Reader) ([]store.PlayerNo, error) {
		return r.Accounts(home.Platform, "secret-id", "stays", "returns")
	}), []store.PlayerNo{0, 2, 4})
	equal(t, "members", read(s, func(r store.Reader) ([]store.PlayerNo, error) { return r.Members(home, 0, 9) }), []store.PlayerNo{2, 4})
}

var errRefused = errors.New("refused")

// failures are updates that must fail, each with a test of its error. All try to write match 1.
var failures = []struct {
	decide   func(store.Tx) (*store.Changes, error)
	expected func(error) bool
}{
	{
		func(store.Tx) (*store.Changes, error) {
			return &store.Changes{Matches: []*store.Match{newMatch(1)}}, errRefused
		},
		func(err error) bool { return err == errRefused }, //nolint:errorlint // it comes back as it is
	},
	{
		func(tx store.Tx) (*store.Changes, error) {
			m, err := tx.Match(1)
			m.Turn++
			return &store.Changes{Matches: []*store.Match{m}}, err
		},
		func(err error) bool {
			p, ok := errors.AsType[*store.PanicError](err)
			return ok && strings.Contains(string(p.Stack), "records.go")
		},
	},
	{
		func(store.Tx) (*store.Changes, error) {
			return &store.Changes{Matches: []*store.Match{newMatch(1), nil}}, nil
		},
		func(err error) bool { return err != nil },
	},
	{
		// No store takes so long a key, and each finds that out after it has written the match.
		func(store.Tx) (*store.Changes, error) {
			return &store.Changes{Matches: []*store.Match{newMatch(1)}, Notes: []store.Note{{Key: longKey, Value: []byte{1}}}}, nil
		},
		func(err error) bool { return err != nil },
	},
}

var longKey = func() string {
	var key strings.Builder
	for i := range 10_000 {
		fmt.Fprint(&key, i*7919)
	}
	return key.String()
}()

func failedUpdateChangesNothing(t *testing.T, s *subject) {
	for i, failure := range failures {
		if err := s.Update(t.Context(), failure.decide); !failure.expected(err) {
			t.Errorf("failure %d: %v", i, err)
		}
	}
	equal(t, "records", Dump(t, s), nil)
	if err := s.View(t.Context(), func(store.Reader) error { return errRefused }); !errors.Is(err, errRefused) {
		t.Errorf("View = %v", err)
	}
	if _, ok := errors.AsType[*store.PanicError](s.View(t.Context(), func(store.Reader) error { panic("oops") })); !ok {
		t.Error("a panic in View was not returned")
	}
}

func cancelledAndClosed(t *testing.T, s *subject) {
	refusesWith := func(ctx context.Context, want error) {
		_, sweepErr := s.Sweep(ctx, home, 1)
		_, purgeErr := s.Purge(ctx, home)
		for i, err := range []error{
			sweepErr, purgeErr,
			s.View(ctx, func(store.Reader) error { return errors.New("it ran") }),
			s.Update(ctx, func(store.Tx) (*store.Changes, error) { return nil, errors.New("it ran") }),
		} {
			if !errors.Is(err, want) {
				t.Errorf("call %d = %v, want %v", i, err, want)
			}
		}
	}
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	refusesWith(cancelled, context.Canceled)
	s.check(s.Close())
	refusesWith(t.Context(), store.ErrClosed)
}

func idsNeverRepeat(t *testing.T, s *subject) {
	var last store.ID
	for range 3 {
		for range 3 {
			id := s.newID()
			if id <= last {
				t.Errorf("NewID = %d after %d", id, last)
			}
			last = id
		}
		s.write(&store.Changes{DropMatches: []store.ID{last}})
		s.reopen()
	}
}

func uniqueKeys(t *testing.T, s *subject) {
	s.write(&store.Changes{Players: []*store.Player{newPlayer(1, "one")}, Results: []*store.Result{{ID: 2, Server: home, Seq: 9}}})
	want := Dump(t, s)
	for what, c := range map[string]*store.Changes{
		"a second player with one account": {Players: []*store.Player{newPlayer(3, "one")}},
		"a second result with one Seq":     {Results: []*store.Result{{ID: 4, Server: home, Seq: 9}}},
	} {
		if s.Update(t.Context(), func(store.Tx) (*store.Changes, error) { return c, nil }) == nil {
			t.Errorf("%s was accepted", what)
		}
	}
	equal(t, "records", Dump(t, s), want)
}
