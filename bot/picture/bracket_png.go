package picture

import (
	"image/color"

	"handplay/bot/prose"
	"handplay/games"
)

const (
	bracketTop     = 22.0
	slotHeight     = 14.5 // of one name
	pairingGap     = 4.0
	connectorWidth = 10.0 // between rounds
)

// slotStyle is how a name in a bracket looks.
type slotStyle struct{ fill, text color.RGBA }

var (
	pending  = slotStyle{panel, ink}
	playing  = slotStyle{color.RGBA{0x24, 0x52, 0x8f, 0xff}, ink}
	beaten   = slotStyle{panel, color.RGBA{0x98, 0xa1, 0xb1, 0xff}}
	through  = slotStyle{wire, ink}
	champion = slotStyle{gold, paper}
)

type slot struct {
	label string
	slotStyle
}

type bracketColumn struct {
	heading  string
	pairings [][2]slot
}

// treeScene is a bracket whose rounds are joined by lines.
type treeScene []bracketColumn

// gridScene is a plain grid of pairings, for a round that is too large for a tree.
type gridScene bracketColumn

func composeBracket(writer prose.Writer, rounds []Round, tree, toTheFinal bool) scene {
	bye := drawableText(writer, games.Say("picture.bye", nil))
	columns := make(treeScene, len(rounds))
	for i, round := range rounds {
		columns[i].heading = drawableText(writer, round.Name)
		for _, p := range round.Pairings {
			final := toTheFinal && i == len(rounds)-1
			columns[i].pairings = append(columns[i].pairings, [2]slot{p.slot(p.Sides[0], final, bye), p.slot(p.Sides[1], final, bye)})
		}
	}
	if tree {
		return columns
	}
	return gridScene(columns[0])
}

func (p Pairing) slot(player Player, final bool, bye string) slot {
	switch label := player.label(); {
	case p.playing():
		return slot{label, playing}
	case !p.Done:
		return slot{label, pending}
	case player == Player{}:
		return slot{bye, beaten}
	case player != p.Winner:
		return slot{label, beaten}
	case final:
		return slot{label, champion}
	default:
		return slot{label, through}
	}
}

func (s treeScene) draw() *canvas {
	rows, across := float64(len(s[0].pairings)), float64(len(s))
	height := rows * (2*slotHeight + pairingGap)
	if rows < maxPairings {
		height += rows * pairingGap
	}
	c := newCanvas(bracketTop + height + margin/2)
	w := (width - 2*margin - connectorWidth*(across-1)) / across
	for i, column := range s {
		x, pitch := margin+(w+connectorWidth)*float64(i), height/float64(len(column.pairings))
		c.writeWithin(x+1, bracketTop/2+1, w-2, style{small, muted, left}, column.heading)
		for n, slots := range column.pairings {
			y := bracketTop + pitch*(float64(n)+0.5)
			c.pairing(x, y, w, slots)
			if i > 0 {
				c.connector(x, y, pitch/2)
			}
		}
	}
	return c
}

// connector draws the lines from two pairings to the one that their winners play in.
func (c *canvas) connector(x, y, spread float64) {
	const half = connectorWidth / 2
	c.box(x-half, y-0.5, half, 1, wire)
	c.box(x-half-0.5, y-spread/2-0.5, 1, spread+1, wire)
	c.box(x-connectorWidth, y-spread/2-0.5, half, 1, wire)
	c.box(x-connectorWidth, y+spread/2-0.5, half, 1, wire)
}

func (s gridScene) draw() *canvas {
	const pitch = 2*slotHeight + pairingGap
	across := max(2, (len(s.pairings)+maxPairings-1)/maxPairings)
	rows := (len(s.pairings) + across - 1) / across
	c := newCanvas(bracketTop + pitch*float64(rows) + margin/2)
	c.writeWithin(margin+1, bracketTop/2+1, width-2*margin, style{small, muted, left}, s.heading)
	w := (width - 2*margin - pairingGap*float64(across-1)) / float64(across)
	for i, slots := range s.pairings {
		c.pairing(margin+(w+pairingGap)*float64(i/rows), bracketTop+pitch*(float64(i%rows)+0.5), w, slots)
	}
	return c
}

// pairing draws one name above y and the other below.
func (c *canvas) pairing(x, y, w float64, slots [2]slot) {
	const radius, padding = 3, 3.5
	for i, slot := range slots {
		top := y + slotHeight*float64(i-1)
		c.tile(x, top, w, slotHeight, radius, slot.fill)
		c.box(x, y+radius*float64(i-1), w, radius, slot.fill)
		c.writeWithin(x+padding, top+slotHeight/2, w-2*padding, style{normal, slot.text, left}, slot.label)
	}
	c.box(x, y-0.25, w, 0.5, paper)
}
