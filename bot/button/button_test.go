package button_test

import (
	"testing"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/store"
)

// Buttons on old messages must keep their meaning.
func TestSpelling(t *testing.T) {
	page := button.Leaderboard{Game: "duel", By: store.ByWins, Season: 2, From: store.Position{Score: -3, Player: 77}, Back: true}
	for id, want := range map[chat.ButtonID]button.Button{
		"pick:42:7:thumb+index 3":  {Action: button.Pick, ID: 42, N: 7, Arg: "thumb+index 3"},
		"accept:42:0:":             {Action: button.Accept, ID: 42},
		"page:77:2:duel 1 -3 true": page.Button(),
	} {
		if got, ok := button.Decode(id); !ok || got != want || want.Encode() != id {
			t.Errorf("%q reads as %+v, and %+v is spelt %q", id, got, want, want.Encode())
		}
	}
	if got, ok := page.Button().Leaderboard(); !ok || got != page {
		t.Errorf("the page came back as %+v", got)
	}
}

func FuzzDecode(f *testing.F) {
	for _, seed := range []string{"pick:42:7:thumb", "page:77:2:duel 1 -3 true", "page:1:1:duel 9 0 false", "run:0:0:a:b", ":::", "pick:-1:0:", ""} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, id string) {
		first, ok := button.Decode(chat.ButtonID(id))
		if !ok {
			return
		}
		if again, ok := button.Decode(first.Encode()); !ok || again != first || int64(first.ID) < 0 {
			t.Fatalf("%q reads as %+v, and then as %+v", id, first, again)
		}
		if page, ok := first.Leaderboard(); ok && (int(page.By) >= len(store.Orders) || int(int32(page.From.Score)) != page.From.Score) {
			t.Fatalf("%q gives a page that no store has: %+v", id, page)
		}
	})
}
