package standings_test

import (
	"fmt"
	"reflect"
	"slices"
	"testing"
	"time"

	"handplay/bot/bottest"
	"handplay/bot/refusal"
	"handplay/bot/servers"
	"handplay/bot/standings"
	"handplay/bot/txn"
	"handplay/store"
)

const day = 24 * time.Hour

func pass(h *bottest.Harness, length time.Duration) {
	h.Pass(length)
	h.Maintain()
}

// resting lists those who rest in the first season.
func resting(h *bottest.Harness) (players []store.PlayerNo) {
	for _, row := range figures(h, 1) {
		if row.Resting {
			players = append(players, row.Player)
		}
	}
	return players
}

func onView[T any](h *bottest.Harness, read func(standings.View) (T, error)) T {
	return bottest.Read(h, func(r *txn.Reader) (T, error) {
		view, err := standings.Of(r, h.Server)
		h.Must(err)
		return read(view)
	})
}

func medallists(h *bottest.Harness) (players []store.PlayerNo) {
	for _, medal := range onView(h, func(l standings.View) ([]store.Medal, error) { return l.Medals(bottest.Games) }) {
		players = append(players, medal.Player)
	}
	return players
}

func TestTheServerWakesOnTheMinuteThatAPlayerRests(t *testing.T) {
	h := bottest.New(t)
	p := enrol(h, 3)
	h.Pass(time.Second)
	record(h, nil, p[0], p[1])
	h.Pass(day)
	record(h, nil, p[1], p[2])
	record(h, func(result *store.Result) { result.Terms.Unrated = store.NothingPlayed }, p[0], p[2])
	pass(h, 29*day-time.Hour)
	if due := h.ServerRecord().Due.Sub(h.DB.Now()); resting(h) != nil || due != time.Hour+59*time.Second {
		t.Fatalf("%v rest early, or the server wakes in %v", resting(h), due)
	}
	h.Platform.Removed = true
	pass(h, time.Hour+59*time.Second)
	if got := resting(h); !slices.Equal(got, p[:1]) || h.ServerRecord().RemovedAt != 0 {
		t.Errorf("%v rest, or resting cost a question to the platform", got)
	}
	if record(h, nil, p[2], p[0]); resting(h) != nil {
		t.Error("playing did not end the rest")
	}
}

func TestPagesRunOnFromTheActiveIntoTheResting(t *testing.T) {
	h := bottest.New(t)
	p := enrol(h, 22)
	play := func(players []store.PlayerNo) {
		for pair := range slices.Chunk(players, 2) {
			record(h, nil, pair...)
		}
	}
	for range 10 { // more results than age in one step
		play(p)
	}
	pass(h, 31*day)
	play(p[14:])
	want := slices.Concat(slices.Repeat([]int{1}, 4), slices.Repeat([]int{5}, 4), slices.Repeat([]int{9}, 7), slices.Repeat([]int{16}, 7))
	for _, by := range store.Orders {
		first := page(h, standings.Query{By: by, Reader: p[0]})
		second := page(h, standings.Query{By: by, From: first.Rows[9].Position(by)})
		third := page(h, standings.Query{By: by, From: second.Rows[9].Position(by)})
		back := page(h, standings.Query{By: by, From: third.Rows[0].Position(by), Back: true})
		if got := slices.Concat(ranks(first), ranks(second), ranks(third)); !slices.Equal(got, want) || first.Mine.Rank != 9 || third.Later || !reflect.DeepEqual(back, second) {
			t.Errorf("by %d the ranks are %v, and a resting winner's %d", by, got, first.Mine.Rank)
		}
		// A button from before anyone rested holds a bare figure.
		posted := page(h, standings.Query{By: by, From: store.Position{Score: first.Rows[7].Figure(by), Player: p[21]}})
		if !slices.Equal(ranks(posted), want[8:18]) || !posted.Earlier {
			t.Errorf("by %d an old button leads to %v", by, ranks(posted))
		}
	}
}

func TestASeasonKeepsTheTableThatItEndedWith(t *testing.T) {
	h := bottest.New(t)
	p := enrol(h, 4)
	record(h, nil, p[0], p[1])
	h.Pass(31 * day)
	h.Want(endFirstSeason(h), refusal.Rebuilding)
	if h.Maintain(); !slices.Equal(medallists(h), p[:2]) {
		t.Errorf("with everyone resting the podium is %v", medallists(h))
	}
	record(h, nil, p[2], p[3])
	late := record(h, nil, p[1], p[3])
	if got := medallists(h); slices.Contains(got, p[0]) || len(got) != 3 {
		t.Errorf("the podium is %v", got)
	}
	h.Must(endFirstSeason(h))
	if pass(h, 60*day); !slices.Equal(resting(h), p[:1]) {
		t.Errorf("%v rest in the final table", resting(h))
	}
	void(h, late)
	if h.Maintain(); !slices.Equal(resting(h), p[:2]) {
		t.Errorf("after a void %v rest in the final table", resting(h))
	}
}

