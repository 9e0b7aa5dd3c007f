package picture

import (
	"image/color"
	"math"
	"slices"
	"strconv"

	"git.sr.ht/~sbinet/gg"

	"handplay/bot/say/prose"
	"handplay/games"
)

const (
	historyHeight float64 = 230
	plotLeft      float64 = 44
	plotRight             = width - margin
	plotTop       float64 = 72
	plotBottom    float64 = 200
	plotInset     float64 = 8 // keeps the end dots on the grid
)

// axis is a range of ratings in round steps.
type axis struct{ low, high, step int }

// axisFor leaves room above and below, so a flat line lies mid-picture and a small change looks small.
func axisFor(low, high int) axis {
	low, high = low-5, high+5
	for scale := 10; ; scale *= 10 {
		for _, step := range []int{scale, 2 * scale, 5 * scale} {
			a := axis{int(math.Floor(float64(low)/float64(step))) * step, int(math.Ceil(float64(high)/float64(step))) * step, step}
			if a.high-a.low <= 6*step {
				return a
			}
		}
	}
}

func (a axis) y(rating int) float64 {
	return plotBottom - (plotBottom-plotTop)*float64(rating-a.low)/float64(a.high-a.low)
}

func (h history) x(match int) float64 {
	if len(h) == 1 {
		return (plotLeft + plotRight) / 2
	}
	return plotLeft + plotInset + (plotRight-plotLeft-2*plotInset)*float64(match)/float64(len(h)-1)
}

func (h history) png(words prose.Writer, title string) ([]byte, error) {
	return render(historyHeight, func(c canvas) {
		if !canWrite(title) {
			title = drawable(words, games.Say("picture.history", nil))
		}
		c.title(title)
		now := strconv.Itoa(h.now())
		c.write(margin, 45, style{24, sky, left}, now)
		c.write(margin+c.measure(now, 24)+8, 49, style{13, muted, left}, drawable(words, h.trend()))

		a := axisFor(slices.Min(h), slices.Max(h))
		for rating := a.low; rating <= a.high; rating += a.step {
			c.box(plotLeft, a.y(rating)-0.5, plotRight-plotLeft, 1, panel)
			c.write(plotLeft-6, a.y(rating), style{11, muted, right}, strconv.Itoa(rating))
		}
		points := make([]gg.Point, len(h))
		for i, rating := range h {
			points[i] = gg.Point{X: h.x(i), Y: a.y(rating)}
		}
		c.curve(points)

		const captionY = plotBottom + 15
		if len(h) == 1 {
			c.write(h.x(0), captionY, style{11, muted, centre}, drawable(words, games.Say("picture.first", nil)))
			return
		}
		c.write(plotLeft, captionY, style{11, muted, left}, drawable(words, games.Say("picture.last", games.Args{"Count": games.Int(len(h))})))
		c.write(plotRight, captionY, style{11, muted, right}, drawable(words, games.Say("picture.latest", nil)))
	})
}

// curve joins the points, shades the ground beneath, and picks out the last.
func (c canvas) curve(points []gg.Point) {
	first, last := points[0], points[len(points)-1]
	trace := func() {
		for _, point := range points {
			c.LineTo(point.X, point.Y)
		}
	}
	trace()
	c.LineTo(last.X, plotBottom)
	c.LineTo(first.X, plotBottom)
	c.SetColor(color.NRGBA{sky.R, sky.G, sky.B, 0x24})
	c.Fill()

	trace()
	c.SetColor(sky)
	c.SetLineWidth(2 * density) // gg does not scale it
	c.Stroke()
	for _, point := range points {
		c.dot(point, 2.5, sky)
	}
	c.dot(last, 5.5, sky)
	c.dot(last, 3, ink)
}
