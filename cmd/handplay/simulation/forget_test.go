package simulation

import (
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"testing"
	"time"

	"handplay/bot/button"
	"handplay/games"
	"handplay/store"
)

// checkNoLossShed looks at a commit that erases a player, before the ledger takes it in.
func (w *world) checkNoLossShed(player store.PlayerNo, changes *store.Changes) {
	for id, f := range w.ledger.histories {
		v := f.latest
		if v.match == nil || v.Phase != store.Playing || f.dropped {
			continue
		}
		seat := slices.Index(v.players(), player)
		if seat < 0 || !v.load().View().In(games.Seat(seat+1)) {
			continue
		}
		lost := slices.ContainsFunc(changes.Results, func(r *store.Result) bool { return r.ID == id && r.Places[seat] > 1 })
		out := slices.ContainsFunc(changes.Matches, func(m *store.Match) bool {
			return m.ID == id && m.Phase == store.Playing && !v.restore(m.State).View().In(games.Seat(seat+1))
		})
		if !lost && !out {
			w.fail(lossesKept, "player %d was forgotten without losing match %d", player, id)
		}
	}
}

// checkErased searches every record for someone who has just been forgotten.
func (w *world) checkErased(player store.PlayerNo) {
	all, identity := w.contents(), w.ledger.people[player]
	// A racing commit may already have brought them back, as a new player.
	all.Players = slices.DeleteFunc(all.Players, func(p *store.Player) bool { return p.No > player && p.User == identity.User })
	// An id stays until its roles have been taken, which checkRoles sees to.
	for _, server := range all.Servers {
		server.Roles.Leavers = nil
	}
	// A DM's channel is named after its reader here, but on no real platform.
	trace := regexp.MustCompile(`[^-](` + string(identity.User) + `|` + identity.Name + `)\b`)
	if found := trace.Find(must(json.Marshal(all))); found != nil {
		w.fail(forgottenErased, "a record still holds %s", found[1:])
	}
	if slices.ContainsFunc(all.Notes, func(note store.Note) bool { return note.Key == store.PracticeKey(player) }) {
		w.fail(forgottenErased, "the computer still remembers player %d", player)
	}
}

// The ledger holds each erasure to the two checks above.
func TestForgettingErasesAllButTheLosses(t *testing.T) {
	inWorld(t, setup{}, func(w *world) {
		alice, bob, carol, dave := w.person("alice"), w.person("bob"), w.person("carol"), w.person("dave")
		alice.manages = home
		w.do(w.resignation(bob, w.spar(w.start("duel penalty=alice", alice, bob))))
		w.run(carol, "settings block @", alice)
		w.confirm(alice, w.administerAs(alice, "season"))
		pair, trio := w.spar(w.start("duel penalty=alice", alice, bob)), w.spar(w.start("duel", bob, alice, dave))
		w.do(w.onBoard(alice, trio, button.Play, fmt.Sprint("thumb ", w.seatOf(w.latest(trio), bob))))
		w.run(alice, "hill penalty=alice")
		w.run(bob, "challenge @ chopsticks", alice)

		w.confirm(alice, w.run(alice, "forget"))
		if w.counts["players forgotten"] != 1 {
			t.Error("alice was not forgotten")
		}
		for _, p := range []*person{bob, dave} {
			w.do(w.onBoard(p, trio, button.Play, "block"))
		}
		w.do(w.resignation(bob, trio))
		for id, want := range map[store.ID]map[*person]int{pair: {alice: 2, bob: 1}, trio: {bob: 2, alice: 3, dave: 1}} {
			result, places := w.ledger.results[id], map[*person]int{}
			if result == nil {
				t.Fatalf("match %d has no result", id)
			}
			for seat, player := range result.Players {
				places[w.personOf(player)] = result.Places[seat]
			}
			if !maps.Equal(places, want) || result.Terms.Unrated != 0 {
				t.Errorf("match %d should be rated, with the places %v; its result is %+v", id, want, result)
			}
		}
		w.wait(time.Minute)
		w.audit()
	}).report(t)
}
