package match_test

import (
	"testing"
	"time"

	"handplay/bot/bottest"
	"handplay/bot/match"
	"handplay/bot/txn"
	"handplay/games"
	"handplay/store"
)

const clock = 3 * time.Minute

func change(h *bottest.Harness, id store.ID, change func(*txn.Update, *match.Match) error) {
	h.Helper()
	h.Do(func(u *txn.Update) error {
		contest, err := h.Referee.Find(&u.Reader, id)
		if err != nil {
			return err
		}
		u.Save(contest)
		return change(u, contest.(*match.Match))
	})
}

// tick does what is due, and then shows every message and does what that makes due.
func tick(h *bottest.Harness, id store.ID, proof match.LivenessProof) *match.Match {
	change(h, id, func(u *txn.Update, m *match.Match) error {
		if err := h.Referee.Tick(u, m, proof); err != nil {
			return err
		}
		for _, display := range m.Messages() {
			display.Settle()
		}
		return h.Referee.Tick(u, m, match.LivenessProof{})
	})
	return h.Match(id)
}

func heard(h *bottest.Harness) match.LivenessProof {
	return match.LivenessProof{At: h.DB.Now(), Alive: true}
}

// awaitBob returns a match whose clock has just run out on bob, who has moved before.
func awaitBob(h *bottest.Harness) store.ID {
	id := h.Start("ann", match.Proposal{}, "bob")
	for _, who := range []string{"ann", "bob", "ann"} {
		h.Press(who, id, "block")
	}
	tick(h, id, match.LivenessProof{})
	h.Pass(clock)
	return id
}

func TestWhatKeepsADeadlineFromCounting(t *testing.T) {
	type verdict string
	const lost, waiting, extended verdict = "lost", "waiting", "extended"
	for name, c := range map[string]struct {
		late    time.Duration
		trouble func(*bottest.Harness, *match.LivenessProof)
		want    verdict
	}{
		"nothing":                    {0, func(*bottest.Harness, *match.LivenessProof) {}, lost},
		"a proof from before it":     {0, func(_ *bottest.Harness, p *match.LivenessProof) { p.At-- }, waiting},
		"silence, at first":          {0, func(_ *bottest.Harness, p *match.LivenessProof) { p.Alive = false }, waiting},
		"silence":                    {5 * time.Second, func(_ *bottest.Harness, p *match.LivenessProof) { p.Alive = false }, extended},
		"a process that stalled":     {2 * time.Minute, func(*bottest.Harness, *match.LivenessProof) {}, extended},
		"a new connection":           {5 * time.Second, func(h *bottest.Harness, _ *match.LivenessProof) { h.Platform.Since = h.Now().Add(-time.Minute) }, extended},
		"the store":                  {5 * time.Second, func(h *bottest.Harness, p *match.LivenessProof) { h.Referee.Uptime.NoteStoreFailure(p.At) }, extended},
		"this server's overload":     {5 * time.Second, func(h *bottest.Harness, p *match.LivenessProof) { h.Referee.Uptime.NoteOverload("club", p.At) }, extended},
		"another server's overload":  {0, func(h *bottest.Harness, p *match.LivenessProof) { h.Referee.Uptime.NoteOverload("guild", p.At) }, lost},
		"an overload of DMs":         {0, func(h *bottest.Harness, p *match.LivenessProof) { h.Referee.Uptime.NoteOverload("", p.At) }, lost},
		"bob's failed move":          {0, func(h *bottest.Harness, p *match.LivenessProof) { h.Referee.Uptime.NoteFailedMove("bob", p.At) }, extended},
		"a failed move of another's": {0, func(h *bottest.Harness, p *match.LivenessProof) { h.Referee.Uptime.NoteFailedMove("ann", p.At) }, lost},
	} {
		t.Run(name, func(t *testing.T) {
			h := bottest.New(t)
			id := awaitBob(h)
			h.Pass(c.late)
			proof := heard(h)
			c.trouble(h, &proof)
			got := waiting
			switch m := tick(h, id, proof); {
			case m.Ending == store.TimedOut && m.Seats[1].Place == 2:
				got = lost
			case m.Phase == store.Playing && m.RunsOut(h.DB.Now()) == h.DB.Now().Add(clock):
				got = extended
			case m.Phase != store.Playing || m.Deadline > h.DB.Now():
				t.Fatalf("the match is %+v", m.Match)
			}
			if got != c.want {
				t.Errorf("bob's clock is %s, want %s", got, c.want)
			}
		})
	}
}

func TestAFailedMoveBuysTimeOnceInATurn(t *testing.T) {
	h := bottest.New(t)
	id := awaitBob(h)
	for _, want := range []store.Phase{store.Playing, store.Over} {
		h.Referee.Uptime.NoteFailedMove("bob", h.DB.Now())
		tick(h, id, heard(h))
		if m := tick(h, id, match.LivenessProof{}); m.Phase != want {
			t.Fatalf("the match is %+v", m.Match)
		}
		h.Pass(clock)
	}
}

func TestALateStartGivesATenthOfTheWaitWithinBounds(t *testing.T) {
	h := bottest.New(t)
	for waited, want := range map[time.Duration]time.Duration{
		time.Minute: 15 * time.Second, 2 * time.Minute: time.Minute, time.Hour: 6 * time.Minute, 48 * time.Hour: 15 * time.Minute,
	} {
		id, err := h.Propose("ann", match.Proposal{Changes: games.Settings{"clock": "15s", "invite": "72h"}}, "bob")
		h.Must(err)
		h.Pass(waited)
		h.Must(h.InLobby("bob", id, match.Accept))
		first := h.Match(id).TimeAllowed
		h.Press("ann", id, "block")
		h.Press("bob", id, "block")
		if second := h.Match(id).TimeAllowed; first != want || second != 15*time.Second {
			t.Errorf("after %v the turns last %v and %v", waited, first, second)
		}
	}
}
