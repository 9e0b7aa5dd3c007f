package duel

import (
	"strings"

	"handplay/games"
)

// exchange returns a two-player view after one round.
func (v view) exchange(first, second gesture) view {
	v.resolve(&picks{{first, 2}, {second, 1}}, 0)
	return v
}

// Chart plays every pair of gestures out between two players who are not held.
func (v variant) Chart() (games.Chart, bool) {
	v.hp = int8(hpRule.Max) // so that nobody falls
	start := v.opening(2)
	chart := games.Chart{
		Title:  games.Say("duel.chart_title", nil),
		Legend: games.Say("duel.chart_legend", nil),
	}
	for _, mine := range allGestures {
		var cells []games.Cell
		for _, theirs := range allGestures {
			end := start.exchange(mine, theirs)
			dealt, gain := v.harm(end.fighter(2))
			taken, loss := v.harm(end.fighter(1))
			cells = append(cells, games.Cell{Text: games.Say("duel.chart_cell", games.Args{"Dealt": dealt, "Taken": taken}), Edge: gain - loss})
		}
		chart.Moves, chart.Cells = append(chart.Moves, mine.label()), append(chart.Cells, cells)
		chart.Icons = append(chart.Icons, strings.ReplaceAll(gestures[mine].name, "+", "_"))
	}
	return chart, true
}

// harm is what one round did to a player. A hold weighs as much as the lightest attack.
func (v variant) harm(f *fighter) (shown games.Value, weight int) {
	if f.heldBy != 0 {
		return games.Say("duel.chart_hold", nil), 1
	}
	return games.Int(v.hp - f.hp), int(v.hp - f.hp)
}
