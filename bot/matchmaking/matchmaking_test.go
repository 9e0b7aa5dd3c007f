package matchmaking_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"handplay/bot/bottest"
	"handplay/bot/match"
	"handplay/bot/matchmaking"
	"handplay/bot/people"
	"handplay/bot/refusal"
	"handplay/bot/servers"
	"handplay/bot/txn"
	"handplay/store"
)

const here store.ChannelID = "games"

type club struct{ *bottest.Harness }

func newClub(t *testing.T, subscribers ...string) club {
	c := club{bottest.New(t)}
	for _, who := range subscribers {
		c.Must(c.subscribe(who, here))
	}
	return c
}

func (c club) as(who string, change func(*txn.Update, *store.Player) error) error {
	return c.Try(func(u *txn.Update) error {
		players, err := people.Enrol(u, c.Actor(who))
		if err != nil {
			return err
		}
		return change(u, players[0])
	})
}

func (c club) subscribe(who string, channel store.ChannelID) error {
	return c.as(who, func(u *txn.Update, me *store.Player) error {
		return matchmaking.Subscribe(u, c.Server, me, channel, "")
	})
}

func (c club) block(who, whom string) {
	other := c.Player(whom)
	c.Must(c.as(who, func(_ *txn.Update, me *store.Player) error { return people.Block(me, other) }))
}

// open asks for a lobby, and takes its board as posted.
func (c club) open(host string, channel store.ChannelID, insists bool) (opened match.Opened, job *store.Job) {
	c.Do(func(u *txn.Update) (err error) {
		opened, err = matchmaking.Open(u, c.Referee, c.Actor(host), match.Proposal{Game: bottest.Games[0], Channel: channel}, insists)
		for _, contest := range u.Saved {
			contest.Base().Board.Message = "board"
		}
		for _, added := range u.Changes.Jobs {
			job = added
		}
		return err
	})
	return opened, job
}

// run does a lobby's job, and names whom it pings.
func (c club) run(job *store.Job) (pinged string, again store.Time) {
	var ping store.LobbyPing
	c.Do(func(u *txn.Update) (err error) {
		again, err = matchmaking.Choose(u, c.Referee, job, &ping)
		return err
	})
	return bottest.Read(c.Harness, func(r *txn.Reader) (string, error) {
		_, players, err := matchmaking.Recipients(r, c.Referee, c.Server, &ping)
		var names []string
		for _, player := range players {
			names = append(names, r.Roster[player].Name)
		}
		slices.Sort(names)
		return strings.Join(names, " "), err
	}), again
}

// wantPing opens a lobby after a while, and holds its ping to naming just these people.
func (c club) wantPing(after time.Duration, host, want string) *store.Job {
	c.Helper()
	c.Pass(after)
	_, job := c.open(host, here, true)
	if got, _ := c.run(job); got != want {
		c.Fatalf("the lobby of %s pinged %q, want %q", host, got, want)
	}
	return job
}

func TestSubscribersTakeTurnsAndEachIsPingedTwiceADay(t *testing.T) {
	c := newClub(t, "a", "b", "c", "d", "e")
	c.wantPing(0, "host1", "a b c")
	c.wantPing(time.Hour, "host2", "a d e")
	c.wantPing(time.Hour, "host3", "b c d")
	c.wantPing(time.Hour, "host4", "e")
	c.wantPing(20*time.Hour, "host5", "")
	c.wantPing(time.Hour, "host6", "a b c")
}

func TestNobodyIsPingedTwiceInAnHourEvenOnAnotherServer(t *testing.T) {
	c := newClub(t, "a")
	c.wantPing(0, "host1", "a")
	c.Server.ID = "other"
	c.Must(c.subscribe("a", here))
	c.wantPing(59*time.Minute, "host2", "")
	c.wantPing(time.Minute, "host3", "a")
}

func TestAPingWaitsForTheLastInItsChannel(t *testing.T) {
	c := newClub(t, "a", "b", "c", "d")
	c.wantPing(0, "host1", "a b c")
	job := c.wantPing(time.Minute, "host2", "")
	_, again := c.run(job)
	if wait := again.Sub(c.DB.Now()); wait != 9*time.Minute {
		t.Fatalf("it waits %v", wait)
	}
	c.Pass(9 * time.Minute)
	for range 2 { // a second run, as after a crash, keeps the choice
		if got, _ := c.run(job); got != "d" {
			t.Fatalf("it pinged %q", got)
		}
	}
}

