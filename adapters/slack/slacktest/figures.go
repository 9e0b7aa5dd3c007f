package slacktest

import (
	"slices"
	"strconv"
	"strings"
)

type columnSetting struct {
	Align     string `json:"align"`
	IsWrapped bool   `json:"is_wrapped"`
}

// addTable reads a table as a line for each row, with a space between cells.
func (p *page) addTable(b *node) {
	p.tables++
	p.require(p.tables == 1, "only_one_table_allowed")
	p.require(p.surface != InModal, "a table belongs in a message or on the home page")
	p.count("rows", len(b.Rows), 1, 100)
	p.count("column_settings", len(b.ColumnSettings), 0, 20)
	for _, setting := range b.ColumnSettings {
		p.require(setting == nil || slices.Contains([]string{"", "left", "center", "right"}, setting.Align), "align must be left, center or right")
	}
	for _, row := range b.Rows {
		p.count("cells", len(row), 1, 20)
		p.require(len(row) == len(b.Rows[0]), "rows must be of one length")
		first := len(p.raw)
		for _, cell := range row {
			switch cell.Type {
			case "raw_text":
				p.require(cell.Text.text != "", "a cell needs text")
				p.addLine(cell.Text.text, cell.Text.text)
			case "rich_text":
				p.addRichBlocks(cell.Elements)
				p.require(!slices.ContainsFunc(cell.Elements, func(e node) bool { return len(e.Elements) == 0 }), "a cell needs text")
			default:
				p.require(false, "unsupported cell type "+strconv.Quote(cell.Type))
			}
		}
		p.raw = append(p.raw[:first], strings.Join(p.raw[first:], " "))
		p.read = append(p.read[:first], strings.Join(p.read[first:], " "))
	}
}

// chart is one with axes. The fake knows no pie.
type chart struct {
	Type   string `json:"type"`
	Series []struct {
		Name string `json:"name"`
		Data []struct {
			Label string  `json:"label"`
			Value float64 `json:"value"`
		} `json:"data"`
	} `json:"series"`
	Axis struct {
		Categories []string `json:"categories"`
		X          string   `json:"x_label"`
		Y          string   `json:"y_label"`
	} `json:"axis_config"`
}

// addChart reads a chart as its title, and then each series' name and values.
func (p *page) addChart(b *node) {
	p.charts++
	p.count("charts", p.charts, 1, 2)
	p.require(p.surface != InModal && p.surface != OnHome, "a chart belongs in a message")
	p.length("title", b.Title.text, 1, 50)
	p.addLine(b.Title.text, b.Title.text)
	if !p.require(b.Chart != nil && slices.Contains([]string{"line", "bar", "area"}, b.Chart.Type), "unsupported chart") {
		return
	}
	axis := b.Chart.Axis
	p.length("x_label", axis.X, 0, 50)
	p.length("y_label", axis.Y, 0, 50)
	p.labels("categories", axis.Categories, 20)
	var names []string
	for _, series := range b.Chart.Series {
		names = append(names, series.Name)
		line, labels := series.Name, []string{}
		for _, point := range series.Data {
			line, labels = line+" "+strconv.FormatFloat(point.Value, 'f', -1, 64), append(labels, point.Label)
		}
		slices.Sort(labels)
		p.require(slices.Equal(labels, slices.Sorted(slices.Values(axis.Categories))), "a series needs one point for each category")
		p.addLine(line, line)
	}
	p.labels("series", names, 6)
}

func (p *page) labels(what string, labels []string, most int) {
	p.count(what, len(labels), 1, most)
	for i, label := range labels {
		p.length(what, label, 1, 20)
		p.require(slices.Index(labels, label) == i, what+" must differ")
	}
}
