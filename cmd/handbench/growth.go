package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	"golang.org/x/sync/errgroup"

	"handplay/adapters/discord/discordtest"
	"handplay/cmd/internal/driver"
)

type growthCommand struct {
	Only        []string      `help:"The parts to run, of ${enum}." enum:"open,standings,clocks,recaps,week,lone,void,languages" default:"open,standings,clocks,recaps,week,lone,void,languages"`
	FewOpen     int           `help:"open: the usual number of open matches." default:"2000"`
	ManyOpen    int           `help:"open: the grown number." default:"100000"`
	Idle        time.Duration `help:"open: how long the idle bot is watched." default:"10s"`
	Players     int           `help:"standings and week: the large server's players." default:"100000"`
	Results     int           `help:"standings and week: its results." default:"1000000"`
	Clocks      int           `help:"clocks: how many run out together." default:"10000"`
	Recaps      int           `help:"recaps: how many servers' fall due together." default:"10000"`
	RecapTime   time.Duration `help:"recaps: the longest that presses are timed while they go out." default:"1m"`
	VoidResults int           `help:"void: the results on the server where one is voided." default:"100000"`
	Samples     int           `help:"standings and lone: how often each thing is timed in a run, at most 100." default:"50"`
	Normal      time.Duration `help:"clocks, recaps, week and void: how long presses are timed beforehand." default:"5s"`
}

const growthMethod = `Each row compares a small, calm bot (Usual) with a large or strained one, on bbolt, through the fake Discord.
Every move is synced before it is answered. Memory is anonymous memory, and leaves out the mapped store.

- Start-up runs until the bot can take a command. It and idle memory include Discord's list of the threads that slow matches are pinged in.
- On the large server most players are resting, which means that they have not played lately.
- Live presses are those of other people's matches, timed before the strain and during it.
- Recaps go out at 25 a second, and presses are timed for at most --recap-time of that.
- The synced commit is a bare bbolt update beside the store, timed between the presses.
- After a void the standings are rebuilt in the background, and the old ones are shown until then.
`

// comparison is one figure from one run, on a bot as usual and on one under strain.
type comparison struct {
	what, unit    string
	usual, strain float64
	// judged gives the figure that the target bounds. It is nil for a row with no target.
	judged func(usual, strain float64) float64
	target target
}

func ratio(usual, strain float64) float64      { return strain / usual }
func difference(usual, strain float64) float64 { return strain - usual }
func strained(_, strain float64) float64       { return strain }

// growthPart measures the same comparisons in each run.
type growthPart func(ctx context.Context, b *bench) (runs [][]comparison, err error)

func (c *growthCommand) Run(ctx context.Context, b *bench) error {
	err := errors.Join(
		atLeast(1, "--few-open, --clocks, --recaps and --samples", c.FewOpen, c.Clocks, c.Recaps, c.Samples),
		atLeast(c.FewOpen, "--many-open", c.ManyOpen),
		atLeast(smallServer.players, "--players and --void-results", c.Players, c.VoidResults),
		atLeast(c.Players, "--results", c.Results),
	)
	if err != nil {
		return err
	}
	c.Samples = min(c.Samples, smallServer.players)
	parts := map[string]growthPart{
		"open": c.openMatches, "standings": eachRun(c.standings), "clocks": eachRun(c.clocks), "lone": eachRun(c.lonePress), "void": eachRun(c.void),
		"recaps": eachRun(c.recaps), "week": eachRun(c.week), "languages": eachRun(c.languages),
	}
	rows := table{{"What", "Usual", "Under strain", "Measured", "Target", "Met"}}
	// What was measured is shown even if a later part fails.
	defer func() { fmt.Fprintf(b.out, "## As it grows\n\n%s\n%s\n", growthMethod, rows) }()
	for _, name := range c.Only {
		b.progress("growth: %s", name)
		runs, err := parts[name](ctx, b)
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		for i, row := range runs[0] {
			row.usual = medianOf(runs, func(run []comparison) float64 { return run[i].usual })
			row.strain = medianOf(runs, func(run []comparison) float64 { return run[i].strain })
			rows = append(rows, row.cells())
		}
	}
	return nil
}

