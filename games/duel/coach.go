package duel

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"handplay/games"
	"handplay/games/reader"
	"handplay/games/solve"
)

var tables = func() *solve.Cache[variant, *table] {
	usual, _ := New().Configure() // the defaults agree with each other
	return solve.NewCache(usual.(variant), newTable)
}()

func (v variant) Coach() games.Coach { return tables.Get(v) }

func (v variant) Solved() (games.Coach, bool) { return tables.Peek(v) }

// habits has a trait for a free player's gestures, and one for a held player's.
var habits = reader.Game{
	Traits: [2]reader.Trait{{Options: len(allGestures), Words: gestureWords}, {Options: len(heldGestures)}},
	Styles: map[games.Level]reader.Style{
		games.Pip:  reader.Favours(reader.Option(thumb)),
		games.Hop:  reader.Alternates(reader.Option(pinkyThumb), reader.Option(pinkyIndex)),
		games.Echo: reader.Copies,
		games.Fox:  reader.Counters,
	},
	Whims: map[games.Level]float64{games.Easy: 1, games.Normal: 0.45, games.Pip: 1},
}

var gestureWords = &reader.Words{
	Name: func(o reader.Option) games.Value { return gesture(o).label() },
	Picking: func(o reader.Option) games.Phrase {
		return games.Say("tell.picking", games.Args{"Pick": gesture(o).label()})
	},
	Steps: []games.Phrase{games.Say("tell.repeating", nil)},
	Usual: 0.5,
}

func (game) Clues() map[games.Level]games.MessageID {
	return map[games.Level]games.MessageID{
		games.Pip:  "rival.pip_duel",
		games.Hop:  "rival.hop_duel",
		games.Echo: "rival.echo_duel",
		games.Fox:  "rival.fox_duel",
		games.Owl:  "rival.owl_reads",
	}
}

func (game) Tell(memory games.Memory) (games.Phrase, bool) { return habits.Tell(memory) }

func (v *view) traits(seat games.Seat, g gesture) reader.Pick {
	if v.fighter(seat).heldBy != 0 {
		return reader.Pick{1: reader.Option(slices.Index(heldGestures, g) + 1)}
	}
	return reader.Pick{0: reader.Option(g)}
}

// round takes two of a view's players as if they were alone.
func (t *table) round(v *view, seat, opponent games.Seat) *reader.Round {
	plan := t.plan(v, seat, opponent)
	round := &reader.Round{Payoff: plan.game.Payoff, Solution: plan.Solution, Opening: v.round == 0}
	for _, g := range v.gestures(seat) {
		round.Mine = append(round.Mine, v.traits(seat, g))
	}
	for _, g := range v.gestures(opponent) {
		round.Theirs = append(round.Theirs, v.traits(opponent, g))
	}
	return round
}

func (t *table) Learn(memory games.Memory, before, after games.View, person, computer games.Seat) games.Memory {
	was, now := before.(*view), after.(*view)
	them := now.fighter(person)
	if them.revealed.gesture == 0 || them.missed {
		return memory // they left, or the clock picked for them
	}
	mine := was.traits(computer, now.fighter(computer).revealed.gesture)
	return habits.Learn(t.round(was, computer, person), memory, mine, was.traits(person, them.revealed.gesture))
}

// crowdGestures hit as hard as possible, or sit out the others' fight. A grapple
// is a poor choice in a crowd: it leaves its source open to everyone else.
var crowdGestures = []gesture{allThree, thumbIndex, parry, block}

// Choose plays the two-player game against one opponent. In a crowd it does so only
// as often as that opponent, who has other targets too, can be expected to aim back.
func (t *table) Choose(public games.View, seat games.Seat, level games.Level, known map[games.Seat]games.Memory, random *rand.Rand) games.Move {
	v := public.(*view)
	usable := v.gestures(seat)
	if v.crowded() && random.Float64() < habits.Whims[level] {
		return v.spell(seat, solve.Any(v.completions(seat, solve.Any(usable, random)), random))
	}
	p := pick{target: v.strongestTarget(seat, random)}
	if v.fighter(seat).heldBy == 0 && random.IntN(v.opponents(seat).count()) > 0 {
		p.gesture = solve.Any(crowdGestures, random)
	} else {
		p.gesture = usable[habits.Choose(t.round(v, seat, p.target), known[p.target], level, random)]
	}
	if !p.gesture.isAction() {
		p.target = 0
	}
	return v.spell(seat, p)
}

// strongestTarget returns the target with the most HP, who stands most in the way of first place.
func (v *view) strongestTarget(seat games.Seat, random *rand.Rand) games.Seat {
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
