package fiveten

import (
	"testing"

	"handplay/games/gametest"
)

func TestContract(t *testing.T) { gametest.Run(t, New()) }

func FuzzParse(f *testing.F) { gametest.FuzzParse(f, New()) }

func FuzzLoad(f *testing.F) { gametest.FuzzLoad(f, New()) }

func BenchmarkPress(b *testing.B) {
	gametest.BenchmarkPress(b, New(), "1 show 0 call 0; 2 show 5 call 10; 1 show 5 call 5")
}

func BenchmarkChoose(b *testing.B) {
	gametest.BenchmarkChoose(b, gametest.Variant(New(), "twice=on calling=turns"))
}

func BenchmarkSolve(b *testing.B) {
	for name, rules := range map[string]string{"default": "", "largest": "twice=on calling=turns"} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				newTable(*gametest.Variant(New(), rules).(*variant))
			}
		})
	}
}
