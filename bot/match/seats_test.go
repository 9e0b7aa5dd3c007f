package match_test

import (
	"slices"
	"testing"

	"handplay/bot/bottest"
	"handplay/bot/match"
	"handplay/store"
)

func TestTheHostOfThreeMayGetAnySeat(t *testing.T) {
	h := bottest.New(t)
	host, seats := h.Player("ann").No, map[int]bool{}
	for range 20 {
		id := h.Start("ann", match.Proposal{}, "bob", "cat")
		seats[slices.Index(h.Match(id).Players(), host)] = true
		for _, who := range []string{"bob", "cat"} {
			h.Must(h.Act(who, id, match.Resign))
		}
		if h.Match(id).Phase != store.Over {
			t.Fatal("the match goes on")
		}
	}
	if len(seats) != 3 {
		t.Errorf("the host had only the seats %v", seats)
	}
}
