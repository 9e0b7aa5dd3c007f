package duel

import (
	"cmp"
	"slices"

	"handplay/games"
)

const leastCost = 0.01 // in value; less would round to nothing

// blunder is a pick, and the value that it gives away to the opponent's best mix.
type blunder struct {
	game int
	// before is the position in which it was picked.
	before         *view
	seat           games.Seat
	picked, better gesture
	value, cost    float64
	// answer is the opponent's pick that accounts for most of the cost, and odds how often their best mix has it.
	answer gesture
	odds   float64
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

// tell names the pick and its cost, and explains that by how it and the better one fare against the likely answer.
func (b blunder) tell(severalGames bool) games.Phrase {
	round := games.Int(b.before.round + 1)
	when := games.Say("duel.review_round", games.Args{"Round": round})
	if severalGames {
		when = games.Say("duel.review_game_round", games.Args{"Game": games.Int(b.game), "Round": round})
	}
	return games.Together(
		games.Say("duel.review_cost", games.Args{
			"Player": b.seat, "Gesture": shownAs[b.picked], "When": when, "Before": games.Chance(b.value), "After": games.Chance(b.value - b.cost),
		}),
		games.Say("duel.review_why", games.Args{
			"Answer": shownAs[b.answer], "Odds": games.Percent(b.odds),
			"Gesture": b.picked.label(), "Outcome": b.outcome(b.picked), "Better": shownAs[b.better], "BetterOutcome": b.outcome(b.better),
		}),
	)
}

// outcome says what a gesture would have come to against the answer.
func (b blunder) outcome(g gesture) games.Value {
	other := games.Other(b.seat)
	var chosen picks
	chosen[b.seat-1], chosen[other-1] = pick{g, other}, pick{b.answer, b.seat}
	after := *b.before
	after.resolve(&chosen, 0)
	lost := func(seat games.Seat) games.Int { return games.Int(b.before.fighter(seat).hp - after.fighter(seat).hp) }
	dealt, taken := lost(other), lost(b.seat)
	held, holds := after.fighter(b.seat).heldBy != 0, after.fighter(other).heldBy != 0

	switch result, over := after.Outcome(); {
	case over && result.Winner() == b.seat:
		return games.Say("duel.review_wins", nil)
	case over && result.Winner() == other:
		return games.Say("duel.review_loses", nil)
	case over:
		return games.Say("duel.review_draws", nil)
	case after.suddenDeath:
		return games.Say("duel.review_sudden_death", nil)
	}
	var effects []games.Phrase
	if after.fighter(other).fate == broken {
		effects = append(effects, games.Say("duel.review_breaks", nil))
	}
	if after.fighter(b.seat).fate == broken {
		effects = append(effects, games.Say("duel.review_broken", nil))
	}
	if dealt > 0 {
		effects = append(effects, games.Say("duel.review_deals", games.Args{"Damage": dealt}))
	}
	if taken > 0 {
		effects = append(effects, games.Say("duel.review_takes", games.Args{"Damage": taken}))
	}
	if holds {
		effects = append(effects, games.Say("duel.review_holds", nil))
	}
	if held {
		effects = append(effects, games.Say("duel.review_held", nil))
	}
	if effects == nil {
		return games.Say("duel.review_nothing", nil)
	}
	return games.ListOf(games.And, effects)
}

func (t *table) chance(v *view) games.Percent {
	return games.Chance(t.values[v.rules.rounds-v.round][t.reached(v)])
}

func (t *table) weigh(v *view, seat games.Seat, picked gesture) blunder {
	plan := t.plan(v, seat, games.Other(seat))
	best := slices.Index(plan.Row, slices.Max(plan.Row))
	b := blunder{before: v, seat: seat, picked: picked, better: plan.gestures[best], value: plan.Value}
	payoff, most := plan.game.Payoff, 0.0
	for j, answer := range v.gestures(games.Other(seat)) {
		share := plan.Col[j] * (payoff[best][j] - payoff[slices.Index(plan.gestures, picked)][j])
		b.cost += share
		if share > most {
			b.answer, b.odds, most = answer, plan.Col[j], share
		}
	}
	return b
}

func (v *view) LastRound() (round []games.Showing) {
	for seat := range v.seats().all() {
		f := v.fighter(seat)
		switch row := v.row(f); {
		case f.revealed.gesture != 0:
			round = append(round, games.Showing{Seat: seat, Move: shownAs[f.revealed.gesture], Target: f.revealed.target, Health: row.Health})
		case f.exitRound == v.round:
			round = append(round, games.Showing{Seat: seat, Move: row.Status, Health: row.Health})
		}
	}
	if len(round) == 2 {
		round[0].Target, round[1].Target = 0, 0
	}
	return round
}
