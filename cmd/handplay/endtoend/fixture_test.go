//go:build unix

package endtoend

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"sort"
	"strings"
	"testing"
	"time"

	"github.com/fxamacker/cbor/v2"
	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"golang.org/x/sync/errgroup"

	"handplay/bot/button"
	"handplay/cmd/internal/driver"
	"handplay/games"
	"handplay/store"
	"handplay/store/postgres"
	"handplay/store/postgres/postgrestest"
)

// A fixture is a folder in testdata: a store that an earlier binary wrote, and what goes with it.
// testdata/README.md says what each holds.
const (
	fixtureStore    = "handplay.db.gz"
	fixtureManifest = "manifest.json"
	fixtureDump     = "postgres.sql.gz"
)

// fixtureSums holds the SHA-256 of each fixture's store, manifest and dump, in that order. None is ever written again.
var fixtureSums = map[string]string{
	"format-1":          "69ce5b570e586783ac5d26636e801ec972bb9cd43d4faebea4eed259f5f40c77",
	"format-1-released": "1b324f8ce4c3d066aef106eb75544d4b2030de30ae42d7c425c0d65b1a4671e9",
	"format-2":          "ec73c5866e92d9025874a23d39523fa319f83b4942a9061f89a52d683fce3a1d",
}

const day = 24 * time.Hour

type manifest struct {
	Written time.Time
	Clubs   map[store.Platform]*savedClub
	// Records are spelt with the names of Go fields, and Encoded with their numbers. A manifest has one of the two.
	Records *store.Changes
	Encoded []string
}

// savedClub is what a platform held when the store was written.
type savedClub struct {
	Accounts []store.UserID
	Rooms    []string
	Roles    []string
	// Messages holds those with buttons of what is still open, oldest first.
	Messages []savedMessage
	Tables   []savedTable
	// Scenes holds, by name, all that is not simply played to its end.
	Scenes map[string]savedTable
	// Leaderboards holds the rows of each game's, in each season.
	Leaderboards map[string][2][]string
}

// savedTable is a match, a lobby or an event that is still open. Room and People index the club's.
type savedTable struct {
	Open   store.ID
	Room   int
	People []int
	Ways   []way `json:",omitempty"`
}

func (w *world) table(l *ledger, saved savedTable) *table {
	t := &table{club: w.club, ledger: l, room: w.rooms[saved.Room], ways: saved.Ways, patience: impatience}
	for _, i := range saved.People {
		t.people = append(t.people, w.people[i])
	}
	if len(t.people) == 1 {
		t.always = map[*driver.Person]string{t.people[0]: "thumb"} // legal even while the computer holds them
	}
	return t
}

// inStrengths reads saved rows in today's number. It is the old points, except where a first loss had raised those from 800 to 810.
func inStrengths(rows []string) []string {
	return rowsOf(strings.ReplaceAll(strings.Join(rows, "\n"), "810 points", "800"))
}

// expectLeaderboards wants each saved row's player and strength on today's page, in the same order.
func (w *world) expectLeaderboards(h *host, saved map[string][2][]string) {
	reader := w.newTable(new(ledger), 0, 1)
	for game, seasons := range saved {
		for i, rows := range seasons {
			want := inStrengths(rows)
			h.eventually(fmt.Sprintf("season %d of %s on %s, listing %q,", i+1, game, w.Name(), want), func() bool {
				page, err := reader.ask(h.ctx, fmt.Sprint("/hands leaderboard ", game, " ", i+1))
				must(h.t, err)
				return rows == nil || slices.Equal(rowsOf(page.Text), want)
			})
		}
	}
}

// storeKind is where a fixture is unpacked.
type storeKind string

const inFile, inPostgres storeKind = "file", "postgres"

func onEachStore(t *testing.T, test func(*testing.T, storeKind)) {
	t.Parallel()
	for _, kind := range []storeKind{inFile, inPostgres} {
		t.Run(string(kind), func(t *testing.T) {
			t.Parallel()
			test(t, kind)
		})
	}
}

func TestEveryOldStoreOpensWhole(t *testing.T) {
	t.Parallel()
	const decade = 10 * 365 * day
	ages := map[string]time.Duration{"as written": 0}
	if exhaustive {
		ages["a decade old"], ages["from a decade ahead"] = decade, -decade
	}
	for folder := range fixtureSums {
		for name, age := range ages {
			t.Run(folder+" "+name, func(t *testing.T) {
				onEachStore(t, func(t *testing.T, kind storeKind) {
					h := newHost(t)
					saved := h.unpack(folder, kind)
					if age != 0 {
						h.backdate(time.Since(saved.Written)-age, -age)
					}
					h.carryOn(saved)
				})
			})
		}
	}
}

