package simulation

import (
	"cmp"
	"context"
	"maps"
	"reflect"
	"slices"
	"time"

	"handplay/bot/rating"
	"handplay/store"
)

// contents reads every record in the store.
func (w *world) contents() *store.Changes {
	all := &store.Changes{}
	err := w.store.Walk(context.Background(), func(b *store.Batch) error {
		all.Matches, all.Events = append(all.Matches, b.Matches...), append(all.Events, b.Events...)
		all.Servers, all.Players = append(all.Servers, b.Servers...), append(all.Players, b.Players...)
		all.Results, all.Log = append(all.Results, b.Results...), append(all.Log, b.Log...)
		all.Standings, all.Rivalries = append(all.Standings, b.Standings...), append(all.Rivalries, b.Rivalries...)
		all.Jobs, all.Tombstones, all.Notes = append(all.Jobs, b.Jobs...), append(all.Tombstones, b.Tombstones...), append(all.Notes, b.Notes...)
		return nil
	})
	if err != nil {
		w.t.Fatal(err)
	}
	slices.SortFunc(all.Results, func(a, b *store.Result) int { return cmp.Compare(a.Seq, b.Seq) })
	return all
}

func (w *world) read(read func(store.Reader) error) {
	if err := w.store.View(context.Background(), read); err != nil {
		w.t.Fatal(err)
	}
}

// audit checks a world that has come to rest.
func (w *world) audit() {
	w.checkNotes()
	w.checkLobbyPingsPosted()
	w.checkDMsTidy()
	for _, d := range w.inFlight {
		w.fail(inputsAnswered, "input %d of %s, %+v, never was", d.number, d.from.Name, d.in.Action)
	}
	all := w.contents()
	for _, m := range all.Matches {
		w.fail(everythingEnds, "left in the store: %+v", *m)
	}
	for _, e := range all.Events {
		w.fail(everythingEnds, "left in the store: %+v", *e)
	}
	for _, player := range all.Players {
		if len(player.Open)+len(player.Hosting) > 0 {
			w.fail(listsEmptied, "%s still plays %v and hosts %v", player.Name, player.Open, player.Hosting)
		}
	}
	stored := map[store.ID]*store.Result{}
	for _, result := range all.Results {
		stored[result.ID] = result
	}
	for _, id := range slices.Sorted(maps.Keys(w.ledger.histories)) {
		v := w.ledger.histories[id].latest
		if w.ledger.histories[id].erased {
			if result := stored[id]; result == nil || !slices.EqualFunc(result.Games, v.match.Games, keepsRevealed) {
				w.fail(movesKept, "practice %d ended as its player was forgotten, and its result is %+v", id, result)
			}
			continue
		}
		counts := v.match != nil && slices.Contains([]store.Ending{store.PlayedOut, store.Resigned, store.TimedOut}, v.Ending)
		if result := stored[id]; counts != (result != nil) || counts && !slices.EqualFunc(result.Games, v.match.Games, sameGame) {
			w.fail(movesKept, "%d ended as %q, and its result is %+v", id, endingNames[v.Ending], result)
		}
	}
	w.checkStandings(all)
}

func sameGame(a, b store.Game) bool { return a.Winner == b.Winner && slices.Equal(a.Plies, b.Plies) }

func keepsRevealed(kept, played store.Game) bool {
	return slices.Equal(kept.Plies, played.Plies[:played.Revealed])
}

type standingKey struct {
	store.Table
	player store.PlayerNo
}

// tables is all that derives from results.
type tables struct {
	standings map[standingKey]*store.Standing
	rivalries map[store.Table]rating.Rivalries
}

// add takes in a result of a table that stands as of some time.
func (t tables) add(table store.Table, asOf store.Time, result *store.Result, hidden func(store.PlayerNo) bool) {
	var standings []*store.Standing
	for _, player := range result.Players {
		key := standingKey{table, player}
		t.standings[key] = cmp.Or(t.standings[key], rating.Fresh(table, player))
		t.standings[key].Hidden = hidden(player)
		t.standings[key].Resting = asOf.Time().Truncate(time.Minute).Sub(result.At.Time()) >= 30*day
		standings = append(standings, t.standings[key])
	}
	if t.rivalries[table] == nil {
		t.rivalries[table] = rating.Rivalries{}
	}
	rating.Apply(result, standings, t.rivalries[table])
	for _, wins := range rating.DropAbsent(standings) {
		wins.Credit(t.standings[standingKey{table, wins.Winner}])
	}
}

// checkStandings works every table out afresh, and compares the stored ones and their leaderboards.
func (w *world) checkStandings(all *store.Changes) {
	want := tables{map[standingKey]*store.Standing{}, map[store.Table]rating.Rivalries{}}
	for _, server := range all.Servers {
		hidden := func(player store.PlayerNo) bool {
			return slices.Contains(w.ledger.forgotten, player) || slices.Contains(server.Unlisted, player)
		}
		season := 0
		for _, result := range all.Results {
			for season+1 < len(server.Seasons) && result.Seq > server.Seasons[season+1].After {
				season++
			}
			asOf := store.TimeOf(w.hostTime())
			if season+1 < len(server.Seasons) {
				asOf = server.Seasons[season+1].Started
			}
			if result.Server == server.Key && !result.Voided && result.Terms.Unrated == 0 {
				want.add(store.Table{Server: server.Key, Generation: server.Seasons[season].Generation, Game: result.Terms.Game}, asOf, rating.Rated(result), hidden)
			}
		}
	}
	w.checkRoles(all, want)
	rivalries := 0
	for _, inTable := range want.rivalries {
		rivalries += len(inTable)
	}
	if len(all.Standings) != len(want.standings) || len(all.Rivalries) != rivalries {
		w.fail(standingsAgree, "%d standings and %d rivalries are stored, not %d and %d", len(all.Standings), len(all.Rivalries), len(want.standings), rivalries)
	}
	for _, got := range all.Rivalries {
		if want := want.rivalries[got.Table][got.Pair]; !reflect.DeepEqual(got, want) {
			w.fail(standingsAgree, "stored %+v, not %+v", got, want)
		}
	}
	listed := map[store.Table][]*store.Standing{}
	for _, got := range all.Standings {
		if want := want.standings[standingKey{got.Table, got.Player}]; !reflect.DeepEqual(got, want) {
			w.fail(standingsAgree, "stored %+v, not %+v", got, want)
		}
		if !got.Hidden {
			listed[got.Table] = append(listed[got.Table], got)
		}
	}
	for table, rows := range listed {
		for _, by := range store.Orders {
			w.checkLeaderboard(table, by, rows)
		}
	}
}

func (w *world) checkLeaderboard(table store.Table, by store.Order, want []*store.Standing) {
	below := map[bool]int{true: 1}
	slices.SortFunc(want, func(a, b *store.Standing) int {
		return cmp.Or(below[a.Resting]-below[b.Resting], cmp.Compare(b.Figure(by), a.Figure(by)), cmp.Compare(a.Player, b.Player))
	})
	w.read(func(r store.Reader) error {
		got, err := r.Leaderboard(table, by, store.Page{Limit: len(want) + 1})
		if err == nil && !reflect.DeepEqual(got, want) {
			w.fail(standingsAgree, "the leaderboard of %+v by order %d is not its standings, sorted", table, by)
		}
		return err
	})
}
