//go:build unix

package endtoend

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"encoding/json"
	"errors"
	"flag"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"go.etcd.io/bbolt"

	"handplay/bot/button"
	"handplay/store"
	"handplay/store/bolt"
)

var writeFixture = flag.Bool("write-fixture", false, "write the fixture of the current store format, if it has none")

// unreleasedFormat may still change, and a fixture is never replaced.
const unreleasedFormat = "2"

func TestTheCurrentFormatHasAFixture(t *testing.T) {
	folder := filepath.Join("testdata", "format-"+currentFormat(t))
	switch _, err := os.Stat(folder); {
	case !errors.Is(err, fs.ErrNotExist):
		if must(t, err); *writeFixture {
			t.Fatalf("%s exists, and a fixture is never replaced", folder)
		}
	case *writeFixture:
		newHost(t).writeFixture(folder)
	case currentFormat(t) == unreleasedFormat:
		t.Skipf("format %s gets its fixture when it is released", unreleasedFormat)
	default:
		t.Fatalf("%s is missing; write it with: go test -run %s -write-fixture", folder, t.Name())
	}
}

// Where a store file keeps the number of its format.
var metaBucket, formatKey = []byte("handplay"), []byte("format")

func currentFormat(t *testing.T) (format string) {
	path := filepath.Join(t.TempDir(), "new.db")
	made, err := bolt.Open(path)
	must(t, err)
	must(t, made.Close())
	file, err := bbolt.Open(path, 0, &bbolt.Options{ReadOnly: true})
	must(t, err)
	defer file.Close()
	must(t, file.View(func(tx *bbolt.Tx) error {
		format = string(tx.Bucket(metaBucket).Get(formatKey))
		return nil
	}))
	return format
}

func (h *host) writeFixture(folder string) {
	l := new(ledger)
	var stories []*story
	for _, c := range []*club{h.withDiscord(), h.withInstalledSlack()} {
		stories = append(stories, &story{host: h, world: c.found(32, 13), ledger: l})
	}
	bot := h.serve()
	stories[1].platform.(*slack).install(h, bot)
	saved := manifest{Clubs: map[store.Platform]*savedClub{}}
	for _, s := range stories {
		s.playTwoSeasons()
		s.leaveOpen()
		s.changeSettings()
		s.saved.Leaderboards = h.seasonLeaderboards(s.club)
	}
	bot.terminate()
	saved.Written, saved.Records = time.Now().UTC(), h.readFile()
	must(h.t, l.audit(saved.Records))
	h.expectWholeAndAtRest(saved)
	for _, s := range stories {
		saved.Clubs[s.name] = s.save()
	}

	data, err := os.ReadFile(h.storeFile())
	must(h.t, err)
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, err = packer.Write(data)
	must(h.t, errors.Join(err, packer.Close()))
	text, err := json.MarshalIndent(saved, "", "\t")
	must(h.t, err)
	text = deepLineBreak.ReplaceAll(text, []byte("$1"))
	if h.t.Failed() {
		return
	}
	must(h.t, os.MkdirAll(folder, 0o755))
	must(h.t, os.WriteFile(filepath.Join(folder, fixtureStore), packed.Bytes(), 0o644))
	must(h.t, os.WriteFile(filepath.Join(folder, fixtureManifest), append(text, '\n'), 0o644))
}

// deepLineBreak is dropped, which leaves a manifest with a line for each message, and for each field of a record.
var deepLineBreak = regexp.MustCompile(`\n\t{5,}|\n\t{4}([}\]])`)

// expectWholeAndAtRest wants every kind of record, and no delivery that waits for a time to come.
func (h *host) expectWholeAndAtRest(saved manifest) {
	for kind, records := range reflect.ValueOf(*saved.Records).Fields() {
		if records.Len() == 0 && !strings.HasPrefix(kind.Name, "Drop") {
			h.t.Errorf("the fixture would have no %s", kind.Name)
		}
	}
	for _, m := range saved.Records.Matches {
		if m.Due.Time().Sub(saved.Written) < time.Minute {
			h.t.Errorf("match %d still has something to deliver", m.ID)
		}
	}
}

// story is what happens in one club before its store is kept.
type story struct {
	*world
	host   *host
	ledger *ledger
	saved  savedClub
	// seated and used count the people and the rooms that have a table.
	seated, used int
}

