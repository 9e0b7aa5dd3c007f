package reader

import "handplay/games/solve"

// Style is a habit of the computer's, for a person to find. It lists the rows
// that keep to the habit, and none in a round where it cannot be kept.
type Style func(*Round, *memory) []int

func (r *Round) rows(liked func(Option) bool) (rows []int) {
	for row, pick := range r.Mine {
		if pick[r.Main] != 0 && liked(pick[r.Main]) {
			rows = append(rows, row)
		}
	}
	return rows
}

func (r *Round) showing(option Option) []int {
	return r.rows(func(o Option) bool { return o == option })
}

// Favours keeps to one option.
func Favours(option Option) Style {
	return func(r *Round, _ *memory) []int { return r.showing(option) }
}

// Alternates takes two options in turn.
func Alternates(first, second Option) Style {
	return func(r *Round, m *memory) []int {
		if m.Own[r.Main] == first {
			return r.showing(second)
		}
		return r.showing(first)
	}
}

// The styles that suit any game.
var (
	// Cycles goes round the options in order.
	Cycles Style = func(r *Round, m *memory) []int {
		return r.showing(m.Own[r.Main]%Option(m.Tracks[r.Main].options) + 1)
	}
	// Switches avoids its own last option, as most people do.
	Switches Style = func(r *Round, m *memory) []int {
		return r.rows(func(o Option) bool { return o != m.Own[r.Main] })
	}
	// Copies picks the person's last option.
	Copies Style = func(r *Round, m *memory) []int { return r.showing(m.Tracks[r.Main].ago(1)) }
	// Counters answers the person's last pick, as if they were to repeat it.
	Counters Style = counters
)

func counters(r *Round, m *memory) []int {
	col := m.repeat(r)
	if col < 0 {
		return nil
	}
	expected := make(solve.Mix, len(r.Theirs))
	expected[col] = 1
	return r.answers(expected)
}
