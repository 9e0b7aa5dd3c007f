package duel

import (
	"cmp"
	"slices"

	"handplay/games"
)

const leastCost = 0.01 // in value; less would round to nothing

// blunder is a pick, and the value that it gives away to the opponent's best mix.
type blunder struct {
	game           int
	round          uint8
	seat           games.Seat
	picked, better gesture
	cost           float64
}

// Review tells each player's costliest pick of the whole match.
func (t *table) Review(match []games.Transcript) games.Review {
	var review games.Review
	var picks []blunder
	for i, game := range match {
		chances, weighed := t.retrace(i+1, game)
		review.Chances, picks = append(review.Chances, chances), append(picks, weighed...)
	}
	slices.SortStableFunc(picks, func(a, b blunder) int { return cmp.Compare(b.cost, a.cost) })
	told := map[games.Seat]bool{}
	for _, pick := range picks {
		if pick.cost >= leastCost && !told[pick.seat] {
			review.Lessons, told[pick.seat] = append(review.Lessons, pick.tell(len(match) > 1)), true
		}
	}
	if len(picks) == 0 {
		review.Lessons = []games.Phrase{games.Say("duel.review_unplayed", nil)}
	} else if len(told) == 0 {
		review.Lessons = []games.Phrase{games.Say("duel.review_faultless", nil)}
	}
	return review
}

func (t *table) retrace(number int, game games.Transcript) (chances []games.Percent, picks []blunder) {
	current := t.rules.Start(2, game.First)
	before := &current.(*state).view
	chances = append(chances, t.chance(before))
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
			pick := t.weigh(before, seat, after.fighter(seat).revealed.gesture)
			pick.game = number
			picks = append(picks, pick)
		}
		chances, before = append(chances, t.chance(after)), after
	}
	return chances, picks
}

func (b blunder) tell(severalGames bool) games.Phrase {
	when := games.Say("duel.review_round", games.Args{"Round": games.Int(b.round)})
	if severalGames {
		when = games.Say("duel.review_game_round", games.Args{"Game": games.Int(b.game), "Round": games.Int(b.round)})
	}
	return games.Say("duel.review_costliest", games.Args{
		"Player": b.seat, "Gesture": b.picked.term(), "When": when, "Cost": games.Percent(b.cost / 2), "Better": b.better.term(),
	})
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
