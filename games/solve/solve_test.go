package solve

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/optimize/convex/lp"
)

func randomMatrix(random *rand.Rand, payoff func() float64) *Matrix {
	m := &Matrix{}
	m.Resize(1+random.IntN(15), 1+random.IntN(15))
	for i := range m.Rows {
		for j := range m.Cols {
			m.Payoff[i][j] = payoff()
		}
	}
	return m
}

func gonumValue(t *testing.T, m *Matrix) float64 {
	costs, ones := make([]float64, m.Cols+m.Rows), make([]float64, m.Rows)
	constraints, slacks := mat.NewDense(m.Rows, len(costs), nil), make([]int, m.Rows)
	for i := range m.Rows {
		for j := range m.Cols {
			costs[j] = -1
			constraints.Set(i, j, m.Payoff[i][j]+3)
		}
		ones[i], slacks[i] = 1, m.Cols+i
		constraints.Set(i, m.Cols+i, 1)
	}
	optimum, _, err := lp.Simplex(costs, constraints, ones, 1e-12, slacks)
	if err != nil {
		t.Fatal(err)
	}
	return -1/optimum - 3
}

func TestValuesAgreeWithGonum(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, payoff := range []func() float64{
		func() float64 { return 2*random.Float64() - 1 },
		func() float64 { return float64(random.IntN(5)-2) / 2 },
	} {
		for range 500 {
			m := randomMatrix(random, payoff)
			if got, want := m.Solve().Value, gonumValue(t, m); math.Abs(got-want) > 1e-9 {
				t.Fatalf("%+v is worth %v, but gonum says %v", m, got, want)
			}
		}
	}
}

func TestMixesSecureTheValueOfDegenerateGames(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for range 20000 {
		noise := math.Pow(10, -float64(1+random.IntN(18)))
		m := randomMatrix(random, func() float64 { return float64(random.IntN(3)-1) * (1 - noise*random.Float64()) })
		s := m.Solve()
		earned, conceded := make(Mix, m.Cols), make(Mix, m.Rows)
		for i := range m.Rows {
			for j := range m.Cols {
				earned[j] += s.Row[i] * m.Payoff[i][j]
				conceded[i] += s.Col[j] * m.Payoff[i][j]
			}
		}
		if gap := max(s.Value-slices.Min(earned[:m.Cols]), slices.Max(conceded[:m.Rows])-s.Value); !(gap < 1e-6) {
			t.Fatalf("a gap of %g in %+v", gap, m)
		}
	}
}
