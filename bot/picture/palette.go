package picture

import (
	"image/color"
	"math"
)

// A picture brings its own background, so it reads the same in every theme.
var (
	paper = color.RGBA{0x1e, 0x21, 0x28, 0xff}
	panel = color.RGBA{0x33, 0x38, 0x44, 0xff}
	wire  = color.RGBA{0x5d, 0x66, 0x78, 0xff}
	ink   = color.RGBA{0xf2, 0xf4, 0xf8, 0xff}
	muted = color.RGBA{0xb0, 0xb8, 0xc6, 0xff}
	sky   = color.RGBA{0x8c, 0xcb, 0xff, 0xff}
	gold  = color.RGBA{0xff, 0xd4, 0x52, 0xff}
	coral = color.RGBA{0xff, 0x9a, 0x76, 0xff}
	rust  = color.RGBA{0xa8, 0x4c, 0x14, 0xff}
)

const (
	paletteSize = 256
	// solid is how many steps of cover a brush has. Fewer make a smaller file, and rougher edges.
	solid = 6
	// sameColour is the squared distance within which a blend borrows a colour that is already there.
	sameColour = 200
)

// palette gains colours as a picture needs them, so that pixels are bytes from the start.
type palette []color.RGBA

// index finds a colour within a squared distance or adds it. When full, it gives the nearest.
func (p *palette) index(want color.RGBA, within int) uint8 {
	nearest, least := 0, math.MaxInt
	for i, has := range *p {
		r, g, b := int(has.R)-int(want.R), int(has.G)-int(want.G), int(has.B)-int(want.B)
		if distance := r*r + g*g + b*b; distance < least {
			nearest, least = i, distance
		}
	}
	if least <= within || len(*p) == paletteSize {
		return uint8(nearest)
	}
	*p = append(*p, want)
	return uint8(len(*p) - 1)
}

func mix(under, over color.RGBA, share float64) color.RGBA {
	channel := func(from, to uint8) uint8 { return uint8(float64(from) + (float64(to)-float64(from))*share + 0.5) }
	return color.RGBA{channel(under.R, over.R), channel(under.G, over.G), channel(under.B, over.B), 0xff}
}

// brush paints one colour over others, and caches the blends.
type brush struct {
	palette *palette
	pure    uint8
	blends  [paletteSize][solid]struct {
		index uint8
		known bool
	}
}

// blend mixes the brush's colour into a pixel, by the share of it that is covered.
func (b *brush) blend(pixel *uint8, share float64) {
	switch steps := int(share*solid + 0.5); {
	case steps >= solid:
		*pixel = b.pure
	case steps > 0:
		blend := &b.blends[*pixel][steps]
		if !blend.known {
			colours := *b.palette
			blend.index, blend.known = b.palette.index(mix(colours[*pixel], colours[b.pure], float64(steps)/solid), sameColour), true
		}
		*pixel = blend.index
	}
}
