package reader

// pattern sorts the picks that a person could make next into cells, each of which has a weight.
type pattern struct {
	name string
	// rate is how fast its weights are learnt, and fade how fast they are forgotten.
	rate, fade float64
	// depth is how many earlier picks it needs.
	depth int
	size  func(options int) int
	cell  func(s *situation, next Option) int
}

const (
	longestRun = 5
	// mostCells leaves a pattern out of a trait with so many options that it would never be learnt.
	mostCells = 125
)

// The rates were tuned on recorded people, except those of the last five patterns:
// a recording does not react to the computer. A change of layout resets the stored weights.
var patterns = []pattern{
	{"option", 0.02, 0.01, 0, perOption(1), option},
	{"option lately", 0.035, 0.05, 0, perOption(1), option},
	{"step lately", 0.06, 0.3, 1, perOption(1), stepFrom(1)},
	{"step from 2 ago", 0.001, 0.002, 2, perOption(1), stepFrom(2)},
	{"step from 4 ago", 0.005, 0.004, 4, perOption(1), stepFrom(4)},
	{"after 1", 0.04, 0.02, 1, func(n int) int { return n * n }, after(1)},
	{"after 2", 0.04, 0.02, 2, func(n int) int { return n * n * n }, after(2)},
	{"run", 0.03, 0.02, 1, fixed(longestRun + 1), run},
	{"run of steps", 0.015, 0.01, 2, perOption(longestRun + 1), runOfSteps},
	{"among last 3", 0.03, 0.02, 1, fixed(1 << 3), amongLast3},
	{"count in last 8", 0.015, 0.01, 8, fixed(8 + 1), countInLast8},

	{"option on cue", 0.005, 0.005, 0, perOption(int(cues)), func(s *situation, next Option) int {
		return int(s.cue)*s.options + option(s, next)
	}},
	{"step on cue", 0.003, 0.005, 1, perOption(int(cues)), func(s *situation, next Option) int {
		return int(s.cue)*s.options + s.step(s.ago(1), next)
	}},
	{"step on outcome", 0.012, 0.005, 1, perOption(int(outcomes)), func(s *situation, next Option) int {
		return int(s.Outcomes[len(s.Outcomes)-1])*s.options + s.step(s.ago(1), next)
	}},
	{"step from computer", 0.008, 0.005, 1, perOption(1), func(s *situation, next Option) int {
		return s.step(s.lastOther(), next)
	}},
	{"after computer", 0.005, 0.005, 1, func(n int) int { return n * n }, func(s *situation, next Option) int {
		return s.step(1, s.lastOther())*s.options + option(s, next)
	}},
}

func fixed(cells int) func(int) int { return func(int) int { return cells } }

func perOption(cells int) func(int) int { return func(options int) int { return cells * options } }

func option(_ *situation, next Option) int { return int(next - 1) }

func stepFrom(rounds int) func(*situation, Option) int {
	return func(s *situation, next Option) int { return s.step(s.ago(rounds), next) }
}

func after(rounds int) func(*situation, Option) int {
	return func(s *situation, next Option) int {
		cell := option(s, next)
		for i := 1; i <= rounds; i++ {
			cell = cell*s.options + option(s, s.ago(i))
		}
		return cell
	}
}

func run(s *situation, next Option) (length int) {
	for length < longestRun && s.ago(length+1) == next {
		length++
	}
	return length
}

func runOfSteps(s *situation, next Option) int {
	step, length := s.step(s.ago(1), next), 0
	for length < longestRun && length+2 <= len(s.Picks) && s.step(s.ago(length+2), s.ago(length+1)) == step {
		length++
	}
	return step*(longestRun+1) + length
}

func amongLast3(s *situation, next Option) (bits int) {
	for i := range 3 {
		if s.ago(i+1) == next {
			bits |= 1 << i
		}
	}
	return bits
}

func countInLast8(s *situation, next Option) (count int) {
	for i := range 8 {
		if s.ago(i+1) == next {
			count++
		}
	}
	return count
}

func (s *situation) lastOther() Option { return s.Others[len(s.Others)-1] }

// cellsFor is how many weights a trait has.
func cellsFor(options int) (cells int) {
	for i := range patterns {
		if size := patterns[i].size(options); size <= mostCells {
			cells += size
		}
	}
	return cells
}

// cell is where one option falls in one pattern.
type cell struct {
	*pattern
	option Option
	// index counts among all of a track's weights, and place among the pattern's.
	index, place int
	prior        float64
}

// cells yields each option's cell in each pattern that applies.
func (s *situation) cells(yield func(cell) bool) {
	start := 0
	for i := range patterns {
		p := &patterns[i]
		size, prior := p.size(s.options), priors[p.name]
		if size > mostCells {
			continue
		}
		for next := Option(1); int(next) <= s.options && len(s.Picks) >= p.depth; next++ {
			c := cell{pattern: p, option: next, place: p.cell(s, next)}
			if c.index = start + c.place; s.options == priorOptions && prior != nil {
				c.prior = prior[c.place]
			}
			if !yield(c) {
				return
			}
		}
		start += size
	}
}
