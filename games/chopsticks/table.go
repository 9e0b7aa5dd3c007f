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
	fingers, runs, index := int32(t.rules.fingers), int32(t.rules.splitLimit)+1, int32(0)
	for _, player := range [2]uint8{p.mover, 1 - p.mover} {
		h := p.hands[player]
		index = ((index*fingers+int32(min(h[0], h[1])))*fingers+int32(max(h[0], h[1])))*runs + int32(p.runs[player])
	}
	return index
}

// graph is the reachable positions, numbered in the order found, with their moves reversed.
type graph struct {
	positions []position
	unsettled []uint8 // each position's moves that are not yet known to lose
	// The edges into a position form a list. Edge zero ends it.
	firstEdge []int32
	edges     []struct{ from, next int32 }
}

func (t *table) explore() *graph {
	g := &graph{edges: make([]struct{ from, next int32 }, 1)}
	numbers := make([]int32, len(t.scores)) // plus one
	number := func(p position) int32 {
		known := &numbers[t.index(p)]
		if *known == 0 {
			g.positions, g.unsettled, g.firstEdge = append(g.positions, p), append(g.unsettled, 0), append(g.firstEdge, 0)
			*known = int32(len(g.positions))
		}
		return *known - 1
	}
	moves := make([]move, 0, mostMoves)
	for from := number(opening(1)); int(from) < len(g.positions); from++ {
		p := g.positions[from]
		if t.rules.winner(p) != 0 {
			continue
		}
		for _, m := range t.rules.appendLegal(moves, p) {
			to := number(t.rules.after(p, m))
			g.edges = append(g.edges, struct{ from, next int32 }{from, g.firstEdge[to]})
			g.firstEdge[to] = int32(len(g.edges) - 1)
			g.unsettled[from]++
		}
	}
	return g
}

// newTable works back from the finished positions, the nearest first, which
// yields the quickest wins and the longest defences. What it never reaches is drawn.
func newTable(rules variant) *table {
	side := int(rules.fingers) * int(rules.fingers) * (int(rules.splitLimit) + 1)
	t := &table{rules: rules, scores: make([]score, side*side)}
	g := t.explore()
	var queue []int32
	settle := func(number int32, s score) {
		t.scores[t.index(g.positions[number])] = s
		queue = append(queue, number)
	}
	for number, p := range g.positions {
		if winner := rules.winner(p); winner == p.seat() {
			settle(int32(number), immediate)
		} else if winner != 0 {
			settle(int32(number), -immediate)
		}
	}
	for head := 0; head < len(queue); head++ {
		worth := t.score(g.positions[queue[head]]).earlier()
		for edge := g.firstEdge[queue[head]]; edge != 0; edge = g.edges[edge].next {
			from := g.edges[edge].from
			if g.unsettled[from]--; t.score(g.positions[from]) == 0 && (worth > 0 || g.unsettled[from] == 0) {
				settle(from, worth)
			}
		}
	}
	return t
}

// worth is the score of a move for the player who makes it.
func (t *table) worth(p position, m move) score { return t.score(t.rules.after(p, m)).earlier() }
