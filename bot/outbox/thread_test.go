package outbox_test

import (
	"testing"
	"time"

	"handplay/bot/bottest"
	"handplay/bot/chat"
	"handplay/bot/match"
	"handplay/store"
)

func TestOnlyAnArenasFirstBoardsLeaveALongQueueForTheChannel(t *testing.T) {
	for name, c := range map[string]struct {
		format       store.Format
		since, queue time.Duration
		leaves       bool
	}{
		"an arena's start": {store.Arena, 0, 9 * time.Second, true},
		"a short queue":    {store.Arena, 0, 5 * time.Second, false},
		"later":            {store.Arena, 4 * time.Second, 9 * time.Second, false},
		"a knockout":       {store.Knockout, 0, time.Minute, false},
	} {
		t.Run(name, func(t *testing.T) {
			r, wanted := newRig(t), onBoard
			wanted.Format = c.format
			event, err := r.Propose("ann", wanted, "bob", "cat")
			r.Must(err)
			r.wait(0)
			r.Platform.Refuse = func(w bottest.Write) error {
				if w.Channel == "games" {
					return nil
				}
				return &chat.RateLimitError{RetryAfter: c.queue}
			}
			r.Must(r.InLobby("bob", event, match.Accept))
			r.Must(r.InLobby("cat", event, match.Accept))
			r.Pass(c.since)
			r.wait(0)
			if board := r.Match(r.Player("bob").Open[0]).Board; (board.Channel == "games") != c.leaves {
				t.Errorf("the board is %+v", board)
			}
		})
	}
}
