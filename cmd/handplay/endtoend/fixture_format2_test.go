//go:build unix

package endtoend

import (
	"bytes"
	"context"
	"os"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"handplay/bot/button"
	"handplay/cmd/internal/driver"
	"handplay/store"
	"handplay/store/bolt"
	"handplay/store/postgres"
)

// TestEveryOldStoreOpensWhole compares every record, and plays the open matches out. This shows that the rest still acts.
func TestWhatFormat2StoredStillActs(t *testing.T) {
	onEachStore(t, func(t *testing.T, kind storeKind) {
		h := newHost(t)
		saved := h.unpack("format-2", kind)
		h.backdate(time.Since(saved.Written), time.Now().Truncate(day).Sub(saved.Written.Truncate(day)))
		h.banTheForgotten()
		before := h.readStore()
		var upgrades []*upgrade
		for _, w := range h.reopen(saved) {
			upgrades = append(upgrades, &upgrade{world: w, host: h, scenes: saved.Clubs[w.Name()].Scenes, ledger: &ledger{inherited: index(before)}})
		}
		bot := h.serve()
		for _, u := range upgrades {
			u.finishDecisions() // first, as they have only a minute
		}
		for _, u := range upgrades {
			u.playOn()
		}
		bot.terminate()
		after := h.readStore()
		must(t, auditStandings(after))
		for _, u := range upgrades {
			u.checkEvents(before, after)
			u.checkPeople(before, after)
		}
	})
}

// upgrade is one platform's part of the format 2 fixture, under this version.
type upgrade struct {
	*world
	host   *host
	scenes map[string]savedTable
	ledger *ledger
}

// scene returns a scene's table, at which the first person wins every Duel.
func (u *upgrade) scene(name string) *table {
	t := u.table(u.ledger, u.scenes[name])
	t.always = map[*driver.Person]string{}
	for _, p := range t.people {
		t.always[p] = light
	}
	t.always[t.people[0]] = heavy
	return t
}

// pressOld presses a button of a scene's board as it was saved, and waits for the board to change.
func (u *upgrade) pressOld(name string, person int, action button.Action, arg string) {
	t := u.scene(name)
	history := t.room.History()
	board := history[slices.IndexFunc(history, func(m driver.Message) bool { return m.Subject() == u.scenes[name].Open })]
	controls := board.Controls(action)
	pressed := controls[slices.IndexFunc(controls, func(b button.Button) bool { return b.Arg == arg })]
	must(u.host.t, t.press(t.people[person], board, pressed))
	u.host.await("the board of the "+name, func(ctx context.Context) error {
		_, err := t.room.AwaitMessage(ctx, len(history), func(m driver.Message) bool { return m.ID == board.ID && m.Shows(t.people[person].Handle) })
		return err
	})
}

func (u *upgrade) finishDecisions() {
	u.pressOld("open decision", 1, button.Pick, "paper") // against a stored rock
	u.pressOld("open decision", 0, button.Start, "")
	u.pressOld("tie-break", 2, button.Pick, "rock") // against a stored paper
	for _, name := range []string{"open decision", "tie-break"} {
		u.host.await("the end of the "+name, func(ctx context.Context) error {
			_, err := u.scene(name).room.AwaitView(ctx, func(v driver.View) bool { return v.Over })
			return err
		})
	}
}

