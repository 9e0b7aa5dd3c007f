package say_test

import (
	"testing"
	"time"

	"handplay/bot/say"
	"handplay/games"
	"handplay/games/duel"
	"handplay/games/gametest"
	"handplay/store"
)

// BenchmarkDuelBoard draws a board in its third round, from the view on.
func BenchmarkDuelBoard(b *testing.B) {
	state := gametest.Play(b, gametest.Variant(duel.New(), "").Start(2, 1), "1 thumb; 2 block; 1 pinky; 2 index; 1 dodge")
	match := say.Match{
		Venue: &store.Venue{ID: 1234, Phase: store.Playing, Terms: store.Terms{BestOf: 1}},
		Seats: []store.Seat{{Player: 1}, {Player: 2}}, Winners: []games.Seat{0},
		Game: duel.New(), View: state.View(), Turn: 3, Deadline: time.Unix(1e9, 0),
		People: say.People{1: {User: "U1", Name: "alice"}, 2: {User: "U2", Name: "bob"}},
	}
	b.ReportAllocs()
	for b.Loop() {
		say.In("").Match(match).Board()
	}
}