func TestOneHostPingsThreeTimesADayEvenIfForgotten(t *testing.T) {
	c := newClub(t, "a", "b", "c", "d", "e", "f")
	c.wantPing(0, "host", "a b c")
	c.wantPing(time.Hour, "host", "d e f")
	c.wantPing(time.Hour, "host", "a b c")
	c.Forget("host")
	c.wantPing(time.Hour, "host", "")
	c.wantPing(0, "another", "d e f")
}

func TestPingsSpareTheUnwilling(t *testing.T) {
	c := newClub(t, "host", "blocker", "blocked", "banned", "refuser", "a")
	c.Must(c.subscribe("elsewhere", "random"))
	c.block("blocker", "host")
	c.block("host", "blocked")
	banned := c.Player("banned")
	c.Must(c.Administer(func(admin servers.Admin) error {
		admin.Record.Banned = []store.PlayerNo{banned.No}
		return nil
	}))
	c.Want(c.subscribe("banned", "random"), refusal.YouAreBanned)
	c.Must(c.as("refuser", func(_ *txn.Update, me *store.Player) error {
		me.ChallengesOff = true
		return nil
	}))
	job := c.wantPing(0, "host", "a")

	c.block("a", "host")
	if got, _ := c.run(job); got != "" {
		t.Errorf("a second attempt pinged %q, who has since blocked the host", got)
	}
}

func TestAPingWaitsForTheServersHours(t *testing.T) {
	c := newClub(t, "a")
	c.Must(c.Administer(func(admin servers.Admin) error {
		admin.Record.Rules = map[store.GameID]store.Settings{"all": {"hours": "mon-fri 09:20-17:00"}}
		return nil
	}))
	job := c.wantPing(0, "host", "")
	_, again := c.run(job)
	c.Pass(again.Sub(c.DB.Now()))
	if got, _ := c.run(job); got != "a" || c.Now().Minute() != 20 {
		t.Errorf("at %v it pinged %q", c.Now(), got)
	}
	c.wantPing(8*time.Hour, "host", "")
}

func TestALobbyIsOfferedOnlyInItsChannelAndToThoseWhoGetOnWithAllInIt(t *testing.T) {
	c := newClub(t)
	first, job := c.open("host", here, false)
	if job != nil {
		t.Error("a lobby has a job, though nobody wants pings")
	}
	c.Must(c.InLobby("guest", first.ID, match.Join))
	c.block("guest", "blocked")
	if opened, _ := c.open("stranger", "random", false); opened.Offered {
		t.Error("another channel's lobby is offered")
	}
	if opened, _ := c.open("blocked", here, false); opened.Offered {
		t.Error("a lobby is offered to someone whom a player in it has blocked")
	}
	if opened, _ := c.open("stranger", here, false); !opened.Offered || opened.ID != first.ID {
		t.Errorf("got %+v, want the offer of %d", opened, first.ID)
	}
}

func TestTheListsAreBounded(t *testing.T) {
	c := newClub(t)
	for n := range 10 {
		c.Must(c.subscribe("keen", store.ChannelID(fmt.Sprint("channel", n))))
	}
	c.Must(c.subscribe("keen", "channel0"))
	c.Want(c.subscribe("keen", here), refusal.TooManyPingChannels)

	fill := func(subscribers int, channel store.ChannelID) {
		record := store.Matchmaking{Subscribers: slices.Repeat([]store.Subscriber{{Player: 9999, Channel: channel}}, subscribers)}
		c.Do(func(u *txn.Update) error { return matchmaking.Save(u, c.Server, &record) })
	}
	fill(199, here)
	c.Must(c.subscribe("a", here))
	c.Want(c.subscribe("b", here), refusal.ChannelPingsFull)
	fill(999, "random")
	c.Must(c.subscribe("a", here))
	c.Want(c.subscribe("b", here), refusal.ServerPingsFull)
}
