package chopsticks

import (
	"testing"

	"handplay/games/gametest"
)

func TestContract(t *testing.T) { gametest.Run(t, New()) }

func FuzzParse(f *testing.F) { gametest.FuzzParse(f, New()) }

func FuzzLoad(f *testing.F) { gametest.FuzzLoad(f, New()) }

func BenchmarkPress(b *testing.B) {
	gametest.BenchmarkPress(b, New(), "1 tap right left; 2 tap left right; 1 split 2 2; 2 split 1 2")
}

func BenchmarkChoose(b *testing.B) {
	gametest.BenchmarkChoose(b, gametest.Variant(New(), "fingers=9 split_limit=9 overflow=rollover"))
}

func BenchmarkSolve(b *testing.B) {
	for name, rules := range map[string]string{"default": "", "largest": "fingers=9 split_limit=9 overflow=rollover"} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				newTable(*gametest.Variant(New(), rules).(*variant))
			}
		})
	}
}
