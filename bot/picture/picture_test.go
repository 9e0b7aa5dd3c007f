package picture

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"handplay/bot/chat"
	"handplay/bot/say/prose"
)

var english = prose.In("")

// checkLimits holds a picture to chat.Picture's contract and a phone's width.
func checkLimits(t *testing.T, p *chat.Picture) {
	t.Helper()
	if n := length(p.Alt); n == 0 || n > 1000 {
		t.Errorf("the alt text has %d characters", n)
	}
	if n := length(strings.Join(p.Text, "\n")); n == 0 || n >= 1500 {
		t.Errorf("the text form has %d characters", n)
	}
	for _, line := range p.Text {
		if length(line) > 36 || strings.Contains(line, "\n") {
			t.Errorf("%q is not one line on a phone", line)
		}
	}
}

func encoded(t testing.TB, p *chat.Picture) []byte {
	t.Helper()
	file, err := p.PNG()
	if err != nil {
		t.Fatal(err)
	}
	return file
}

// decoded also checks that the picture is opaque and that nothing runs off an edge.
func decoded(t *testing.T, p *chat.Picture) *image.RGBA {
	t.Helper()
	img, err := png.Decode(bytes.NewReader(encoded(t, p)))
	if err != nil {
		t.Fatal(err)
	}
	pixels, ok := img.(*image.RGBA)
	if !ok {
		t.Fatalf("got a %T, which lets the theme show through", img)
	}
	inside := pixels.Rect.Inset(2 * density)
	for y := range pixels.Rect.Dy() {
		for x := range pixels.Rect.Dx() {
			if !image.Pt(x, y).In(inside) && pixels.RGBAAt(x, y) != paper {
				t.Fatalf("something is drawn at the edge, at %d, %d", x, y)
			}
		}
	}
	return pixels
}

func region(x, y, w, h float64) image.Rectangle {
	return image.Rect(int(x*density), int(y*density), int((x+w)*density), int((y+h)*density))
}

func count(pixels *image.RGBA, area image.Rectangle, colour color.RGBA) (n int) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if pixels.RGBAAt(x, y) == colour {
				n++
			}
		}
	}
	return n
}

func TestOnePictureIsDrawnAtATime(t *testing.T) {
	var busy atomic.Int32
	var all sync.WaitGroup
	for range 8 {
		all.Go(func() {
			_, err := render(40, func(c canvas) {
				defer busy.Add(-1)
				if busy.Add(1) > 1 {
					t.Error("two pictures are being drawn at once")
				}
				runtime.Gosched()
				c.title("Duel rating")
			})
			if err != nil {
				t.Error(err)
			}
		})
	}
	all.Wait()
}

func BenchmarkPicture(b *testing.B) {
	chart := duelChart(b, nil)
	for name, build := range map[string]func() *chat.Picture{
		"chart":   func() *chat.Picture { return Chart(english, chart) },
		"history": func() *chat.Picture { return History(english, "Duel rating", season) },
	} {
		b.Run(name+"/text", func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				build()
			}
		})
		b.Run(name+"/png", func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				encoded(b, build())
			}
		})
	}
}
