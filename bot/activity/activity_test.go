package activity_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"reflect"
	"testing"
	"time"

	"handplay/bot/activity"
	"handplay/bot/bottest"
	"handplay/bot/datetime"
	"handplay/bot/rules"
	"handplay/bot/servers"
	"handplay/bot/txn"
	"handplay/games"
	"handplay/store"
)

const week = 7 * 24 * time.Hour

// save stores results, in order.
func save(h *bottest.Harness, results ...*store.Result) {
	h.Do(func(u *txn.Update) error {
		_, err := servers.Open(u, h.Server)
		for _, result := range results {
			if result.ID, err = u.Tx.NewID(); err != nil {
				return err
			}
			result.Server, result.Seq = h.Server, result.ID
		}
		u.Changes.Results = results
		return err
	})
}

func played(at time.Time, game store.GameID, players ...store.PlayerNo) *store.Result {
	return &store.Result{At: store.TimeOf(at), Terms: store.Terms{Game: game}, Players: players}
}

func countAll(h *bottest.Harness, defaults rules.Defaults) []activity.Week {
	for range 100 {
		weeks, err := activity.Count(h.DB, defaults, h.Server)
		if h.Must(err); weeks != nil {
			return weeks
		}
	}
	h.Fatal("the counting does not end")
	return nil
}

// recount works out one week from every result.
func recount(results []*store.Result, from time.Time) (want store.UsageWeek) {
	before, during := map[store.PlayerNo]bool{}, map[store.PlayerNo]bool{}
	matches, practice := map[store.GameID]int{}, map[store.GameID]int{}
	for _, result := range results {
		if at := result.At.Time(); at.Before(from) {
			before[result.Players[0]], before[result.Players[1]] = true, true
		} else if at.Before(from.AddDate(0, 0, 7)) {
			during[result.Players[0]], during[result.Players[1]] = true, true
			matches[result.Terms.Game]++
			want.Matches = matches
			if result.Players[1] == 0 {
				practice[result.Terms.Game]++
				want.Practice = practice
			}
		}
	}
	delete(during, 0)
	for player := range during {
		if before[player] {
			want.Returning++
		} else {
			want.New++
		}
	}
	return want
}

func TestRunningCountsEqualARecountInAnyZone(t *testing.T) {
	h, dice := bottest.New(t), rand.New(rand.NewPCG(1, 2))
	var all []*store.Result
	zones := []string{"UTC", "Pacific/Auckland", "America/Los_Angeles"}
	for round := range 9 {
		for range 150 {
			h.Pass(time.Duration(dice.Int64N(int64(6 * time.Hour))))
			crowd := uint64(10 + len(all)/10)
			first := 1 + dice.Uint64N(crowd)
			second := (first + 1 + dice.Uint64N(crowd)) * min(1, dice.Uint64N(4)) // a quarter are practice
			all = append(all, played(h.Now(), []store.GameID{"duel", "rps"}[dice.IntN(2)], store.PlayerNo(first), store.PlayerNo(second)))
		}
		save(h, all[len(all)-150:]...)
		zone := zones[round/3]
		weeks := countAll(h, rules.Defaults{rules.All: games.Settings{rules.Timezone.Name: zone}})
		if last := weeks[len(weeks)-1].Start; len(weeks) != 12 || last.After(h.Now()) || h.Now().Sub(last) > week+time.Hour {
			t.Fatalf("at %v there are %d weeks, the last from %v", h.Now(), len(weeks), last)
		}
		for _, got := range weeks {
			if start := got.Start.In(datetime.Zone(zone)).Format("Mon 15:04"); start != "Mon 00:00" {
				t.Fatalf("a week in %s starts on %s", zone, start)
			}
			if want := recount(all, got.Start); !reflect.DeepEqual(got.UsageWeek, want) {
				t.Fatalf("the week of %v has %+v, want %+v", got.Start, got.UsageWeek, want)
			}
		}
	}
}

// countingStore counts the records that updates ask for and are given.
type countingStore struct {
	store.Store
	reads int
}

type countingTx struct {
	store.Tx
	reads *int
}

func (s *countingStore) Update(ctx context.Context, decide func(store.Tx) (*store.Changes, error)) error {
	return s.Store.Update(ctx, func(tx store.Tx) (*store.Changes, error) { return decide(countingTx{tx, &s.reads}) })
}

func (tx countingTx) Results(server store.ServerKey, after store.ID, limit int) ([]*store.Result, error) {
	results, err := tx.Tx.Results(server, after, limit)
	*tx.reads += 1 + len(results)
	return results, err
}

func (tx countingTx) ResultsOf(server store.ServerKey, player store.PlayerNo, before store.ID, limit int) ([]*store.Result, error) {
	results, err := tx.Tx.ResultsOf(server, player, before, limit)
	*tx.reads += 1 + len(results)
	return results, err
}

func many(count int, at time.Time) (results []*store.Result) {
	for n := range count {
		results = append(results, played(at, "duel", store.PlayerNo(1+n%50), 0))
	}
	return results
}

func TestAfterUpkeepOnlyNewResultsAreRead(t *testing.T) {
	t.Parallel()
	reads := map[int]int{}
	for _, size := range []int{100, 3000} {
		h := bottest.Open(t)
		save(h, many(size, h.Now())...)
		h.Pass(24 * time.Hour)
		h.Maintain()
		save(h, many(5, h.Now())...)
		counting := &countingStore{Store: h.DB.Store}
		h.DB.Store = counting
		if got := countAll(h, nil)[activity.Weeks-1].Matches["duel"]; got != size+5 {
			t.Errorf("%d matches are counted, want %d", got, size+5)
		}
		reads[size] = counting.reads
	}
	if reads[100] != reads[3000] || reads[100] == 0 {
		t.Errorf("the reads by number of results are %v, want them equal", reads)
	}
}

func TestResultsFromBeforeTheTwelveWeeksAreSkipped(t *testing.T) {
	h := bottest.New(t)
	save(h, append(many(3000, h.Now().Add(-20*week)), played(h.Now(), "duel", 1, 99))...)
	counting := &countingStore{Store: h.DB.Store}
	h.DB.Store = counting
	got := countAll(h, nil)[activity.Weeks-1]
	if fmt.Sprint(got.New, got.Returning, got.Matches) != "1 1 map[duel:1]" || counting.reads > 300 {
		t.Errorf("after %d reads the week has %+v", counting.reads, got.UsageWeek)
	}
}

func TestAPurgeTakesTheCounts(t *testing.T) {
	h := bottest.New(t)
	kept := func() bool {
		return bottest.Read(h, func(r *txn.Reader) ([]byte, error) { return r.Store.Note(store.UsageKey(h.Server)) }) != nil
	}
	save(h, many(1, h.Now())...)
	if countAll(h, nil); !kept() {
		t.Fatal("no counts are kept")
	}
	h.Platform.Removed = true
	h.Must(h.Maintenance().Removed(h.Server))
	h.Pass(5 * week)
	if h.Maintain(); kept() {
		t.Error("the counts outlive their server")
	}
}
