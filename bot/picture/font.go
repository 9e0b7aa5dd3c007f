package picture

import (
	"image"
	"image/draw"
	"strings"
	"sync"
	"unicode"

	"codeberg.org/go-fonts/liberation/liberationsansbold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

var typeface = sync.OnceValue(func() *opentype.Font {
	parsed, err := opentype.Parse(liberationsansbold.TTF)
	if err != nil {
		panic(err) // the font is part of the program
	}
	return parsed
})

type letter struct {
	r    rune
	size float64
}

// glyph is a drawn letter. Its mask's origin is the start of its baseline.
type glyph struct {
	mask    *image.Alpha
	advance float64
}

// glyphs caches drawn letters for all pictures, since a font.Face is not safe for concurrent use.
// The font's letters and our few sizes bound it.
var glyphs sync.Map

func (l letter) glyph() *glyph {
	if known, ok := glyphs.Load(l); ok {
		return known.(*glyph)
	}
	const pointsPerInch = 72
	face, _ := opentype.NewFace(typeface(), &opentype.FaceOptions{Size: l.size, DPI: density * pointsPerInch}) // it has no way to fail
	bounds, mask, corner, advance, _ := face.Glyph(fixed.Point26_6{}, l.r)
	g := &glyph{image.NewAlpha(bounds), float64(advance) / 64 / density}
	draw.Draw(g.mask, bounds, mask, corner, draw.Src)
	glyphs.Store(l, g)
	return g
}

// canDraw is false for letters that the font lacks, for marks, which it would
// not stack, and for Hebrew, which it would draw backwards.
func canDraw(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool {
		if ' ' <= r && r <= '~' {
			return false
		}
		index, err := typeface().GlyphIndex(nil, r)
		return err != nil || index == 0 || unicode.In(r, unicode.Hebrew, unicode.M, unicode.C)
	})
}
