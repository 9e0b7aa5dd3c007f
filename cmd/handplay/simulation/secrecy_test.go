package simulation

import (
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/store"
)

// record is all that came of one run.
type record struct {
	ToSubject, Notes []string
	ToOthers         []seen
	Results          []*store.Result
}

// seen is a card with all its fields, whichever a card may come to have, and any picture as it would be sent.
type seen struct {
	Reader string
	Card   chat.Card
	PNG    [sha256.Size]byte
}

func (s sighting) inFull() seen {
	all := seen{Reader: "everyone", Card: s.card}
	if s.reader != nil {
		all.Reader = s.reader.Name
	}
	if s.card.Picture != nil && s.card.Picture.PNG != nil {
		picture := *s.card.Picture
		all.PNG = sha256.Sum256(must(picture.PNG()))
		picture.PNG, all.Card.Picture = nil, &picture
	}
	return all
}

// whoLoses stands for /hands decide among the games.
const whoLoses = "a decision"

// seating is what is played at a table, by how many, and whether the bot is a guest there.
type seating struct {
	game    string
	players int
	guest   bool
}

func playSecretly(t *testing.T, s setup, at seating, end ending, choice int) (r record) {
	w := inWorld(t, s, func(w *world) {
		t := table{world: w, guest: at.guest, script: rand.New(rand.NewPCG(s.seed, 1))}
		for i := range at.players {
			t.seats = append(t.seats, w.person(fmt.Sprint("member", i)))
		}
		w.administer("set duel hp 10") // outlasts a first round
		t.id = t.open(at.game)
		if t.latest(t.id).Guest != at.guest {
			w.t.Fatal("the match is in the wrong kind of place")
		}
		if t.script.IntN(3) > 0 && at.game != whoLoses {
			for _, p := range t.seats {
				if strings.HasPrefix(at.game, "rps") {
					t.pick(p, 0) // only a tie leaves everyone in
				} else {
					t.pick(p, t.script.IntN(1000))
				}
			}
		}
		others := t.unpicked()
		t.script.Shuffle(len(others), func(i, j int) { others[i], others[j] = others[j], others[i] })
		t.subject, others = others[0], others[1:]
		early := t.script.IntN(len(others))
		for _, p := range others[:early] {
			t.pick(p, t.script.IntN(1000))
		}
		t.pick(t.subject, choice)
		for _, p := range others[early : len(others)-1] {
			t.pick(p, t.script.IntN(1000))
		}
		if awaited := t.unpicked(); len(awaited) != 1 || awaited[0] != others[len(others)-1] {
			w.t.Fatalf("%d players are awaited, not the last alone", len(awaited))
		}
		onlookers := []*person{others[0], w.admin()}
		t.pry(append(onlookers, t.subject)...)
		t.do(t.onBoard(t.subject, t.id, button.Pick, "rock")) // and is told what they picked
		end(t, others)
		t.pry(onlookers...)
		w.administer("export")
		w.administer("log")
		w.wait(10 * time.Second) // the last receipt is saved late
		w.audit()

		for _, s := range w.messages.shown {
			if s.reader == t.subject {
				r.ToSubject = append(r.ToSubject, words(s.card))
			} else {
				r.ToOthers = append(r.ToOthers, s.inFull())
			}
		}
		r.Results = w.contents().Results
	})
	if s.plant.breaks == "" {
		w.report(t)
	}
	r.Notes = slices.Sorted(slices.Values(w.notes))
	return r
}

// leak plays a match twice, with only the subject's pick changed, and returns how the runs differ for others.
func leak(t *testing.T, s setup, at seating, end ending) string {
	random := rand.New(rand.NewPCG(s.seed, 2))
	choice := random.IntN(1000)
	// No player has fewer than three legal moves, so these are always two different ones.
	one, other := playSecretly(t, s, at, end, choice), playSecretly(t, s, at, end, choice+1+random.IntN(2))
	if slices.Equal(one.ToSubject, other.ToSubject) {
		t.Error("the subject saw no difference, so the picks were the same")
	}
	one.ToSubject, other.ToSubject = nil, nil
	if reflect.DeepEqual(one, other) {
		return ""
	}
	return "-one +other\n" + cmp.Diff(one, other, cmp.Exporter(func(reflect.Type) bool { return true }))
}

func checkSecret(t *testing.T, name string, seed uint64, at seating, end ending) {
	t.Run(fmt.Sprint(name, " in ", at.game, " of ", at.players), func(t *testing.T) {
		t.Parallel()
		if diff := leak(t, setup{seed: *firstSeed*10_000 + seed}, at, end); diff != "" {
			t.Errorf("with -seed %d the pick shows:\n%s", *firstSeed, diff)
		}
	})
}

func TestAnUnrevealedPickChangesNothingForOthers(t *testing.T) {
	tables := []struct {
		game    string
		players int
	}{
		{"fiveten", 2}, {"fiveten calling=turns", 2}, {"fiveten fouls=strict twice=on", 2},
		{"duel", 2}, {"duel", 2}, {"duel", 3}, {"duel", 4}, {"duel", 5}, {"duel", 6}, {"duel", 7}, {"duel", 8},
		{"rps", 2}, {"rps signs=5", 4}, {"rps goal=loser", 3}, {"rps", 8},
	}
	for name, end := range endings {
		for i, table := range tables {
			checkSecret(t, name, uint64(100*len(name)+i), seating{game: table.game, players: table.players}, end)
		}
	}
}

// guestKinds holds the remainder of the seeds whose worlds have each kind of guest's place.
var guestKinds = map[string]uint64{"with no server": 0, "on a server": 1}

func TestAnUnrevealedPickChangesNothingInAGuestsPlace(t *testing.T) {
	skipIfShort(t)
	for name, end := range endings {
		for kind, parity := range guestKinds {
			if name == byAnAdmin && parity == 0 {
				continue // it has none
			}
			for i, at := range []seating{{"fiveten", 2, true}, {"duel hp=10", 3, true}, {"rps", 2, true}} {
				checkSecret(t, kind+" "+name, uint64(100*len(name)+2*i)+parity, at, end)
			}
		}
	}
}

// unthrown are the ways in which a decision ends with the subject's first pick unplayed.
var unthrown = map[string]ending{
	"the opener cancels": func(t table, _ []*person) { t.do(t.onBoard(t.seats[0], t.id, button.Cancel, "")) },
	"the subject is forgotten": func(t table, _ []*person) {
		t.confirm(t.subject, t.run(t.subject, "forget"))
		t.wait(90 * time.Second)
	},
	"nobody else picks": func(t table, others []*person) {
		for _, p := range others[:len(others)-1] {
			t.confirm(p, t.run(p, "forget"))
		}
		t.wait(90 * time.Second)
	},
}

func TestAnUnthrownFirstPickChangesNothingForOthers(t *testing.T) {
	for name, end := range unthrown {
		checkSecret(t, name, uint64(100*len(name)), seating{whoLoses, 4, false}, end)
		for kind, parity := range guestKinds {
			checkSecret(t, "as a guest "+kind+" "+name, uint64(100*len(name)+2)+parity, seating{whoLoses, 3, true}, end)
		}
	}
}
