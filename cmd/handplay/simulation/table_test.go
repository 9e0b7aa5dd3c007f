package simulation

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"handplay/bot/button"
	"handplay/bot/chat"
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
	// guest is set when it is played where the bot is not.
	guest bool
}

// ending stops a match, or the subject's part in it. others are still in, and the last of them has not picked.
type ending func(t table, others []*person)

const byAnAdmin = "an admin ends it"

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
	byAnAdmin: func(t table, _ []*person) { t.confirm(t.admin(), t.administer(fmt.Sprint("end ", t.id))) },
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
	seat := t.seatOf(v, p)
	if v.deciding() {
		seat = 1
	}
	legal := v.view().Legal(seat)
	move, on := string(legal[choice%len(legal)]), t.boardOf(v)
	switch way := t.script.IntN(4); {
	case v.deciding() && p != t.seats[0]: // only a press joins a decision
	case way == 0:
		t.do(t.typeMove(p, "", move))
		return
	case way == 1:
		t.do(t.typeBeside(p, on, move))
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
		t.do(t.press(p, t.privateCardOf(t.id), pressed.Encode()))
	}
}

// run gives a command where the table is.
func (t table) run(p *person, line string, people ...*person) []chat.Card {
	i := t.intend(p, home, command(chat.Hands, line, people...))
	if t.guest {
		t.asGuest(i)
	}
	return t.do(i)
}

// open has the first seat ask for a match or a decision, and the others accept a match.
func (t table) open(game string) store.ID {
	others := strings.Repeat("@ ", len(t.seats)-1)
	if game == whoLoses {
		t.run(t.seats[0], "decide "+others, t.seats[1:]...)
		return t.newest()
	}
	t.run(t.seats[0], "challenge "+others+game+" best_of=3 "+[]string{"", "", "dms=off"}[t.script.IntN(3)], t.seats[1:]...)
	return t.acceptAll(t.seats[1:])
}

// unpicked lists those who have yet to pick.
func (t table) unpicked() []*person {
	v := t.latest(t.id)
	if !v.deciding() {
		return t.awaited(v)
	}
	return slices.DeleteFunc(slices.Clone(t.seats), func(p *person) bool { return v.match.FirstPicks[t.playerIn(v, p)] != "" })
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
