package picture

import (
	"math"
	"slices"
	"strconv"

	"handplay/bot/prose"
	"handplay/games"
)

// axis is a range of ratings in round steps.
type axis struct{ low, high, step int }

// axisFor leaves room above and below, so a flat line lies mid-picture and a small change looks small.
func axisFor(low, high int) axis {
	low, high = low-5, high+5
	for scale := 10; ; scale *= 10 {
		for _, step := range []int{scale, 2 * scale, 5 * scale} {
			a := axis{int(math.Floor(float64(low)/float64(step))) * step, int(math.Ceil(float64(high)/float64(step))) * step, step}
			if a.high-a.low <= 5*step {
				return a
			}
		}
	}
}

type historyScene struct {
	values                       history
	title, trend, oldest, latest string
}

func (h history) compose(writer prose.Writer, title string) historyScene {
	if !canDraw(title) {
		title = drawableText(writer, games.Say("picture.history", nil))
	}
	s := historyScene{values: h, title: title, trend: drawableText(writer, h.trend())}
	if len(h) > 1 {
		s.oldest = drawableText(writer, games.Say("picture.last", games.Args{"Count": games.Int(len(h))}))
		s.latest = drawableText(writer, games.Say("picture.latest", nil))
	}
	return s
}

func (h history) plot(a axis) plot {
	return plot{top: 58, bottom: 140, low: a.low, high: a.high, count: len(h)}
}

func (s historyScene) draw() *canvas {
	a := axisFor(slices.Min(s.values), slices.Max(s.values))
	p := s.values.plot(a)
	c := newCanvas(p.bottom + 22)
	c.writeWithin(margin, 14, width-2*margin, style{large, ink, left}, s.title)
	now := strconv.Itoa(s.values.now())
	c.write(margin, 36, style{huge, sky, left}, now)
	x := margin + measure(now, huge) + 7
	c.writeWithin(x, 39.5, width-margin-x, style{normal, muted, left}, s.trend)
	for value := a.low; value <= a.high; value += a.step {
		c.gridLine(p.y(value), strconv.Itoa(value))
	}
	points := p.points(0, s.values)
	c.shadeArea(points, p.bottom, sky, sky)
	c.curve(points, sky)
	c.dot(points[len(points)-1], 5, sky)
	c.dot(points[len(points)-1], 2.8, ink)
	c.write(plotLeft, p.bottom+11, style{small, muted, left}, s.oldest)
	c.write(plotRight, p.bottom+11, style{small, muted, right}, s.latest)
	return c
}