func (s *story) seat(people int, ways ...way) (*table, savedTable) {
	place := savedTable{Room: s.used, Ways: ways}
	for i := range people {
		place.People = append(place.People, s.seated+i)
	}
	s.seated, s.used = s.seated+people, s.used+1
	return s.table(s.ledger, place), place
}

func (s *story) keepOpen(place savedTable, id store.ID) {
	place.Open = id
	s.saved.Tables = append(s.saved.Tables, place)
}

// ask runs a command, and wants an answer that has the words.
func (s *story) ask(t *table, c command, words string) message {
	s.host.t.Helper()
	answer, err := t.ask(s.host.ctx, c)
	if must(s.host.t, err); !answer.says(words) {
		s.host.t.Fatalf("/%s was answered with %q", c.name, answer.Text)
	}
	return answer
}

func (s *story) playTwoSeasons() {
	t, ctx := s.host.t, s.host.ctx
	admin, _ := s.seat(1)
	s.ask(admin, slash("hands-admin set").with("game", "duel").with("rule", "hp").with("value", "12"), "12")
	s.ask(admin, slash("hands-admin set").with("game", "all").with("rule", "penalty").with("value", "buys the coffee"), "coffee")
	s.ask(admin, slash("hands-admin set").with("game", "all").with("rule", "clock").with("value", "8m"), "8m")

	cup, _ := s.seat(3)
	event, err := cup.startEvent(ctx, slash("hands tournament").with("game", "duel").with("format", "knockout").with("rules", "dms=off"))
	must(t, err)
	must(t, cup.playEvent(ctx, event, untilOver))

	regulars := map[string]*table{}
	for _, game := range everyGame {
		regulars[game], _ = s.seat(2)
	}
	playEach := func() {
		for _, game := range everyGame {
			regulars[game].seed++
			_, err := regulars[game].play(ctx, game, "dms=off")
			must(t, err)
		}
	}
	playEach()
	question := s.ask(admin, slash("hands-admin season"), "End season 1?")
	must(t, s.press(admin.people[0], question, question.controls(button.ConfirmSeason)[0].ID))
	_, err = admin.room.awaitMessage(ctx, 0, func(podium message) bool { return podium.onlyFor == "" })
	must(t, err)
	playEach()
}

func (s *story) leaveOpen() {
	t, ctx := s.host.t, s.host.ctx
	for _, kind := range everyKind {
		table, place := s.seat(kind.players, onBoard, byDMButton)
		m, err := table.begin(ctx, kind.game, "")
		must(t, err)
		for range kind.players + 1 {
			must(t, m.moveOnce(ctx))
		}
		s.keepOpen(place, m.id)
	}

	table, place := s.seat(2)
	lobby, err := table.open(ctx, slash("hands challenge").with("game", "chopsticks"))
	must(t, err)
	s.keepOpen(place, lobby.id)

	for _, c := range []command{slash("hands hill").with("game", "duel"), slash("hands tournament").with("game", "duel").with("format", "knockout")} {
		table, place := s.seat(4)
		event, err := table.startEvent(ctx, c.with("rules", "dms=off"))
		must(t, err)
		must(t, table.playEvent(ctx, event, 1))
		m, err := table.nextMatch(ctx, event)
		must(t, err)
		must(t, m.moveOnce(ctx))
		s.keepOpen(place, event)
	}
}

func (s *story) changeSettings() {
	table, _ := s.seat(2)
	s.ask(table, slash("hands settings").with("setting", "dms").with("value", "off"), "off")
	s.ask(table, slash("hands settings").with("setting", "challenges").with("value", "off"), "off")
	s.ask(table, slash("hands settings").with("setting", "block").naming("player", table.people[1]), table.people[1].name)
	s.ask(table, slash("hands-admin channels").with("change", "add"), "only in")
}

func (s *story) save() *savedClub {
	s.saved.Accounts, s.saved.Rooms = s.ids()
	rooms := slices.Clone(s.rooms)
	for _, p := range s.people {
		rooms = append(rooms, p.dm)
	}
	for _, r := range rooms {
		for _, m := range r.lasting() {
			if v, ok := readView(m, r.owner); ok && !v.over {
				s.saved.Messages = append(s.saved.Messages, savedMessage{r.id, m})
			}
		}
	}
	slices.SortFunc(s.saved.Messages, func(a, b savedMessage) int { return cmp.Compare(a.ID, b.ID) })
	return &s.saved
}
