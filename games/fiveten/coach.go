package fiveten

import (
	"math/rand/v2"
	"slices"

	"handplay/games"
	"handplay/games/reader"
	"handplay/games/solve"
)

var tables = func() *solve.Cache[variant, *table] {
	usual, _ := New().Configure() // the defaults agree with each other
	return solve.NewCache(*usual.(*variant), newTable)
}()

func (v *variant) Coach() games.Coach { return tables.Get(*v) }

func (v *variant) Solved() (games.Coach, bool) { return tables.Peek(*v) }

// table holds seat 1's value of every standing, one matrix game for each.
type table struct {
	rules  variant
	values map[standing]float64
}

func newTable(rules variant) *table {
	t := &table{rules: rules, values: map[standing]float64{}}
	for first := games.Seat(1); first <= 2; first++ {
		t.solve(rules.Start(2, first).(*state).view.standing)
	}
	return t
}

func (t *table) solve(s standing) float64 {
	if s.decided() {
		return games.WonBy(s.winner).Worth()
	}
	if value, known := t.values[s]; known {
		return value
	}
	rows, cols := t.sensible(s, 1), t.sensible(s, 2)
	var game solve.Matrix
	game.Resize(len(rows), len(cols))
	for i, first := range rows {
		for j, second := range cols {
			game.Payoff[i][j] = t.solve(t.rules.after(s, throw{first, second}))
		}
	}
	t.values[s] = game.Value()
	return t.values[s]
}

// sensible leaves out fouls, which never do better than a possible call.
//
// An even mix of these is optimal under every rule. It makes the player's hands
// and their guess at the other's hands independent and uniform, so each call is
// right one time in three, whatever the opponent does.
func (t *table) sensible(s standing, seat games.Seat) []pick {
	return slices.DeleteFunc(t.rules.legal(s, seat), pick.foul)
}

// habits forecasts a player's hands, and their guess at the other's hands.
var habits = reader.Game{
	Traits: [2]reader.Trait{{Options: shows, Words: handWords}, {Options: shows}},
	Styles: map[games.Level]reader.Style{
		games.Easy:   reader.Cycles,
		games.Normal: reader.Switches,
		games.Pip:    reader.Favours(optionOf(2)),
		games.Hop:    reader.Alternates(optionOf(0), optionOf(1)),
		games.Echo:   reader.Copies,
		games.Fox:    reader.Counters,
	},
}

func (game) Clues() map[games.Level]games.MessageID {
	return map[games.Level]games.MessageID{
		games.Pip:  "rival.pip_fiveten",
		games.Hop:  "rival.hop_fiveten",
		games.Echo: "rival.echo_fiveten",
		games.Fox:  "rival.fox_fiveten",
		games.Owl:  "rival.owl_reads",
	}
}

func (game) Tell(memory games.Memory) (games.Phrase, bool) { return habits.Tell(memory) }

func optionOf(palms int) reader.Option { return reader.Option(palms + 1) }

// traits leaves out the guess of a foul, which stands for no hands.
func (p pick) traits() reader.Pick {
	if !p.calls() || p.foul() {
		return reader.Pick{optionOf(p.show())}
	}
	return reader.Pick{optionOf(p.show()), optionOf(p.call() - p.show())}
}

// worth is the value to a seat of a standing that play can reach.
func (t *table) worth(s standing, seat games.Seat) float64 {
	value := t.values[s]
	if s.decided() {
		value = games.WonBy(s.winner).Worth()
	}
	if seat == 2 {
		return -value
	}
	return value
}

func (t *table) round(s standing, seat games.Seat) *reader.Round {
	mine, theirs := t.sensible(s, seat), t.sensible(s, games.Other(seat))
	round := &reader.Round{Opening: s.throws == 0}
	round.Value, round.Row, round.Col = t.worth(s, seat), solve.Even(len(mine)), solve.Even(len(theirs))
	for _, p := range theirs {
		round.Theirs = append(round.Theirs, p.traits())
	}
	for _, p := range mine {
		payoffs := make([]float64, len(theirs))
		for col, other := range theirs {
			var both throw
			both[seat-1], both[games.Other(seat)-1] = p, other
			payoffs[col] = t.worth(t.rules.after(s, both), seat)
		}
		round.Mine, round.Payoff = append(round.Mine, p.traits()), append(round.Payoff, payoffs)
	}
	return round
}

func (t *table) Choose(public games.View, seat games.Seat, level games.Level, known map[games.Seat]games.Memory, random *rand.Rand) games.Move {
	s := public.(*view).standing
	return t.sensible(s, seat)[habits.Choose(t.round(s, seat), known[games.Other(seat)], level, random)].name()
}

func (t *table) Learn(memory games.Memory, before, after games.View, person, computer games.Seat) games.Memory {
	last := after.(*view).last
	return habits.Learn(t.round(before.(*view).standing, computer), memory, last[computer-1].traits(), last[person-1].traits())
}

func (t *table) Advise(public games.View) games.Advice {
	v := public.(*view)
	if outcome, over := v.Outcome(); over {
		return games.Advice{Value: outcome.Worth()}
	}
	advice := games.Advice{Value: t.values[v.standing], Best: map[games.Seat]map[games.Move]float64{}}
	for _, seat := range v.Awaited() {
		picks := t.sensible(v.standing, seat)
		advice.Best[seat] = map[games.Move]float64{}
		for _, p := range picks {
			advice.Best[seat][p.name()] = 1 / float64(len(picks))
		}
	}
	return advice
}

func (t *table) Hint(public games.View, seat games.Seat) []games.Phrase {
	v := public.(*view)
	if !v.In(seat) {
		return []games.Phrase{games.Say("game.over", nil)}
	}
	mix := games.Say("fiveten.hint_show", nil)
	if v.mustCall(seat) {
		mix = games.Together(mix, games.Say("fiveten.hint_call", nil))
	}
	return []games.Phrase{mix, games.Say("fiveten.hint_habits", nil), games.Prospects(t.worth(v.standing, seat))}
}
