//go:build unix

package endtoend

import (
	"fmt"
	"path/filepath"
	"testing"

	"handplay/cmd/internal/driver"
)

func TestABackupOfTheRunningBotIsRestored(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	h.withDiscord()
	h.withSlack()
	// Each round that is played by DM waits its turn among the edits that Slack allows.
	h.settings["rules.duel.hp"], h.settings["rules.rps.best_of"] = "3", "1"
	bot := h.serve()
	l := new(ledger)
	finished := h.beginEveryKind(l)
	h.finishAll(finished)
	open := h.beginEveryKind(l)
	h.spawn(nil, "backup", "backup.db").expectExit(0, "checked the copy")
	bot.kill()

	h.copyFile(filepath.Join(h.folder, "backup.db"), h.storeFile())
	must(t, l.audit(h.readFile()))
	bot = h.serve()
	h.finishAll(open)
	for _, m := range finished {
		h.expectOnLeaderboard(m)
	}
	bot.terminate()
	must(t, l.audit(h.readFile()))
}

func TestABackupUnderLoadIsOneMoment(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	discord := h.withDiscord()
	l := h.newLoad()
	bot := h.serve()
	l.start(discord, everyWay...)
	for i := range 4 {
		l.runFor(100)
		var over []*match
		for _, m := range l.all() {
			if m.board().Over {
				over = append(over, m)
			}
		}
		file := filepath.Join(h.folder, fmt.Sprint("backup", i))
		h.spawn(nil, "backup", file).expectExit(0, "checked the copy")
		records := h.readAll(driver.OpenStore(file))
		must(t, auditStandings(records))
		for _, m := range over {
			must(t, m.auditMoves(index(records)))
		}
	}
	l.finish()
	bot.terminate()
	must(t, l.audit(h.readFile()))
}
