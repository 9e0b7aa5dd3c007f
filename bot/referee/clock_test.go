package referee_test

import (
	"testing"
	"time"

	"handplay/bot/records"
	"handplay/bot/referee"
	"handplay/bot/roomtest"
	"handplay/bot/uptime"
	"handplay/games"
	"handplay/store"
)

const clock = 3 * time.Minute

func change(h *roomtest.House, id store.ID, change func(*records.Update, *referee.Match) error) {
	h.Helper()
	h.Do(func(u *records.Update) error {
		contest, err := h.Referee.Find(&u.Reader, id)
		if err != nil {
			return err
		}
		u.Save(contest)
		return change(u, contest.(*referee.Match))
	})
}

// tick does what is due, and then shows every message and does what that makes due.
func tick(h *roomtest.House, id store.ID, proof uptime.Proof) *referee.Match {
	change(h, id, func(u *records.Update, m *referee.Match) error {
		if err := h.Referee.Tick(u, m, proof); err != nil {
			return err
		}
		for _, display := range m.Displays() {
			display.Settle()
		}
		return h.Referee.Tick(u, m, uptime.Proof{})
	})
	return h.Match(id)
}

func heard(h *roomtest.House) uptime.Proof { return uptime.Proof{At: h.Book.Now(), Heard: true} }

// awaitBob returns a match whose clock has just run out on bob, who has moved before.
func awaitBob(h *roomtest.House) store.ID {
	id := h.Start("ann", referee.Proposal{}, "bob")
	for _, who := range []string{"ann", "bob", "ann"} {
		h.Press(who, id, "block")
	}
	tick(h, id, uptime.Proof{})
	h.Pass(clock)
	return id
}

func TestWhatKeepsADeadlineFromCounting(t *testing.T) {
	type verdict string
	const lost, waiting, extended verdict = "lost", "waiting", "extended"
	for name, c := range map[string]struct {
		late    time.Duration
		trouble func(*roomtest.House, *uptime.Proof)
		want    verdict
	}{
		"nothing":                    {0, func(*roomtest.House, *uptime.Proof) {}, lost},
		"a proof from before it":     {0, func(_ *roomtest.House, p *uptime.Proof) { p.At-- }, waiting},
		"silence, at first":          {0, func(_ *roomtest.House, p *uptime.Proof) { p.Heard = false }, waiting},
		"silence":                    {5 * time.Second, func(_ *roomtest.House, p *uptime.Proof) { p.Heard = false }, extended},
		"a process that stalled":     {2 * time.Minute, func(*roomtest.House, *uptime.Proof) {}, extended},
		"a new connection":           {5 * time.Second, func(h *roomtest.House, _ *uptime.Proof) { h.Platform.Since = h.Now().Add(-time.Minute) }, extended},
		"the store":                  {5 * time.Second, func(h *roomtest.House, p *uptime.Proof) { h.Referee.Uptime.NoteStoreFailure(p.At) }, extended},
		"this server's overload":     {5 * time.Second, func(h *roomtest.House, p *uptime.Proof) { h.Referee.Uptime.NoteOverload("club", p.At) }, extended},
		"another server's overload":  {0, func(h *roomtest.House, p *uptime.Proof) { h.Referee.Uptime.NoteOverload("guild", p.At) }, lost},
		"an overload of DMs":         {0, func(h *roomtest.House, p *uptime.Proof) { h.Referee.Uptime.NoteOverload("", p.At) }, lost},
		"bob's failed move":          {0, func(h *roomtest.House, p *uptime.Proof) { h.Referee.Uptime.NoteFailedMove("bob", p.At) }, extended},
		"a failed move of another's": {0, func(h *roomtest.House, p *uptime.Proof) { h.Referee.Uptime.NoteFailedMove("ann", p.At) }, lost},
	} {
		t.Run(name, func(t *testing.T) {
			h := roomtest.New(t)
			id := awaitBob(h)
			h.Pass(c.late)
			proof := heard(h)
			c.trouble(h, &proof)
			got := waiting
			switch m := tick(h, id, proof); {
			case m.Ending == store.TimedOut && m.Seats[1].Place == 2:
				got = lost
			case m.Phase == store.Playing && m.RunsOut(h.Book.Now()) == h.Book.Now().Add(clock):
				got = extended
			case m.Phase != store.Playing || m.Deadline > h.Book.Now():
				t.Fatalf("the match is %+v", m.Match)
			}
			if got != c.want {
				t.Errorf("bob's clock is %s, want %s", got, c.want)
			}
		})
	}
}

func TestAFailedMoveBuysTimeOnceInATurn(t *testing.T) {
	h := roomtest.New(t)
	id := awaitBob(h)
	for _, want := range []store.Phase{store.Playing, store.Over} {
		h.Referee.Uptime.NoteFailedMove("bob", h.Book.Now())
		tick(h, id, heard(h))
		if m := tick(h, id, uptime.Proof{}); m.Phase != want {
			t.Fatalf("the match is %+v", m.Match)
		}
		h.Pass(clock)
	}
}

func TestALateStartGivesATenthOfTheWaitWithinBounds(t *testing.T) {
	h := roomtest.New(t)
	for waited, want := range map[time.Duration]time.Duration{
		time.Minute: 15 * time.Second, 2 * time.Minute: time.Minute, time.Hour: 6 * time.Minute, 48 * time.Hour: 15 * time.Minute,
	} {
		id, err := h.Propose("ann", referee.Proposal{Changes: games.Settings{"clock": "15s", "invite": "72h"}}, "bob")
		h.Must(err)
		h.Pass(waited)
		h.Must(h.InLobby("bob", id, referee.Accept))
		first := h.Match(id).Allowance
		h.Press("ann", id, "block")
		h.Press("bob", id, "block")
		if second := h.Match(id).Allowance; first != want || second != 15*time.Second {
			t.Errorf("after %v the turns last %v and %v", waited, first, second)
		}
	}
}
