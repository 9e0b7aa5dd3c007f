package picture

import (
	"cmp"
	"image/color"
	"strings"

	"gonum.org/v1/plot/vg"

	"handplay/games"
)

const (
	gridLeft   vg.Length = 75
	gridTop    vg.Length = 101
	rowHeight  vg.Length = 26
	cellGap    vg.Length = 1.5
	labelSize  vg.Length = 10
	legendSize vg.Length = 11
	legendLead vg.Length = 14

	legendColumns = 56
)

type shade struct {
	meaning    string
	fill, text color.RGBA
}

// shadeOf tells the sides apart by lightness as well as hue, for readers who see no colour.
func shadeOf(edge int) shade {
	switch cmp.Compare(edge, 0) {
	case 1:
		return shade{"better for you", sky, paper}
	case -1:
		return shade{"worse for you", rust, ink}
	default:
		return shade{"even", panel, muted}
	}
}

func chartPNG(chart games.Chart) ([]byte, error) {
	legend := wrap(chart.Legend, legendColumns)
	keyY := gridTop + rowHeight*vg.Length(len(chart.Moves)) + 14
	return render(keyY+legendLead*vg.Length(len(legend))+20, func(c canvas) {
		c.title(chart.Title)
		c.grid(chart)
		x := margin
		for _, edge := range []int{1, 0, -1} {
			shade := shadeOf(edge)
			c.box(x, keyY-5, 14, 10, shade.fill)
			c.write(x+19, keyY, style{legendSize, ink, left}, shade.meaning)
			x += 33 + c.measure(shade.meaning, legendSize)
		}
		for i, line := range legend {
			c.write(margin, keyY+4+legendLead*vg.Length(i+1), style{legendSize, muted, left}, line)
		}
	})
}

func (c canvas) grid(chart games.Chart) {
	columnWidth := (width - margin - gridLeft) / vg.Length(len(chart.Moves))
	columnX := func(column int) vg.Length { return gridLeft + columnWidth*(vg.Length(column)+0.5) }
	for i, move := range chart.Moves {
		y := gridTop + rowHeight*(vg.Length(i)+0.5)
		lines := labelLines(move)
		for n, line := range lines {
			offset := labelSize * (vg.Length(n) - vg.Length(len(lines)-1)/2)
			c.write(gridLeft-4, y+offset, style{labelSize, ink, right}, line)
			c.writeUpwards(columnX(i)+offset, gridTop-4, labelSize, line)
		}
		for column, cell := range chart.Cells[i] {
			x, shade := columnX(column), shadeOf(cell.Edge)
			c.box(x-(columnWidth-cellGap)/2, y-(rowHeight-cellGap)/2, columnWidth-cellGap, rowHeight-cellGap, shade.fill)
			size := c.fit(cell.Text, 11, 8, columnWidth-2*cellGap)
			c.write(x, y, style{size, shade.text, centre}, cell.Text)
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
