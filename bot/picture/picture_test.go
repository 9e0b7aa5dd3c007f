package picture

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"strings"
	"sync"
	"testing"
	"testing/synctest"

	"handplay/bot/chat"
	"handplay/bot/prose"
	"handplay/games"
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
func decoded(t *testing.T, p *chat.Picture) *image.Paletted {
	t.Helper()
	img, err := png.Decode(bytes.NewReader(encoded(t, p)))
	if err != nil {
		t.Fatal(err)
	}
	pixels, ok := img.(*image.Paletted)
	if !ok || !pixels.Opaque() {
		t.Fatalf("got a %T, which is large or lets the theme show through", img)
	}
	inside := pixels.Rect.Inset(2 * density)
	for y := range pixels.Rect.Dy() {
		for x := range pixels.Rect.Dx() {
			if !image.Pt(x, y).In(inside) && pixels.At(x, y) != paper {
				t.Fatalf("something is drawn at the edge, at %d, %d", x, y)
			}
		}
	}
	return pixels
}

func count(pixels *image.Paletted, area image.Rectangle, colour color.RGBA) (n int) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if pixels.At(x, y) == colour {
				n++
			}
		}
	}
	return n
}

// samples builds one of each picture.
func samples(t testing.TB) map[string]func() *chat.Picture {
	chart, eight, full := duelChart(t, nil), knockout(8, 5, entrant), knockout(64, 0, entrant)
	return map[string]func() *chat.Picture{
		"chart":      func() *chat.Picture { return Chart(english, chart) },
		"history":    func() *chat.Picture { return History(english, "Duel rating", season) },
		"chances":    func() *chat.Picture { return Chances(english, rivals, [][]games.Percent{comeback}).Picture },
		"bracket_8":  func() *chat.Picture { return Bracket(english, eight).Picture },
		"bracket_64": func() *chat.Picture { return Bracket(english, full).Picture },
	}
}

func TestAPictureIsDrawnOnlyWhenAskedForAndThenOnce(t *testing.T) {
	for name, build := range samples(t) {
		pngCache.Purge()
		p := build()
		if pngCache.Len() > 0 {
			t.Errorf("%s was drawn before anyone asked", name)
		}
		if first, retried := encoded(t, p), encoded(t, build()); &first[0] != &retried[0] {
			t.Errorf("%s was drawn again", name)
		}
	}
}

// meeting is a scene that is not drawn until another is being drawn too.
type meeting struct {
	title string
	all   *sync.WaitGroup
}

func (m meeting) draw() *canvas {
	m.all.Done()
	m.all.Wait()
	c := newCanvas(40)
	c.write(margin, 10, style{normal, ink, left}, m.title)
	c.hand(point{100, 20}, "spock")
	return c
}

func TestPicturesAreDrawnSideBySide(t *testing.T) {
	pngCache.Purge()
	synctest.Test(t, func(t *testing.T) {
		var drawing, done sync.WaitGroup
		drawing.Add(2)
		for _, title := range []string{"Жук", "Жуки"} {
			done.Go(func() {
				if _, err := lazyPNG(func() scene { return meeting{title, &drawing} })(); err != nil {
					t.Error(err)
				}
			})
		}
		done.Wait()
	})
}

func BenchmarkPicture(b *testing.B) {
	for name, build := range samples(b) {
		b.Run(name+"/text", func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				build()
			}
		})
		b.Run(name+"/png", func(b *testing.B) {
			b.ReportAllocs()
			var file []byte
			for b.Loop() {
				pngCache.Purge()
				file = encoded(b, build())
			}
			b.ReportMetric(float64(len(file)), "B/file")
		})
		b.Run(name+"/again", func(b *testing.B) {
			for b.Loop() {
				encoded(b, build())
			}
		})
	}
}