func (h *host) onPostgres() bool { return h.settings["store.url"] != "" }

// readStore reads the host's store, and leaves its format as it is.
func (h *host) readStore() *store.Changes {
	h.t.Helper()
	if h.onPostgres() {
		return h.readAll(postgres.OpenAsItIs(h.ctx, h.settings["store.url"]))
	}
	return h.readFile()
}

// unpack puts a fixture's store in place, and checks that it reads as its manifest says.
func (h *host) unpack(folder string, kind storeKind) (saved manifest) {
	text, err := os.ReadFile(filepath.Join("testdata", folder, fixtureManifest))
	must(h.t, err)
	packed, err := os.ReadFile(filepath.Join("testdata", folder, fixtureStore))
	must(h.t, err)
	dump, _ := os.ReadFile(filepath.Join("testdata", folder, fixtureDump)) // the sum tells whether there should be one
	if sum := fmt.Sprintf("%x", sha256.Sum256(slices.Concat(packed, text, dump))); sum != fixtureSums[folder] {
		h.t.Fatalf("the fixture %s has been changed; restore it from git", folder)
	}
	switch {
	case kind == inFile:
		must(h.t, os.WriteFile(h.storeFile(), h.gunzip(packed), 0o600))
	case dump == nil:
		h.t.Skip("it was never released, and has no dump")
	default:
		h.settings["store.url"] = postgrestest.URL(h.t)
		postgrestest.Exec(h.t, h.settings["store.url"], string(h.gunzip(dump)))
	}

	decoder := json.NewDecoder(bytes.NewReader(inTodaysFields(text)))
	decoder.DisallowUnknownFields()
	must(h.t, decoder.Decode(&saved))
	if saved.Encoded == nil {
		markMigratedFromFormat1(saved.Records)
		h.expectRecords(saved.Records, h.readStore())
		return saved
	}
	if diff := cmp.Diff(saved.Encoded, h.encodedAsFormat2(h.readStore())); diff != "" {
		h.t.Fatalf("the records differ (-manifest +store):\n%s", diff)
	}
	saved.Records = h.readStore()
	return saved
}

func (h *host) gunzip(packed []byte) []byte {
	unpacker, err := gzip.NewReader(bytes.NewReader(packed))
	must(h.t, err)
	data, err := io.ReadAll(unpacker)
	must(h.t, err)
	return data
}

func (h *host) expectRecords(want, got *store.Changes) {
	h.t.Helper()
	if diff := cmp.Diff(h.sorted(want), h.sorted(got), cmpopts.EquateEmpty()); diff != "" {
		h.t.Fatalf("the records differ (-manifest +store):\n%s", diff)
	}
}

// markMigratedFromFormat1 makes the changes that are expected of the migration.
func markMigratedFromFormat1(records *store.Changes) {
	for _, server := range records.Servers {
		server.Rerate, server.Due = true, store.AtOnce
		for i := range server.Seasons {
			server.Seasons[i].Ungrouped = true
		}
		for _, e := range records.Events {
			if e.Server == server.Key && e.Phase != store.Over && !isPodium(e) {
				server.OpenEvents = append(server.OpenEvents, store.OpenEvent{Event: e.ID})
			}
		}
	}
}

// encodedAsFormat2 undoes the changes that are expected of the migration, and spells
// each record in CBOR's diagnostic notation, after any key that is not encoded.
func (h *host) encodedAsFormat2(records *store.Changes) (lines []string) {
	for _, server := range records.Servers {
		server.Due = 0 // the manifest leaves it out
		for i := range server.Seasons {
			server.Seasons[i].Ungrouped = false
		}
	}
	for _, list := range reflect.ValueOf(*records).Fields() {
		for _, element := range list.Seq2() {
			record, key := element.Interface(), ""
			switch r := record.(type) {
			case *store.Standing:
				key = fmt.Sprint(r.Table, r.Player, " ")
			case *store.Rivalry:
				key = fmt.Sprint(r.Table, r.Pair, " ")
			case *store.PairCount:
				key = fmt.Sprint(r.Server, r.Game, r.Pair, " ")
			}
			var encoded bytes.Buffer
			must(h.t, store.Encode(&encoded, &record))
			text, err := cbor.Diagnose(encoded.Bytes())
			must(h.t, err)
			lines = append(lines, key+text)
		}
	}
	slices.Sort(lines)
	return lines
}

