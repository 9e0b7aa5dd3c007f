package main

import (
	"context"
	"os"
	"strings"
	"testing"
	"time"

	"handplay/adapters/loopback"
)

// outcome is how a command ended.
type outcome struct {
	t              *testing.T
	status         int
	stdout, stderr string
}

// host is an empty folder in which to run commands.
type host struct {
	t       *testing.T
	ctx     context.Context
	environ []string
}

func newHost(t *testing.T) *host {
	t.Chdir(t.TempDir())
	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	t.Cleanup(cancel)
	return &host{t: t, ctx: ctx, environ: []string{"HANDPLAY_METRICS_LISTEN=127.0.0.1:0"}}
}

func (h *host) set(name, value string) { h.environ = append(h.environ, "HANDPLAY_"+name+"="+value) }

func (h *host) write(name, text string) { check(h.t, os.WriteFile(name, []byte(text), 0o600)) }

func (h *host) run(args ...string) outcome { return h.feed("", args...) }

func (h *host) feed(input string, args ...string) outcome {
	var stdout strings.Builder
	stderr := newLog()
	status := run(h.ctx, args, system{h.environ, strings.NewReader(input), &stdout, stderr, loopback.DialContext})
	return outcome{h.t, status, stdout.String(), stderr.String()}
}

// expect checks the status, and that each phrase was printed.
func (o outcome) expect(status int, phrases ...string) outcome {
	o.t.Helper()
	all := o.stdout + o.stderr
	if o.status != status {
		o.t.Fatalf("status %d, want %d:\n%s", o.status, status, all)
	}
	for _, phrase := range phrases {
		if !strings.Contains(all, phrase) {
			o.t.Errorf("%q is missing from:\n%s", phrase, all)
		}
	}
	return o
}

func (o outcome) without(secret string) {
	o.t.Helper()
	if all := o.stdout + o.stderr; strings.Contains(all, secret) {
		o.t.Errorf("%q shows in:\n%s", secret, all)
	}
}

func (h *host) expectFiles(want ...string) {
	h.t.Helper()
	entries, err := os.ReadDir(".")
	check(h.t, err)
	var got []string
	for _, entry := range entries {
		got = append(got, entry.Name())
	}
	if strings.Join(got, " ") != strings.Join(want, " ") {
		h.t.Errorf("the folder holds %q, want %q", got, want)
	}
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestHelpVersionAndMistakes(t *testing.T) {
	h := newHost(t)
	h.run("--help").expect(0, "serve", "console", "setup", "doctor", "backup", "copy", "replay", "version").without("auto")
	h.run("help", "copy").expect(0, "--to=TARGET")
	h.run("version").expect(0, "handplay "+buildVersion()+" go")
	h.run("--version").expect(0, "handplay "+buildVersion()+" go")
	h.run("sreve").expect(statusUsage, `"serve"`, "see handplay --help")
	h.run("setup", "irc").expect(statusUsage, "discord", "see handplay setup --help")
	h.run("copy", "--to=x", "postgres://me:hunter2@db/x").expect(statusUsage).without("hunter2")
	h.run("serve").expect(statusUsage, "nothing to serve", "handplay setup discord")
	h.run("--config", "absent.yaml").expect(statusUsage, "absent.yaml")
	h.expectFiles()

	h.write("other.yaml", "discord:\n  token:\n")
	h.run("serve", "--config", "other.yaml").expect(statusUsage, "no token in other.yaml")
	h.write("other.yaml", "log:\n  lvel: info\n")
	h.run("console", "--config", "other.yaml").expect(statusUsage, "other.yaml line 2", "log.level")
	h.run("doctor", "--config", "other.yaml").expect(statusFailed, "FAULT config: other.yaml line 2")
}

func TestATokenInAFileThatIsNotReadIsPointedOut(t *testing.T) {
	h := newHost(t)
	h.write(".env", "HANDPLAY_DISCORD_TOKEN=hunter2\n")
	h.run("serve").expect(statusUsage, ".env is not read").without("hunter2")
	h.run("doctor").expect(statusFailed, ".env is not read")
	h.run().expect(0, ".env is not read")

	h.withDiscord()
	h.write("config.yml", "rules: {duel: {hp: 3}}")
	h.run("console").expect(0, "config.yml is not read").without(".env")
}

func TestReplay(t *testing.T) {
	h := newHost(t)
	h.feed("1 thumb\n2 block\n", "replay", "Duel", "hp=1").expect(0, `"hp":[1,1]`, `"winner":1`)
	h.run("replay", "duel", "--players", "3", "hp=7").expect(0, `"hp":[7,7,7]`)
	h.feed("1 rock\n2 paper\n3 paper\n", "replay", "rps", "goal=loser", "--players", "3").expect(0, `"in":[1,2,3]`, `"in":[1]`)
	h.run("replay", "rps", "hp=5").expect(statusUsage, "hp is a rule of duel")
	h.run("replay", "chopsticks", "--solve").expect(0, `"value":`)
	h.feed("1 tap left left\n1 tap left left\n", "replay", "sticks").expect(statusFailed, "line 2")
	h.run("replay", "chess").expect(statusUsage, "no game called")
	h.run("replay", "duel", "hp=0").expect(statusUsage, "1 to 20")
	h.run("replay", "chopsticks", "--players=3").expect(statusUsage, "at most 2")
	h.run("replay", "duel", "--players=1").expect(statusUsage, "at least 2")
}

func TestWithNoTokenAConsoleMatchCarriesOverARestart(t *testing.T) {
	h := newHost(t)
	h.set("RULES_DUEL_HP", "1")
	first := h.feed("alice: /hands challenge @bob duel\nbob: [Accept]\nalice: [thumb]\n").expect(0, "handplay setup discord", "#games [Accept]")
	second := h.feed("bob: [block]\n/hands leaderboard duel\n", "console").expect(0, "[Rematch]")
	for line := range strings.Lines(first.stdout + second.stdout) {
		if audience, _, _ := strings.Cut(line, " "); audience != "#games" && audience != "@alice" && audience != "@bob" {
			t.Errorf("no audience starts %q", line)
		}
	}
	h.expectFiles("handplay-console.db")
}

func TestTheConsolesClockRunsOutAMatch(t *testing.T) {
	h := newHost(t)
	h.feed("/hands challenge @bob\nbob: [Accept]\nalice: thumb\nwait 1m\n", "console").expect(0).without("called off")
	h.feed("wait 10m\n", "console").expect(0, "#games ⏰ @bob, your move in Duel is due", "#games A player never moved in time")
}
