package tournament_test

import (
	"fmt"
	"maps"
	"slices"
	"testing"
	"time"

	"handplay/bot/bottest"
	"handplay/bot/match"
	"handplay/bot/people"
	"handplay/bot/tournament"
	"handplay/bot/txn"
	"handplay/games"
	"handplay/store"
)

// signUp is a league that ann has scheduled for two hours on.
func signUp(t *testing.T, changes games.Settings) testEvent {
	h := bottest.New(t)
	id, err := h.Propose("ann", match.Proposal{Format: store.League, Changes: changes, Plan: store.Plan{Start: h.DB.Now().Add(2 * time.Hour)}})
	h.Must(err)
	return testEvent{h, id}
}

func (n testEvent) do(who string, action func(*txn.Update, people.Actor, *tournament.Event) error) {
	n.Helper()
	n.Must(n.Act(who, n.id, func(u *txn.Update, actor people.Actor, e match.Contest) error {
		return action(u, actor, e.(*tournament.Event))
	}))
}

func (n testEvent) edit(change func(*match.Proposal)) {
	n.Helper()
	n.do("ann", func(u *txn.Update, _ people.Actor, e *tournament.Event) error {
		wanted, err := e.AsProposed(&u.Reader)
		n.Must(err)
		host, err := u.Player(e.Host())
		n.Must(err)
		change(&wanted)
		_, err = e.Edit(u, host, wanted)
		return err
	})
}

func TestASignUpFromFormat2KeepsItsOtherRulesWhenOneIsChanged(t *testing.T) {
	n := signUp(t, games.Settings{"hp": "5", "best_of": "3"})
	n.do("ann", func(_ *txn.Update, _ people.Actor, e *tournament.Event) error {
		e.Plan.Changes = nil
		return nil
	})
	n.edit(func(wanted *match.Proposal) { wanted.Changes["clock"] = "1m" })
	e := n.event()
	if want := (store.Settings{"hp": "5", "best_of": "3", "clock": "1m"}); !maps.Equal(e.Plan.Changes, want) || e.Terms.BestOf != 3 || e.Terms.Clock != time.Minute {
		t.Errorf("its rules are %v, and its terms %+v", e.Plan.Changes, e.Terms)
	}
}

func TestAtAnEarlierStartThoseWhoWaitAndConfirmTakeThePlacesOfThoseWhoDoNot(t *testing.T) {
	n := signUp(t, nil)
	_, most := n.event().Size()
	for i := 1; i < most; i++ {
		n.Must(n.InLobby(fmt.Sprint("entrant", i), n.id, match.Join))
	}
	wait := func(who string) {
		n.do(who, func(u *txn.Update, actor people.Actor, e *tournament.Event) error {
			_, err := e.Wait(u, actor)
			return err
		})
	}
	wait("absent")
	wait("keen")
	n.edit(func(wanted *match.Proposal) { wanted.Plan.Start = wanted.Plan.Start.Add(-time.Hour) })
	n.Must(n.InLobby("entrant3", n.id, match.Join))
	wait("keen")
	n.Pass(time.Hour)
	n.do("ann", func(u *txn.Update, _ people.Actor, e *tournament.Event) error {
		return n.Referee.Tournaments.CloseLobby(u, e)
	})

	e := n.event()
	want := []store.PlayerNo{n.Player("ann").No, n.Player("entrant3").No, n.Player("keen").No}
	if got := slices.Sorted(slices.Values(e.Remaining())); e.Phase != store.Playing || !slices.Equal(got, want) {
		t.Errorf("in phase %d its players are %v, want %v", e.Phase, got, want)
	}
}
