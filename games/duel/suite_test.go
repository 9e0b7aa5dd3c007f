package duel

import (
	"testing"

	"handplay/games/gametest"
)

func TestContract(t *testing.T) { gametest.Run(t, New()) }

func FuzzParse(f *testing.F) { gametest.FuzzParse(f, New()) }

func FuzzLoad(f *testing.F) { gametest.FuzzLoad(f, New()) }

func BenchmarkPress(b *testing.B) {
	gametest.BenchmarkPress(b, New(), "1 index; 2 grapple; 1 thumb")
}

func BenchmarkChoose(b *testing.B) {
	gametest.BenchmarkChoose(b, gametest.Variant(New(), "hp=20 rounds=50"))
}

func BenchmarkSolve(b *testing.B) {
	for name, rules := range map[string]string{"default": "", "largest": "hp=20 rounds=50"} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				newTable(gametest.Variant(New(), rules).(variant))
			}
		})
	}
}
