package picture

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"handplay/bot/chat"
	"handplay/games"
)

// Chart shows what beats what. Its forms are sized for up to 11 moves.
func Chart(chart games.Chart) *chat.Picture {
	return &chat.Picture{
		Alt:  chartAlt(chart),
		Text: chartText(chart),
		PNG:  func() ([]byte, error) { return chartPNG(chart) },
	}
}

// chartAlt lists what each move beats; what it loses to follows from the others.
func chartAlt(chart games.Chart) string {
	sentences := []string{chart.Title}
	for row, move := range chart.Moves {
		var beaten []string
		for column, cell := range chart.Cells[row] {
			if cell.Edge > 0 {
				beaten = append(beaten, chart.Moves[column])
			}
		}
		if beaten == nil {
			beaten = []string{"nothing"}
		}
		sentences = append(sentences, move+" beats "+strings.Join(beaten, ", "))
	}
	return clip(strings.Join(sentences, ". ")+".", altLimit)
}

// chartText cuts the table into blocks of as many columns as fit a phone.
func chartText(chart games.Chart) []string {
	heads, key := abbreviate(chart.Moves)
	labels := []string{""}
	for row, move := range chart.Moves {
		if isCombo(move) {
			move = heads[row]
		}
		labels = append(labels, move)
	}
	labels = pad(labels, "%-*s")

	lines := wrap(chart.Title, columns)
	block := slices.Clone(labels)
	for column, head := range heads {
		cells := []string{head}
		for _, row := range chart.Cells {
			cells = append(cells, row[column].Text)
		}
		cells = pad(cells, " %*s")
		if length(block[0]+cells[0]) > columns {
			lines = slices.Concat(lines, []string{""}, block)
			block = slices.Clone(labels)
		}
		for row := range block {
			block[row] += cells[row]
		}
	}
	return slices.Concat(lines, []string{""}, block, []string{""}, wrap(strings.Join(key, ", "), columns), wrap(chart.Legend, columns))
}

func isCombo(move string) bool { return strings.Contains(move, "+") }

// abbreviate writes combos such as "pinky+index", and their parts, as initials. The key explains them.
func abbreviate(moves []string) (short, key []string) {
	initials := map[string]string{}
	for _, move := range moves {
		for part := range strings.SplitSeq(move, "+") {
			if isCombo(move) && initials[part] == "" {
				initials[part] = fmt.Sprintf("%.1s", strings.ToUpper(part))
				key = append(key, initials[part]+"="+part)
			}
		}
	}
	for _, move := range moves {
		name := ""
		for part := range strings.SplitSeq(move, "+") {
			name += cmp.Or(initials[part], part)
		}
		short = append(short, name)
	}
	if combo := slices.IndexFunc(moves, isCombo); combo >= 0 {
		key = append(key, "so "+short[combo]+"="+moves[combo]+".")
	}
	return short, key
}

// pad formats each text to the width of the longest.
func pad(texts []string, format string) []string {
	widest := 0
	for _, text := range texts {
		widest = max(widest, length(text))
	}
	padded := make([]string, len(texts))
	for i, text := range texts {
		padded[i] = fmt.Sprintf(format, widest, text)
	}
	return padded
}
