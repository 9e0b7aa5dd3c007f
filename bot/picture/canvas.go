package picture

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math"
	"sync"

	"codeberg.org/go-fonts/liberation/liberationsansbold"
	"git.sr.ht/~sbinet/gg"
	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/vgimg"
)

// Lengths are points on a phone's screen, from the picture's top left corner.
const (
	width   vg.Length = 360
	margin  vg.Length = 10
	density           = 2 // pixels to a point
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

// canvas is drawn on directly: gonum's plot package would link in twelve fonts and PDF, SVG and TeX writers.
type canvas struct {
	*vgimg.Canvas
	typeface *opentype.Font
	faces    map[vg.Length]font.Face
	height   vg.Length
}

func render(height vg.Length, paint func(canvas)) ([]byte, error) {
	drawing.Lock()
	defer drawing.Unlock()
	typeface, err := opentype.Parse(liberationsansbold.TTF)
	if err != nil {
		return nil, fmt.Errorf("read the font: %w", err)
	}
	// Given no context, vgimg would keep a second copy of the pixels.
	pixels := image.NewRGBA(image.Rect(0, 0, int(width*density), int(height*density)))
	context := gg.NewContextForRGBA(pixels)
	context.InvertY()
	surface := vgimg.NewWith(vgimg.UseImageWithContext(pixels, context), vgimg.UseDPI(density*int(vg.Inch)))
	draw.Draw(pixels, pixels.Rect, image.NewUniform(paper), image.Point{}, draw.Src)
	paint(canvas{surface, typeface, map[vg.Length]font.Face{}, height})
	var file bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, pixels); err != nil {
		return nil, fmt.Errorf("encode the picture: %w", err)
	}
	return file.Bytes(), nil
}

func (c canvas) at(x, y vg.Length) vg.Point { return vg.Point{X: x, Y: c.height - y} }

func (c canvas) box(x, y, w, h vg.Length, fill color.Color) {
	c.SetColor(fill)
	c.Fill(vg.Rectangle{Min: c.at(x, y+h), Max: c.at(x+w, y)}.Path())
}

func (c canvas) dot(centre vg.Point, radius vg.Length, fill color.Color) {
	var circle vg.Path
	circle.Arc(centre, radius, 0, 2*math.Pi)
	c.SetColor(fill)
	c.Fill(circle)
}
