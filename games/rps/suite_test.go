package rps

import (
	"testing"

	"handplay/games/gametest"
)

func TestContract(t *testing.T) { gametest.Run(t, New()) }

func FuzzParse(f *testing.F) { gametest.FuzzParse(f, New()) }

func FuzzLoad(f *testing.F) { gametest.FuzzLoad(f, New()) }

func BenchmarkPress(b *testing.B) { gametest.BenchmarkPress(b, New(), "1 rock; 2 rock; 1 paper") }

func BenchmarkChoose(b *testing.B) { gametest.BenchmarkChoose(b, gametest.Variant(New(), "")) }
