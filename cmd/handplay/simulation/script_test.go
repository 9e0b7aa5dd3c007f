package simulation

import (
	"maps"
	"slices"
	"strings"
	"time"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/store"
)

// These steps script a world that has no crowd.

const home chat.ServerID = "home"

// do submits an input, lets all that follows from it happen, and returns the answers.
func (w *world) do(i *intent) []chat.Card {
	w.submit(i)
	w.wait(600 * time.Millisecond) // also keeps one person under the limit on their inputs
	return i.answers
}

func (w *world) run(p *person, line string, people ...*person) []chat.Card {
	return w.do(w.intend(p, home, command(chat.Hands, line, people...)))
}

func (w *world) admin() *person {
	admin := w.person("warden")
	admin.manages = home
	return admin
}

func (w *world) administer(line string) []chat.Card {
	return w.administerAs(w.admin(), line)
}

func (w *world) administerAs(admin *person, line string) []chat.Card {
	return w.do(w.intend(admin, home, command(chat.Admin, line)))
}

// restartAfter kills the only process, and gives the next a few seconds to catch up.
func (w *world) restartAfter(downtime time.Duration) {
	w.crash(w.processes[0], downtime)
	w.wait(downtime + 5*time.Second)
}

var confirmations = []button.Action{
	button.ConfirmResign, button.ConfirmLeave, button.ConfirmClose, button.ConfirmForget,
	button.ConfirmEnd, button.ConfirmVoid, button.ConfirmVoidPlayer, button.ConfirmSeason,
}

// confirmation is a press that confirms what the only answer asks.
func (w *world) confirmation(p *person, answers []chat.Card) *intent {
	if len(answers) != 1 || len(buttonsOf(answers[0], confirmations...)) != 1 {
		w.t.Fatalf("%s has nothing to confirm in %q", p.Name, allWords(answers))
	}
	return w.press(p, &message{server: home}, buttonsOf(answers[0], confirmations...)[0].Encode())
}

func (w *world) confirm(p *person, answers []chat.Card) { w.do(w.confirmation(p, answers)) }

func (w *world) newest() store.ID { return slices.Max(slices.Collect(maps.Keys(w.ledger.histories))) }

func (w *world) latest(id store.ID) *version { return w.ledger.histories[id].latest }

// onBoard is a press on a board, of a button for the current turn.
func (w *world) onBoard(p *person, id store.ID, action button.Action, arg string) *intent {
	v := w.latest(id)
	pressed := button.Button{Action: action, ID: id, Arg: arg}
	if isMove(pressed) {
		pressed.N = v.match.Turn
	}
	return w.press(p, w.boardFor(p, v), pressed.Encode())
}

// start has the first person challenge the others, who accept.
func (w *world) start(terms string, people ...*person) store.ID {
	return w.startOn(home, terms, people...)
}

func (w *world) startOn(server chat.ServerID, terms string, people ...*person) store.ID {
	w.do(w.intend(people[0], server, command(chat.Hands, "challenge "+strings.Repeat("@ ", len(people)-1)+terms, people[1:]...)))
	return w.acceptAll(people[1:])
}

// acceptAll starts the newest challenge.
func (w *world) acceptAll(invited []*person) store.ID {
	id := w.newest()
	for _, p := range invited {
		w.do(w.onBoard(p, id, button.Accept, ""))
	}
	if w.latest(id).Phase != store.Playing {
		w.t.Fatalf("match %d did not start", id)
	}
	return id
}

// spar has everyone play a round of Duel that hurts nobody, so that the match counts.
func (w *world) spar(id store.ID) store.ID {
	for _, p := range w.awaited(w.latest(id)) {
		w.do(w.onBoard(p, id, button.Play, "block"))
	}
	return id
}

// privateCardOf stands for any that was shown beside a match's board.
func (w *world) privateCardOf(id store.ID) *message {
	card := &message{server: home}
	if v := w.latest(id); v.Guest {
		card.server, card.Channel = chat.ServerID(v.Server.ID), chat.ChannelID(v.Channel)
	}
	return card
}

func (w *world) resignation(p *person, id store.ID) *intent {
	return w.press(p, w.privateCardOf(id), button.Button{Action: button.ConfirmResign, ID: id}.Encode())
}

func allWords(cards []chat.Card) string {
	var text strings.Builder
	for _, card := range cards {
		text.WriteString(words(card))
		if card.File != nil {
			text.Write(card.File.Data)
		}
	}
	return text.String()
}