func (u *upgrade) playOn() {
	t, ctx := u.host.t, u.host.ctx
	u.pressOld("weekly arena", 2, button.Join, "")
	u.pressOld("weekly knockout", 2, button.Join, "")
	u.playOnInArena()

	_, err := u.scene("win streak").play(ctx, "duel", "dms=off")
	must(t, err)
	banned := u.scene("banned")
	_, err = banned.ask(ctx, "/hands challenge @"+banned.people[1].Handle)
	must(t, err)

	u.returnBanned()
	// With the ban lifted, they beat the same opponent.
	_, err = u.scene("forgotten").play(ctx, "duel", "dms=off")
	must(t, err)
	if u.Name() == "discord" {
		returned := u.scene("forgotten")
		u.host.eventually("the role for a first result", func() bool {
			return slices.Equal(returned.room.OnDiscord.Guild.RolesOf(returned.people[0].OnDiscord), []string{"Sprout"})
		})
	}
	if exhaustive { // it is redrawn only every so often
		live := u.scene("live leaderboard").room
		posted := live.History()[0].ID
		u.host.await("the live leaderboard", func(ctx context.Context) error {
			_, err := live.AwaitMessage(ctx, 1, func(m driver.Message) bool { return m.ID == posted })
			return err
		})
	}
}

// banTheForgotten adds a ban under each tombstone's old number, as the fixture's forgotten players have none.
func (h *host) banTheForgotten() {
	records := h.readStore()
	for _, server := range records.Servers {
		for _, tombstone := range records.Tombstones {
			if slices.Contains(tombstone.Servers, server.Key.ID) {
				server.Banned = append(server.Banned, tombstone.Numbers...)
			}
		}
	}
	h.writeStore(&store.Changes{Servers: records.Servers})
}

// returnBanned brings the forgotten player back, sees their ban hold, and lifts it.
func (u *upgrade) returnBanned() {
	t, ctx := u.host.t, u.host.ctx
	returned := u.scene("forgotten")
	answer, err := returned.ask(ctx, "/hands challenge @"+returned.people[1].Handle)
	if must(t, err); !strings.Contains(answer.Text, "You are banned") {
		t.Fatalf("on %s, a forgotten player's ban does not hold:\n%s", u.Name(), answer.Text)
	}
	moderator := u.table(u.ledger, savedTable{Room: u.scenes["forgotten"].Room, People: []int{admin}})
	_, err = moderator.ask(ctx, "/hands-admin unban @"+returned.people[0].Handle)
	must(t, err)
}

// player finds the record of one of a scene's people.
func (u *upgrade) player(records *store.Changes, name string, person int) *store.Player {
	account := u.scene(name).people[person].Account
	return records.Players[slices.IndexFunc(records.Players, func(p *store.Player) bool { return p.User == account })]
}

func (u *upgrade) expect(what string, holds bool) {
	u.host.t.Helper()
	if !holds {
		u.host.t.Errorf("on %s, it is not so that %s", u.Name(), what)
	}
}

func (u *upgrade) checkEvents(before, after *store.Changes) {
	was, is := index(before).events, index(after).events
	for _, name := range []string{"weekly arena", "weekly knockout"} {
		old, now := was[u.scenes[name].Open], is[u.scenes[name].Open]
		u.expect("the "+name+" keeps its plan and its terms", cmp.Equal(old.Plan, now.Plan) && cmp.Equal(old.Terms, now.Terms))
		u.expect("the "+name+" has its two entrants and a third", len(now.Entrants) == 3 && now.Entrants[1].Player == old.Entrants[1].Player)
	}
	u.expect("the arena has scored its open match", slices.ContainsFunc(is[u.scenes["running arena"].Open].Entrants, func(e store.Entrant) bool { return e.Tally.Points > 0 }))

	for name, loser := range map[string]int{"open decision": 0, "tie-break": 2} {
		result := index(after).results[u.scenes[name].Open]
		seat := slices.Index(result.Players, u.player(after, name, loser).No)
		u.expect("the stored pick settled the "+name, result.Places[seat] == slices.Max(result.Places) && result.Places[seat] > 1)
	}
}

