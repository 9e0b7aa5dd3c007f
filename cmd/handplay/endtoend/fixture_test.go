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

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"golang.org/x/sync/errgroup"

	"handplay/bot/button"
	"handplay/cmd/internal/driver"
	"handplay/games"
	"handplay/store"
)

// A fixture is a folder in testdata: a store that an earlier binary wrote, and what goes with it.
// testdata/README.md says what each holds.
const (
	fixtureStore    = "handplay.db.gz"
	fixtureManifest = "manifest.json"
)

// fixtureSums holds the SHA-256 of each fixture's store followed by its manifest. Neither is ever written again.
var fixtureSums = map[string]string{
	"format-1":          "69ce5b570e586783ac5d26636e801ec972bb9cd43d4faebea4eed259f5f40c77",
	"format-1-released": "6085533646812e32044c11815472724d199ddc5abd620dde4bfd50c5c58da138",
}

const day = 24 * time.Hour

type manifest struct {
	Written time.Time
	Clubs   map[store.Platform]*savedClub
	Records *store.Changes
}

// savedClub is what a platform held when the store was written.
type savedClub struct {
	Accounts []store.UserID
	Rooms    []string
	// Messages holds those with buttons of what is still open, oldest first.
	Messages []savedMessage
	Tables   []savedTable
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

func TestEveryOldStoreOpensWhole(t *testing.T) {
	t.Parallel()
	const decade = 10 * 365 * day
	for folder := range fixtureSums {
		for name, age := range map[string]time.Duration{"as written": 0, "a decade old": decade, "from a decade ahead": -decade} {
			t.Run(folder+" "+name, func(t *testing.T) {
				t.Parallel()
				h := newHost(t)
				saved := h.unpack(folder)
				if age != 0 {
					h.backdate(time.Since(saved.Written)-age, -age)
				}
				h.carryOn(saved)
			})
		}
	}
}

// unpack puts a fixture's store in place, and checks that it reads as its manifest says.
func (h *host) unpack(folder string) (saved manifest) {
	text, err := os.ReadFile(filepath.Join("testdata", folder, fixtureManifest))
	must(h.t, err)
	decoder := json.NewDecoder(bytes.NewReader(inTodaysFields(text)))
	decoder.DisallowUnknownFields()
	must(h.t, decoder.Decode(&saved))
	for _, server := range saved.Records.Servers {
		server.Rerate, server.Due = true, store.AtOnce
	}

	packed, err := os.ReadFile(filepath.Join("testdata", folder, fixtureStore))
	must(h.t, err)
	if sum := fmt.Sprintf("%x", sha256.Sum256(slices.Concat(packed, text))); sum != fixtureSums[folder] {
		h.t.Fatalf("the fixture %s has been changed; restore it from git", folder)
	}
	unpacker, err := gzip.NewReader(bytes.NewReader(packed))
	must(h.t, err)
	data, err := io.ReadAll(unpacker)
	must(h.t, err)
	must(h.t, os.WriteFile(h.storeFile(), data, 0o600))

	if diff := cmp.Diff(h.sorted(saved.Records), h.sorted(h.readFile()), cmpopts.EquateEmpty()); diff != "" {
		h.t.Fatalf("the records differ (-manifest +store):\n%s", diff)
	}
	return saved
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
	records := h.readFile()
	shift(reflect.ValueOf(records), by, days)
	file, err := driver.OpenStore(h.storeFile())
	must(h.t, err)
	err = file.Update(h.ctx, func(store.Tx) (*store.Changes, error) { return records, nil })
	must(h.t, errors.Join(err, file.Close()))
}

func shift(value reflect.Value, by, days time.Duration) {
	switch kind := value.Kind(); {
	case value.Type() == reflect.TypeFor[store.Time]() && value.Int() > int64(store.AtOnce):
		value.SetInt(int64(store.Time(value.Int()).Add(by)))
	case kind == reflect.Pointer && !value.IsNil():
		shift(value.Elem(), by, days)
	case kind == reflect.Struct:
		for name, field := range value.Fields() {
			if shift(field, by, days); name.Name == "Day" {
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
	records := h.readFile()
	must(h.t, l.audit(records))
	for id := range held.matches {
		if index(records).results[id] == nil {
			h.t.Errorf("match %d has no result", id)
		}
	}
}
