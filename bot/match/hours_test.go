package match_test

import (
	"testing"
	"time"

	"handplay/bot/bottest"
	"handplay/bot/datetime"
	"handplay/bot/match"
	"handplay/bot/rules"
	"handplay/bot/txn"
	"handplay/games"
	"handplay/store"
)

func startWithin(t *testing.T, hours, clock, at string) (*bottest.Harness, store.ID) {
	h := bottest.New(t)
	h.Referee.Defaults = rules.Defaults{rules.All: {rules.OpenHours.Name: hours, rules.Timezone.Name: "Europe/Berlin"}}
	h.Pass(inBerlin(t, at).Sub(h.DB.Now()))
	return h, h.Start("ann", match.Proposal{Changes: games.Settings{rules.Clock.Name: clock, rules.DMs.Name: games.Off}}, "bob")
}

func inBerlin(t *testing.T, wall string) store.Time {
	at, err := time.ParseInLocation("Mon 2 Jan 2006 15:04", wall, datetime.Zone("Europe/Berlin"))
	if err != nil {
		t.Fatal(err)
	}
	return store.TimeOf(at)
}

func TestASlowClockKeepsTheServersHours(t *testing.T) {
	for name, c := range map[string]struct{ hours, clock, starts, wakes, runsOut string }{
		"over a weekend that is an hour short": {"mon-fri 9-17", "24h", "Fri 26 Mar 2027 15:00", "Tue 30 Mar 2027 11:00", "Wed 31 Mar 2027 15:00"},
		"in a night that is an hour long":      {"22-06", "12h", "Sat 30 Oct 2027 22:00", "Sun 31 Oct 2027 03:00", "Mon 1 Nov 2027 01:00"},
		"with half of it left at closing time": {"9-17", "2h", "Mon 1 Feb 2027 16:00", "Tue 2 Feb 2027 09:00", "Tue 2 Feb 2027 10:00"},
		"begun outside them":                   {"mon-fri 9-17", "1h", "Sat 6 Feb 2027 12:00", "Mon 8 Feb 2027 09:00", "Mon 8 Feb 2027 10:00"},
	} {
		t.Run(name, func(t *testing.T) {
			h, id := startWithin(t, c.hours, c.clock, c.starts)
			shown := h.Match(id).RunsOut(h.DB.Now())
			m := tick(h, id, match.LivenessProof{})
			if want := inBerlin(t, c.runsOut); shown != want || m.Deadline != want {
				t.Errorf("the board says %v and the clock %v, want %v", shown.Time(), m.Deadline.Time(), want.Time())
			}
			if want := inBerlin(t, c.wakes); m.WakeAt() != want {
				t.Errorf("it wakes at %v, want %v", m.WakeAt().Time(), want.Time())
			}
		})
	}
}

func TestAnInterruptionAtNightGivesBackOnlyWhatWasLeft(t *testing.T) {
	h, id := startWithin(t, "9-17", "8h", "Mon 1 Feb 2027 11:00")
	tick(h, id, match.LivenessProof{})
	h.Pass(10 * time.Hour)
	change(h, id, func(u *txn.Update, m *match.Match) error {
		m.Interrupt(u.Now)
		return nil
	})
	if got, want := tick(h, id, match.LivenessProof{}).Deadline, inBerlin(t, "Tue 2 Feb 2027 11:03"); got != want {
		t.Errorf("it runs out at %v, want %v", got.Time(), want.Time())
	}
}

func TestAReminderThatAnOutageDelayedWaitsForTheHours(t *testing.T) {
	h, id := startWithin(t, "9-17", "8h", "Mon 1 Feb 2027 11:00")
	tick(h, id, match.LivenessProof{})
	h.Pass(10 * time.Hour)
	if m := tick(h, id, match.LivenessProof{}); m.Ping.Kind != 0 || m.WakeAt() != inBerlin(t, "Tue 2 Feb 2027 09:00") {
		t.Fatalf("at night it pings %v, and wakes at %v", m.Ping.Players, m.WakeAt().Time())
	}
	h.Pass(12 * time.Hour)
	if m := tick(h, id, match.LivenessProof{}); m.Ping.Kind != store.PingReminder {
		t.Error("no reminder came in the morning")
	}
}
