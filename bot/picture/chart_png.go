package picture

import (
	"cmp"
	"image/color"
	"math"
	"strings"

	"gonum.org/v1/plot/vg"

	"handplay/games"
)

const (
	gridLeft   vg.Length = 66
	gridTop    vg.Length = 92
	rowHeight  vg.Length = 24
	cellGap    vg.Length = 1.5
	labelSize  vg.Length = 10.5
	legendLead vg.Length = 14

	legendColumns = 60
)

type shade struct {
	meaning    string
	fill, text color.RGBA
}

// shadeOf tells the sides apart by lightness as well as hue, for readers who see no colour.
func shadeOf(edge int) shade {
	switch cmp.Compare(edge, 0) {
	case 1:
		return shade{"row does better", sky, paper}
	case -1:
		return shade{"row does worse", rust, ink}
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
			c.write(c.at(x+19, keyY), style{labelSize, ink, left}, shade.meaning)
			x += 33 + c.measure(shade.meaning, labelSize)
		}
		for i, line := range legend {
			c.write(c.at(margin, keyY+4+legendLead*vg.Length(i+1)), style{labelSize, muted, left}, line)
		}
	})
}

func (c canvas) grid(chart games.Chart) {
	columnWidth := (width - margin - gridLeft) / vg.Length(len(chart.Moves))
	for i, move := range chart.Moves {
		y := gridTop + rowHeight*(vg.Length(i)+0.5)
		c.label(c.at(gridLeft-4, y), right, move)

		c.Push()
		c.Translate(c.at(gridLeft+columnWidth*(vg.Length(i)+0.5), gridTop-4))
		c.Rotate(math.Pi / 2)
		c.label(vg.Point{}, left, move)
		c.Pop()

		for column, cell := range chart.Cells[i] {
			x := gridLeft + columnWidth*(vg.Length(column)+0.5)
			shade := shadeOf(cell.Edge)
			c.box(x-(columnWidth-cellGap)/2, y-(rowHeight-cellGap)/2, columnWidth-cellGap, rowHeight-cellGap, shade.fill)
			c.write(c.at(x, y), style{11, shade.text, centre}, cell.Text)
		}
	}
}

// label names a move, on two lines if it is a combo.
func (c canvas) label(at vg.Point, side anchor, move string) {
	s := style{labelSize, ink, side}
	cut := strings.LastIndex(move, "+")
	if cut < 0 {
		c.write(at, s, move)
		return
	}
	c.write(at.Add(vg.Point{Y: labelSize / 2}), s, move[:cut])
	c.write(at.Sub(vg.Point{Y: labelSize / 2}), s, move[cut:])
}
