package duel

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"handplay/games"
	"handplay/games/solve"
)

var tables = func() *solve.Cache[variant, *table] {
	usual, _ := New().Configure() // the defaults agree with each other
	return solve.NewCache(usual.(variant), newTable)
}()

func (v variant) Coach() games.Coach { return tables.Get(v) }

func (v variant) Solved() (games.Coach, bool) { return tables.Peek(v) }

// whims is how often each level picks at random.
var whims = map[games.Level]float64{games.Easy: 1, games.Normal: 0.35}

// crowdGestures hit as hard as possible, or sit out the others' fight. A grapple
// is a poor choice in a crowd: it leaves its source open to everyone else.
var crowdGestures = []gesture{allThree, thumbIndex, parry, block}

// Choose plays the two-player mix against one rival. In a crowd it does so only
// as often as that rival, who has other targets too, can be expected to aim back.
func (t *table) Choose(public games.View, seat games.Seat, level games.Level, random *rand.Rand) games.Move {
	v := public.(*view)
	usable := v.gestures(seat)
	if random.Float64() < whims[level] {
		return v.spell(seat, solve.Any(v.completions(seat, solve.Any(usable, random)), random))
	}
	p := pick{target: v.rival(seat, random)}
	if v.fighter(seat).heldBy == 0 && random.IntN(v.opponents(seat).count()) > 0 {
		p.gesture = solve.Any(crowdGestures, random)
	} else {
		p.gesture = usable[t.plan(v, seat, p.target).Row.Draw(random)]
	}
	if !p.gesture.isAction() {
		p.target = 0
	}
	return v.spell(seat, p)
}

// rival returns the target with the most HP, who stands most in the way of first place.
func (v *view) rival(seat games.Seat, random *rand.Rand) games.Seat {
	targets := v.targets(seat).list()
	random.Shuffle(len(targets), func(i, j int) { targets[i], targets[j] = targets[j], targets[i] })
	return slices.MaxFunc(targets, func(a, b games.Seat) int { return cmp.Compare(v.fighter(a).hp, v.fighter(b).hp) })
}

func (t *table) Advise(public games.View) games.Advice {
	v := public.(*view)
	if outcome, over := v.Outcome(); over {
		return games.Advice{Value: outcome.Worth()}
	}
	advice := games.Advice{Value: t.plan(v, 1, 2).Value, Best: map[games.Seat]map[games.Move]float64{}}
	for seat := range v.awaited().all() {
		plan := t.plan(v, seat, games.Other(seat))
		advice.Best[seat] = map[games.Move]float64{}
		for i, g := range plan.gestures {
			if plan.Row[i] > 0 {
				advice.Best[seat][games.Move(g.name())] = plan.Row[i]
			}
		}
	}
	return advice
}

func (t *table) Hint(public games.View, seat games.Seat) []games.Phrase {
	v := public.(*view)
	if !v.In(seat) || v.crowded() {
		return []games.Phrase{games.Say("duel.hint_crowd", nil)}
	}
	plan := t.plan(v, seat, v.opponents(seat).lowest())
	var used []int
	for i := range plan.gestures {
		if plan.Row[i] > 0 {
			used = append(used, i)
		}
	}
	slices.SortStableFunc(used, func(a, b int) int { return cmp.Compare(plan.Row[b], plan.Row[a]) })
	if len(used) == 1 {
		return []games.Phrase{games.Say("duel.hint_pick", games.Args{"Gesture": shownAs[plan.gestures[used[0]]]}), games.Prospects(plan.Value)}
	}
	lines := []games.Phrase{games.Say("duel.hint_mix", nil)}
	for _, i := range used {
		lines = append(lines, games.Say("duel.hint_odds", games.Args{"Gesture": shownAs[plan.gestures[i]], "Odds": games.Percent(plan.Row[i])}))
	}
	return append(lines, games.Prospects(plan.Value))
}
