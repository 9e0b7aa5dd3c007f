package picture

import (
	"image"
	"image/color"
	"math"
	"sync"

	"handplay/bot/picture/art"
)

// Lengths are points on a phone's screen, from the picture's top left corner.
const (
	width   = 300.0
	margin  = 8.0
	density = 2 // pixels to a point
)

type point struct{ x, y float64 }

// canvas paints a byte for each pixel, which is what makes its PNG quick and small.
type canvas struct {
	pixels  *image.Paletted
	palette palette
	brushes map[color.RGBA]*brush
	tones   map[color.RGBA]uint8 // of hands
}

func newCanvas(height float64) *canvas {
	return &canvas{image.NewPaletted(region(0, 0, width, height), nil), palette{paper}, map[color.RGBA]*brush{}, map[color.RGBA]uint8{}}
}

func region(x, y, w, h float64) image.Rectangle {
	return image.Rect(pixel(x), pixel(y), pixel(x+w), pixel(y+h))
}

func pixel(points float64) int { return int(math.Round(points * density)) }

func (c *canvas) image() *image.Paletted {
	c.pixels.Palette = make(color.Palette, len(c.palette))
	for i, colour := range c.palette {
		c.pixels.Palette[i] = colour
	}
	return c.pixels
}

func (c *canvas) brush(colour color.RGBA) *brush {
	if c.brushes[colour] == nil {
		c.brushes[colour] = &brush{palette: &c.palette, pure: c.palette.index(colour, 0)}
	}
	return c.brushes[colour]
}

// row is the pixels of one line of an area that lies within the picture.
func (c *canvas) row(area image.Rectangle, y int) []uint8 {
	return c.pixels.Pix[c.pixels.PixOffset(area.Min.X, y):][:area.Dx()]
}

func (c *canvas) box(x, y, w, h float64, fill color.RGBA) {
	area, index := region(x, y, w, h).Intersect(c.pixels.Rect), c.brush(fill).pure
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := c.row(area, y)
		for x := range row {
			row[x] = index
		}
	}
}

// tile is a box with round corners.
func (c *canvas) tile(x, y, w, h, radius float64, fill color.RGBA) {
	for _, corner := range []point{{x + radius, y + radius}, {x + w - radius, y + radius}, {x + radius, y + h - radius}, {x + w - radius, y + h - radius}} {
		c.dot(corner, radius, fill)
	}
	c.box(x+radius, y, w-2*radius, h, fill)
	c.box(x, y+radius, w, h-2*radius, fill)
}

func (c *canvas) dot(centre point, radius float64, fill color.RGBA) {
	c.line(centre, centre, 2*radius, fill)
}

// line has round ends.
func (c *canvas) line(from, to point, thickness float64, colour color.RGBA) {
	dx, dy, b := to.x-from.x, to.y-from.y, c.brush(colour)
	area := region(from.x, from.y, dx, dy).Inset(-pixel(thickness/2) - 1).Intersect(c.pixels.Rect)
	perLength := 1 / max(dx*dx+dy*dy, 1e-9)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := c.row(area, y)
		for i := range row {
			px, py := (float64(area.Min.X+i)+0.5)/density-from.x, (float64(y)+0.5)/density-from.y
			along := max(0, min(1, (px*dx+py*dy)*perLength))
			px, py = px-along*dx, py-along*dy
			b.blend(&row[i], (thickness/2-math.Sqrt(px*px+py*py))*density+0.5)
		}
	}
}

const handSize = 20.0

// hands draws each icon at most once, and only when a picture wants it.
var hands = sync.OnceValue(func() map[string]func() *image.RGBA {
	drawn := map[string]func() *image.RGBA{}
	for _, icon := range art.Icons() {
		drawn[icon.Name] = sync.OnceValue(func() *image.RGBA { return icon.Image(handSize * density) })
	}
	return drawn
})

// hand draws an icon on the empty background. Hands take many colours, so they are painted last.
func (c *canvas) hand(centre point, name string) {
	icon, place := hands()[name](), region(centre.x-handSize/2, centre.y-handSize/2, handSize, handSize)
	for y := range icon.Rect.Dy() {
		row := c.row(place, place.Min.Y+y)
		for x := range row {
			over := icon.RGBAAt(x, y)
			if over.A == 0 {
				continue
			}
			index, known := c.tones[over]
			if !known {
				showing := mix(paper, color.RGBA{}, float64(over.A)/0xff)
				index = c.palette.index(color.RGBA{over.R + showing.R, over.G + showing.G, over.B + showing.B, 0xff}, 2*sameColour)
				c.tones[over] = index
			}
			row[x] = index
		}
	}
}
