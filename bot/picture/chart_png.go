package picture

import (
	"cmp"
	"image/color"
	"strings"

	"handplay/bot/say/prose"
	"handplay/games"
)

const (
	gridLeft   float64 = 75
	gridTop    float64 = 101
	rowHeight  float64 = 26
	cellGap    float64 = 1.5
	labelSize  float64 = 10
	legendSize float64 = 11
	legendLead float64 = 14

	legendColumns = 56
)

type shade struct {
	meaning    games.MessageID
	fill, text color.RGBA
}

// shadeOf tells the sides apart by lightness as well as hue, for readers who see no colour.
func shadeOf(edge int) shade {
	switch cmp.Compare(edge, 0) {
	case 1:
		return shade{"picture.better", sky, paper}
	case -1:
		return shade{"picture.worse", rust, ink}
	default:
		return shade{"picture.even", panel, muted}
	}
}

func chartPNG(words prose.Writer, chart games.Chart) ([]byte, error) {
	legend := wrap(drawable(words, chart.Legend), legendColumns)
	keyY := gridTop + rowHeight*float64(len(chart.Moves)) + 14
	return render(keyY+legendLead*float64(len(legend))+20, func(c canvas) {
		c.title(drawable(words, chart.Title))
		c.grid(words, chart)
		x := margin
		for _, edge := range []int{1, 0, -1} {
			shade := shadeOf(edge)
			meaning := drawable(words, games.Say(shade.meaning, nil))
			c.box(x, keyY-5, 14, 10, shade.fill)
			c.write(x+19, keyY, style{legendSize, ink, left}, meaning)
			x += 33 + c.measure(meaning, legendSize)
		}
		for i, line := range legend {
			c.write(margin, keyY+4+legendLead*float64(i+1), style{legendSize, muted, left}, line)
		}
	})
}

func (c canvas) grid(words prose.Writer, chart games.Chart) {
	columnWidth := (width - margin - gridLeft) / float64(len(chart.Moves))
	columnX := func(column int) float64 { return gridLeft + columnWidth*(float64(column)+0.5) }
	for i, move := range chart.Moves {
		y := gridTop + rowHeight*(float64(i)+0.5)
		lines := labelLines(drawable(words, move))
		for n, line := range lines {
			offset := labelSize * (float64(n) - float64(len(lines)-1)/2)
			c.write(gridLeft-4, y+offset, style{labelSize, ink, right}, line)
			c.writeUpwards(columnX(i)+offset, gridTop-4, labelSize, line)
		}
		for column, cell := range chart.Cells[i] {
			x, shade := columnX(column), shadeOf(cell.Edge)
			c.box(x-(columnWidth-cellGap)/2, y-(rowHeight-cellGap)/2, columnWidth-cellGap, rowHeight-cellGap, shade.fill)
			text := drawable(words, cell.Text)
			size := c.fit(text, 11, 8, columnWidth-2*cellGap)
			c.write(x, y, style{size, shade.text, centre}, text)
		}
	}
}

// labelLines puts a combo's last part on a line of its own.
func labelLines(move string) []string {
	if cut := strings.LastIndex(move, "+"); cut > 0 {
		return []string{move[:cut], move[cut:]}
	}
	return []string{move}
}
