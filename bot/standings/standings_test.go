package standings_test

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"handplay/bot/bottest"
	"handplay/bot/refusal"
	"handplay/bot/servers"
	"handplay/bot/standings"
	"handplay/bot/txn"
	"handplay/store"
)

// record keeps a Duel whose players finished in this order, as any change leaves it.
func record(h *bottest.Harness, change func(*store.Result), players ...store.PlayerNo) (result *store.Result) {
	h.Do(func(u *txn.Update) (err error) {
		result = &store.Result{Server: h.Server, At: u.Now, Terms: store.Terms{Game: "duel"}, Players: players}
		for place := range players {
			result.Places = append(result.Places, place+1)
		}
		if change != nil {
			change(result)
		}
		if result.ID, err = u.Tx.NewID(); err == nil {
			if _, err = servers.Open(u, h.Server); err == nil {
				_, err = standings.Record(u, result)
			}
		}
		return err
	})
	return result
}

func enrol(h *bottest.Harness, count int) (players []store.PlayerNo) {
	for n := range count {
		players = append(players, h.Player(fmt.Sprint("player", n)).No)
	}
	return players
}

func page(h *bottest.Harness, query standings.Query) standings.Page {
	return bottest.Read(h, func(r *txn.Reader) ([]standings.Page, error) {
		view, err := standings.Of(r, h.Server)
		if err != nil {
			return nil, err
		}
		if query.Season == 0 {
			query.Season = view.Season()
		}
		return view.Pages(bottest.Games[:1], query)
	})[0]
}

func ranks(page standings.Page) (ranks []int) {
	for _, row := range page.Rows {
		ranks = append(ranks, row.Rank)
	}
	return ranks
}

// figures is a season's leaderboard, whichever generation holds it.
func figures(h *bottest.Harness, season int) (rows []store.Standing) {
	for _, row := range page(h, standings.Query{Season: season}).Rows {
		row.Table = store.Table{}
		rows = append(rows, *row.Standing)
	}
	return rows
}

func void(h *bottest.Harness, result *store.Result) {
	h.Must(h.Administer(func(a servers.Admin) error { return standings.Void(a.Update, a.Record, result) }))
}

func endFirstSeason(h *bottest.Harness) error {
	return h.Administer(func(a servers.Admin) error {
		_, err := a.EndSeason(store.SeasonEnd{Season: 1})
		return err
	})
}

func TestThoseWhoAreLevelShareARankAcrossPages(t *testing.T) {
	h := bottest.New(t)
	p := enrol(h, 14)
	for _, winner := range append(p[1:12:12], p[1]) {
		record(h, nil, winner, p[0])
	}
	record(h, nil, p[12], p[13])
	first := page(h, standings.Query{By: store.ByWins, Reader: p[0]})
	second := page(h, standings.Query{By: store.ByWins, From: first.Rows[9].Position(store.ByWins)})
	back := page(h, standings.Query{By: store.ByWins, From: second.Rows[0].Position(store.ByWins), Back: true})
	if got := append(ranks(first), ranks(second)...); !slices.Equal(got, []int{1, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 13, 13}) || first.Mine.Rank != 13 {
		t.Errorf("the ranks are %v, and the reader's %d", got, first.Mine.Rank)
	}
	if first.Earlier || !first.Later || !second.Earlier || second.Later || back.Earlier || !reflect.DeepEqual(back.Rows, first.Rows) {
		t.Errorf("the pages are\n%+v\n%+v\n%+v", first, second, back)
	}
}

func TestWhoNeverMovedNeitherGainsNorGives(t *testing.T) {
	h := bottest.New(t)
	p := enrol(h, 3)
	record(h, nil, p[1], p[2])
	alone := figures(h, 1)
	h.Server.ID = "guild"
	record(h, func(result *store.Result) { result.Idle = p[:1] }, p...)
	record(h, func(result *store.Result) { result.Terms.Unrated = store.NothingPlayed }, p...)
	if got := figures(h, 1); !reflect.DeepEqual(got, alone) {
		t.Errorf("got %+v, want %+v", got, alone)
	}
}

func TestAVoidInAPastSeasonLeavesItAsIfNeverPlayedAndTheNextAlone(t *testing.T) {
	h := bottest.New(t)
	p := enrol(h, 3)
	bad := record(h, nil, p[2], p[0])
	record(h, nil, p[0], p[1])
	h.Must(endFirstSeason(h))
	record(h, nil, p[0], p[1])
	want := figures(h, 2)
	void(h, bad)
	h.Maintain()
	if past, present := figures(h, 1), figures(h, 2); !reflect.DeepEqual(past, want) || !reflect.DeepEqual(present, want) {
		t.Errorf("the seasons are\n%+v\n%+v\nwant both\n%+v", past, present, want)
	}
}

func TestAVoidBehindARebuildStartsItAgain(t *testing.T) {
	h := bottest.New(t)
	p := enrol(h, 8)
	var results []*store.Result
	for range 15 { // more than one step's worth, with eight players in each
		results = append(results, record(h, nil, p...))
	}
	void(h, results[14])
	_, err := h.Maintenance().Step(h.Server.ID)
	h.Must(err)
	if wins := figures(h, 1)[0].Wins; !standings.Stale(h.ServerRecord()) || wins != 15 {
		t.Fatalf("a half-built table shows %d wins, or one step built it all", wins)
	}
	h.Want(endFirstSeason(h), refusal.Rebuilding)
	void(h, results[0])
	record(h, nil, p...)
	h.Maintain()
	if wins := figures(h, 1)[0].Wins; wins != 14 || len(h.ServerRecord().Retired) > 0 {
		t.Errorf("the winner has %d wins, and %v are not swept", wins, h.ServerRecord().Retired)
	}
	h.Must(endFirstSeason(h))
	h.Want(endFirstSeason(h), refusal.SeasonEnded)
}

func TestTheForgottenStayHiddenThroughARebuild(t *testing.T) {
	h := bottest.New(t)
	p := enrol(h, 2)
	record(h, nil, p...)
	bad := record(h, nil, p...)
	h.Forget("player0")
	void(h, bad)
	h.Maintain()
	if rows := page(h, standings.Query{}).Rows; len(rows) != 1 || rows[0].Player != p[1] || rows[0].Rank != 1 || rows[0].Losses != 1 {
		t.Errorf("the leaderboard is %+v", figures(h, 1))
	}
}

func TestAMigratedServerHasEverySeasonWorkedOutAgain(t *testing.T) {
	h := bottest.New(t)
	p := enrol(h, 2)
	record(h, nil, p[0], p[1])
	h.Must(endFirstSeason(h))
	record(h, nil, p[1], p[0])
	want := [][]store.Standing{figures(h, 1), figures(h, 2)}
	h.Do(func(u *txn.Update) error {
		server, err := u.LockServer(h.Server)
		if err != nil {
			return err
		}
		u.SaveServer(store.ServerFromFormat1(server))
		for _, season := range server.Seasons {
			u.Changes.Standings = append(u.Changes.Standings, &store.Standing{Table: standings.TableOf(h.Server, season, bottest.Games[0]), Player: p[0], Strength: 9999})
		}
		return nil
	})
	h.Maintain()
	if got := [][]store.Standing{figures(h, 1), figures(h, 2)}; !reflect.DeepEqual(got, want) || standings.Stale(h.ServerRecord()) {
		t.Errorf("the seasons are\n%+v\nwant\n%+v", got, want)
	}
}