// podiumFields are those that an event no longer has.
var podiumFields = regexp.MustCompile(`,\n\t+"Season": \d+,\n\t+"Medals": .*`)

func inTodaysFields(manifest []byte) []byte {
	for old, now := range map[string]string{"Unheeded": "Interrupted", "Points": "Strength", "Claimant": "LeaseHolder", "Allowance": "TimeAllowed", "Display": "Message"} {
		manifest = bytes.ReplaceAll(manifest, []byte(`"`+old+`":`), []byte(`"`+now+`":`))
	}
	return podiumFields.ReplaceAll(manifest, nil)
}

// sorted orders each kind of record, since a store may list them as it likes.
// It leaves out podiums, which are judged by what they post, and may be kept in any form.
func (h *host) sorted(all *store.Changes) *store.Changes {
	records := new(*all)
	records.Events = slices.DeleteFunc(slices.Clone(all.Events), isPodium)
	records.Jobs = slices.DeleteFunc(slices.Clone(all.Jobs), func(j *store.Job) bool { return j.Kind == store.PodiumJob })
	for _, list := range reflect.ValueOf(records).Elem().Fields() {
		spell := func(i int) string { return encode(h.t, list.Index(i).Interface()) }
		sort.Slice(list.Interface(), func(i, j int) bool { return spell(i) < spell(j) })
	}
	return records
}

func isPodium(e *store.Event) bool { return e.Format == "podium" }

// backdate moves every time in the store, and every day's count, since the binary's own clock cannot be set.
func (h *host) backdate(by, days time.Duration) {
	records := h.readStore()
	shift(reflect.ValueOf(records), by, days)
	h.writeStore(records)
}

func (h *host) writeStore(records *store.Changes) {
	var opened store.Store
	var err error
	if h.onPostgres() {
		opened, err = postgres.Open(h.ctx, h.settings["store.url"])
	} else {
		opened, err = driver.OpenStore(h.storeFile())
	}
	must(h.t, err)
	err = opened.Update(h.ctx, func(store.Tx) (*store.Changes, error) { return records, nil })
	must(h.t, errors.Join(err, opened.Close()))
}

func shift(value reflect.Value, by, days time.Duration) {
	switch kind := value.Kind(); {
	case value.Type() == reflect.TypeFor[store.Time]() && value.Int() > int64(store.AtOnce):
		value.SetInt(int64(store.Time(value.Int()).Add(by)))
	case kind == reflect.Pointer && !value.IsNil():
		shift(value.Elem(), by, days)
	case kind == reflect.Struct:
		for name, field := range value.Fields() {
			if shift(field, by, days); name.Name == "Day" || name.Name == "Solved" {
				field.SetInt(field.Int() + int64(days/day))
			}
		}
	case kind == reflect.Slice:
		for _, element := range value.Seq2() {
			shift(element, by, days)
		}
	}
}

// carryOn starts the bot, and plays on from the old messages' buttons.
func (h *host) carryOn(saved manifest) {
	held := index(saved.Records)
	l := &ledger{inherited: held}
	worlds, tables := h.reopen(saved), map[*table]store.ID{}
	bot := h.serve()
	for _, w := range worlds {
		w.expectLeaderboards(h, saved.Clubs[w.Name()].Leaderboards)
		for _, open := range saved.Clubs[w.Name()].Tables {
			tables[w.table(l, open)] = open.Open
		}
		for _, scene := range saved.Clubs[w.Name()].Scenes {
			for id, m := range held.matches {
				if strings.HasSuffix(string(m.Channel), w.rooms[scene.Room].ID) {
					held.leftToTheClock[id] = true
				}
			}
		}
	}
	all, ctx := errgroup.WithContext(h.ctx)
	for t, id := range tables {
		all.Go(func() error {
			board := t.room.View(id)
			switch event := held.events[id]; {
			case event != nil && event.Format == store.Hill:
				return t.playEvent(ctx, event, 2) // the match that was open, and one that follows from it
			case event != nil:
				return t.playEvent(ctx, event, untilOver)
			case board.Turn == 0:
				if err := t.start(ctx, board, button.Join); err != nil {
					return err
				}
			}
			return t.adopt(id, games.ID(held.matches[id].Terms.Game)).finish(ctx)
		})
	}
	must(h.t, all.Wait())
	bot.terminate()
	records := h.readStore()
	must(h.t, l.audit(records))
	for id := range held.matches {
		if index(records).results[id] == nil && !held.leftToTheClock[id] {
			h.t.Errorf("match %d has no result", id)
		}
	}
}
