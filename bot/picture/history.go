package picture

import (
	"slices"
	"strconv"
	"strings"

	"handplay/bot/chat"
	"handplay/bot/prose"
	"handplay/games"
)

const titleLimit = 100

// History shows a player's number after each of the latest 30 matches, oldest first.
// With no ratings there is no picture, and it returns nil.
func History(writer prose.Writer, title string, ratings []int) *chat.Picture {
	if len(ratings) == 0 {
		return nil
	}
	title = prose.Clip(strings.Join(strings.Fields(title), " "), titleLimit)
	h := history(slices.Clone(ratings[max(0, len(ratings)-plotLimit):]))
	return &chat.Picture{
		Alt:   writer.Text(games.Together(games.Say("picture.title_sentence", games.Args{"Title": games.Literal(title)}), h.describe())),
		Text:  slices.Concat(wrap(title), h.text(), wrap(writer.Text(h.summary()))),
		PNG:   lazyPNG(func() scene { return h.compose(writer, title) }),
		Graph: h.graph(title),
	}
}

type history []int

func (h history) now() int { return h[len(h)-1] }

// trend compares the ends. The change in the first match is not known.
func (h history) trend() games.Phrase {
	switch change := games.Int(h.now() - h[0]); {
	case len(h) == 1:
		return games.Say("picture.trend_first", nil)
	case change > 0:
		return games.Say("picture.trend_up", games.Args{"Change": change, "Start": games.Int(h[0])})
	case change < 0:
		return games.Say("picture.trend_down", games.Args{"Change": -change, "Start": games.Int(h[0])})
	case slices.Min(h) == slices.Max(h):
		return games.Say("picture.trend_flat", nil)
	default:
		return games.Say("picture.trend_back", nil)
	}
}

func (h history) summary() games.Phrase {
	if len(h) == 1 {
		return games.Say("picture.summary_first", games.Args{"Rating": games.Int(h.now()), "Trend": h.trend()})
	}
	return games.Say("picture.summary", games.Args{"Count": games.Int(len(h)), "Rating": games.Int(h.now()), "Trend": h.trend()})
}

func (h history) describe() games.Phrase {
	low, high := slices.Min(h), slices.Max(h)
	if low == high {
		return h.summary()
	}
	each := make([]games.Int, len(h))
	for i, rating := range h {
		each[i] = games.Int(rating)
	}
	return games.Together(h.summary(), games.Say("picture.ratings", games.Args{"High": games.Int(high), "Low": games.Int(low), "Ratings": games.ListOf(games.Commas, each)}))
}

func (h history) text() []string {
	low, high := slices.Min(h), slices.Max(h)
	return plotText(h, low, high, min(6, high-low), strconv.Itoa)
}

func (h history) graph(title string) *chat.Graph {
	graph, line := &chat.Graph{Title: title}, chat.Series{Name: title}
	for i, value := range h[max(0, len(h)-graphLimit):] {
		graph.Labels, line.Values = append(graph.Labels, strconv.Itoa(i+1)), append(line.Values, float64(value))
	}
	graph.Series = []chat.Series{line}
	return graph
}