func (u *upgrade) checkPeople(before, after *store.Changes) {
	server := after.Servers[slices.IndexFunc(after.Servers, func(s *store.Server) bool { return s.Key.Platform == u.Name() && s.Banned != nil })]
	winner := u.player(after, "win streak", 0).No
	u.expect("a streak of two has become three", slices.ContainsFunc(after.Standings, func(s *store.Standing) bool {
		return s.Player == winner && s.Table.Generation == server.CurrentSeason().Generation && s.Streak == 3
	}))
	u.expect("the puzzle streak stands", u.player(after, "puzzle streak", 0).Daily.Streak == 1)
	u.expect("the banned player opened no match", !slices.ContainsFunc(after.Matches, func(m *store.Match) bool {
		return strings.HasSuffix(string(m.Channel), u.scene("banned").room.ID)
	}))
	u.expect("the live leaderboard is still kept", len(server.Live) == 1 && slices.ContainsFunc(after.Jobs, func(j *store.Job) bool { return j.ID == server.Live[0] }))
	u.expect("the store had a tombstone for each platform", len(before.Tombstones) == 2)

	returned := u.player(after, "forgotten", 0)
	isTheirs := func(t *store.Tombstone) bool {
		return len(returned.Former) > 0 && slices.Equal(t.Numbers, returned.Former)
	}
	u.expect("the forgotten player has the numbers in their old tombstone", slices.ContainsFunc(before.Tombstones, isTheirs))
	u.expect("that tombstone names their new record", slices.ContainsFunc(after.Tombstones, func(t *store.Tombstone) bool {
		return isTheirs(t) && t.Current == returned.No
	}))
}

func TestOnlyServeMigratesAnOldStore(t *testing.T) {
	for _, folder := range []string{"format-1-released", "format-2"} {
		t.Run(folder, func(t *testing.T) {
			onEachStore(t, func(t *testing.T, kind storeKind) {
				h := newHost(t)
				saved := h.unpack(folder, kind)
				file, _ := os.ReadFile(h.storeFile()) // PostgreSQL has none

				doctor := h.spawn(nil, "doctor")
				if doctor.wait(); !strings.Contains(doctor.Printed(), "the next start migrates") {
					t.Errorf("doctor printed:\n%s", doctor.Printed())
				}
				h.spawn(nil, "backup", "backup.db").expectExit(0, "")
				h.spawn(nil, "copy", "--to", "copy.db").expectExit(0, "verified it")
				for _, name := range []string{"/backup.db", "/copy.db"} {
					h.expectRecords(saved.Records, h.readAll(driver.OpenStore(h.folder+name)))
				}
				if now, _ := os.ReadFile(h.storeFile()); !h.isOutdated() || !bytes.Equal(file, now) {
					t.Fatal("the store was changed")
				}

				h.reopen(saved)
				if h.serve().terminate(); h.isOutdated() {
					t.Error("serve left the older format")
				}
			})
		})
	}
}

func (h *host) isOutdated() bool {
	var archive store.Archive
	var err error
	if h.onPostgres() {
		archive, err = postgres.OpenAsItIs(h.ctx, h.settings["store.url"])
	} else {
		syscall.ForkLock.RLock() // as in driver.OpenStore
		defer syscall.ForkLock.RUnlock()
		archive, err = bolt.OpenAsItIs(h.storeFile())
	}
	must(h.t, err)
	defer archive.Close()
	return archive.Outdated()
}

// playOnInArena finishes the match that has a shared board, and has its winner go on with a private one.
func (u *upgrade) playOnInArena() {
	t, ctx := u.host.t, u.host.ctx
	arena, id := u.scene("running arena"), u.scenes["running arena"].Open
	winner := arena.people[1] // its host, the first, is between matches
	arena.always[winner] = heavy
	must(t, arena.playEvent(ctx, u.ledger.inherited.events[id], 1))
	table, err := arena.room.AwaitView(ctx, func(v driver.View) bool { return v.Of == id && v.Offers(button.MyBoard) })
	must(t, err)
	board, err := arena.answer(ctx, winner, func() error { return arena.press(winner, table.Message, button.Button{Action: button.MyBoard, ID: id}) })
	must(t, err)
	u.expect("the arena gives its winner a private board", board.Shows("with 2 points"))
}
