package match_test

import (
	"errors"
	"testing"
	"time"

	"handplay/bot/bottest"
	"handplay/bot/match"
	"handplay/store"
)

func TestADeadlineCountsOnlyWithProofThatMovesCouldArrive(t *testing.T) {
	const clock, settled = 30 * time.Second, 5 * time.Second
	ago := func(h *bottest.Harness, d time.Duration) store.Time { return h.DB.Now().Add(-d) }
	for name, c := range map[string]struct {
		// late is how long ago the deadline passed, and proofAge how long ago the proof was asked for.
		late, proofAge time.Duration
		silent         bool
		trouble        func(*bottest.Harness)
		want           match.DeadlineAction
	}{
		"all is well":                           {want: match.EnforceDeadline},
		"a proof from before the deadline":      {proofAge: time.Second, want: match.AwaitProof},
		"silence, which another may answer for": {silent: true, want: match.AwaitProof},
		"silence that lasts":                    {late: settled, silent: true, want: match.ExtendDeadline},
		"a deadline that passed while stopped":  {late: 2 * time.Minute, want: match.ExtendDeadline},
		"no connection": {late: settled, want: match.ExtendDeadline, trouble: func(h *bottest.Harness) {
			h.Platform.Outage = errors.New("down")
		}},
		"a reconnection within the clock": {late: settled, want: match.ExtendDeadline, trouble: func(h *bottest.Harness) {
			h.Platform.Since = ago(h, clock-time.Second).Time()
		}},
		"a reconnection before the clock": {want: match.EnforceDeadline, trouble: func(h *bottest.Harness) {
			h.Platform.Since = ago(h, clock).Time()
		}},
		"a failure of the store": {late: settled, want: match.ExtendDeadline, trouble: func(h *bottest.Harness) {
			h.Referee.Uptime.NoteStoreFailure(ago(h, clock/2))
		}},
		"overload on this server": {late: settled, want: match.ExtendDeadline, trouble: func(h *bottest.Harness) {
			h.Referee.Uptime.NoteOverload(bottest.Club.ID, ago(h, clock/2))
		}},
		"overload on another": {want: match.EnforceDeadline, trouble: func(h *bottest.Harness) {
			h.Referee.Uptime.NoteOverload("other", ago(h, clock/2))
		}},
	} {
		t.Run(name, func(t *testing.T) {
			h := bottest.New(t)
			if c.trouble != nil {
				c.trouble(h)
			}
			contest := &store.Contest{Server: bottest.Club, Deadline: ago(h, c.late)}
			proof := match.LivenessProof{At: ago(h, c.proofAge), Alive: !c.silent}
			if got := h.Referee.Uptime.Judge(contest, clock, h.DB.Now(), proof); got != c.want {
				t.Errorf("got %d, want %d", got, c.want)
			}
		})
	}
}
