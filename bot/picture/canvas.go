package picture

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"sync"

	"codeberg.org/go-fonts/liberation/liberationsansbold"
	"git.sr.ht/~sbinet/gg"
	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
)

// Lengths are points on a phone's screen, from the picture's top left corner.
const (
	width   = 360.0
	margin  = 10.0
	density = 2 // pixels to a point
)

// A picture brings its own background, so it reads the same in every theme.
var (
	paper = color.RGBA{0x1e, 0x21, 0x28, 0xff}
	panel = color.RGBA{0x33, 0x38, 0x44, 0xff}
	ink   = color.RGBA{0xf2, 0xf4, 0xf8, 0xff}
	muted = color.RGBA{0xb0, 0xb8, 0xc6, 0xff}
	sky   = color.RGBA{0x8c, 0xcb, 0xff, 0xff}
	rust  = color.RGBA{0xa8, 0x4c, 0x14, 0xff}
)

// drawing admits one picture at a time, as each holds megabytes of pixels.
var drawing sync.Mutex

var typeface = sync.OnceValue(func() *opentype.Font {
	parsed, err := opentype.Parse(liberationsansbold.TTF)
	if err != nil {
		panic(err) // the font is part of the program
	}
	return parsed
})

type canvas struct {
	*gg.Context
	pixels *image.RGBA
	faces  map[float64]font.Face
}

func render(height float64, paint func(canvas)) ([]byte, error) {
	drawing.Lock()
	defer drawing.Unlock()
	pixels := image.NewRGBA(image.Rect(0, 0, width*density, int(height*density)))
	c := canvas{gg.NewContextForRGBA(pixels), pixels, map[float64]font.Face{}}
	c.SetColor(paper)
	c.Clear()
	c.Scale(density, density)
	paint(c)
	var file bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, pixels); err != nil {
		return nil, fmt.Errorf("encode the picture: %w", err)
	}
	return file.Bytes(), nil
}

func (c canvas) box(x, y, w, h float64, fill color.Color) {
	c.SetColor(fill)
	c.DrawRectangle(x, y, w, h)
	c.Fill()
}

func (c canvas) dot(centre gg.Point, radius float64, fill color.Color) {
	c.SetColor(fill)
	c.DrawCircle(centre.X, centre.Y, radius)
	c.Fill()
}
