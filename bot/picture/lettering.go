package picture

import (
	"image"
	"image/color"
	"math"
	"strings"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"handplay/bot/say/prose"
	"handplay/games"
)

// halfDigit is half a digit's height, as a share of the font's size.
const halfDigit = 0.35

// anchor is how far along a text its given position lies.
type anchor float64

const (
	left   anchor = 0
	centre anchor = 0.5
	right  anchor = 1
)

type style struct {
	size   float64
	colour color.Color
	anchor anchor
}

func (c canvas) face(size float64) font.Face {
	if c.faces[size] == nil {
		const pointsPerInch = 72
		c.faces[size], _ = opentype.NewFace(typeface(), &opentype.FaceOptions{Size: size, DPI: density * pointsPerInch}) // it has no way to fail
	}
	return c.faces[size]
}

func (c canvas) measure(text string, size float64) float64 {
	return float64(font.MeasureString(c.face(size), text).Ceil()) / density
}

// write sets a line with the middle of its digits at y. It avoids DrawString,
// which resamples every letter in case it is turned.
func (c canvas) write(x, y float64, s style, text string) {
	x -= c.measure(text, s.size) * float64(s.anchor)
	y += halfDigit * s.size
	pen := font.Drawer{
		Dst: c.pixels, Src: image.NewUniform(s.colour), Face: c.face(s.size),
		Dot: fixed.P(int(x*density+0.5), int(y*density+0.5)),
	}
	pen.DrawString(text)
}

// writeUpwards sets a line that rises from y, with the middle of its digits at x.
func (c canvas) writeUpwards(x, y, size float64, text string) {
	c.Push()
	defer c.Pop()
	c.Identity() // the face is already in pixels
	c.Translate((x+halfDigit*size)*density, y*density)
	c.Rotate(-math.Pi / 2)
	c.SetColor(ink)
	c.SetFontFace(c.face(size))
	c.DrawString(text, 0, 0)
}

// fit lowers a size until the text has room or the size is the smallest allowed.
func (c canvas) fit(text string, size, smallest, room float64) float64 {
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
		text = prose.Clip(text, length(text)-1)
	}
	c.write(margin, 18, s, text)
}

// canWrite is false for letters that the font lacks, and for Hebrew, which it has but would set backwards.
func canWrite(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool {
		glyph, err := typeface().GlyphIndex(nil, r)
		return err != nil || glyph == 0 || unicode.Is(unicode.Hebrew, r)
	})
}

// drawable words a phrase in its language if the font can set that, and otherwise in English.
func drawable(words prose.Writer, phrase games.Phrase) string {
	if text := words.Text(phrase); canWrite(text) {
		return text
	}
	return prose.In("").Text(phrase)
}
