package rules_test

import (
	"errors"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"handplay/bot/rules"
	"handplay/games"
	"handplay/games/chopsticks"
	"handplay/games/duel"
	"handplay/games/fiveten"
	"handplay/store"
)

func terms(t *testing.T, set rules.Set, changes games.Settings) store.Terms {
	t.Helper()
	terms, err := set.Terms(changes)
	if err != nil {
		t.Fatal(err)
	}
	return terms
}

func TestTheNearestSettingWins(t *testing.T) {
	defaults := rules.Defaults{rules.All: {"clock": "1m", "invite": "2m", "best_of": "3", "penalty": "sings"}, "duel": {"invite": "3m", "best_of": "5"}}
	server := &store.Server{Rules: map[store.GameID]store.Settings{"all": {"best_of": "7", "penalty": "dances"}, "duel": {"penalty": "bows"}}}
	got := terms(t, defaults.On(server, duel.New()), games.Settings{"dms": "off"})
	if got.Clock != time.Minute || got.Invite != 3*time.Minute || got.BestOf != 7 || got.Penalty != "bows" || got.DMs || got.Unrated != 0 {
		t.Errorf("got %+v", got)
	}
}

func TestBestOfFollowsTheGameUnlessSet(t *testing.T) {
	set := rules.Defaults{}.On(nil, fiveten.New())
	for want, changes := range map[int]games.Settings{3: nil, 1: {"calling": "turns"}, 5: {"calling": "turns", "best_of": "5"}} {
		if got := terms(t, set, changes).BestOf; got != want {
			t.Errorf("with %v: best of %d, want %d", changes, got, want)
		}
	}
}

func TestOnlyDifferentGameRulesUnrate(t *testing.T) {
	set := rules.Defaults{}.On(&store.Server{Rules: map[store.GameID]store.Settings{"chopsticks": {"preset": "classic"}}}, chopsticks.New())
	for _, test := range []struct {
		changes games.Settings
		want    store.Unrated
	}{
		{games.Settings{"clock": "1m", "best_of": "3"}, 0},
		{games.Settings{"splits": "off"}, 0},
		{games.Settings{"preset": "schoolyard"}, store.OtherRules},
		{games.Settings{"rated": "off"}, store.RatedOff},
	} {
		first := terms(t, set, test.changes)
		if first.Unrated != test.want {
			t.Errorf("with %v: unrated is %d, want %d", test.changes, first.Unrated, test.want)
		}
		if diff := cmp.Diff(first, terms(t, set, rules.ChangesFor(first))); diff != "" {
			t.Errorf("with %v, the rematch differs:\n%s", test.changes, diff)
		}
	}
}

func TestAChallengeCannotTurnOnRatingOrDMs(t *testing.T) {
	for _, rule := range []string{"rated", "dms"} {
		_, err := rules.Defaults{rules.All: {rule: "off"}}.On(nil, duel.New()).Terms(games.Settings{rule: "on"})
		if off, ok := errors.AsType[*rules.SwitchedOffError](err); !ok || off.Rule != rule {
			t.Errorf("%s=on gave %v", rule, err)
		}
	}
}
