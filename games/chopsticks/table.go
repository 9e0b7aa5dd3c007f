package chopsticks

// score is a position's worth to the player to move: zero for a draw, and
// otherwise further from zero the sooner the game ends.
type score int16

const immediate score = 30000 // the game is over

// plies is the number of moves to the end of a won or lost position.
func (s score) plies() int { return int(immediate - max(s, -s)) }

func (s score) sign() int { return int(max(-1, min(1, s))) }

// earlier is the worth of a move to the player who made it, given the score that it leads to.
func (s score) earlier() score { return -s + score(s.sign()) }

// table scores every position, repetition and the move cap aside.
type table struct {
	rules  variant
	scores []score
}

func (t *table) score(p position) score { return t.scores[t.index(p)] }

// index is the same for positions that differ only by seats, or by which hand is the left.
func (t *table) index(p position) int32 {
	side := func(player uint8) int32 {
		h := p.hands[player]
		low, high := int32(min(h[0], h[1])), int32(max(h[0], h[1]))
		return (high*(high+1)/2+low)*int32(t.rules.splitLimit+1) + int32(p.runs[player])
	}
	return side(p.mover)*t.sides() + side(1-p.mover)
}

// sides counts one player's sorted hands, with each run of splits.
func (t *table) sides() int32 {
	fingers := int32(t.rules.fingers)
	return fingers * (fingers + 1) / 2 * int32(t.rules.splitLimit+1)
}

// eachMove visits every move of every unfinished position, by the indexes of its two ends.
func (t *table) eachMove(visit func(from, to int32)) {
	moves := make([]move, 0, mostMoves)
	for p := range t.positions {
		if t.rules.winner(p) == 0 {
			from := t.index(p)
			for _, m := range t.rules.appendLegal(moves, p) {
				visit(from, t.index(t.rules.after(p, m)))
			}
		}
	}
}

// positions yields one position for each index.
func (t *table) positions(yield func(position) bool) {
	var sides []position
	for high := range t.rules.fingers {
		for low := range high + 1 {
			for run := range t.rules.splitLimit + 1 {
				sides = append(sides, position{hands: [2]hands{{low, high}}, runs: [2]uint8{run}})
			}
		}
	}
	for _, p := range sides {
		for _, other := range sides {
			if p.hands[1], p.runs[1] = other.hands[0], other.runs[0]; !yield(p) {
				return
			}
		}
	}
}

// graph is the moves, reversed. Its first two fields go by a position's index.
type graph struct {
	unsettled []uint8 // its moves that are not yet known to lose
	start     []int32 // where its sources start, and those of the index before end
	sources   []int32
}

// reverse counts the moves before it lists them, so as to take no memory beyond theirs.
func (t *table) reverse() *graph {
	size := len(t.scores)
	g := &graph{unsettled: make([]uint8, size), start: make([]int32, size+1)}
	t.eachMove(func(from, to int32) {
		g.unsettled[from]++
		g.start[to]++
	})
	for i := range size {
		g.start[i+1] += g.start[i]
	}
	g.sources = make([]int32, g.start[size])
	t.eachMove(func(from, to int32) {
		g.start[to]--
		g.sources[g.start[to]] = from
	})
	return g
}

// newTable works back from the finished positions, the nearest first, which
// yields the quickest wins and the longest defences. What it never reaches is drawn.
func newTable(rules variant) *table {
	t := &table{rules: rules}
	t.scores = make([]score, t.sides()*t.sides())
	g := t.reverse()
	queue := make([]int32, 0, len(t.scores))
	settle := func(index int32, s score) { t.scores[index], queue = s, append(queue, index) }
	for p := range t.positions {
		if winner := rules.winner(p); winner == p.seat() {
			settle(t.index(p), immediate)
		} else if winner != 0 {
			settle(t.index(p), -immediate)
		}
	}
	for head := 0; head < len(queue); head++ {
		to := queue[head]
		worth := t.scores[to].earlier()
		for _, from := range g.sources[g.start[to]:g.start[to+1]] {
			if g.unsettled[from]--; t.scores[from] == 0 && (worth > 0 || g.unsettled[from] == 0) {
				settle(from, worth)
			}
		}
	}
	return t
}

// worth is the score of a move for the player who makes it.
func (t *table) worth(p position, m move) score { return t.score(t.rules.after(p, m)).earlier() }
