package duel

import (
	"handplay/games"
	"handplay/games/solve"
)

// stage numbers a two-player position: both players' HP and holds. The three
// results come first, so that a finished game is looked up like any other.
type stage uint16

const (
	lost stage = iota
	drawn
	won
	firstStage
)

// table is the two-player game, solved backwards from its last round.
type table struct {
	rules  variant
	moves  []stageMoves
	values [][]float64 // to the first player, by rounds left and then by stage
}

// stageMoves is where each pair of gestures leads, row by row.
type stageMoves struct {
	mine, theirs []gesture
	next         []stage
}

// stageOf takes two of a view's players as if they were alone.
func (t *table) stageOf(v *view, first, second games.Seat) stage {
	side := func(seat games.Seat) stage {
		f := v.fighter(seat)
		return 2*stage(f.hp-1) + stage(min(f.heldBy, 1))
	}
	return firstStage + side(first)*t.sides() + side(second)
}

func (t *table) sides() stage { return 2 * stage(t.rules.hp) }

func (t *table) viewOf(s stage) view {
	v := t.rules.opening(2)
	for i, side := range [2]stage{(s - firstStage) / t.sides(), (s - firstStage) % t.sides()} {
		v.fighters[i].hp = int8(side/2) + 1
		if side%2 == 1 {
			v.fighters[i].heldBy = only(games.Other(games.Seat(i + 1)))
		}
	}
	return v
}

// reached is the stage or result of a two-player view.
func (t *table) reached(v *view) stage {
	if outcome, over := v.Outcome(); over {
		return stage(int(drawn) + int(outcome.Worth()))
	}
	return t.stageOf(v, 1, 2)
}

func newTable(rules variant) *table {
	t := &table{rules: rules, values: make([][]float64, rules.rounds+1)}
	stages := firstStage + t.sides()*t.sides()
	t.moves = make([]stageMoves, stages)
	for left := range t.values {
		t.values[left] = make([]float64, stages)
		t.values[left][lost], t.values[left][won] = -1, 1
	}
	mirrors := make([]stage, stages)
	for s := firstStage; s < stages; s++ {
		v := t.viewOf(s)
		t.moves[s], mirrors[s] = t.movesFrom(v), t.stageOf(&v, 2, 1)
		v.round = rules.rounds
		t.values[0][s] = t.values[0][t.reached(&v)]
	}
	var game solve.Matrix
	for left := 1; left < len(t.values); left++ {
		for s := firstStage; s < stages; s++ {
			// The game is fair: swapping seats negates a value, and like against like is worth zero.
			if s < mirrors[s] {
				t.fill(&game, s, left)
				value := game.Value()
				t.values[left][s], t.values[left][mirrors[s]] = value, -value
			}
		}
	}
	return t
}

func (t *table) movesFrom(v view) stageMoves {
	moves := stageMoves{mine: v.gestures(1), theirs: v.gestures(2)}
	moves.next = make([]stage, 0, len(moves.mine)*len(moves.theirs))
	for _, mine := range moves.mine {
		for _, theirs := range moves.theirs {
			end := v.exchange(mine, theirs)
			moves.next = append(moves.next, t.reached(&end))
		}
	}
	return moves
}

func (t *table) fill(game *solve.Matrix, s stage, left int) {
	moves, later := &t.moves[s], t.values[left-1]
	game.Resize(len(moves.mine), len(moves.theirs))
	for i := range game.Rows {
		for j, next := range moves.next[i*game.Cols:][:game.Cols] {
			game.Payoff[i][j] = later[next]
		}
	}
}

// plan is one player's side of a round.
type plan struct {
	gestures []gesture
	game     solve.Matrix
	solve.Solution
}

// plan solves the round afresh, which takes microseconds and saves keeping every mix.
func (t *table) plan(v *view, seat, opponent games.Seat) *plan {
	s := t.stageOf(v, seat, opponent)
	p := &plan{gestures: t.moves[s].mine}
	t.fill(&p.game, s, int(v.rules.rounds-v.round))
	p.Solution = p.game.Solve()
	return p
}
