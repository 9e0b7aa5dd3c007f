package picture

import (
	"image/color"
	"slices"
	"strconv"

	"handplay/bot/chat"
	"handplay/bot/prose"
	"handplay/games"
)

// Week is one week's play on a server. Label is its date, in ASCII.
type Week struct {
	Label                             string
	New, Returning, Matches, Practice int
}

// Weeks shows players and matches as two bar charts, oldest week first.
func Weeks(writer prose.Writer, weeks []Week) *chat.Picture {
	var labels []string
	var players, newcomers, matches, practice []int
	for _, week := range weeks {
		labels, players, newcomers = append(labels, week.Label), append(players, week.New+week.Returning), append(newcomers, week.New)
		matches, practice = append(matches, week.Matches), append(practice, week.Practice)
	}
	say := func(id games.MessageID) string { return writer.Text(games.Say(id, nil)) }
	drawable := func(id games.MessageID) string { return drawableText(writer, games.Say(id, nil)) }
	most := slices.Max(players)
	return &chat.Picture{
		Alt:  writer.Text(games.Say("activity.described", games.Args{"Players": numbers(players), "Matches": numbers(matches)})),
		Text: slices.Concat(wrap(say("activity.players_each_week")), plotText(players, 0, most, min(5, most), strconv.Itoa)),
		PNG: lazyPNG(func() scene {
			return weeksScene{labels: labels, charts: [2]barChart{
				{drawable("activity.players"), drawable("activity.returning"), drawable("activity.new"), players, newcomers},
				{drawable("activity.matches"), drawable("activity.with_people"), drawable("activity.practice"), matches, practice},
			}}
		}),
		Graph: &chat.Graph{Title: say("activity.each_week"), Labels: labels, Series: []chat.Series{
			series(say("activity.players"), players), series(say("activity.new"), newcomers), series(say("activity.matches"), matches),
		}},
	}
}

func numbers(values []int) games.List {
	list := games.List{Join: games.Commas}
	for _, value := range values {
		list.Items = append(list.Items, games.Int(value))
	}
	return list
}

func series(name string, values []int) chat.Series {
	line := chat.Series{Name: name}
	for _, value := range values {
		line.Values = append(line.Values, float64(value))
	}
	return line
}

// barChart has a bar for each total, whose top is coloured for a part of it.
type barChart struct {
	title, restName, partName string
	totals, parts             []int
}

type weeksScene struct {
	labels []string
	charts [2]barChart
}

const (
	chartHeight = 96.0
	tallestBar  = 54.0
)

func (s weeksScene) draw() *canvas {
	bottom := chartHeight * float64(len(s.charts))
	c := newCanvas(bottom + 18)
	stride := (width - 2*margin) / float64(len(s.labels))
	for i, chart := range s.charts {
		chart.draw(c, chartHeight*float64(i), stride)
	}
	for i := len(s.labels) - 1; i >= 0; i -= 2 {
		c.write(margin+stride*(float64(i)+0.5), bottom+8, style{small, muted, centre}, s.labels[i])
	}
	return c
}

func (b barChart) draw(c *canvas, top, stride float64) {
	const keyWidth = (width - 2*margin) / 3
	c.writeWithin(margin, top+14, keyWidth, style{large, ink, left}, b.title)
	key := func(x float64, fill color.RGBA, name string) {
		c.tile(x, top+10, 9, 9, 2, fill)
		c.writeWithin(x+13, top+14.5, keyWidth-16, style{small, muted, left}, name)
	}
	key(margin+keyWidth, sky, b.restName)
	key(margin+2*keyWidth, rust, b.partName)
	base, scale := top+chartHeight-2, tallestBar/float64(max(1, slices.Max(b.totals)))
	c.box(margin, base, width-2*margin, 1, wire)
	for i, total := range b.totals {
		x, height := margin+stride*float64(i), scale*float64(total)
		c.box(x+2, base-height, stride-4, height, sky)
		c.box(x+2, base-height, stride-4, scale*float64(b.parts[i]), rust)
		c.write(x+stride/2, base-height-7, style{small, ink, centre}, rough(total))
	}
}

// rough spells a count in few enough characters to stand above its bar.
func rough(count int) string {
	if count < 10_000 {
		return strconv.Itoa(count)
	}
	return strconv.Itoa(rounded(count, 1000)) + "k"
}
