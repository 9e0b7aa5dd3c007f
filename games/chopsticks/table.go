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

// table scores every position that can come up, repetition and the move cap aside.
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

// graph is the reachable positions, with their moves reversed.
type graph struct {
	positions []position
	// These two go by a position's index.
	unsettled []uint8 // its moves that are not yet known to lose
	firstEdge []int32 // the start of the list of edges into it
	edges     []edge  // edge zero ends a list
}

type edge struct{ from, next int32 }

func (t *table) explore() *graph {
	size := len(t.scores)
	g := &graph{
		positions: append(make([]position, 0, size), opening(1)),
		unsettled: make([]uint8, size),
		firstEdge: make([]int32, size),
		edges:     make([]edge, 1, size*(int(taps)+int(t.rules.fingers)/2)), // about the average, to spare regrowing
	}
	start, moves := t.index(g.positions[0]), make([]move, 0, mostMoves)
	for i := 0; i < len(g.positions); i++ {
		p := g.positions[i]
		if t.rules.winner(p) != 0 {
			continue
		}
		from := t.index(p)
		for _, m := range t.rules.appendLegal(moves, p) {
			next := t.rules.after(p, m)
			to := t.index(next)
			if g.firstEdge[to] == 0 && to != start {
				g.positions = append(g.positions, next)
			}
			g.edges = append(g.edges, edge{from, g.firstEdge[to]})
			g.firstEdge[to] = int32(len(g.edges) - 1)
			g.unsettled[from]++
		}
	}
	return g
}

// newTable works back from the finished positions, the nearest first, which
// yields the quickest wins and the longest defences. What it never reaches is drawn.
func newTable(rules variant) *table {
	t := &table{rules: rules}
	t.scores = make([]score, t.sides()*t.sides())
	g := t.explore()
	queue := make([]int32, 0, len(g.positions))
	settle := func(index int32, s score) { t.scores[index], queue = s, append(queue, index) }
	for _, p := range g.positions {
		if winner := rules.winner(p); winner == p.seat() {
			settle(t.index(p), immediate)
		} else if winner != 0 {
			settle(t.index(p), -immediate)
		}
	}
	for head := 0; head < len(queue); head++ {
		worth := t.scores[queue[head]].earlier()
		for e := g.firstEdge[queue[head]]; e != 0; e = g.edges[e].next {
			from := g.edges[e].from
			if g.unsettled[from]--; t.scores[from] == 0 && (worth > 0 || g.unsettled[from] == 0) {
				settle(from, worth)
			}
		}
	}
	return t
}

// worth is the score of a move for the player who makes it.
func (t *table) worth(p position, m move) score { return t.score(t.rules.after(p, m)).earlier() }
