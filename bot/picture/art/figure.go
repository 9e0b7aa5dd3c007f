package art

import (
	"image"
	"image/color"
	"math"
	"slices"

	"git.sr.ht/~sbinet/gg"
)

// Lengths are pixels of an icon, from its top left corner.
const (
	side    = 128
	outline = 5.0 // round the whole figure
	seam    = 3.5 // between its parts
)

// disc is what every shape is made of, so that any shape can be thickened exactly.
type disc struct{ x, y, r float64 }

// shape is the ground that a disc covers as it moves and swells through the
// given ones. If it ends where it began, the inside is covered too.
type shape []disc

// part is shapes that melt into each other.
type part struct {
	paint  paint
	shapes []shape
	seam   shape // is edged where it lies on earlier parts
	flat   bool  // has neither outline nor shadow
}

// paint is a colour in the light and in the shade.
type paint struct{ lit, shaded color.NRGBA }

// figure is parts, from back to front.
type figure []part

func solid(p paint, shapes ...shape) part { return part{paint: p, shapes: shapes} }
func edged(p paint, s shape) part         { return part{paint: p, shapes: []shape{s}, seam: s} }
func mark(c color.NRGBA, shapes ...shape) part {
	return part{paint: paint{lit: c}, shapes: shapes, flat: true}
}

func closed(corners ...disc) shape { return append(corners, corners[0]) }

// curve bends from one disc to another, drawn towards a third.
func curve(from, towards, to disc) shape {
	const steps = 8
	s := make(shape, steps+1)
	for i := range s {
		t := float64(i) / steps
		s[i] = from.towards(towards, t).towards(towards.towards(to, t), t)
	}
	return s
}

func (d disc) towards(to disc, share float64) disc {
	return disc{d.x + (to.x-d.x)*share, d.y + (to.y-d.y)*share, d.r + (to.r-d.r)*share}
}

func (s shape) moved(move func(disc) disc) shape {
	moved := make(shape, len(s))
	for i, d := range s {
		moved[i] = move(d)
	}
	return moved
}

func (f figure) moved(move func(disc) disc) figure {
	f = slices.Clone(f)
	for i := range f {
		f[i].seam, f[i].shapes = f[i].seam.moved(move), slices.Clone(f[i].shapes)
		for n, s := range f[i].shapes {
			f[i].shapes[n] = s.moved(move)
		}
	}
	return f
}

func (f figure) mirrored() figure {
	return f.moved(func(d disc) disc { return disc{side - d.x, d.y, d.r} })
}

// turned goes clockwise about the corner, so the figure must then be fitted.
func (f figure) turned(degrees float64) figure {
	sin, cos := math.Sincos(gg.Radians(degrees))
	return f.moved(func(d disc) disc { return disc{d.x*cos - d.y*sin, d.x*sin + d.y*cos, d.r} })
}

// within makes the figure as large as a box allows, and centres it there.
func (f figure) within(left, top, right, bottom float64) figure {
	x0, y0, x1, y1 := math.Inf(1), math.Inf(1), math.Inf(-1), math.Inf(-1)
	for _, p := range f {
		for _, d := range slices.Concat(p.shapes...) {
			x0, y0, x1, y1 = min(x0, d.x-d.r), min(y0, d.y-d.r), max(x1, d.x+d.r), max(y1, d.y+d.r)
		}
	}
	scale := min((right-left)/(x1-x0), (bottom-top)/(y1-y0))
	return f.moved(func(d disc) disc {
		return disc{(left+right)/2 + (d.x-(x0+x1)/2)*scale, (top+bottom)/2 + (d.y-(y0+y1)/2)*scale, d.r * scale}
	})
}

func (f figure) fitted() figure {
	const rim = outline + 1
	return f.within(rim, rim, side-rim, side-rim)
}

// coat is one colour laid over some shapes.
type coat struct {
	colour color.NRGBA
	shapes []shape
}

// coats is all that painting the figure does, in order.
func (f figure) coats() []coat {
	var outlines, fills []coat
	for _, p := range f {
		if p.flat {
			fills = append(fills, coat{p.paint.lit, p.shapes})
			continue
		}
		outlines = append(outlines, coat{ink, nudged(p.shapes, disc{r: outline})})
		fills = append(fills,
			coat{ink, nudged([]shape{p.seam}, disc{r: seam})},
			coat{p.paint.shaded, p.shapes},
			coat{p.paint.lit, nudged(p.shapes, disc{-1, -2, -2})})
	}
	return append(outlines, fills...)
}

func nudged(shapes []shape, by disc) []shape {
	moved := make([]shape, len(shapes))
	for i, s := range shapes {
		moved[i] = s.moved(func(d disc) disc { return disc{d.x + by.x, d.y + by.y, d.r + by.r} })
	}
	return moved
}

func (f figure) draw(pixels int) *image.RGBA {
	drawn := image.NewRGBA(image.Rect(0, 0, pixels, pixels))
	c := gg.NewContextForRGBA(drawn)
	c.Scale(float64(pixels)/side, float64(pixels)/side)
	for _, coat := range f.coats() {
		c.SetColor(coat.colour)
		for _, s := range coat.shapes {
			s.fill(c)
		}
	}
	return drawn
}

func (s shape) fill(c *gg.Context) {
	for i := 1; i < len(s); i++ {
		from, to := s[i-1], s[i]
		heading := math.Atan2(to.y-from.y, to.x-from.x)
		flare := math.Acos((from.r - to.r) / math.Hypot(to.x-from.x, to.y-from.y))
		c.DrawArc(from.x, from.y, from.r, heading+flare, heading+2*math.Pi-flare)
		c.DrawArc(to.x, to.y, to.r, heading-flare, heading+flare)
		c.ClosePath()
		c.Fill()
	}
	if len(s) > 2 && s[0] == s[len(s)-1] {
		for _, d := range s {
			c.LineTo(d.x, d.y)
		}
		c.Fill()
	}
}

// rimmed is an outline for a figure that lies on another.
func (f figure) rimmed() figure {
	var rims figure
	for _, p := range f {
		rims = append(rims, mark(ink, nudged(p.shapes, disc{r: seam})...))
	}
	return rims
}
