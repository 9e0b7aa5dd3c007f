package picture

import (
	"cmp"
	"image/color"
	"slices"

	"handplay/bot/prose"
	"handplay/games"
)

const (
	gridLeft   = margin + handSize + 2
	rowHeight  = handSize + 2
	cellGap    = 1.0
	lineHeight = 13.0
	keyColumns = 4
)

type shade struct {
	meaning    games.MessageID
	fill, text color.RGBA
}

// shades tell the sides apart by lightness as well as hue, for readers who see no colour.
var shades = [...]shade{{"picture.better", sky, paper}, {"picture.even", panel, muted}, {"picture.worse", rust, ink}}

func shadeOf(edge int) shade { return shades[1-cmp.Compare(edge, 0)] }

// chartScene heads its rows and columns with hands, and names them in a key.
type chartScene struct {
	title, legend []string
	icons         []string
	cells         [][]chartCell
	meanings      [len(shades)]string
	key           []namedHand
}

type chartCell struct {
	text string
	edge int
}

type namedHand struct{ icon, name string }

func composeChart(writer prose.Writer, chart games.Chart) chartScene {
	s := chartScene{title: paragraph(drawableText(writer, chart.Title), normal), legend: paragraph(drawableText(writer, chart.Legend), small), icons: chart.Icons}
	for i, shade := range shades {
		s.meanings[i] = drawableText(writer, games.Say(shade.meaning, nil))
	}
	for row, move := range chart.Moves {
		s.key = append(s.key, namedHand{chart.Icons[row], drawableText(writer, move)})
		var cells []chartCell
		for _, cell := range chart.Cells[row] {
			cells = append(cells, chartCell{drawableText(writer, cell.Text), cell.Edge})
		}
		s.cells = append(s.cells, cells)
	}
	return s
}

// cell is the middle of one. Row and column -1 hold the hands.
func (s chartScene) cell(row, column int) point {
	return point{
		gridLeft + s.columnWidth()*(float64(column)+0.5),
		margin + lineHeight*float64(len(s.title)) + 4 + rowHeight*(float64(row)+1.5),
	}
}

func (s chartScene) columnWidth() float64 { return (width - margin - gridLeft) / float64(len(s.cells)) }

func (s chartScene) draw() *canvas {
	shadesY := s.cell(len(s.cells), 0).y
	legendTop := shadesY + 9
	keyTop := legendTop + lineHeight*float64(len(s.legend)) + 3
	keyRows := slices.Collect(slices.Chunk(s.key, keyColumns))
	c := newCanvas(keyTop + rowHeight*float64(len(keyRows)) + margin/2)
	c.lines(margin, style{normal, ink, left}, s.title)
	s.drawCells(c)
	x := margin
	for i, shade := range shades {
		c.tile(x, shadesY-5, 12, 10, 2, shade.fill)
		c.write(x+16, shadesY, style{small, ink, left}, s.meanings[i])
		x += 28 + measure(s.meanings[i], small)
	}
	c.lines(legendTop, style{small, muted, left}, s.legend)
	const keyWidth = (width - 2*margin) / keyColumns
	for row, entries := range keyRows {
		for column, entry := range entries {
			x, y := margin+keyWidth*float64(column), keyTop+rowHeight*(float64(row)+0.5)
			c.writeWithin(x+handSize+3, y, keyWidth-handSize-5, style{small, ink, left}, entry.name)
			c.hand(point{x + handSize/2, y}, entry.icon)
		}
	}
	for i, icon := range s.icons {
		c.hand(point{s.cell(-1, i).x, s.cell(-1, i).y - 2}, icon)
		c.hand(point{margin + handSize/2, s.cell(i, -1).y}, icon)
	}
	return c
}

func (s chartScene) drawCells(c *canvas) {
	w, h := s.columnWidth()-cellGap, rowHeight-cellGap
	for row, cells := range s.cells {
		for column, cell := range cells {
			at, shade := s.cell(row, column), shadeOf(cell.edge)
			c.box(at.x-w/2, at.y-h/2, w, h, shade.fill)
			c.writeWithin(at.x, at.y, w, style{normal, shade.text, centre}, cell.text)
		}
	}
}

func (c *canvas) lines(top float64, s style, lines []string) {
	for i, line := range lines {
		c.writeWithin(margin, top+lineHeight*(float64(i)+0.5), width-2*margin, s, line)
	}
}
