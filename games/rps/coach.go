package rps

import (
	"math/rand/v2"
	"slices"

	"handplay/games"
	"handplay/games/reader"
	"handplay/games/solve"
)

// habits has a trait for three signs and one for five, since a habit in one says little of the other.
var habits = reader.Game{
	Traits: [2]reader.Trait{variant{signs: 3}.trait(), variant{signs: 5}.trait()},
	Styles: map[games.Level]reader.Style{
		games.Easy: reader.Cycles,
		games.Pip:  reader.Favours(reader.Option(rock)),
		games.Hop:  reader.Alternates(reader.Option(paper), reader.Option(scissors)),
		games.Echo: reader.Copies,
		games.Fox:  reader.Counters,
	},
}

func (v variant) trait() reader.Trait {
	words := &reader.Words{
		Name: func(o reader.Option) games.Value { return sign(o).word() },
		Picking: func(o reader.Option) games.Phrase {
			return games.Say("rps.habit_sign", games.Args{"Sign": sign(o).word()})
		},
	}
	for step := range v.signs {
		words.Steps = append(words.Steps, v.stepping(step))
	}
	return reader.Trait{Options: v.signs, Words: words}
}

func (game) Clues() map[games.Level]games.MessageID {
	return map[games.Level]games.MessageID{
		games.Pip:  "rival.pip_rps",
		games.Hop:  "rival.hop_rps",
		games.Echo: "rival.echo_rps",
		games.Fox:  "rival.fox_rps",
		games.Owl:  "rival.owl_reads",
	}
}

func (game) Tell(memory games.Memory) (games.Phrase, bool) { return habits.Tell(memory) }

// coach needs no table: every sign beats as many as beat it, so an even mix is best.
type coach struct{ rules variant }

func (v variant) Coach() games.Coach { return coach{v} }

func (v variant) Solved() (games.Coach, bool) { return v.Coach(), true }

func (c coach) round() *reader.Round {
	round := &reader.Round{}
	if c.rules.allows(spock) {
		round.Main = 1
	}
	for _, mine := range c.rules.inPlay() {
		var pick reader.Pick
		pick[round.Main] = reader.Option(mine)
		payoffs := make([]float64, c.rules.signs)
		for col, theirs := range c.rules.inPlay() {
			payoffs[col] = float64(mine.edge(theirs))
		}
		round.Mine, round.Payoff = append(round.Mine, pick), append(round.Payoff, payoffs)
	}
	round.Row = solve.Even(c.rules.signs)
	round.Theirs, round.Col = round.Mine, round.Row
	return round
}

// Choose plays against one of the people who are still in. Each counts alike in a crowd's score.
func (c coach) Choose(public games.View, seat games.Seat, level games.Level, known map[games.Seat]games.Memory, random *rand.Rand) games.Move {
	var memory games.Memory
	people := slices.DeleteFunc(public.(*view).stillIn(), func(other games.Seat) bool { return other == seat || known[other] == nil })
	if len(people) > 0 {
		memory = known[solve.Any(people, random)]
	}
	return c.rules.inPlay()[habits.Choose(c.round(), memory, level, random)].move()
}

func (c coach) Learn(memory games.Memory, _, after games.View, person, computer games.Seat) games.Memory {
	v, round := after.(*view), c.round()
	var mine, theirs reader.Pick
	mine[round.Main], theirs[round.Main] = reader.Option(v.player(computer).shown), reader.Option(v.player(person).shown)
	if theirs == (reader.Pick{}) {
		return memory // they left before the throw
	}
	return habits.Learn(round, memory, mine, theirs)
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
	var thrown [2]throw
	for _, game := range match {
		for _, ply := range game.Plies {
			thrown[ply.Seat-1][signOf(ply.Move)]++
		}
	}
	var lines []games.Phrase
	for seat := games.Seat(1); seat <= 2; seat++ {
		counts := each(games.Facts, c.rules.inPlay(), func(s sign) games.Phrase {
			return games.Say("rps.times", games.Args{"Sign": s.shown(), "Count": games.Int(thrown[seat-1][s])})
		})
		lines = append(lines, games.Say("rps.review_player", games.Args{"Player": seat}),
			games.Say("rps.row", games.Args{"Hands": counts}), habits.Verdict(c.rules, c, match, seat))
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
