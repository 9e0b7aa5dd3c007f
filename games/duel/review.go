package duel

import (
	"slices"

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

func (t *table) Review(match []games.Transcript) []games.Phrase {
	if len(match) == 1 && len(match[0].Plies) == 0 {
		return t.review(match[0], mostFigures)
	}
	lines := []games.Phrase{games.Say("duel.review", games.Args{"Player": games.Seat(1)})}
	return append(lines, games.ReviewEach(match, func(game games.Transcript) []games.Phrase {
		return t.review(game, max(2, mostFigures/len(match)))
	})...)
}

func (t *table) review(game games.Transcript, figures int) []games.Phrase {
	current := t.rules.Start(2, game.First)
	before := &current.(*state).view
	chances := []games.Value{t.chance(before)}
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
		chances = append(chances, games.Say("duel.review_round", games.Args{"Round": games.Int(after.round), "Chance": t.chance(after)}))
		before = after
	}
	if len(chances) == 1 {
		return []games.Phrase{games.Say("duel.review_unplayed", nil)}
	}
	course := games.Say("duel.review_course", games.Args{"Chances": games.Arrows.Of(thin(chances, figures)...)})
	if worst.cost < leastCost {
		return []games.Phrase{course, games.Say("duel.review_faultless", nil)}
	}
	return []games.Phrase{course, games.Say("duel.review_costliest", games.Args{
		"Player": worst.seat, "Gesture": worst.picked.term(), "Round": games.Int(worst.round),
		"Cost": games.Percent(worst.cost / 2), "Better": worst.better.term(),
	})}
}

func (t *table) chance(v *view) games.Percent {
	return games.Chance(t.values[v.rules.rounds-v.round][t.reached(v)])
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
func thin(items []games.Value, most int) []games.Value {
	if len(items) <= most {
		return items
	}
	kept := make([]games.Value, most)
	for i := range kept {
		kept[i] = items[i*(len(items)-1)/(most-1)]
	}
	return kept
}
