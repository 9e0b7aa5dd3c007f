package referee_test

import (
	"errors"
	"slices"
	"testing"
	"time"

	"handplay/bot/people"
	"handplay/bot/records"
	"handplay/bot/referee"
	"handplay/bot/refusal"
	"handplay/bot/roomtest"
	"handplay/games"
	"handplay/store"
)

func TestAnotherServersMatchIsKnownOnlyToItsPlayers(t *testing.T) {
	h := roomtest.New(t)
	id := h.Start("ann", referee.Proposal{}, "bob")
	h.Want(h.Act("eve", id, referee.Resign), refusal.NotPlaying)
	for _, h.Server.ID = range []store.ServerID{"guild", ""} {
		h.Want(h.Act("eve", id, referee.Resign), referee.ErrGone)
	}
	h.Must(h.Act("bob", id, referee.Resign))
}

func TestAMatchThatIsCalledOffOrResignedKeepsNoHiddenPick(t *testing.T) {
	h := roomtest.New(t)
	callOff := func(u *records.Update, _ people.Actor, contest referee.Contest) error {
		return contest.CallOff(u, store.EndedByAdmin)
	}
	for _, end := range []referee.LobbyAction{callOff, referee.Resign} {
		id := h.Start("ann", referee.Proposal{}, "bob")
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
	h := roomtest.New(t)
	for movers, want := range []store.Unrated{store.NothingPlayed, store.NothingPlayed, 0} {
		id := h.Start("ann", referee.Proposal{}, "bob")
		for _, who := range []string{"ann", "bob"}[:movers] {
			h.Press(who, id, "block")
		}
		h.Must(h.Act("bob", id, referee.Resign))
		if result := h.Result(id); result.Terms.Unrated != want || len(result.Idle) != 2-movers || !slices.Equal(result.Places, []int{1, 2}) {
			t.Errorf("after %d moved, the result is %+v", movers, result)
		}
	}
}

func TestATypedMoveCountsOnlyForATurnThatHadReachedItsSender(t *testing.T) {
	h := roomtest.New(t)
	id := h.Start("ann", referee.Proposal{}, "bob")
	want := func(ruling referee.Ruling, who string, sentAgo time.Duration, turn int) {
		t.Helper()
		h.Must(h.Act(who, id, func(u *records.Update, actor people.Actor, contest referee.Contest) error {
			actor.Input.At = u.Now.Add(-sentAgo)
			outcome, err := referee.Play(u, actor, contest, referee.Move{Move: "block", Turn: turn, Typed: true})
			if outcome.Ruling != ruling {
				t.Errorf("the ruling is %v, want %v", outcome.Ruling, ruling)
			}
			return err
		}))
	}
	want(referee.Early, "ann", 0, 1)
	change(h, id, func(u *records.Update, m *referee.Match) error {
		m.NoteShown(store.Slot(1), m.ClockVersion, u.Now.Add(time.Second)) // a later write can be recorded first
		m.NoteShown(store.Slot(1), m.ClockVersion, u.Now)
		m.NoteShown(store.BoardSlot, m.ClockVersion-1, u.Now)
		return nil
	})
	want(referee.Early, "bob", 0, 1)
	want(referee.Early, "ann", time.Millisecond, 1)
	want(referee.Outdated, "ann", 0, 0)
	want(referee.Played, "ann", 0, 1)
}

func TestAHintWaitsOnlyForAMatchOfItsGameThatCounts(t *testing.T) {
	h := roomtest.New(t)
	chopsticks := roomtest.Games[1]
	variant, err := chopsticks.Configure()
	h.Must(err)
	variant.(games.Solvable).Coach()
	practice := h.Start("ann", referee.Proposal{Game: chopsticks, Computers: 1, Level: games.Easy})
	hint := func(id store.ID) error {
		return h.Act("ann", id, func(u *records.Update, actor people.Actor, contest referee.Contest) error {
			mine, err := referee.Seated(actor, contest)
			return errors.Join(err, mine.CheckHint(&u.Reader))
		})
	}
	h.Start("ann", referee.Proposal{}, "bob")
	h.Want(hint(h.Start("ann", referee.Proposal{Game: chopsticks, Changes: games.Settings{"rated": "off"}}, "bob")), refusal.PracticeOnly)
	h.Must(hint(practice))
	h.Server.ID = "guild"
	h.Start("ann", referee.Proposal{Game: chopsticks}, "bob")
	h.Want(hint(practice), refusal.NoCoaching)
}

func TestAnInviteeCanBeForgottenThoughTheGameIsMissing(t *testing.T) {
	h := roomtest.New(t)
	id, err := h.Propose("ann", referee.Proposal{}, "bob", "cat")
	h.Must(errors.Join(err, h.InLobby("bob", id, referee.Accept)))
	h.Referee.Games = roomtest.Games[1:]
	h.Forget("cat")
	if m := h.Match(id); m.Phase != store.Over || len(h.Player("bob").Open) > 0 {
		t.Errorf("the match is %+v", m.Match)
	}
}

func TestAnInvitationKnowsItsPlayersStrengthsAndAnAbandonedMatchNone(t *testing.T) {
	h := roomtest.New(t)
	won := h.Match(h.Beat("ann", "bob")).Seats
	strengths := func(id store.ID) (all []int) {
		for _, seat := range h.Match(id).Seats {
			all = append(all, seat.Rating)
		}
		return all
	}
	invitation, err := h.Propose("bob", referee.Proposal{}, "ann", "eve")
	h.Must(err)
	lobby, err := h.Propose("eve", referee.Proposal{})
	h.Must(err)
	h.Must(h.InLobby("ann", lobby, referee.Join))
	got := slices.Concat(strengths(invitation), strengths(lobby))
	if want := []int{won[1].Rating, won[0].Rating, 800, 800, won[0].Rating}; !slices.Equal(got, want) || won[0].Rating <= 800 {
		t.Errorf("got %v, want %v", got, want)
	}
	h.Must(h.InLobby("bob", invitation, referee.Cancel))
	if got := strengths(invitation); slices.Max(got) != 0 {
		t.Errorf("a cancelled match has the strengths %v", got)
	}
}
