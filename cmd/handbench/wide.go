package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strconv"

	"handplay/cmd/internal/driver"
	"handplay/store"
)

type wideCommand struct {
	Only    []string `help:"The platforms to run, of ${enum}." enum:"discord,slack,console" default:"discord,slack,console"`
	Players int      `help:"The large server's players." default:"100000"`
	Results int      `help:"Its results." default:"1000000"`
}

const wideMethod = `- Each cell is the time from an input until its whole answer is seen. The fakes add no latency. A row of several steps gives the slowest.
- An empty cell is something that the platform does not have.
- The last row is what Discord and Slack limit to 3 seconds. An export is acknowledged at once, and its files follow.
- A pick that is typed on Slack waits 50 ms on purpose, so that two messages that arrive out of order are read in order.
- usage counts the last 1,000 results, as a server's daily upkeep has counted the rest.
- The rows from the void down are timed while the standings are being rebuilt.
`

// cast is how many of a server's players take part in the tour.
const cast = 100

func (c *wideCommand) Run(ctx context.Context, b *bench) error {
	err := errors.Join(atLeast(cast, "--players", c.Players), atLeast(c.Players, "--results", c.Results))
	if err != nil {
		return err
	}
	large := size{c.Players, c.Results}
	heading, columns := []string{"Whole answer (ms)"}, []*readings{}
	for _, platform := range c.Only {
		for i, server := range []size{smallServer, large} {
			column := &readings{}
			for run := range b.Runs {
				b.progress("run %d of %d: %s, %s", run+1, b.Runs, platform, server)
				if err := c.visit(ctx, b, platform, server, column); err != nil {
					return fmt.Errorf("%s, %s: %w", platform, server, err)
				}
			}
			heading, columns = append(heading, platform+[]string{", small", ", large"}[i]), append(columns, column)
		}
	}
	fmt.Fprintf(b.out, "## Every command and button\n\nA small server has %s, and a large one %s, on bbolt.\n\n%s\n%s\n",
		smallServer, large, wideTable(heading, columns), wideMethod)
	return nil
}

func (c *wideCommand) visit(ctx context.Context, b *bench, platform string, server size, into *readings) (err error) {
	dir, err := b.folder()
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	t := &tour{ctx: ctx, bench: b, dir: dir, feed: &feed{}, readings: &readings{}}
	if platform == consoleName {
		t.stage = &consoleStage{feed: t.feed, dir: dir}
	} else if t.stage, err = newFakeStage(platform, t.feed); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, t.stage.close()) }()
	t.history = history{size: server, server: t.stage.Server(driver.Home)}
	for who := range person(cast) {
		t.cast[who] = t.stage.Person(driver.Home, who.String())
		t.history.known = append(t.history.known, store.Identity{Platform: t.history.server.Platform, User: t.cast[who].Account, Name: who.String()})
	}
	if _, err := b.stock(ctx, t.history, dir); err != nil {
		return err
	}
	bot, err := t.stage.serve(ctx, b, dir)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, bot.stop()) }()
	err = t.take()
	for _, name := range t.readings.names {
		into.add(name, slices.Max(t.readings.times[name]))
	}
	return err
}

func wideTable(heading []string, columns []*readings) table {
	var names []string
	for _, column := range columns {
		for _, name := range column.names {
			if name != firstAnswer && !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
	}
	row := func(title, name string, q float64) []string {
		cells := []string{title}
		for _, column := range columns {
			cell := ""
			if times := column.times[name]; times != nil {
				cell = figure(millis(quantile(times, q)))
			}
			cells = append(cells, cell)
		}
		return cells
	}
	rows := table{heading}
	for _, name := range names {
		rows = append(rows, row(name, name, 0.5))
	}
	return append(rows, row("**The slowest first answer to any of them**", firstAnswer, 1))
}

// person is one of the cast, counted from zero.
type person int

func (p person) String() string { return "player" + strconv.Itoa(int(p)+1) }
