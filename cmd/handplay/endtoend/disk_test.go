//go:build unix

package endtoend

import (
	"os"
	"os/exec"
	"strconv"
	"testing"
)

// limitFiles fails each of the process's writes past that many bytes of a file.
func (p *process) limitFiles(limit string) {
	p.host.t.Helper()
	output, err := exec.Command("prlimit", "--pid", strconv.Itoa(p.command.Process.Pid), "--fsize="+limit+":").CombinedOutput()
	if err != nil {
		p.host.t.Skipf("needs prlimit, to limit the size of a running process's files: %v %s", err, output)
	}
}

func TestAFullDisk(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	discord, slack := h.withDiscord(), h.withSlack()
	l := h.newLoad()
	bot := h.serve()
	var waiting []*match
	for _, c := range h.clubs {
		m, err := c.newTable(&l.ledger, 0, 2).begin(h.ctx, "duel", "dms=off")
		must(t, err)
		must(t, m.moveOnce(h.ctx))
		waiting = append(waiting, m)
	}
	l.start(discord, everyWay...)
	l.start(slack)
	l.runFor(60)

	// The file's two header pages can still be written, but no record.
	bot.limitFiles(strconv.Itoa(2 * os.Getpagesize()))
	for _, m := range waiting {
		board, second := m.board(), m.people[1]
		// Nobody plays the first button otherwise, so the audit would notice it in the store.
		answer, err := m.answer(h.ctx, second, func() error { return m.press(second, board.message, board.Buttons[0].ID) })
		must(t, err)
		if !answer.says(tryAgain) || m.board().shows(second, board.turn) {
			t.Fatalf("a move on %s with no room was answered with %q, and left the board:\n%s", m.name, answer.Text, m.board().Text)
		}
		answer, err = m.ask(h.ctx, slash("hands leaderboard"))
		must(t, err)
		if !answer.says("Leaderboards") {
			t.Errorf("with no room, the leaderboard on %s is %q", m.name, answer.Text)
		}
	}
	if err := l.audit(h.readFile()); err != nil {
		t.Fatalf("with no room: %v", err)
	}

	bot.limitFiles("unlimited")
	for _, m := range waiting {
		must(t, m.finish(h.ctx))
	}
	l.finish()
	bot.terminate()
	must(t, l.audit(h.readFile()))
}
