package picture

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"handplay/bot/chat"
	"handplay/bot/say/prose"
	"handplay/games"
)

const (
	historyLimit = 30 // one column of text each
	titleLimit   = 100
)

// History shows a rating after each of the latest 30 matches, oldest first.
// With no ratings there is no picture, and it returns nil.
func History(words prose.Writer, title string, ratings []int) *chat.Picture {
	if len(ratings) == 0 {
		return nil
	}
	title = prose.Clip(strings.Join(strings.Fields(title), " "), titleLimit)
	h := history(slices.Clone(ratings[max(0, len(ratings)-historyLimit):]))
	return &chat.Picture{
		Alt:  words.Text(games.Together(games.Say("picture.title_sentence", games.Args{"Title": games.Literal(title)}), h.describe())),
		Text: slices.Concat(wrap(title, columns), h.plot(), wrap(words.Text(h.summary()), columns)),
		PNG:  func() ([]byte, error) { return h.png(words, title) },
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

// plot is in ASCII, since phones take block characters from fonts of other widths.
func (h history) plot() []string {
	low, high := slices.Min(h), slices.Max(h)
	steps := min(6, high-low)
	labels := make([]string, steps+1)
	for row := range labels {
		labels[row] = strconv.Itoa(high - rounded(row*(high-low), steps))
	}
	lines := pad(labels, "%*s|")
	stride := min(4, historyLimit/len(h))
	for i, rating := range h {
		row := rounded((high-rating)*steps, high-low)
		lines[row] = fmt.Sprintf("%-*s*", strings.Index(lines[row], "|")+(i+1)*stride, lines[row])
	}
	return lines
}

// rounded divides to the nearest whole number. A flat history divides 0 by 0, which is 0.
func rounded(dividend, divisor int) int { return (dividend + divisor/2) / max(1, divisor) }
