package picture

import (
	"fmt"
	"image/color"
	"math"
	"slices"
	"strconv"

	"gonum.org/v1/plot/vg"
)

const (
	historyHeight vg.Length = 230
	plotLeft      vg.Length = 44
	plotRight               = width - margin
	plotTop       vg.Length = 72
	plotBottom    vg.Length = 200
	plotInset     vg.Length = 8 // keeps the end dots on the grid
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

func (a axis) y(rating int) vg.Length {
	return plotBottom - (plotBottom-plotTop)*vg.Length(rating-a.low)/vg.Length(a.high-a.low)
}

func (h history) x(match int) vg.Length {
	if len(h) == 1 {
		return (plotLeft + plotRight) / 2
	}
	return plotLeft + plotInset + (plotRight-plotLeft-2*plotInset)*vg.Length(match)/vg.Length(len(h)-1)
}

func (h history) png(title string) ([]byte, error) {
	return render(historyHeight, func(c canvas) {
		if !c.canWrite(title) {
			title = "Rating history"
		}
		c.title(title)
		now := strconv.Itoa(h.now())
		c.write(margin, 45, style{24, sky, left}, now)
		c.write(margin+c.measure(now, 24)+8, 49, style{13, muted, left}, h.trend())

		a := axisFor(slices.Min(h), slices.Max(h))
		for rating := a.low; rating <= a.high; rating += a.step {
			c.box(plotLeft, a.y(rating)-0.5, plotRight-plotLeft, 1, panel)
			c.write(plotLeft-6, a.y(rating), style{11, muted, right}, strconv.Itoa(rating))
		}
		points := make([]vg.Point, len(h))
		for i, rating := range h {
			points[i] = c.at(h.x(i), a.y(rating))
		}
		c.curve(points)

		const captionY = plotBottom + 15
		if len(h) == 1 {
			c.write(h.x(0), captionY, style{11, muted, centre}, "first match")
			return
		}
		c.write(plotLeft, captionY, style{11, muted, left}, fmt.Sprintf("last %d matches", len(h)))
		c.write(plotRight, captionY, style{11, muted, right}, "latest")
	})
}

// curve joins the points, shades the ground beneath, and picks out the last.
func (c canvas) curve(points []vg.Point) {
	first, last := points[0], points[len(points)-1]
	var line vg.Path
	line.Move(first)
	for _, point := range points[1:] {
		line.Line(point)
	}
	ground := slices.Clone(line)
	ground.Line(c.at(last.X, plotBottom))
	ground.Line(c.at(first.X, plotBottom))
	ground.Close()
	c.SetColor(color.NRGBA{sky.R, sky.G, sky.B, 0x24})
	c.Fill(ground)

	c.SetColor(sky)
	c.SetLineWidth(2)
	c.Stroke(line)
	for _, point := range points {
		c.dot(point, 2.5, sky)
	}
	c.dot(last, 5.5, sky)
	c.dot(last, 3, ink)
}
