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
func Chances(words prose.Writer, players [2]Player, match [][]games.Percent) Figure {
	var c course
	for _, game := range match {
		if len(game) > 0 {
			c = append(c, percents(game))
		}
	}
	if len(c.moments()) == len(c) {
		return Figure{}
	}
	title := words.Text(games.Say("picture.chances", games.Args{"Name": games.Literal(players[0].Name)}))
	graph, line := &chat.Graph{Title: title}, chat.Series{Name: players[0].Name}
	var values []int
	var told []games.Percent
	for _, m := range c.highlights() {
		graph.Labels = append(graph.Labels, words.Text(c.name(m)))
		line.Values, values, told = append(line.Values, float64(m.chance)), append(values, m.chance), append(told, games.Percent(m.chance)/100)
	}
	graph.Series = []chat.Series{line}
	return Figure{&chat.Picture{
		Alt:   words.Text(games.Say("picture.course", games.Args{"Title": games.Literal(title), "Chances": games.ListOf(games.Arrows, told)})),
		Text:  append(wrap(title), plotText(values, 0, 100, 4, percentSign)...),
		PNG:   lazily(func() scene { return c.compose(words, players) }),
		Graph: graph,
	}, keyTo(words, players[:])}
}

// course is each game's chances, in whole percents.
type course [][]int

func percents(chances []games.Percent) []int {
	whole := make([]int, len(chances))
	for i, chance := range chances {
		whole[i] = int(math.Round(100 * float64(chance)))
	}
	return whole
}

func percentSign(n int) string { return strconv.Itoa(n) + "%" }

type moment struct{ order, game, turn, chance int }

func (c course) moments() []moment {
	var all []moment
	for game, chances := range c {
		for turn, chance := range chances {
			all = append(all, moment{len(all), game, turn, chance})
		}
	}
	return all
}

// highlights keeps as many moments as a Graph holds: the ends, and those on either side of the largest swings.
func (c course) highlights() []moment {
	all := c.moments()
	swing := func(m moment) float64 {
		if m.order == 0 || m.order == len(all)-1 {
			return math.Inf(1)
		}
		return max(math.Abs(float64(m.chance-all[m.order-1].chance)), math.Abs(float64(m.chance-all[m.order+1].chance)))
	}
	kept := slices.SortedStableFunc(slices.Values(all), func(a, b moment) int { return cmp.Compare(swing(b), swing(a)) })
	kept = kept[:min(len(kept), graphLimit)]
	slices.SortFunc(kept, func(a, b moment) int { return a.order - b.order })
	return kept
}

func (c course) name(m moment) games.Phrase {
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
