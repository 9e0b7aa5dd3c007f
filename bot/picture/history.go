package picture

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"handplay/bot/chat"
)

const (
	historyLimit = 30 // one column of text each
	titleLimit   = 100
)

// History shows a rating after each of the latest 30 matches, oldest first.
// With no ratings there is no picture, and it returns nil.
func History(title string, ratings []int) *chat.Picture {
	if len(ratings) == 0 {
		return nil
	}
	title = clip(strings.Join(strings.Fields(title), " "), titleLimit)
	h := history(slices.Clone(ratings[max(0, len(ratings)-historyLimit):]))
	return &chat.Picture{
		Alt:  title + ". " + h.describe(),
		Text: slices.Concat(wrap(title, columns), h.plot(), wrap(h.summary(), columns)),
		PNG:  func() ([]byte, error) { return h.png(title) },
	}
}

type history []int

func (h history) now() int { return h[len(h)-1] }

// trend compares the ends. The change in the first match is not known.
func (h history) trend() string {
	switch change := h.now() - h[0]; {
	case len(h) == 1:
		return "after 1 match"
	case change > 0:
		return fmt.Sprintf("up %d from %d", change, h[0])
	case change < 0:
		return fmt.Sprintf("down %d from %d", -change, h[0])
	case slices.Min(h) == slices.Max(h):
		return "unchanged"
	default:
		return "back where it began"
	}
}

func (h history) summary() string {
	if len(h) == 1 {
		return fmt.Sprintf("Now %d, %s.", h.now(), h.trend())
	}
	return fmt.Sprintf("Last %d matches: now %d, %s.", len(h), h.now(), h.trend())
}

func (h history) describe() string {
	low, high := slices.Min(h), slices.Max(h)
	if low == high {
		return h.summary()
	}
	each := make([]string, len(h))
	for i, rating := range h {
		each[i] = strconv.Itoa(rating)
	}
	return fmt.Sprintf("%s Highest %d, lowest %d. Oldest first: %s.", h.summary(), high, low, strings.Join(each, ", "))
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
