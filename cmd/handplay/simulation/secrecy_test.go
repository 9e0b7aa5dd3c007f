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
	"handplay/games"
	"handplay/store"
)

// table is a scripted match in which one player, the subject, makes a pick that is never revealed.
type table struct {
	*world
	// script decides everything but the subject's pick.
	script  *rand.Rand
	id      store.ID
	seats   []*person
	subject *person
}

// ending stops a match, or the subject's part in it. others are still in, and the last of them has not picked.
type ending func(t table, others []*person)

var endings = map[string]ending{
	"the subject resigns": func(t table, others []*person) {
		t.do(t.resignation(t.subject, t.id))
		t.playOn(others[len(others)-1])
	},
	"the subject is forgotten": func(t table, others []*person) {
		t.confirm(t.subject, t.run(t.subject, "forget"))
		t.playOn(others[len(others)-1])
	},
	"the others resign": func(t table, others []*person) { t.resignAll(others) },
	"the others are forgotten": func(t table, others []*person) {
		for _, p := range others {
			t.confirm(p, t.run(p, "forget"))
		}
	},
	"the clock runs out": func(t table, others []*person) {
		// Among more than two, a timeout would reveal the round.
		t.resignAll(others[:len(others)-1])
		t.wait(90 * time.Second)
	},
	"an admin ends it": func(t table, _ []*person) { t.confirm(t.admin(), t.administer(fmt.Sprint("end ", t.id))) },
}

func (t table) resignAll(people []*person) {
	for _, p := range people {
		t.do(t.resignation(p, t.id))
	}
}

// playOn reveals the round without the subject, if anyone is left to play it, and then ends the match.
func (t table) playOn(holdout *person) {
	if t.latest(t.id).Phase == store.Playing {
		t.pick(holdout, t.script.IntN(1000))
		t.resignAll(t.seats)
	}
}

// pick makes one of a player's legal moves: on the board, in the DM, typed there or after /hands play.
func (t table) pick(p *person, choice int) {
	v := t.latest(t.id)
	legal := v.load().View().Legal(games.Seat(slices.Index(t.seats, p) + 1))
	move, on := string(legal[choice%len(legal)]), t.boardOf(v)
	switch way := t.script.IntN(4); {
	case way == 0:
		t.do(t.typeMove(p, "", move))
		return
	case way == 1:
		t.do(t.typeMove(p, home, move))
		return
	case way == 2 && p.dms[t.id] != nil:
		on = p.dms[t.id]
	}
	pressed := button.Button{Action: button.Pick, ID: t.id, N: v.match.Turn, Arg: move}
	if v.Terms.Game == "duel" {
		pressed.Arg, _, _ = strings.Cut(move, " ")
	}
	answers := t.do(t.press(p, on, pressed.Encode()))
	if len(answers) > 0 && len(buttonsOf(answers[0], button.Play)) > 0 {
		pressed.Action, pressed.Arg = button.Play, move
		t.do(t.press(p, &message{server: home}, pressed.Encode()))
	}
}

// pry has some people try everything that could tell them more.
func (t table) pry(people ...*person) {
	for _, p := range people {
		for _, action := range []button.Action{button.Open, button.DMMe, button.Hint, button.MatchRules, button.Resign, button.Review} {
			t.do(t.onBoard(p, t.id, action, ""))
		}
		t.do(t.onBoard(p, t.id, button.Pick, "nonsense"))
		t.do(t.typeMove(p, "", "nonsense"))
		t.do(t.intend(p, home, chat.HomeOpened{}))
		t.run(p, "play")
		t.run(p, "stats @", t.subject)
	}
}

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

func playSecretly(t *testing.T, s setup, game string, players int, end ending, choice int) (r record) {
	w := inWorld(t, s, func(w *world) {
		t := table{world: w, script: rand.New(rand.NewPCG(s.seed, 1))}
		for i := range players {
			t.seats = append(t.seats, w.person(fmt.Sprint("member", i)))
		}
		w.administer("set duel hp 10") // outlasts a first round
		t.id = w.start(game+" best_of=3 dms="+[]string{"on", "on", "off"}[t.script.IntN(3)], t.seats...)
		if t.script.IntN(3) > 0 {
			for _, p := range t.seats {
				if strings.HasPrefix(game, "rps") {
					t.pick(p, 0) // only a tie leaves everyone in
				} else {
					t.pick(p, t.script.IntN(1000))
				}
			}
		}
		others := t.awaited(t.latest(t.id))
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
		if awaited := t.awaited(t.latest(t.id)); len(awaited) != 1 || awaited[0] != others[len(others)-1] {
			w.t.Fatalf("%d players are awaited, not the last alone", len(awaited))
		}
		onlookers := []*person{others[0], w.admin()}
		t.pry(append(onlookers, t.subject)...)
		end(t, others)
		t.pry(onlookers...)
		w.administer("export")
		w.administer("log")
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
func leak(t *testing.T, s setup, game string, players int, end ending) string {
	random := rand.New(rand.NewPCG(s.seed, 2))
	choice := random.IntN(1000)
	// No player has fewer than three legal moves, so these are always two different ones.
	one, other := playSecretly(t, s, game, players, end, choice), playSecretly(t, s, game, players, end, choice+1+random.IntN(2))
	if slices.Equal(one.ToSubject, other.ToSubject) {
		t.Error("the subject saw no difference, so the picks were the same")
	}
	one.ToSubject, other.ToSubject = nil, nil
	if reflect.DeepEqual(one, other) {
		return ""
	}
	return "-one +other\n" + cmp.Diff(one, other, cmp.Exporter(func(reflect.Type) bool { return true }))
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
			s := setup{seed: *firstSeed*10_000 + uint64(100*len(name)+i)}
			t.Run(fmt.Sprint(name, " in ", table.game, " of ", table.players), func(t *testing.T) {
				t.Parallel()
				if diff := leak(t, s, table.game, table.players, end); diff != "" {
					t.Errorf("with -seed %d the pick shows:\n%s", *firstSeed, diff)
				}
			})
		}
	}
}
