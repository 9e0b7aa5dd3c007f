package picture

import (
	"image"
	"image/color"
	"math"
	"strings"
	"unicode"

	imagefont "golang.org/x/image/font"
	"golang.org/x/image/math/fixed"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"
)

// halfDigit is half a digit's height, as a share of the font's size.
const halfDigit = 0.35

// anchor is how far along a text its given position lies.
type anchor vg.Length

const (
	left   anchor = 0
	centre anchor = 0.5
	right  anchor = 1
)

type style struct {
	size   vg.Length
	colour color.Color
	anchor anchor
}

func (c canvas) font(size vg.Length) font.Face {
	return font.Face{Font: font.Font{Size: size}, Face: c.typeface}
}

func (c canvas) face(size vg.Length) imagefont.Face {
	if c.faces[size] == nil {
		sized := c.font(size)
		c.faces[size] = sized.FontFace(c.DPI())
	}
	return c.faces[size]
}

func (c canvas) measure(text string, size vg.Length) vg.Length {
	return vg.Length(imagefont.MeasureString(c.face(size), text).Ceil()) / density
}

// write sets a line with the middle of its digits at y. It avoids FillString,
// which resamples every letter in case it is turned.
func (c canvas) write(x, y vg.Length, s style, text string) {
	x -= c.measure(text, s.size) * vg.Length(s.anchor)
	y += halfDigit * s.size
	pen := imagefont.Drawer{
		Dst: c.Image(), Src: image.NewUniform(s.colour), Face: c.face(s.size),
		Dot: fixed.P(int(x*density+0.5), int(y*density+0.5)),
	}
	pen.DrawString(text)
}

// writeUpwards sets a line that rises from y, with the middle of its digits at x.
func (c canvas) writeUpwards(x, y, size vg.Length, text string) {
	c.Push()
	defer c.Pop()
	c.Translate(c.at(x+halfDigit*size, y))
	c.Rotate(math.Pi / 2)
	c.SetColor(ink)
	c.FillString(c.font(size), vg.Point{}, text)
}

// fit lowers a size until the text has room or the size is the smallest allowed.
func (c canvas) fit(text string, size, smallest, room vg.Length) vg.Length {
	for size > smallest && c.measure(text, size) > room {
		size--
	}
	return size
}

// title shrinks a long heading a little, then cuts it short.
func (c canvas) title(text string) {
	const room = width - 2*margin
	s := style{c.fit(text, 15, 12, room), ink, left}
	for c.measure(text, s.size) > room {
		text = clip(text, length(text)-1)
	}
	c.write(margin, 18, s, text)
}

// canWrite is false for letters that the font lacks, and for Hebrew, which it has but would set backwards.
func (c canvas) canWrite(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool {
		glyph, err := c.typeface.GlyphIndex(nil, r)
		return err != nil || glyph == 0 || unicode.Is(unicode.Hebrew, r)
	})
}
