//go:build unix

package endtoend

import (
	"os"
	"os/exec"
	"strconv"
	"testing"

	"handplay/bot/button"
)

// limitFiles fails each of the process's writes past that many bytes of a file.
func (p *process) limitFiles(limit string) {
	p.host.t.Helper()
	output, err := exec.Command("prlimit", "--pid", strconv.Itoa(p.Command.Process.Pid), "--fsize="+limit+":").CombinedOutput()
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
		apology, err := m.answer(h.ctx, second, func() error { return m.press(second, board.Message, board.Controls(button.Pick)[0]) })
		must(t, err)
		stranger := m.newTable(&l.ledger, 0, 1)
		again, err := stranger.ask(h.ctx, "/hands challenge")
		must(t, err)
		if apology.Text != again.Text || m.board().HasMove(second, board.Turn) {
			t.Fatalf("with no room, a move on %s got %q and a challenge %q, and the board is:\n%s", m.Name(), apology.Text, again.Text, m.board().Text)
		}
		page, err := stranger.ask(h.ctx, "/hands leaderboard")
		if must(t, err); page.Text == apology.Text {
			t.Errorf("with no room, the leaderboard on %s is %q", m.Name(), page.Text)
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
