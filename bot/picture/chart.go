package picture

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rivo/uniseg"

	"handplay/bot/chat"
	"handplay/bot/prose"
	"handplay/games"
)

// Chart shows what beats what. Its forms are sized for up to 11 moves.
func Chart(writer prose.Writer, chart games.Chart) *chat.Picture {
	return &chat.Picture{
		Alt:  chartAlt(writer, chart),
		Text: chartText(writer, chart),
		PNG:  lazyPNG(func() scene { return composeChart(writer, chart) }),
	}
}

// InPages cuts a Chart's text into a picture for each block of columns, between the same title and legend.
func InPages(chart *chat.Picture) (pages []*chat.Picture) {
	parts := strings.Split(strings.Join(chart.Text, "\n"), "\n\n")
	title, legend := parts[0], parts[len(parts)-1]
	for _, block := range parts[1 : len(parts)-1] {
		page := *chart
		page.Text = strings.Split(title+"\n"+block+"\n"+legend, "\n")
		pages = append(pages, &page)
	}
	return pages
}

// chartAlt lists what each move beats; what it loses to follows from the others.
func chartAlt(writer prose.Writer, chart games.Chart) string {
	sentences := []games.Phrase{games.Say("picture.title_sentence", games.Args{"Title": chart.Title})}
	for row, move := range chart.Moves {
		var beaten []games.Phrase
		for column, cell := range chart.Cells[row] {
			if cell.Edge > 0 {
				beaten = append(beaten, chart.Moves[column])
			}
		}
		if beaten == nil {
			sentences = append(sentences, games.Say("picture.beats_nothing", games.Args{"Move": move}))
		} else {
			sentences = append(sentences, games.Say("picture.beats", games.Args{"Move": move, "Moves": games.ListOf(games.Commas, beaten)}))
		}
	}
	return prose.Clip(writer.Text(games.Together(sentences...)), altLimit)
}

// chartText cuts the table into blocks of as many columns as fit a phone.
func chartText(writer prose.Writer, chart games.Chart) []string {
	var moves []string
	for _, move := range chart.Moves {
		moves = append(moves, writer.Text(move))
	}
	labels := pad(append([]string{""}, moves...), "%-*s")

	lines := wrap(writer.Text(chart.Title))
	block := slices.Clone(labels)
	for column, head := range moves {
		cells := []string{head}
		for _, row := range chart.Cells {
			cells = append(cells, writer.Text(row[column].Text))
		}
		cells = pad(cells, " %*s")
		if uniseg.StringWidth(block[0]+cells[0]) > columns {
			lines = slices.Concat(lines, []string{""}, block)
			block = slices.Clone(labels)
		}
		for row := range block {
			block[row] += cells[row]
		}
	}
	return slices.Concat(lines, []string{""}, block, []string{""}, wrap(writer.Text(chart.Legend)))
}

// pad formats each text to the width of the widest.
func pad(texts []string, format string) []string {
	widest := 0
	for _, text := range texts {
		widest = max(widest, uniseg.StringWidth(text))
	}
	padded := make([]string, len(texts))
	for i, text := range texts {
		padded[i] = fmt.Sprintf(format, widest+length(text)-uniseg.StringWidth(text), text) // fmt counts characters
	}
	return padded
}
