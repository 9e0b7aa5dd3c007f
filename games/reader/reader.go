// Package reader is the computer's side of every game with secret picks. It forecasts a
// person's next pick from those that they have revealed, and answers by the game's solved values.
package reader

import (
	"math/rand/v2"
	"slices"

	"handplay/games"
	"handplay/games/solve"
)

// Game is what the reader knows of a game, whatever its house rules.
type Game struct {
	Traits [traits]Trait
	// Styles holds the habit of each level that has one.
	Styles map[games.Level]Style
	// Whims is how often a level that would play the equilibrium picks at random instead.
	Whims map[games.Level]float64
}

const traits = 2

// Trait is one thing that a pick decides, such as the hands to show. Each is forecast by itself.
type Trait struct {
	Options int
	// Words is nil for a trait that gives no tells.
	Words *Words
}

// Option is one of a trait's values, counted from 1. Zero is none.
type Option = uint8

// Pick is a move, as its option in each of the game's traits.
type Pick [traits]Option

// Round is one round, solved. The computer has the matrix's rows, and the person its columns.
type Round struct {
	Mine, Theirs []Pick
	Payoff       [][]float64
	solve.Solution
	// Main is the trait that a Style is about.
	Main int
	// Opening is set in a game's first round.
	Opening bool
}

// skill is how much of the reader a level has.
type skill struct {
	// reads is how often it answers the forecast.
	reads float64
	// punishes makes it answer whenever the person is all but certain to repeat their pick.
	punishes bool
}

var skills = map[games.Level]skill{
	games.Normal: {reads: 0.25, punishes: true},
	games.Reader: {reads: 1},
	games.Hop:    {reads: 0.15},
	games.Echo:   {reads: 0.25, punishes: true},
	games.Fox:    {reads: 0.35, punishes: true},
	games.Owl:    {reads: 1},
}

const (
	nearCertain = 0.7
	// steadiness is how often a level that is not reading keeps to its style.
	steadiness = 0.85
)

// Choose returns the index in Mine of the computer's pick.
func (g *Game) Choose(round *Round, saved games.Memory, level games.Level, random *rand.Rand) int {
	m, skill := g.load(saved), skills[level]
	if skill.reads > 0 {
		expected, repeat := m.forecast(round), m.repeat(round)
		reads := random.Float64() < skill.reads || skill.punishes && repeat >= 0 && expected[repeat] >= nearCertain
		if reads && random.Float64() < m.stake() {
			return solve.Any(round.answers(expected), random)
		}
	}
	if style := g.Styles[level]; style != nil && random.Float64() < steadiness {
		if liked := style(round, m); len(liked) > 0 {
			return solve.Any(liked, random)
		}
	}
	if whims := g.Whims[level]; whims > 0 && random.Float64() < whims {
		return random.IntN(len(round.Mine))
	}
	return round.Row.Draw(random)
}

// Learn returns the memory with a round's revealed picks added.
func (g *Game) Learn(round *Round, saved games.Memory, mine, theirs Pick) games.Memory {
	m, outcome := g.load(saved), tied
	row, col := slices.Index(round.Mine, mine), slices.Index(round.Theirs, theirs)
	if col >= 0 {
		m.settle(round, col)
	}
	if row >= 0 && col >= 0 {
		outcome = outcomeOf(round.Value - round.Payoff[row][col])
	}
	for trait := range m.Tracks {
		m.Tracks[trait].learn(round, trait, theirs[trait], mine[trait], outcome)
	}
	m.Own = mine
	return games.Encode(m)
}

// answers lists the rows that do best against a mix of the columns.
func (r *Round) answers(expected solve.Mix) (best []int) {
	const rounding = 1e-9
	worth := make([]float64, len(r.Mine))
	for row := range worth {
		for col, share := range expected {
			worth[row] += share * r.Payoff[row][col]
		}
	}
	most := slices.Max(worth)
	for row := range worth {
		if worth[row] > most-rounding {
			best = append(best, row)
		}
	}
	return best
}

// Leaving the equilibrium is a bet, which someone who knows the forecast would win. So the
// reader bets only from its credit: what its forecasts have earned, and a small allowance.
// Over any n rounds it can expect to lose at most its credit and n allowances. This is safe
// exploitation, as in Ganzfried and Sandholm, "Safe Opponent Exploitation", 2015.
const (
	firstCredit = 8
	mostCredit  = 20
	allowance   = 0.005
	// fullStake is the credit from which it bets in every round. No round can lose more.
	fullStake = 2
)

// stake is how often the reader answers its forecast, and not the equilibrium.
func (m *memory) stake() float64 { return min(1, m.Credit/fullStake) }

// settle credits what the reader would have won in a round, whichever level played it.
func (m *memory) settle(round *Round, col int) {
	answers, gain := round.answers(m.forecast(round)), -round.Value
	for _, row := range answers {
		gain += round.Payoff[row][col] / float64(len(answers))
	}
	m.Credit = min(mostCredit, m.Credit+m.stake()*gain+allowance)
}
