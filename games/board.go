package games

import (
	"strconv"
	"strings"
)

// Span is plain text, or the name of whoever sits in a seat.
type Span struct {
	Text   string
	Seat   Seat
	Strong bool
}

// Line is one line of wording. It holds no markup.
type Line []Span

// String calls the players by their seats.
func (l Line) String() string {
	var text strings.Builder
	for _, span := range l {
		if span.Seat != 0 {
			text.WriteString("seat " + strconv.Itoa(int(span.Seat)))
		}
		text.WriteString(span.Text)
	}
	return text.String()
}

// Paragraphs makes a line of each text.
func Paragraphs(texts ...string) []Line {
	lines := make([]Line, len(texts))
	for i, text := range texts {
		lines[i] = Line{Text(text)}
	}
	return lines
}

// Board is a game in its own words. The bot adds names, scores, who is awaited and the result.
type Board struct {
	Heading string     // such as "Round 3 of 30"
	Rows    []Line     // seat 1's first; each follows its player's name
	Reveal  []Line     // the last turn, with its reasons
	Notes   []Line     // what a newcomer needs in order to make the next move
	Grid    [][]Option // at most 4 rows of 5, the same for everyone; empty once over
}

// Option is a move on a button. The label starts with a word or a digit where
// it can, has at most 30 characters, and names a player only in a Step.
type Option struct {
	Label    Line
	Move     Move
	Disabled bool
}

// Step is a private question whose every answer is a move that Play takes.
type Step struct {
	Question Line
	Options  []Option // at most 10
}

// Chart is a square table of what happens when the row's move meets the column's.
type Chart struct {
	Title  string
	Moves  []string
	Cells  [][]Cell
	Legend string
}

// Cell is one meeting in a Chart.
type Cell struct {
	Text string // at most 4 ASCII characters
	Edge int    // above zero when the row's move comes off better, below when worse
}
