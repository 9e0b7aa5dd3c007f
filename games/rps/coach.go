package rps

import (
	"math/rand/v2"

	"handplay/games"
	"handplay/games/habit"
	"handplay/games/solve"
)

// steadiness is how often the lower levels keep to their plan. Otherwise they pick at random.
const steadiness = 0.75

// coach needs no table: every sign beats as many as beat it, so an even mix is best.
type coach struct {
	rules variant
	// seen holds each seat's revealed throws, or nil for a seat with none.
	seen [mostPlayers]*habit.Tally
}

func (v variant) Coach() games.Coach { return coach{rules: v} }

func (v variant) Solved() (games.Coach, bool) { return v.Coach(), true }

func (c coach) Recall(match []games.Transcript) games.Coach { return c.rules.study(match) }

// study runs the games of a match together, since most last only a throw or two.
func (v variant) study(match []games.Transcript) coach {
	c := coach{rules: v}
	for _, game := range match {
		for _, ply := range game.Plies {
			if s := signOf(ply.Move); v.allows(s) {
				c.seen[ply.Seat-1] = c.tally(ply.Seat)
				c.seen[ply.Seat-1].Add(int(s - rock))
			}
		}
	}
	return c
}

func (c coach) tally(seat games.Seat) *habit.Tally {
	if seen := c.seen[seat-1]; seen != nil {
		return seen
	}
	return habit.New(c.rules.signs)
}

// Choose has easy go round the signs in order, and normal answer what the others tend to throw.
func (c coach) Choose(public games.View, seat games.Seat, level games.Level, random *rand.Rand) games.Move {
	choices := c.rules.inPlay()
	switch {
	case level == games.Perfect || random.Float64() >= steadiness:
	case level == games.Easy:
		return choices[c.tally(seat).Successor()].move()
	default:
		choices = c.answers(public.(*view), seat)
	}
	return solve.Any(choices, random).move()
}

// answers lists the signs that score most against the habits of the others who are in.
func (c coach) answers(v *view, seat games.Seat) []sign {
	var expected throw
	for _, other := range v.stillIn() {
		if other == seat {
			continue
		}
		for option, s := range c.rules.inPlay() {
			expected[s] += c.tally(other).Evidence(option)
		}
	}
	return best(c.rules.inPlay(), expected.score)
}

func (c coach) Advise(public games.View) games.Advice {
	if outcome, over := public.Outcome(); over {
		return games.Advice{Value: outcome.Worth()}
	}
	advice := games.Advice{Best: map[games.Seat]map[games.Move]float64{}}
	for _, seat := range public.Awaited() {
		advice.Best[seat] = map[games.Move]float64{}
		for _, move := range public.Legal(seat) {
			advice.Best[seat][move] = 1 / float64(c.rules.signs)
		}
	}
	return advice
}

func (c coach) Hint(public games.View, seat games.Seat) []games.Phrase {
	if !public.In(seat) {
		return []games.Phrase{games.Say("game.over", nil)}
	}
	mix := games.Args{"Signs": each(games.Or, c.rules.inPlay(), sign.shown), "Share": games.Percent(1 / float64(c.rules.signs))}
	return []games.Phrase{games.Say("rps.hint_mix", mix), games.Say("rps.hint_habits", nil), games.Prospects(0)}
}

func (c coach) Review(match []games.Transcript) games.Review {
	var lines []games.Phrase
	c, options := c.rules.study(match), c.rules.inPlay()
	favouring := func(option int) games.Phrase {
		return games.Say("rps.habit_sign", games.Args{"Sign": options[option].word()})
	}
	for seat := games.Seat(1); seat <= 2; seat++ {
		tally := c.tally(seat)
		counts := each(games.Facts, options, func(s sign) games.Phrase {
			return games.Say("rps.times", games.Args{"Sign": s.shown(), "Count": games.Int(tally.Picks[s-rock])})
		})
		lines = append(lines, games.Say("rps.review_player", games.Args{"Player": seat}),
			games.Say("rps.row", games.Args{"Hands": counts}), tally.Verdict(favouring, c.rules.stepping))
	}
	return games.Review{Lessons: lines}
}

// stepping names the habit of moving so many signs on. Any step visits every sign, as 3 and 5 are prime.
func (v variant) stepping(step int) games.Phrase {
	if step == 0 {
		return games.Say("rps.habit_same", nil)
	}
	round := make([]sign, v.signs)
	for i := range round {
		round[i] = allSigns[i*step%v.signs]
	}
	return games.Say("rps.habit_round", games.Args{"Signs": each(games.Commas, round, sign.word)})
}
