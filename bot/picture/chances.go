package picture

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"handplay/bot/chat"
	"handplay/bot/prose"
	"handplay/games"
)

// Chances shows the first player's winning chances through each game of a
// match: at its start, and after each turn. With no turn played there is no picture.
func Chances(writer prose.Writer, players [2]Player, match [][]games.Percent) Figure {
	var c chanceSeries
	for _, game := range match {
		if len(game) > 0 {
			c = append(c, percents(game))
		}
	}
	if len(c.points()) == len(c) {
		return Figure{}
	}
	title := writer.Text(games.Say("picture.chances", games.Args{"Name": games.Literal(players[0].Name)}))
	graph, line := &chat.Graph{Title: title}, chat.Series{Name: players[0].Name}
	var values []int
	var described []games.Percent
	for _, m := range c.highlights() {
		graph.Labels = append(graph.Labels, writer.Text(c.name(m)))
		line.Values, values, described = append(line.Values, float64(m.chance)), append(values, m.chance), append(described, games.Percent(m.chance)/100)
	}
	graph.Series = []chat.Series{line}
	return Figure{&chat.Picture{
		Alt:   writer.Text(games.Say("picture.course", games.Args{"Title": games.Literal(title), "Chances": games.ListOf(games.Arrows, described)})),
		Text:  append(wrap(title), plotText(values, 0, 100, 4, percentSign)...),
		PNG:   lazyPNG(func() scene { return c.compose(writer, players) }),
		Graph: graph,
	}, keyFor(writer, players[:])}
}

// chanceSeries is each game's chances, in whole percents.
type chanceSeries [][]int

func percents(chances []games.Percent) []int {
	whole := make([]int, len(chances))
	for i, chance := range chances {
		whole[i] = int(math.Round(100 * float64(chance)))
	}
	return whole
}

func percentSign(n int) string { return strconv.Itoa(n) + "%" }

type chancePoint struct{ order, game, turn, chance int }

func (c chanceSeries) points() []chancePoint {
	var all []chancePoint
	for game, chances := range c {
		for turn, chance := range chances {
			all = append(all, chancePoint{len(all), game, turn, chance})
		}
	}
	return all
}

// highlights keeps as many moments as a Graph holds: the ends, and those on either side of the largest swings.
func (c chanceSeries) highlights() []chancePoint {
	all := c.points()
	swing := func(m chancePoint) float64 {
		if m.order == 0 || m.order == len(all)-1 {
			return math.Inf(1)
		}
		return max(math.Abs(float64(m.chance-all[m.order-1].chance)), math.Abs(float64(m.chance-all[m.order+1].chance)))
	}
	kept := slices.SortedStableFunc(slices.Values(all), func(a, b chancePoint) int { return cmp.Compare(swing(b), swing(a)) })
	kept = kept[:min(len(kept), graphLimit)]
	slices.SortFunc(kept, func(a, b chancePoint) int { return a.order - b.order })
	return kept
}

func (c chanceSeries) name(m chancePoint) games.Phrase {
	switch {
	case len(c) > 1 && m.turn == 0:
		return games.Say("picture.start_of_game", games.Args{"Number": games.Int(m.game + 1)})
	case len(c) > 1:
		return games.Say("picture.turn_of_game", games.Args{"Number": games.Int(m.game + 1), "Turn": games.Int(m.turn)})
	case m.turn == 0:
		return games.Say("picture.start", nil)
	}
	return games.Say("picture.turn", games.Args{"Turn": games.Int(m.turn)})
}
