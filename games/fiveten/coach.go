package fiveten

import (
	"math/rand/v2"
	"slices"

	"handplay/games"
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

// Choose gives the lower levels habits to find. Easy mostly goes round 0, 5, 10.
// Normal, like most people, seldom shows the same hands twice running.
func (t *table) Choose(public games.View, seat games.Seat, level games.Level, random *rand.Rand) games.Move {
	v := public.(*view)
	picks := t.sensible(v.standing, seat)
	last := v.last[seat-1]
	switch {
	case level == games.Easy && random.Float64() < 0.75:
		next := 0
		if last != 0 {
			next = (last.show() + 1) % shows
		}
		picks = slices.DeleteFunc(picks, func(p pick) bool { return p.show() != next })
	case level == games.Normal && last != 0 && random.Float64() < 0.5:
		picks = slices.DeleteFunc(picks, func(p pick) bool { return p.show() == last.show() })
	}
	return solve.Any(picks, random).name()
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
	value := t.values[v.standing]
	if seat == 2 {
		value = -value
	}
	return []games.Phrase{mix, games.Say("fiveten.hint_habits", nil), games.Prospects(value)}
}
