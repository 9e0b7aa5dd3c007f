package simulation

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/store"
)

func TestAFullDiskCostsNothing(t *testing.T) {
	// The clock is a minute: the disk has room again just before it runs out, just after, or long after.
	for _, full := range []time.Duration{50 * time.Second, 65 * time.Second, 10 * time.Minute} {
		for _, processes := range []int{1, 3} {
			t.Run(fmt.Sprint(full, " with ", processes, " processes"), func(t *testing.T) {
				inWorld(t, setup{processes: processes}, func(w *world) { fillDisk(w, full) }).report(t)
			})
		}
	}
}

func fillDisk(w *world, full time.Duration) {
	alice, bob := w.person("alice"), w.person("bob")
	id := w.start("duel dms=off", alice, bob)
	w.do(w.onBoard(alice, id, button.Pick, "block"))
	w.do(w.onBoard(bob, id, button.Pick, "block"))
	w.do(w.onBoard(alice, id, button.Pick, "thumb"))
	w.wait(35 * time.Second) // past the reminder, so that only the inputs below meet the full disk
	full -= 35 * time.Second

	w.weather.diskFull = true
	seen := len(w.messages.shown)
	for _, i := range []*intent{
		w.onBoard(bob, id, button.Pick, "pinky"), w.typeMove(bob, "", "pinky"), w.resignation(alice, id),
		w.intend(bob, home, command(chat.Hands, "challenge")),
	} {
		if answer := allWords(w.do(i)); !isRefusal(answer, tryAgain) {
			w.t.Errorf("%+v was answered with %q", i.in.Action, answer)
		}
	}
	w.wait(full)
	if slices.ContainsFunc(w.messages.shown[seen:], func(s sighting) bool { return s.reader == nil }) {
		w.t.Error("the channel was shown something while the disk was full")
	}

	w.weather.diskFull = false
	w.wait(20 * time.Second)
	w.do(w.onBoard(bob, id, button.Pick, "pinky"))
	if result := w.ledger.results[id]; result == nil || result.Ending != store.PlayedOut || len(result.Games[0].Plies) != 4 {
		w.t.Errorf("alice's thumb should have won the second round; the result is %+v", result)
	}
	w.wait(10 * time.Second) // the last receipt is saved late
	w.audit()
}

// cursedTx panics on reading one match.
type cursedTx struct {
	store.Tx
	cursed *store.ID
}

func (tx cursedTx) Match(id store.ID) (*store.Match, error) {
	if id == *tx.cursed {
		panic("thumb")
	}
	return tx.Tx.Match(id)
}

func TestAPanicHarmsNoOtherInput(t *testing.T) {
	var cursed store.ID
	panicking := plant{
		breaks: noErrors,
		rig: rigUpdates(func(honest updater) updater {
			return func(ctx context.Context, decide decision) error {
				return honest(ctx, func(tx store.Tx) (*store.Changes, error) { return decide(cursedTx{tx, &cursed}) })
			}
		}),
		reply: func(d *delivery) chat.Responder {
			if !strings.HasPrefix(d.from.Name, "jinx") {
				return d
			}
			d.end()
			return riggedReply{d, func(context.Context, chat.Card) (chat.Message, error) { panic("thumb") }}
		},
	}
	w := inWorld(t, setup{plant: panicking, racing: true}, func(w *world) {
		var ids []store.ID
		for i := range 5 {
			ids = append(ids, w.start("duel dms=off", w.person(fmt.Sprint("host", i)), w.person(fmt.Sprint("guest", i))))
		}
		cursed = ids[2]
		// More panics than the bot handles inputs at once, in case each cost it a worker.
		for i := range 300 {
			w.submit(w.intend(w.person(fmt.Sprint("jinx", i)), home, command(chat.Hands, "help")))
		}
		var picks []*intent
		for i, id := range ids {
			picks = append(picks, w.submit(w.onBoard(w.person(fmt.Sprint("host", i)), id, button.Pick, "thumb")))
		}
		w.wait(time.Second)
		locksIn := func(id store.ID, answers []chat.Card) bool {
			return len(w.latest(id).secrets()) == 1 && len(answers) == 1 && w.current(id, nil, answers[0])
		}
		for i, pick := range picks {
			if answer := allWords(pick.answers); i == 2 && answer != tryAgain || i != 2 && !locksIn(ids[i], pick.answers) {
				t.Errorf("pick %d was answered with %q", i, answer)
			}
		}
		cursed = 0
		if answers := w.do(w.onBoard(w.person("host2"), ids[2], button.Pick, "thumb")); !locksIn(ids[2], answers) {
			t.Errorf("after the panic, its match answers with %q", allWords(answers))
		}
		w.wait(5 * time.Minute)
		w.audit()
	})
	if w.failures[noErrors] == "" {
		t.Error("the panic was not logged")
	}
	delete(w.failures, noErrors)
	w.report(t)
}

// flood sends one input from each of many people at once, on a store that takes a second to commit.
func flood(w *world, server chat.ServerID, people int) []*intent {
	w.weather.commitTime = time.Second
	inputs := make([]*intent, people)
	for i := range inputs {
		inputs[i] = w.submit(w.intend(w.person(fmt.Sprint(server, i)), server, command(chat.Hands, "settings dms off")))
	}
	return inputs
}

func tally(inputs []*intent) (served, refused int) {
	for _, i := range inputs {
		switch answer := allWords(i.answers); {
		case isRefusal(answer, overloaded):
			refused++
		case answer == "", isRefusal(answer, tryAgain):
		default:
			served++
		}
	}
	return served, refused
}

func TestANoisyServerMayUseAllTheRoom(t *testing.T) {
	skipIfShort(t)
	inWorld(t, setup{}, func(w *world) {
		noisy := flood(w, "noisy", 2000)
		w.wait(time.Minute)
		if served, refused := tally(noisy); served != len(noisy) {
			t.Errorf("of %d inputs, %d were served and %d refused", len(noisy), served, refused)
		}
	}).report(t)
}

func TestOverloadIsRefusedEarlyAndStarvesNobody(t *testing.T) {
	skipIfShort(t)
	inWorld(t, setup{}, func(w *world) {
		noisy := flood(w, "noisy", 3000)
		w.wait(100 * time.Millisecond)
		if served, refused := tally(noisy); served != 0 || refused == 0 {
			t.Errorf("before the first commit, %d inputs were served and %d refused", served, refused)
		}
		quiet := flood(w, "quiet", 50)
		w.wait(2100 * time.Millisecond)
		if served, _ := tally(quiet); served != len(quiet) {
			t.Errorf("after two commits, only %d of the quiet server's %d inputs were served", served, len(quiet))
		}
		if served, _ := tally(noisy); served > len(noisy)/2 {
			t.Errorf("the noisy server had no backlog to wait behind: %d were served", served)
		}
		w.wait(time.Minute)
		served, refused := tally(noisy)
		if saved := len(w.contents().Players) - len(quiet); served+refused != len(noisy) || saved != served {
			t.Errorf("of %d inputs, %d were served, %d refused and %d saved", len(noisy), served, refused, saved)
		}
	}).report(t)
}
