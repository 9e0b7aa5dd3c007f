package reader

import (
	"testing"

	"handplay/games"
	"handplay/games/gametest"
)

// gainOver1000 is what a player wins a throw, on average, who knows the reader's memory and so its answer.
// They feed it one sign until its credit is at least bait, and then beat its answer until that is spent.
func gainOver1000(bait float64) (gain float64) {
	const throws = 1000
	var saved games.Memory
	random, striking := gametest.Seeded(1), true
	for range throws {
		m := threeSigns.load(saved)
		answers, col := throw.answers(m.forecast(throw)), 0
		if striking = m.Credit >= bait || striking && m.stake() > 0.1; striking {
			col = (answers[0] + 1) % 3
		}
		// What the equilibrium wins or loses is luck, and is left out.
		for _, row := range answers {
			gain -= m.stake() * throw.Payoff[row][col] / float64(len(answers)) / throws
		}
		row := threeSigns.Choose(throw, saved, games.Reader, random)
		saved = threeSigns.Learn(throw, saved, throw.Mine[row], throw.Theirs[col])
	}
	return gain
}

func TestKnowingTheForecastGainsLittle(t *testing.T) {
	for _, bait := range []float64{0, 1, fullStake, mostCredit} {
		gain := gainOver1000(bait)
		t.Logf("baiting to a credit of %v gains %.3f a throw", bait, gain)
		if gain > 0.025 {
			t.Error("that is too much")
		}
	}
}

// This counts the throws themselves, so that Choose is held to the stake.
func TestBeatingItsAnswerEveryTimeWinsLittle(t *testing.T) {
	const players, throws = 5, 1000
	random, gain := gametest.Seeded(1), 0.0
	for range players {
		var saved games.Memory
		for range throws {
			col := (throw.answers(threeSigns.load(saved).forecast(throw))[0] + 1) % 3
			row := threeSigns.Choose(throw, saved, games.Reader, random)
			saved = threeSigns.Learn(throw, saved, throw.Mine[row], throw.Theirs[col])
			gain -= throw.Payoff[row][col] / (players * throws)
		}
	}
	t.Logf("it gains %.3f a throw", gain)
	if gain >= 0.05 {
		t.Error("that is too much")
	}
}
