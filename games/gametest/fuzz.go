package gametest

import (
	"testing"
	"unicode/utf8"

	"handplay/games"
)

// FuzzParse wants any text either refused in a short sentence, or read as a move that reads as itself.
func FuzzParse(f *testing.F, game games.Game) {
	view := Variant(game, "").Start(min(3, game.Info().MaxPlayers), 1).View()
	for _, move := range view.Legal(1) {
		f.Add(string(move), "bob")
	}
	f.Add("*`:fist::skin-tone-2: ✋🏽 @Bob` (15)*", "@bob")
	f.Add("\xff -1 :: 99999999999999999999", "")
	f.Fuzz(func(t *testing.T, typed, name string) {
		move, err := view.Parse(1, typed, []string{"alice", name})
		if err != nil {
			if !isRefusal(err) || utf8.RuneCountInString(Reason(err)) > 250 {
				t.Errorf("%q gives %q", typed, err)
			}
			return
		}
		if again, err := view.Parse(1, string(move), nil); again != move || len(move) > 40 {
			t.Errorf("%q reads as %q, and that as %q, %v", typed, move, again, err)
		}
		if _, err := view.Step(1, move); err != nil && !isRefusal(err) {
			t.Errorf("%q gives %v", move, err)
		}
	})
}

// FuzzLoad wants any bytes either refused, or loaded as a game that can go on.
func FuzzLoad(f *testing.F, game games.Game) {
	variant := Variant(game, "")
	state := variant.Start(min(3, game.Info().MaxPlayers), 1)
	for Result(state) == "on" && state.View().Turn() < 3 {
		seat := state.View().Awaited()[0]
		state = Must(state.Play(seat, state.View().Legal(seat)[0]))
		f.Add(state.Save())
	}
	f.Fuzz(func(t *testing.T, saved []byte) { checkLoad(t, variant, saved) })
}

// BenchmarkPress measures a game's part in one press, some turns into a two-player game.
func BenchmarkPress(b *testing.B, game games.Game, script string) {
	variant := Variant(game, "")
	state := Play(b, variant.Start(2, 1), script)
	seat := state.View().Awaited()[0]
	settings, saved, move := variant.Settings(), state.Save(), state.View().Legal(seat)[0]
	b.ReportAllocs()
	for b.Loop() {
		next := Must(Must(Must(game.Configure(settings)).Load(saved)).Play(seat, move))
		next.View().Board()
		next.Save()
	}
	b.ReportMetric(float64(len(saved)), "saved-bytes")
}

// BenchmarkChoose measures perfect's first move, once its table is loaded.
func BenchmarkChoose(b *testing.B, variant games.Variant) {
	view, coach, random := variant.Start(2, 1).View(), Coach(variant), Seeded(1)
	for b.Loop() {
		coach.Choose(view, 1, games.Perfect, nil, random)
	}
}
