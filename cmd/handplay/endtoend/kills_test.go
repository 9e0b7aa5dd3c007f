//go:build unix

package endtoend

import (
	"errors"
	"flag"
	"path/filepath"
	"testing"
	"time"

	"handplay/cmd/internal/driver"
	"handplay/store"
)

var kills = flag.Int("kills", 0, "how often TestKills kills the bot, in place of 3, or 8 in an exhaustive run")

var everyWay = []way{onBoard, onBoard, byDMButton, byTyping}

func TestKills(t *testing.T) {
	t.Parallel()
	if *kills == 0 {
		if *kills = 3; exhaustive {
			*kills = 8
		}
	}
	h := newHost(t)
	discord, slack := h.withDiscord(), h.withSlack()
	l := h.newLoad()
	bot := h.serve()
	l.start(discord, everyWay...)
	l.start(slack, everyWay...)
	var whileStarting, unanswered int
	for kill := range *kills {
		if bot == nil {
			bot = h.spawn(nil)
			l.dither(60 * time.Millisecond)
			whileStarting++
		} else {
			l.runFor(100)
		}
		bot.kill()
		records := h.readFile()
		if err := l.audit(records); err != nil {
			t.Fatalf("after kill %d: %v", kill+1, err)
		}
		unanswered += len(l.unanswered(records))
		if bot = nil; kill+1 == *kills || l.random.IntN(8) > 0 {
			bot = h.serve()
			l.restarts.add()
		}
	}
	l.finish()
	bot.terminate()
	must(t, l.audit(h.readFile()))
	t.Logf("%d kills, %d of them during start-up; they found a move stored but not yet answered %d times", *kills, whileStarting, unanswered)
}

func TestSIGTERMUnderLoadAnswersEveryMoveThatItTook(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	discord, slack := h.withDiscord(), h.withSlack()
	l := h.newLoad()
	bot := h.serve()
	l.start(discord, everyWay...)
	l.start(slack)
	for range 3 {
		l.runFor(100)
		bot.terminate()
		records := h.readFile()
		must(t, l.audit(records))
		for _, pending := range l.unanswered(records) {
			// No process is running, so this waits only for what the fake already has.
			_, err := pending.room.AwaitView(l.ctx, func(v driver.View) bool { return v.Of == pending.id && v.HasMove(pending.by, pending.turn) })
			if err != nil {
				t.Fatalf("%s's move in match %d on %s is stored, and was not answered: %v", pending.by.Handle, pending.id, pending.Name(), err)
			}
		}
		bot = h.serve()
		l.restarts.add()
	}
	l.finish()
	bot.terminate()
	must(t, l.audit(h.readFile()))
}

type pendingMove struct {
	*match
	move
}

// unanswered lists the moves that are in the store, and that their players have not been told of.
func (l *ledger) unanswered(records *store.Changes) (pending []pendingMove) {
	held := index(records)
	for _, m := range l.all() {
		made := map[*driver.Person]int{}
		for _, mv := range m.played() {
			if made[mv.by]++; !m.acknowledged(mv) && made[mv.by] <= len(held.moves(m.id, mv.by)) {
				pending = append(pending, pendingMove{m, mv})
			}
		}
	}
	return pending
}

func TestTheAuditFindsPlantedFaults(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	l := new(ledger)
	table := h.withDiscord().newTable(l, 0, 2)
	expect := func(fault error, records *store.Changes) {
		t.Helper()
		if err := l.audit(records); !errors.Is(err, fault) {
			t.Errorf("want %v, got %v", fault, err)
		}
	}
	bot := h.serve()
	_, err := table.play(h.ctx, "duel", "")
	must(t, err)
	m, err := table.begin(h.ctx, "duel", "")
	must(t, err)
	bot.kill()
	older := filepath.Join(h.folder, "older.db")
	h.copyFile(h.storeFile(), older)
	bot = h.serve()
	must(t, m.moveOnce(h.ctx))
	bot.kill()
	expect(nil, h.readFile())

	doubled := h.readFile()
	game := &index(doubled).matches[m.id].Games[0]
	game.Plies = append(game.Plies, game.Plies...)
	expect(errUnsent, doubled)

	twoResults := h.readFile()
	second := *twoResults.Results[0]
	second.ID += 1000
	twoResults.Results = append(twoResults.Results, &second)
	expect(errResult, twoResults)

	countedTwice := h.readFile()
	countedTwice.Standings[0].Wins++
	expect(errStandings, countedTwice)

	h.copyFile(older, h.storeFile())
	expect(errLost, h.readFile())
}
