package match_test

import (
	"errors"
	"slices"
	"testing"
	"time"

	"handplay/bot/bottest"
	"handplay/bot/match"
	"handplay/bot/people"
	"handplay/bot/refusal"
	"handplay/bot/txn"
	"handplay/games"
	"handplay/store"
)

func TestAnotherServersMatchIsKnownOnlyToItsPlayers(t *testing.T) {
	h := bottest.New(t)
	id := h.Start("ann", match.Proposal{}, "bob")
	h.Want(h.Act("eve", id, match.Resign), refusal.NotPlaying)
	for _, h.Server.ID = range []store.ServerID{"guild", ""} {
		h.Want(h.Act("eve", id, match.Resign), match.ErrGone)
	}
	h.Must(h.Act("bob", id, match.Resign))
}

func TestAMatchThatIsCalledOffOrResignedKeepsNoHiddenPick(t *testing.T) {
	h := bottest.New(t)
	callOff := func(u *txn.Update, _ people.Actor, contest match.Contest) error {
		return contest.CallOff(u, store.EndedByAdmin)
	}
	for _, end := range []match.LobbyAction{callOff, match.Resign} {
		id := h.Start("ann", match.Proposal{}, "bob")
		h.Press("ann", id, "block")
		h.Press("bob", id, "dodge")
		h.Press("ann", id, "grapple")
		h.Must(h.Act("bob", id, end))
		m := h.Match(id)
		if h.Must(m.Load()); len(m.Games[0].Plies) != 2 || m.Pick(1) != "" {
			t.Errorf("the moves are %v, and ann's pick %q", m.Games[0].Plies, m.Pick(1))
		}
	}
}

func TestAResultCountsOnlyOnceTwoHaveMoved(t *testing.T) {
	h := bottest.New(t)
	for movers, want := range []store.Unrated{store.NothingPlayed, store.NothingPlayed, 0} {
		id := h.Start("ann", match.Proposal{}, "bob")
		for _, who := range []string{"ann", "bob"}[:movers] {
			h.Press(who, id, "block")
		}
		h.Must(h.Act("bob", id, match.Resign))
		if result := h.Result(id); result.Terms.Unrated != want || len(result.Idle) != 2-movers || !slices.Equal(result.Places, []int{1, 2}) {
			t.Errorf("after %d moved, the result is %+v", movers, result)
		}
	}
}

func TestATypedMoveCountsOnlyForATurnThatHadReachedItsSender(t *testing.T) {
	h := bottest.New(t)
	id := h.Start("ann", match.Proposal{}, "bob")
	want := func(ruling match.Ruling, who string, sentAgo time.Duration, turn int) {
		t.Helper()
		h.Must(h.Act(who, id, func(u *txn.Update, actor people.Actor, contest match.Contest) error {
			actor.Input.At = u.Now.Add(-sentAgo)
			outcome, err := match.Play(u, actor, contest, match.Move{Move: "block", Turn: turn, Typed: true})
			if outcome.Ruling != ruling {
				t.Errorf("the ruling is %v, want %v", outcome.Ruling, ruling)
			}
			return err
		}))
	}
	want(match.Early, "ann", 0, 1)
	change(h, id, func(u *txn.Update, m *match.Match) error {
		m.NoteShown(store.Slot{Kind: store.DM, Seat: 1}, m.ClockVersion, u.Now.Add(time.Second)) // a later write can be recorded first
		m.NoteShown(store.Slot{Kind: store.DM, Seat: 1}, m.ClockVersion, u.Now)
		m.NoteShown(store.BoardSlot, m.ClockVersion-1, u.Now)
		return nil
	})
	want(match.Early, "bob", 0, 1)
	want(match.Early, "ann", time.Millisecond, 1)
	want(match.Outdated, "ann", 0, 0)
	want(match.Played, "ann", 0, 1)
}

func TestAHintWaitsOnlyForAMatchOfItsGameThatCounts(t *testing.T) {
	h := bottest.New(t)
	chopsticks := bottest.Games[1]
	variant, err := chopsticks.Configure()
	h.Must(err)
	variant.(games.Solvable).Coach()
	practice := h.Start("ann", match.Proposal{Game: chopsticks, Computers: 1, Level: games.Easy})
	hint := func(id store.ID) error {
		return h.Act("ann", id, func(u *txn.Update, actor people.Actor, contest match.Contest) error {
			mine, err := match.Seated(actor, contest)
			return errors.Join(err, mine.CheckHint(&u.Reader))
		})
	}
	h.Start("ann", match.Proposal{}, "bob")
	h.Want(hint(h.Start("ann", match.Proposal{Game: chopsticks, Changes: games.Settings{"rated": "off"}}, "bob")), refusal.PracticeOnly)
	h.Must(hint(practice))
	h.Server.ID = "guild"
	h.Start("ann", match.Proposal{Game: chopsticks}, "bob")
	h.Want(hint(practice), refusal.NoCoaching)
}

func TestAnInviteeCanBeForgottenThoughTheGameIsMissing(t *testing.T) {
	h := bottest.New(t)
	id, err := h.Propose("ann", match.Proposal{}, "bob", "cat")
	h.Must(errors.Join(err, h.InLobby("bob", id, match.Accept)))
	h.Referee.Games = bottest.Games[1:]
	h.Forget("cat")
	if m := h.Match(id); m.Phase != store.Over || len(h.Player("bob").Open) > 0 {
		t.Errorf("the match is %+v", m.Match)
	}
}

func TestAnInvitationKnowsItsPlayersStrengthsAndAnAbandonedMatchNone(t *testing.T) {
	h := bottest.New(t)
	won := h.Match(h.Beat("ann", "bob")).Seats
	strengths := func(id store.ID) (all []int) {
		for _, seat := range h.Match(id).Seats {
			all = append(all, seat.Rating)
		}
		return all
	}
	invitation, err := h.Propose("bob", match.Proposal{}, "ann", "eve")
	h.Must(err)
	lobby, err := h.Propose("eve", match.Proposal{})
	h.Must(err)
	h.Must(h.InLobby("ann", lobby, match.Join))
	got := slices.Concat(strengths(invitation), strengths(lobby))
	if want := []int{won[1].Rating, won[0].Rating, 800, 800, won[0].Rating}; !slices.Equal(got, want) || won[0].Rating <= 800 {
		t.Errorf("got %v, want %v", got, want)
	}
	h.Must(h.InLobby("bob", invitation, match.Cancel))
	if got := strengths(invitation); slices.Max(got) != 0 {
		t.Errorf("a cancelled match has the strengths %v", got)
	}
}
