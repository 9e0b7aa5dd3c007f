// Package solve holds what the games' solvers share: matrix games, and a cache of tables.
package solve

import (
	"math"
	"math/rand/v2"
	"slices"
)

// Matrix is a zero-sum game. Payoffs go to the row player, and lie from -1 to 1.
// Its zero value is ready for Resize, and it can be used again and again without allocating.
type Matrix struct {
	Rows, Cols int
	Payoff     [][]float64
	work       tableau
}

// Resize sets the number of moves on each side. Every payoff must then be filled in.
func (m *Matrix) Resize(rows, cols int) {
	m.Rows, m.Cols = rows, cols
	if size := max(rows, cols); size > len(m.Payoff) {
		m.Payoff = square(size)
		m.work = tableau{cell: square(size + 1), basic: make([]int, size), free: make([]int, size)}
	}
}

func square(size int) [][]float64 {
	return slices.AppendSeq(make([][]float64, 0, size), slices.Chunk(make([]float64, size*size), size))
}

// Mix is a probability for each move.
type Mix []float64

// Even gives each of so many moves the same probability.
func Even(moves int) Mix { return slices.Repeat(Mix{1 / float64(moves)}, moves) }

// Solution is a game's value to the row player, and an optimal mix for each side.
type Solution struct {
	Value    float64
	Row, Col Mix
}

const (
	shift = 2 // makes every payoff positive, and so the origin feasible

	// Nearly decided games have payoffs that differ only by rounding. A pivot on
	// such a difference would magnify it, so these treat it as no difference.
	leastGain  = 1e-10
	leastPivot = 1e-9
	slack      = 1e-11

	// Bland's rule is slow but cannot cycle, so it takes over after this many pivots.
	greedyPivots = 50
)

// tableau is the condensed form of: maximise sum(y), where (Payoff+shift) y <= 1.
// Its last row is the objective, and its last column the right-hand side.
type tableau struct {
	rows, cols int
	cell       [][]float64
	// Variables 0 to cols-1 are y, and the rest are the rows' slacks.
	basic, free []int
}

// Value returns the game's value to the row player.
func (m *Matrix) Value() float64 { return m.simplex().value() }

// Solve returns the value, and the mixes that secure it.
func (m *Matrix) Solve() Solution { return m.simplex().solution() }

func (m *Matrix) simplex() *tableau {
	t := &m.work
	t.rows, t.cols, t.cell[m.Rows][m.Cols] = m.Rows, m.Cols, 0
	for j := range m.Cols {
		t.free[j], t.cell[m.Rows][j] = j, -1
	}
	for i := range m.Rows {
		for j := range m.Cols {
			t.cell[i][j] = m.Payoff[i][j] + shift
		}
		t.basic[i], t.cell[i][m.Cols] = m.Cols+i, 1
	}
	for pivots := 0; ; pivots++ {
		bland := pivots >= greedyPivots
		col := t.entering(bland)
		if col < 0 {
			return t
		}
		t.pivot(t.leaving(col, bland), col)
	}
}

// entering returns a column that improves the objective, or -1 at the optimum.
func (t *tableau) entering(bland bool) int {
	costs, best := t.cell[t.rows], -1
	for j := range t.cols {
		if costs[j] < -leastGain && (best < 0 || bland && t.free[j] < t.free[best] || !bland && costs[j] < costs[best]) {
			best = j
		}
	}
	return best
}

// leaving is Harris's ratio test: of the rows that nearly bind first, the largest pivot.
func (t *tableau) leaving(col int, bland bool) int {
	bound := math.Inf(1)
	for i := range t.rows {
		if pivot := t.cell[i][col]; pivot > leastPivot {
			bound = min(bound, (max(t.cell[i][t.cols], 0)+slack)/pivot)
		}
	}
	best := -1
	for i := range t.rows {
		pivot := t.cell[i][col]
		if pivot > leastPivot && t.cell[i][t.cols]/pivot <= bound &&
			(best < 0 || bland && t.basic[i] < t.basic[best] || !bland && pivot > t.cell[best][col]) {
			best = i
		}
	}
	return best
}

func (t *tableau) pivot(row, col int) {
	lead := t.cell[row][:t.cols+1]
	scale := 1 / lead[col]
	lead[col], lead[t.cols] = 1, max(lead[t.cols], 0)
	for j := range lead {
		lead[j] *= scale
	}
	for i := range t.rows + 1 {
		if i == row {
			continue
		}
		other := t.cell[i][:len(lead)]
		factor := other[col]
		other[col] = 0
		for j, entry := range lead {
			// The conversion stops arm64 from fusing the two operations. Where several
			// mixes are optimal, its other rounding would choose a different one.
			other[j] -= float64(factor * entry)
		}
	}
	t.basic[row], t.free[col] = t.free[col], t.basic[row]
}

func (t *tableau) value() float64 { return max(-1, min(1, 1/t.cell[t.rows][t.cols]-shift)) }

func (t *tableau) solution() Solution {
	s := Solution{Value: t.value(), Row: make(Mix, t.rows), Col: make(Mix, t.cols)}
	for i := range t.rows {
		if t.basic[i] < t.cols {
			s.Col[t.basic[i]] = t.cell[i][t.cols]
		}
	}
	for j := range t.cols {
		if t.free[j] >= t.cols {
			s.Row[t.free[j]-t.cols] = t.cell[t.rows][j]
		}
	}
	s.Row.normalise()
	s.Col.normalise()
	return s
}

func (m Mix) normalise() {
	total := 0.0
	for i, weight := range m {
		if weight < leastGain {
			m[i] = 0
		}
		total += m[i]
	}
	for i := range m {
		m[i] /= total
	}
}

// Draw returns a move's index, with the mix's probabilities.
func (m Mix) Draw(random *rand.Rand) int {
	left, drawn := random.Float64(), 0
	for i, weight := range m {
		if weight > 0 && left >= 0 {
			left, drawn = left-weight, i
		}
	}
	return drawn
}

// Any returns one of the items, each as likely as another.
func Any[Item any](items []Item, random *rand.Rand) Item { return items[random.IntN(len(items))] }
