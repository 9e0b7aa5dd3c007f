package picture

import (
	"image"
	"image/color"
	"strings"

	"handplay/bot/prose"
	"handplay/games"
)

// The sizes of letters.
const (
	small  = 10.0
	normal = 11.0
	large  = 13.0
	huge   = 22.0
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
	colour color.RGBA
	anchor anchor
}

func measure(text string, size float64) (points float64) {
	for _, r := range text {
		points += letter{r, size}.glyph().advance
	}
	return points
}

// write draws a line of text with the middle of its digits at y.
func (c *canvas) write(x, y float64, s style, text string) {
	x -= measure(text, s.size) * float64(s.anchor)
	b := c.brush(s.colour)
	for _, r := range text {
		g, origin := letter{r, s.size}.glyph(), image.Pt(pixel(x), pixel(y+halfDigit*s.size))
		area := g.mask.Rect.Add(origin).Intersect(c.pixels.Rect)
		for y := area.Min.Y; y < area.Max.Y; y++ {
			row, cover := c.row(area, y), g.mask.Pix[g.mask.PixOffset(area.Min.X-origin.X, y-origin.Y):]
			for i := range row {
				if cover[i] > 0 {
					b.blend(&row[i], float64(cover[i])/0xff)
				}
			}
		}
		x += g.advance
	}
}

// writeWithin draws a line in smaller letters if it is too wide, and shortens it if it still is.
func (c *canvas) writeWithin(x, y, maxWidth float64, s style, text string) {
	if measure(text, s.size) > maxWidth {
		s.size = max(small, s.size-2)
	}
	short := text
	for most := length(text) - 1; most > longestSuffix+1 && measure(short, s.size) > maxWidth; most-- {
		short = shorten(text, most)
	}
	c.write(x, y, s, short)
}

// longestSuffix is the length of the longest last word that is kept whole, such as "(12)".
const longestSuffix = 4

// shorten keeps what tells like names apart: the last word or its start, or else the last letters.
func shorten(text string, most int) string {
	letters := []rune(strings.TrimSuffix(text, "…"))
	from, to := len(letters)-2, len(letters)
	if space := strings.LastIndex(text, " "); space >= 0 {
		from = length(text[:space]) + 1
	}
	if to-from > longestSuffix {
		to = from + 2
	}
	if to < most {
		return prose.Clip(text, most)
	}
	return strings.TrimRight(string(letters[:most-1-(to-from)]), " …") + "…" + string(letters[from:to])
}

// paragraph breaks a text between words into lines as wide as the picture.
func paragraph(text string, size float64) []string {
	return breakLines(strings.Fields(text), func(line string) bool { return measure(line, size) <= width-2*margin })
}

// drawableText returns a phrase in its language if the font can draw that, and otherwise in English.
func drawableText(writer prose.Writer, phrase games.Phrase) string {
	if text := writer.Text(phrase); canDraw(text) {
		return text
	}
	return prose.In("").Text(phrase)
}