func (c comparison) cells() []string {
	verdict := make([]string, 3)
	if c.judged != nil {
		verdict = c.target.judge(c.judged(c.usual, c.strain))
	}
	return append([]string{c.what, figure(c.usual) + " " + c.unit, figure(c.strain) + " " + c.unit}, verdict...)
}

func eachRun(measure func(context.Context, *bench) ([]comparison, error)) growthPart {
	return func(ctx context.Context, b *bench) (runs [][]comparison, err error) {
		for run := range b.Runs {
			b.progress("run %d of %d", run+1, b.Runs)
			rows, err := measure(ctx, b)
			if err != nil {
				return nil, err
			}
			runs = append(runs, rows)
		}
		return runs, nil
	}
}

// rig is an arena for Handplay alone, with a folder for its store.
type rig struct {
	*arena
	bench    *bench
	dir      string
	channels []*discordtest.Channel
	match    []step
}

func (b *bench) withRig(ctx context.Context, use func(*rig) error) (err error) {
	dir, err := b.folder()
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	a, err := newArena()
	if err != nil {
		return err
	}
	defer a.finish(ctx, &err)
	return use(&rig{a, b, dir, a.addChannels(), a.steps(handplayDialect)})
}

// serve starts Handplay, in place of any that is running.
func (r *rig) serve(ctx context.Context, clock driver.Settings) error {
	return r.connect(ctx, r.handplay(ctx, r.bench, r.dir, clock))
}

// flatOut is the load of the comparison with the peers. Handplay needs no long pause.
var flatOut = load{inFlight: 50, pause: 20 * time.Millisecond}

// batch is few enough matches that no challenge among them waits long.
const batch = 2000

// openInBatches takes new pairs through some steps.
func (r *rig) openInBatches(ctx context.Context, n int, steps []step, opened func(index int, p *pair)) error {
	for from := 0; from < n; from += batch {
		if from%(5*batch) == 0 {
			r.bench.progress("opening %d matches: %d%%", n, 100*from/n)
		}
		pairs := r.addPairs(r.channels, min(batch, n-from))
		if err := r.drive(ctx, flatOut, steps, pairs, &tally{}); err != nil {
			return err
		}
		for i, p := range pairs {
			opened(from+i, p)
		}
	}
	return nil
}

// pressesDuring starts 50 matches a second while work runs, however slow the answers are, and returns the times of their presses.
func (r *rig) pressesDuring(ctx context.Context, work func(context.Context) error) ([]time.Duration, error) {
	const (
		gap     = 20 * time.Millisecond
		longest = 15 * time.Minute
	)
	ctx, cancel := context.WithTimeout(ctx, longest)
	defer cancel()
	group, ctx := errgroup.WithContext(ctx)
	working, finished := context.WithCancel(ctx)
	group.Go(func() error {
		defer finished()
		return work(ctx)
	})
	var matches []*[stepsInMatch]time.Duration
	for playing := true; playing; playing = sleep(working, gap) == nil {
		p, took := r.addPairs(r.channels[len(matches)%len(r.channels):], 1)[0], new([stepsInMatch]time.Duration)
		matches = append(matches, took)
		group.Go(func() (err error) {
			*took, err = r.playMatch(ctx, p, func() error { return sleep(ctx, gap/stepsInMatch) })
			return err
		})
	}
	err := group.Wait()
	var presses []time.Duration
	for _, took := range matches {
		presses = append(presses, took[acceptStep:]...)
	}
	return presses, err
}

func (r *rig) pressesFor(ctx context.Context, period time.Duration) ([]time.Duration, error) {
	return r.pressesDuring(ctx, func(ctx context.Context) error { return sleep(ctx, period) })
}

// playMatch plays one whole match, and returns the time to each answer.
func (r *rig) playMatch(ctx context.Context, p *pair, beforeStep func() error) (took [stepsInMatch]time.Duration, err error) {
	for i, s := range r.match {
		if err := beforeStep(); err != nil {
			return took, err
		}
		if took[i], err = s.take(ctx, p); err != nil {
			return took, err
		}
		if err := r.verify(ctx, s, []*pair{p}); err != nil {
			return took, err
		}
	}
	r.Forget(p.board)
	return took, nil
}
