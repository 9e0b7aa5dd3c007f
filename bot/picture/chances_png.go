package picture

import (
	"strconv"

	"handplay/bot/prose"
	"handplay/games"
)

// chancesScene gives the upper half to the first player, and the lower to the second.
type chancesScene struct {
	chanceSeries chanceSeries
	ahead        [2]string
	start        string
	games        []string
}

func (c chanceSeries) compose(writer prose.Writer, players [2]Player) chancesScene {
	s := chancesScene{chanceSeries: c, start: drawableText(writer, games.Say("picture.start", nil))}
	for i, player := range players {
		s.ahead[i] = drawableText(writer, games.Say("picture.ahead", games.Args{"Name": games.Literal(player.label())}))
	}
	for i := range c {
		s.games = append(s.games, drawableText(writer, games.Say("picture.game", games.Args{"Number": games.Int(i + 1)})))
	}
	return s
}

func (c chanceSeries) plot() plot {
	return plot{top: 26, bottom: 122, high: 100, count: len(c.points())}
}

func (s chancesScene) draw() *canvas {
	p := s.chanceSeries.plot()
	c := newCanvas(p.bottom + 38)
	c.writeWithin(plotLeft, 13, plotRight-plotLeft, style{normal, sky, left}, "▲ "+s.ahead[0])
	c.writeWithin(plotLeft, p.bottom+27, plotRight-plotLeft, style{normal, coral, left}, "▼ "+s.ahead[1])
	for _, chance := range []int{0, 50, 100} {
		c.gridLine(p.y(chance), percentSign(chance))
	}
	captionY, first := p.bottom+11, 0
	for game, chances := range s.chanceSeries {
		points := p.points(first, chances)
		c.shadeArea(points, p.y(50), sky, coral)
		if game > 0 {
			c.box((p.x(first-1)+p.x(first))/2-0.5, p.top, 1, p.bottom-p.top, wire)
		}
		c.curve(points, ink)
		if from, to := points[0].x, points[len(points)-1].x; len(s.chanceSeries) > 1 {
			caption := s.games[game]
			if measure(caption, small) > to-from {
				caption = strconv.Itoa(game + 1)
			}
			c.write((from+to)/2, captionY, style{small, muted, centre}, caption)
		}
		first += len(chances)
	}
	if len(s.chanceSeries) == 1 {
		s.numberTurns(c, p, captionY)
	}
	return c
}

func (s chancesScene) numberTurns(c *canvas, p plot, y float64) {
	c.write(p.x(0), y, style{small, muted, centre}, s.start)
	step := 1
	for _, coarser := range []int{2, 5, 10, 20, 50} {
		if p.x(step)-p.x(0) < 22 {
			step = coarser
		}
	}
	for turn := step; turn < p.count; turn += step {
		c.write(p.x(turn), y, style{small, muted, centre}, strconv.Itoa(turn))
	}
}
