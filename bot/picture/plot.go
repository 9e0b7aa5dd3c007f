package picture

import (
	"fmt"
	"image/color"
	"strings"
)

const (
	graphLimit = 20 // points of a chat.Graph
	plotLimit  = 30 // points in text, a column each

	plotLeft  = 38.0
	plotRight = width - margin
	plotInset = 7.0 // keeps the end dots on the grid
)

// plot is the frame of a line chart: count values, from low at its bottom to high at its top.
type plot struct {
	top, bottom float64
	low, high   int
	count       int
}

func (p plot) x(i int) float64 {
	if p.count == 1 {
		return (plotLeft + plotRight) / 2
	}
	return plotLeft + plotInset + (plotRight-plotLeft-2*plotInset)*float64(i)/float64(p.count-1)
}

func (p plot) y(value int) float64 {
	return p.bottom - (p.bottom-p.top)*float64(value-p.low)/float64(p.high-p.low)
}

func (p plot) points(first int, values []int) []point {
	points := make([]point, len(values))
	for i, value := range values {
		points[i] = point{p.x(first + i), p.y(value)}
	}
	return points
}

func (c *canvas) gridLine(y float64, label string) {
	c.box(plotLeft, y-0.5, plotRight-plotLeft, 1, panel)
	c.write(plotLeft-4, y, style{small, muted, right}, label)
}

// shadeArea fills the area between a curve and a level, in one colour above it and another below.
func (c *canvas) shadeArea(points []point, level float64, above, below color.RGBA) {
	const strength = 0.25
	over, under := c.brush(mix(paper, above, strength)).pure, c.brush(mix(paper, below, strength)).pure
	for i, to := range points[1:] {
		from := points[i]
		for x := pixel(from.x); x < pixel(to.x); x++ {
			y := from.y + (to.y-from.y)*float64(x-pixel(from.x))/float64(pixel(to.x)-pixel(from.x))
			index := over
			if y > level {
				index = under
			}
			for row := pixel(min(y, level)); row < pixel(max(y, level)); row++ {
				c.pixels.SetColorIndex(x, row, index)
			}
		}
	}
}

// curve joins the points, and marks each where there is room.
func (c *canvas) curve(points []point, colour color.RGBA) {
	for i, to := range points[1:] {
		c.line(points[i], to, 2, colour)
		if to.x-points[i].x > 6 {
			c.dot(points[i], 2.5, colour)
		}
	}
	c.dot(points[len(points)-1], 2.5, colour)
}

// plotText marks values between low and high in steps+1 rows. It is in ASCII,
// since phones take block characters from fonts of other widths.
func plotText(values []int, low, high, steps int, label func(int) string) []string {
	labels := make([]string, steps+1)
	for row := range labels {
		labels[row] = label(high - rounded(row*(high-low), steps))
	}
	lines := pad(labels, "%*s|")
	stride := min(4, plotLimit/len(values))
	for i, value := range values {
		row := rounded((high-value)*steps, high-low)
		lines[row] = fmt.Sprintf("%-*s*", strings.Index(lines[row], "|")+(i+1)*stride, lines[row])
	}
	return lines
}

// rounded divides to the nearest whole number. A flat line divides 0 by 0, which is 0.
func rounded(dividend, divisor int) int { return (dividend + divisor/2) / max(1, divisor) }
