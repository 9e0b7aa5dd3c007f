package slack

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	slackgo "github.com/slack-go/slack"

	"handplay/adapters/internal/text"
	"handplay/adapters/internal/words"
	"handplay/bot/chat"
)

// hasFigure reports whether the native style shows the card any differently. A board in play goes
// without, since presses redraw it by response_url, and it would keep changing its look.
func hasFigure(card chat.Card) bool {
	hasTable := slices.ContainsFunc(card.Sections, func(s chat.Section) bool { return s.Table != nil })
	return card.Tone != chat.Waiting && card.Tone != chat.Live && (hasTable || card.Picture != nil && card.Picture.Graph != nil)
}

func (l *layout) table(table *chat.Table) {
	if len(table.Rows) == 0 {
		return
	}
	if l.style != native {
		l.figure(l.spell(words.Aligned(table, 1, func(cell chat.Line) string { return l.spell(cell) })...))
		return
	}
	block := slackgo.NewTableBlock("")
	for _, column := range table.Columns {
		setting := slackgo.ColumnSetting{Align: slackgo.ColumnAlignmentLeft, IsWrapped: true}
		if column.Numbers {
			setting = slackgo.ColumnSetting{Align: slackgo.ColumnAlignmentRight}
		}
		block.ColumnSettings = append(block.ColumnSettings, setting)
	}
	for _, row := range words.Grid(table) {
		cells := make([]slackgo.TableCell, len(row))
		for i, cell := range row {
			runs := l.runs([]chat.Line{cell})
			if len(runs) == 0 {
				runs.write(" ", nil) // Slack refuses an empty cell
			}
			cells[i] = slackgo.NewTableRichTextCell(slackgo.NewRichTextSection(runs...))
		}
		block.AddRow(cells...)
	}
	l.add(block)
}

// picture uploads nothing: Slack refuses a message whose image it has not yet processed, and does not say when it will have.
func (l *layout) picture(picture *chat.Picture) {
	if l.style == native && picture.Graph != nil {
		if block := chart(picture.Graph); block.Validate() == nil {
			l.add(block)
			return
		}
	}
	switch {
	case len(picture.Text) > 0:
		l.figure(strings.Join(picture.Text, "\n"))
	case picture.Alt != "":
		l.add(smallPrint(picture.Alt))
	}
}

// figure writes text in a fixed-width font.
func (l *layout) figure(lines string) {
	if l.style >= plain {
		l.paragraph(chat.Line{chat.Plain(lines)})
		return
	}
	l.add(slackgo.NewRichTextBlock("", &slackgo.RichTextPreformatted{
		Type: slackgo.RTEPreformatted, Elements: richText{slackgo.NewRichTextSectionTextElement(cmp.Or(lines, " "), nil)},
	}))
}

func chart(graph *chat.Graph) *slackgo.DataVisualizationBlock {
	var labels, names distinct
	for _, label := range graph.Labels {
		labels.add(label)
	}
	var lines []slackgo.DataVisualizationDataSeries
	for _, series := range graph.Series {
		line := slackgo.NewDataVisualizationDataSeries(names.add(cmp.Or(series.Name, graph.Title)))
		for i, value := range series.Values[:min(len(series.Values), len(labels))] {
			line.Data = append(line.Data, slackgo.NewDataVisualizationDataPoint(labels[i], value))
		}
		lines = append(lines, line)
	}
	axis := slackgo.NewDataVisualizationAxisConfig(labels...)
	return slackgo.NewDataVisualizationBlock(text.Clip(graph.Title, 50), slackgo.NewDataVisualizationLineChart(axis, lines...))
}

// distinct is a chart's labels, which Slack wants short and all different.
type distinct []string

func (d *distinct) add(label string) string {
	const longest = 20
	name := text.Clip(cmp.Or(label, "-"), longest)
	for n := 2; slices.Contains(*d, name); n++ {
		suffix := " (" + strconv.Itoa(n) + ")"
		name = text.Clip(label, longest-len(suffix)) + suffix
	}
	*d = append(*d, name)
	return name
}
