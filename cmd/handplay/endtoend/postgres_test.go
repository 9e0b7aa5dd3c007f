//go:build unix

package endtoend

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"handplay/cmd/internal/driver"
	"handplay/store"
	"handplay/store/postgres"
	"handplay/store/postgres/postgrestest"
)

func (h *host) spawnShard(shard int) *process {
	return h.spawn(driver.Settings{"discord.shards": strconv.Itoa(shard), "discord.shard_count": strconv.Itoa(guilds)})
}

// serveShards starts a process for each of Discord's servers, all at once.
func (h *host) serveShards() (bots [guilds]*process) {
	for shard := range bots {
		bots[shard] = h.spawnShard(shard)
	}
	h.awaitConnections(guilds)
	return bots
}

func (h *host) readDatabase() *store.Changes {
	h.t.Helper()
	return h.readAll(postgres.Open(h.ctx, h.settings["store.url"]))
}

func TestThreeProcessesOutliveKillsAndADatabaseCrash(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	db := h.newDatabase()
	must(t, db.start())
	h.settings["store.url"] = db.url()
	discord, slack := h.withDiscord(), h.withSlack()
	l := h.newLoad()
	bots := h.serveShards()
	l.start(discord, everyWay...)
	l.start(slack)
	for shard := range bots {
		l.runFor(100)
		bots[shard].kill()
		h.awaitConnections(guilds - 1)
		l.runFor(30)
		bots[shard] = h.spawnShard(shard)
		h.awaitConnections(guilds)
		l.restarts.add()

		if shard == 1 {
			l.runFor(100)
			must(t, db.crash())
			for _, c := range h.clubs {
				stranger := c.newTable(&l.ledger, 0, 1)
				apology, err := stranger.ask(l.ctx, "/hands challenge")
				must(t, err)
				again, err := stranger.ask(l.ctx, "/hands leaderboard")
				if must(t, err); apology.Text != again.Text {
					t.Errorf("with the database away, %s answered %q and %q", c.Name(), apology.Text, again.Text)
				}
			}
			must(t, db.start())
		}
	}
	l.runFor(100)
	l.finish()
	for _, bot := range bots {
		bot.terminate()
	}
	must(t, l.audit(h.readDatabase()))
}

func TestADMOnShardZeroPlaysInTheMatchOfAnotherProcess(t *testing.T) {
	t.Parallel()
	url := postgrestest.URL(t)
	h := newHost(t)
	h.settings["store.url"] = url
	l := new(ledger)
	const home = 2
	table := h.withDiscord().newTable(l, home, 2, byTyping, byDMButton)
	bots := h.serveShards()
	m, err := table.play(h.ctx, "duel", "")
	must(t, err)
	h.expectOnLeaderboard(m)
	for shard, bot := range bots {
		metrics := bot.metrics()
		typed, commands := strings.Contains(metrics, `kind="typed"`), strings.Contains(metrics, `kind="command"`)
		if typed != (shard == 0) || commands != (shard == home) {
			t.Errorf("shard %d took typed moves: %t, and commands: %t", shard, typed, commands)
		}
		bot.terminate()
	}
	must(t, l.audit(h.readDatabase()))
}

func TestACopyToPostgreSQLAndBack(t *testing.T) {
	t.Parallel()
	url := postgrestest.URL(t)
	h := newHost(t)
	h.withDiscord()
	h.withSlack()
	bot := h.serve()
	l := new(ledger)
	h.finishAll(h.beginEveryKind(l))
	forDatabase, forFile := h.beginEveryKind(l), h.beginEveryKind(l)

	moveTo := func(key, target string) {
		t.Helper()
		before := h.everyLeaderboard()
		bot.terminate()
		h.spawn(nil, "copy", "--to", target).expectExit(0, "verified it")
		delete(h.settings, "store.url")
		h.settings[key] = target
		bot = h.serve()
		if diff := cmp.Diff(before, h.everyLeaderboard()); diff != "" {
			t.Errorf("the leaderboards changed in the copy (-before +after):\n%s", diff)
		}
	}
	moveTo("store.url", url)
	h.finishAll(forDatabase)
	moveTo("store.path", "back.db")
	h.finishAll(forFile)
	bot.terminate()
	must(t, l.audit(h.readFile()))
}

// everyLeaderboard reads each game's, in each order and each club. None may be empty.
func (h *host) everyLeaderboard() (pages []string) {
	h.t.Helper()
	for _, c := range h.clubs {
		reader := c.newTable(new(ledger), 0, 1)
		for _, kind := range c.kinds() {
			if kind.players > 2 {
				continue // its game is read for its pair
			}
			for _, by := range []string{"rating", "wins", "streak"} {
				page, err := reader.ask(h.ctx, fmt.Sprint("/hands leaderboard ", kind.game, " ", by))
				if must(h.t, err); !driver.Handles.MatchString(page.Text) {
					h.t.Fatalf("the leaderboard of %s by %s on %s is %q", kind.game, by, c.Name(), page.Text)
				}
				pages = append(pages, page.Text)
			}
		}
	}
	return pages
}
