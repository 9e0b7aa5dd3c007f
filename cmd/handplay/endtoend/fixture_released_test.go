//go:build unix

package endtoend

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/cmd/internal/driver"
	"handplay/store"
)

// The places of people in the fixture format-1-released.
const admin, drawer, carrier, forgotten, blocker, blocked = 0, 1, 3, 4, 5, 6

// Two rounds of heavy beat light in a Duel.
const heavy, light = "thumb+index+pinky", "pinky"

// TestEveryOldStoreOpensWhole compares every record, and plays the open matches out. This shows that the rest still acts.
func TestWhatFormat1StoredStillActs(t *testing.T) { onEachStore(t, format1StillActs) }

func format1StillActs(t *testing.T, kind storeKind) {
	h := newHost(t)
	saved := h.unpack("format-1-released", kind)
	today := time.Now().Truncate(day)
	h.backdate(time.Since(saved.Written)-time.Minute, today.Sub(saved.Written.Truncate(day)))
	held := index(saved.Records)
	l := &ledger{inherited: held}
	worlds := h.reopen(saved)
	bot := h.serve()
	var checks []func(*store.Changes)
	for _, w := range worlds {
		tables := saved.Clubs[w.Name()].Tables
		hill, slow := tables[1], tables[2]
		pair := func(room, first, second int) *table {
			t := w.table(l, savedTable{Room: room, People: []int{first, second}})
			t.always = map[*driver.Person]string{t.people[0]: heavy, t.people[1]: light}
			return t
		}

		// Format 1 kept no list of a server's events.
		listing, err := w.table(l, savedTable{Room: 3, People: []int{admin}}).ask(h.ctx, "/hands-admin manage")
		if must(t, err); !slices.ContainsFunc(listing.Buttons, func(b chat.Button) bool { id, _ := button.Decode(b.ID); return id.ID == hill.Open }) {
			t.Errorf("on %s, the hill cannot be managed from:\n%s", w.Name(), listing.Text)
		}

		// The ping goes to whoever has the move, in the channel or by DM.
		pinged := w.table(l, slow).adopt(slow.Open, "chopsticks")
		mover := pinged.awaited(pinged.board())[0]
		h.eventually("the ping", func() bool {
			return mover.DM.Cursor() > 0 || slices.ContainsFunc(pinged.room.History(), func(m driver.Message) bool { return m.Posted && slices.Contains(m.Pings, mover.Handle) })
		})

		_, err = w.rooms[0].AwaitMessage(h.ctx, 0, func(podium driver.Message) bool {
			return podium.OnlyFor == nil && podium.Shows(w.people[hill.People[0]].Handle) && podium.Shows(w.people[carrier].Handle)
		})
		must(t, err)

		shunned := pair(3, blocked, blocker)
		_, err = shunned.ask(h.ctx, "/hands challenge @"+shunned.people[1].Handle)
		must(t, err)

		overLimit, err := pair(2, carrier, forgotten).play(h.ctx, "duel", "dms=off")
		must(t, err)

		reign := w.table(l, hill)
		reign.always = map[*driver.Person]string{}
		for _, p := range reign.people {
			reign.always[p] = light
		}
		reign.always[reign.people[0]] = heavy
		must(t, reign.playEvent(h.ctx, held.events[hill.Open], 1))

		// A void rebuilds the old season, which must keep its draw and leave out its earlier void.
		moderator := w.table(l, savedTable{People: []int{admin}})
		struck := saved.Records.Results[slices.IndexFunc(saved.Records.Results, func(r *store.Result) bool {
			return held.accounts[r.Players[0]] == w.people[blocker].Account
		})]
		question, err := moderator.ask(h.ctx, fmt.Sprint("/hands-admin void ", struck.ID))
		must(t, err)
		must(t, moderator.press(w.people[admin], question, question.Controls(button.ConfirmVoid)[0]))
		h.eventually("the rebuilt season", func() bool {
			page, err := moderator.ask(h.ctx, "/hands leaderboard duel 1")
			must(t, err)
			return page.Shows(w.people[drawer].Handle) && !page.Shows(w.people[blocker].Handle)
		})

		checks = append(checks, func(now *store.Changes) {
			if slices.ContainsFunc(now.Matches, func(m *store.Match) bool { return strings.HasSuffix(string(m.Channel), shunned.room.ID) }) {
				t.Errorf("on %s, a blocked player's challenge was opened", w.Name())
			}
			if why := index(now).results[overLimit.id].Terms.Unrated; why != store.PairLimit && time.Since(today) < day {
				t.Errorf("on %s, the pair's third match of the day is unrated for reason %d", w.Name(), why)
			}
			server := now.Servers[slices.IndexFunc(now.Servers, func(s *store.Server) bool { return s.Key.Platform == w.Name() })]
			if record := server.Reigns["duel"]; record.Wins != 3 || held.accounts[record.Player] != reign.people[0].Account {
				t.Errorf("on %s, a third rated win left the record at %+v", w.Name(), record)
			}
		})
	}
	bot.terminate()
	records := h.readStore()
	must(t, l.audit(records))
	for _, check := range checks {
		check(records)
	}
}

// eventually asks again and again, seldom enough for one person's limit on inputs.
func (h *host) eventually(what string, done func() bool) {
	h.t.Helper()
	for began := time.Now(); !done(); time.Sleep(600 * time.Millisecond) {
		if time.Since(began) > driver.Stall {
			h.t.Fatalf("%s never came", what)
		}
	}
}
