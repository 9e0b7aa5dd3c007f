package match_test

import (
	"fmt"
	"slices"
	"testing"

	"handplay/bot/bottest"
	"handplay/bot/chat"
	"handplay/bot/match"
	"handplay/bot/people"
	"handplay/bot/txn"
	"handplay/games"
	"handplay/games/rps"
	"handplay/store"
)

func TestTalliesKeepOnlyTheLatestChannelsAndPeople(t *testing.T) {
	h := bottest.New(t)
	game := rps.New()
	h.Referee.Games = games.Catalog{game}
	lose := func(channel, loser string) {
		wanted := match.Proposal{Game: game, Decides: true, Channel: store.ChannelID(channel), Changes: games.Settings{"best_of": "1", "rated": "off"}}
		wanted.Opponents = []chat.User{bottest.User(loser)}
		var opened match.Opened
		h.Do(func(u *txn.Update) (err error) {
			opened, err = h.Referee.Open(u, h.Actor("ann"), wanted)
			return err
		})
		for who, pick := range map[string]games.Move{"ann": "paper", loser: "rock"} {
			h.Must(h.Act(who, opened.ID, func(u *txn.Update, actor people.Actor, m match.Contest) error {
				_, err := m.(*match.Match).FirstPick(u, actor, pick)
				return err
			}))
		}
	}
	for n := range 15 {
		lose(fmt.Sprint("channel", n), "bob")
	}
	for n := range 30 {
		lose("channel5", fmt.Sprint("guest", n))
	}
	tallies := h.ServerRecord().Tallies
	busy := tallies[len(tallies)-1]
	if len(tallies) != 12 || tallies[0].Channel != "channel3" || busy.Channel != "channel5" || len(busy.People) != 24 {
		t.Fatalf("the tallies are %v", tallies)
	}
	if want := (store.DecisionCount{Player: h.Player("ann").No, Picked: 31}); !slices.Contains(busy.People, want) {
		t.Errorf("%v lacks %v", busy.People, want)
	}
	last := h.Player("guest29").No
	h.Forget("guest29")
	if people := h.ServerRecord().Tallies[11].People; len(people) != 23 || slices.ContainsFunc(people, func(c store.DecisionCount) bool { return c.Player == last }) {
		t.Errorf("after forgetting %d, the tally is %v", last, people)
	}
}
