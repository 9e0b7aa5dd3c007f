package words

import (
	"slices"
	"strings"

	"handplay/bot/chat"
)

// Grid is a table's cells, one for each column in every row, under its headings if it has any.
func Grid(table *chat.Table) [][]chat.Line {
	rows := table.Rows
	if slices.ContainsFunc(table.Columns, func(c chat.Column) bool { return c.Heading != "" }) {
		var headings []chat.Line
		for _, column := range table.Columns {
			headings = append(headings, chat.Line{chat.Strong(column.Heading)})
		}
		rows = slices.Concat([][]chat.Line{headings}, rows)
	}
	grid := make([][]chat.Line, len(rows))
	for i, row := range rows {
		grid[i] = make([]chat.Line, len(table.Columns))
		copy(grid[i], row)
	}
	return grid
}

// Aligned turns a table into lines that are padded for a fixed-width font, in which spell gives what a cell shows.
func Aligned(table *chat.Table, gutter int, spell func(chat.Line) string) []chat.Line {
	grid, widths := Grid(table), make([]int, len(table.Columns))
	for _, row := range grid {
		for i, cell := range row {
			widths[i] = max(widths[i], Width(spell(cell)))
		}
	}
	lines := make([]chat.Line, len(grid))
	for n, row := range grid {
		owed := 0
		for i, cell := range row {
			before, after := 0, widths[i]-Width(spell(cell))
			if table.Columns[i].Numbers {
				before, after = after, before
			}
			lines[n] = append(append(lines[n], chat.Plain(strings.Repeat(" ", owed+before))), cell...)
			owed = after + gutter
		}
	}
	return lines
}
