//go:build unix

package endtoend

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/sync/errgroup"

	"handplay/cmd/internal/catalog"
	"handplay/cmd/internal/driver"
	"handplay/games"
)

// kind is a game and how many play it.
type kind struct {
	game    games.ID
	players int
}

// everyPair is each game for two, and everyKind adds four players where a game takes them.
var everyPair, everyKind = kindsFor(2), append(kindsFor(2), kindsFor(4)...)

func kindsFor(players int) (kinds []kind) {
	for _, game := range catalog.Games {
		if info := game.Info(); info.MaxPlayers >= players {
			kinds = append(kinds, kind{info.ID, players})
		}
	}
	return kinds
}

func TestEveryGameIsPlayedThroughAKill(t *testing.T) {
	t.Parallel()
	for name, platforms := range map[string][]func(*host) *club{
		"discord":           {(*host).withDiscord},
		"slack and discord": {(*host).withSlack, (*host).withDiscord},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			h := newHost(t)
			for _, add := range platforms {
				add(h)
			}
			bot := h.serve()
			l := new(ledger)
			matches := h.beginEveryKind(l)
			h.expectDiscreetMetrics(bot)
			bot.kill()
			must(t, l.audit(h.readFile()))

			bot = h.serve()
			h.finishAll(matches)
			for _, m := range matches {
				h.expectOnLeaderboard(m)
			}
			h.expectDiscreetMetrics(bot)
			bot.terminate()
			must(t, l.audit(h.readFile()))
		})
	}
}

// kinds is everyKind. But the bot paces its writes to Slack in real time, so there only an exhaustive run plays them all.
func (c *club) kinds() []kind {
	if c.Name() == "slack" && !exhaustive {
		return []kind{{"duel", 2}}
	}
	return everyKind
}

// beginEveryKind leaves a match of each kind in the middle of a round, in every club.
func (h *host) beginEveryKind(l *ledger) (matches []*match) {
	h.t.Helper()
	ways := [][]way{{byTyping, byDMButton, onBoard, onBoard}, {onBoard, byTyping}, {byDMButton, onBoard}}
	for _, c := range h.clubs {
		for i, kind := range c.kinds() {
			m, err := c.newTable(l, 0, kind.players, ways[i%len(ways)]...).begin(h.ctx, kind.game, "")
			must(h.t, err)
			must(h.t, m.moveOnce(h.ctx))
			matches = append(matches, m)
		}
	}
	return matches
}

func (h *host) finishAll(matches []*match) {
	h.t.Helper()
	all, ctx := errgroup.WithContext(h.ctx)
	for _, m := range matches {
		all.Go(func() error { return m.finish(ctx) })
	}
	must(h.t, all.Wait())
}

var figure = regexp.MustCompile(`\b\d{3,}\b`)

// rowsOf spells each row of a leaderboard or a final board as its player and strength, whichever the platform puts first.
func rowsOf(page string) (rows []string) {
	for line := range strings.Lines(page) {
		if player := driver.Handles.FindString(line); player != "" {
			rows = append(rows, player+" "+figure.FindString(line))
		}
	}
	return rows
}

// strengthOn reads a person's row or, where they have none, the line that speaks to the reader.
func strengthOn(text string, p *driver.Person) (own string) {
	for line := range strings.Lines(text) {
		switch player, strength := driver.Handles.FindString(line), figure.FindString(line); {
		case strength != "" && player == p.Handle:
			return strength
		case strength != "" && player == "" && own == "":
			own = strength
		}
	}
	return own
}

// expectOnLeaderboard wants each player shown the strength that the match's final board gave them.
func (h *host) expectOnLeaderboard(m *match) {
	h.t.Helper()
	board := m.board()
	for _, p := range m.people {
		leaderboard, err := m.answer(h.ctx, p, func() error { return m.sent(m.Run(p, m.room, "/hands leaderboard "+string(m.game.ID))) })
		must(h.t, err)
		strength := strengthOn(leaderboard.Text, p)
		if strength == "" || !slices.Contains(rowsOf(board.Text), p.Handle+" "+strength) {
			h.t.Errorf("on %s, %s has no rating that is both on\n%s\nand on\n%s", m.Name(), p.Handle, board.Text, leaderboard.Text)
		}
	}
}

func (h *host) expectDiscreetMetrics(bot *process) {
	h.t.Helper()
	metrics := bot.metrics()
	if !strings.Contains(metrics, `kind="press"`) {
		h.t.Errorf("/metrics has counted no press:\n%s", metrics)
	}
	h.expectNoSecrets("/metrics", metrics)
}

func TestASecondProcessIsRefusedAndHarmsNothing(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	l := new(ledger)
	table := h.withDiscord().newTable(l, 0, 2)
	bot := h.serve()
	m, err := table.begin(h.ctx, "duel", "")
	must(t, err)
	h.spawn(nil).expectExit(1, "handplay.db: the store is in use by another process")
	must(t, m.finish(h.ctx))
	h.spawn(nil, "backup", "backup.db").expectExit(0, "checked the copy")
	bot.terminate()
	must(t, l.audit(h.readFile()))
}
