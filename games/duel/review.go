package duel

import (
	"slices"
	"strings"

	"handplay/games"
)

const (
	mostFigures = 72   // of winning chances, over a whole match
	leastCost   = 0.01 // in value; less would round to nothing
)

// blunder is a pick, and the value that it gives away to the opponent's best mix.
type blunder struct {
	round          uint8
	seat           games.Seat
	picked, better gesture
	cost           float64
}

func (t *table) Review(match []games.Transcript) []games.Line {
	if len(match) == 1 && len(match[0].Plies) == 0 {
		return t.review(match[0], mostFigures)
	}
	lines := []games.Line{{games.Name(1), games.Text("'s winning chances at the start, then round by round, given best play from there (a draw counts half):")}}
	return append(lines, games.ReviewEach(match, func(game games.Transcript) []games.Line {
		return t.review(game, max(2, mostFigures/len(match)))
	})...)
}

func (t *table) review(game games.Transcript, figures int) []games.Line {
	current := t.rules.Start(2, game.First)
	before := &current.(*state).view
	chances := []string{t.chance(before)}
	var worst blunder
	for _, ply := range game.Plies {
		next, err := current.Play(ply.Seat, ply.Move)
		if err != nil {
			break
		}
		current = next
		after := &current.(*state).view
		if after.round == before.round {
			continue
		}
		for seat := range after.seats().all() {
			if b := t.weigh(before, seat, after.fighter(seat).revealed.gesture); b.cost > worst.cost {
				worst = b
			}
		}
		chances, before = append(chances, "R"+number(after.round)+" "+t.chance(after)), after
	}
	if len(chances) == 1 {
		return []games.Line{{games.Text("No round was played.")}}
	}
	lines := games.Paragraphs(strings.Join(thin(chances, figures), " → "))
	if worst.cost < leastCost {
		return append(lines, games.Line{games.Text("No pick cost anything against best play.")})
	}
	return append(lines, games.Line{
		games.Text("Costliest pick: "), games.Name(worst.seat),
		games.Textf("'s %s in round %d gave up %s against best play. Better was %s.", worst.picked.name(), worst.round, games.Percent(worst.cost/2), worst.better.name()),
	})
}

func (t *table) chance(v *view) string {
	return games.Percent(games.Chance(t.values[v.rules.rounds-v.round][t.reached(v)]))
}

func (t *table) weigh(v *view, seat games.Seat, picked gesture) blunder {
	plan := t.plan(v, seat, games.Other(seat))
	b := blunder{round: v.round + 1, seat: seat, picked: picked, cost: plan.Value}
	for j, weight := range plan.Col {
		b.cost -= weight * plan.game.Payoff[slices.Index(plan.gestures, picked)][j]
	}
	b.better = plan.gestures[slices.Index(plan.Row, slices.Max(plan.Row))]
	return b
}

// thin keeps at most so many items, evenly spread, with the first and the last.
func thin(items []string, most int) []string {
	if len(items) <= most {
		return items
	}
	kept := make([]string, most)
	for i := range kept {
		kept[i] = items[i*(len(items)-1)/(most-1)]
	}
	return kept
}