func TestASeasonsWinPassesOnByAVoidButNotByAForget(t *testing.T) {
	h := bottest.New(t)
	p := enrol(h, 3)
	winners := func() (players []store.PlayerNo) {
		for _, player := range p {
			careers := []standings.Career{{Game: bottest.Games[0]}}
			onView(h, func(l standings.View) (bool, error) { return true, l.AddSeasonsWon(careers, player) })
			if slices.Equal(careers[0].SeasonsWon, []int{1}) {
				players = append(players, player)
			}
		}
		return players
	}
	record(h, nil, p[1], p[2])
	decider := record(h, nil, p[0], p[1])
	got := [][]store.PlayerNo{winners()}
	h.Must(endFirstSeason(h))
	got = append(got, winners())
	void(h, decider)
	h.Maintain()
	got = append(got, winners())
	h.Forget("player1")
	if got, want := append(got, winners()), [][]store.PlayerNo{nil, p[:1], p[1:2], nil}; !reflect.DeepEqual(got, want) {
		t.Errorf("the winners were %v in turn, want %v", got, want)
	}
}

func TestTwoSpareAccountsLiftNobodyOverAnHonest12And4(t *testing.T) {
	for name, forgetful := range map[string]bool{"kept": false, "forgotten each day": true} {
		t.Run(name, func(t *testing.T) {
			h := bottest.New(t)
			h.Beat("rival0", "rival1")
			h.Beat("rival2", "rival3")
			for today := range 16 {
				for n := range 4 {
					h.Beat("cheat", fmt.Sprint("spare", n%2))
				}
				if forgetful {
					h.Forget("spare0")
					h.Forget("spare1")
				}
				if rival := fmt.Sprint("rival", today%4); today < 12 {
					h.Beat("honest", rival)
				} else {
					h.Beat(rival, "honest")
				}
				pass(h, day)
			}
			ranked := func(who string) *standings.Ranked { return page(h, standings.Query{Reader: h.Player(who).No}).Mine }
			cheat, honest := ranked("cheat"), ranked("honest")
			if cheat.Wins != 64 || honest.Wins != 12 || honest.Losses != 4 || cheat.Rating <= honest.Rating || cheat.Rank <= honest.Rank {
				t.Errorf("the cheat is #%d with %+v\nand the honest player #%d with %+v", cheat.Rank, cheat.Standing, honest.Rank, honest.Standing)
			}
		})
	}
}

func TestASeasonThatEndedUnderFormat1HoldsNobodyBack(t *testing.T) {
	h := bottest.New(t)
	p := enrol(h, 2)
	for season := range 2 {
		record(h, nil, p...)
		if record(h, nil, p...); season == 0 {
			h.Must(endFirstSeason(h))
		}
	}
	h.Do(func(u *txn.Update) error {
		server, err := u.LockServer(h.Server)
		u.SaveServer(store.ServerFromFormat1(server))
		return err
	})
	pass(h, 365*day)
	if past, present := figures(h, 1)[0], figures(h, 2)[0]; past.Strength != 1199 || past.Resting || present.Strength != 1124 || !present.Resting {
		t.Errorf("the leaders are\n%+v\n%+v", past, present)
	}
}

func TestAnUpgradeFromFormat2RatesOnlyTheCurrentSeasonAgain(t *testing.T) {
	h := bottest.New(t)
	p := enrol(h, 5)
	underFormat2 := func() {
		h.Do(func(u *txn.Update) error {
			server, err := servers.Open(u, h.Server)
			if err == nil {
				server.CurrentSeason().Ungrouped, server.Due = true, store.AtOnce
				u.SaveServer(server)
			}
			return err
		})
		for n := range 40 {
			record(h, nil, p[0], p[1+n%4])
		}
	}
	underFormat2()
	h.Do(func(u *txn.Update) error {
		server, err := u.LockServer(h.Server)
		if err != nil {
			return err
		}
		id, err := u.Tx.NewID()
		server.Seasons = append(server.Seasons, store.Season{Started: u.Now, After: id, Generation: id})
		u.SaveServer(server)
		return err
	})
	underFormat2()
	announced := figures(h, 1)
	h.Maintain()
	if now := figures(h, 2)[0].Strength; announced[0].Strength < 1550 || now != 1200 || !reflect.DeepEqual(figures(h, 1), announced) {
		t.Errorf("the farmer had %d, and now has %d this season and %d in the last", announced[0].Strength, now, figures(h, 1)[0].Strength)
	}
}

func TestARebuildAgreesOnOpponentsWhoLaterPlayedOthers(t *testing.T) {
	h := bottest.New(t)
	p := enrol(h, 5)
	for _, match := range [][2]int{{0, 1}, {0, 2}, {0, 3}, {0, 4}, {0, 1}, {1, 2}, {0, 3}, {0, 1}} {
		record(h, nil, p[match[0]], p[match[1]])
	}
	live := figures(h, 1)
	void(h, record(h, nil, p[3], p[4]))
	h.Maintain()
	if rebuilt := figures(h, 1); live[0].Beaten.Exclusive != 3 || !reflect.DeepEqual(rebuilt, live) {
		t.Errorf("live: %+v\nrebuilt: %+v", live, rebuilt)
	}
}

func TestLevelPlayersAllStandOnThePodium(t *testing.T) {
	h := bottest.New(t)
	p := enrol(h, 8)
	for pair := range slices.Chunk(p, 2) {
		record(h, nil, pair...)
	}
	medals := onView(h, func(l standings.View) ([]store.Medal, error) { return l.Medals(bottest.Games) })
	if len(medals) != 4 || medals[3].Rank != 1 {
		t.Errorf("four share first place, and the medals are %+v", medals)
	}
}
