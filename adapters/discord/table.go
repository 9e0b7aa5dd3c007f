package discord

import (
	"slices"
	"strings"
	"time"

	"github.com/rivo/uniseg"

	"handplay/bot/chat"
)

// table writes rows that line up on a phone: the numbers first, each as code
// of its column's width, and then whatever has no fixed width, such as a name.
func (s markupWriter) table(table *chat.Table) string {
	if table == nil || len(table.Rows) == 0 {
		return ""
	}
	rows := table.Rows
	if slices.ContainsFunc(table.Columns, func(c chat.Column) bool { return c.Heading != "" }) {
		headings := make([]chat.Line, len(table.Columns))
		for i, column := range table.Columns {
			headings[i] = chat.Line{chat.Strong(column.Heading)}
		}
		rows = slices.Insert(slices.Clone(rows), 0, headings)
	}
	widths := make([]int, len(table.Columns))
	for _, row := range rows {
		for i, cell := range row[:min(len(row), len(widths))] {
			if table.Columns[i].Numbers {
				digits, _ := splitCell(cell)
				widths[i] = max(widths[i], uniseg.StringWidth(digits))
			}
		}
	}
	lines := make([]string, len(rows))
	for i, row := range rows {
		lines[i] = strings.TrimSpace(s.line(alignRow(row, table.Columns, widths)))
	}
	return strings.TrimSpace(strings.Join(lines, "\n"))
}

func alignRow(row []chat.Line, columns []chat.Column, widths []int) chat.Line {
	var numbers, icons, words chat.Line
	for i, column := range columns {
		var cell chat.Line
		if i < len(row) {
			cell = row[i]
		}
		if column.Numbers {
			digits, others := splitCell(cell)
			if icons = append(icons, others...); widths[i] > 0 {
				numbers = append(numbers, chat.Code(strings.Repeat(hardSpace, widths[i]-uniseg.StringWidth(digits))+digits), chat.Plain(" "))
			}
		} else if len(cell) > 0 && cell[0] != chat.Strong("") {
			if words != nil {
				words = append(words, chat.Plain(" · "))
			}
			words = append(words, cell...)
		}
	}
	return slices.Concat(numbers, icons, words)
}

// splitCell separates what can be written as code from what cannot, such as an emoji.
func splitCell(cell chat.Line) (digits string, others chat.Line) {
	for _, span := range cell {
		switch span := span.(type) {
		case chat.Plain:
			digits += string(span)
		case chat.Strong:
			digits += string(span)
		case chat.Code:
			digits += string(span)
		case chat.Date:
			digits += time.Time(span).UTC().Format(time.DateOnly)
		default:
			others = append(others, span, chat.Plain(" "))
		}
	}
	return label(digits), others
}
