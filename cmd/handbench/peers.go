package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"time"

	"handplay/cmd/internal/driver"
)

type peersCommand struct {
	Only     []string      `help:"The bots to run, of ${enum}." enum:"gamecord,lean,handplay,postgres" default:"gamecord,lean,handplay,postgres"`
	Postgres string        `help:"Also run Handplay on this PostgreSQL, in a schema that is made and dropped." placeholder:"URL"`
	Matches  int           `help:"Matches open at once." default:"2000"`
	InFlight int           `help:"Interactions awaiting an answer." default:"50"`
	Waves    int           `help:"How often all the matches are played in a run, after a short warm-up." default:"2"`
	Pause    time.Duration `help:"Untimed quiet after each step, which gamecord needs before it listens for a press." default:"300ms"`
}

const peersMethod = `The work is a match of four interactions on the fake Discord: a challenge, Accept and two picks.
For Handplay that is a rated Duel of one round, and every move is synced before it is answered. The other two bots save nothing:
gamecord.js is discord-gamecord's rock-paper-scissors, and lean.js is the least that discord.js can do.
Rates vary from run to run, so compare only those of one run.
`

// contender is a bot in the comparison.
type contender struct {
	name, title string
	dialect     dialect
	// prepare returns the command that runs the bot in dir, and what undoes the preparation.
	prepare func(ctx context.Context, a *arena, dir string) (*exec.Cmd, func() error, error)
}

// showing is what a contender measured.
type showing struct {
	rate, cpuMillis, p99Millis, callsPerMatch, peakMiB float64
}

func nothingToUndo() error { return nil }

func (c *peersCommand) contenders(b *bench) []contender {
	all := []contender{
		b.baseline("gamecord", "<@!%d>** won"),
		b.baseline("lean", "<@%d> won"),
		{"handplay", "Handplay on bbolt", handplayDialect, func(ctx context.Context, a *arena, dir string) (*exec.Cmd, func() error, error) {
			return a.handplay(ctx, b, dir, pinglessClock), nothingToUndo, nil
		}},
		{"postgres", "Handplay on PostgreSQL", handplayDialect, func(ctx context.Context, a *arena, dir string) (*exec.Cmd, func() error, error) {
			url, drop, err := freshSchema(ctx, c.Postgres)
			return a.handplay(ctx, b, dir, pinglessClock, driver.Settings{"store.url": url}), drop, err
		}},
	}
	return slices.DeleteFunc(all, func(bot contender) bool {
		return !slices.Contains(c.Only, bot.name) || bot.name == "postgres" && c.Postgres == ""
	})
}

func (c *peersCommand) Run(ctx context.Context, b *bench) error {
	if err := atLeast(1, "--matches, --in-flight and --waves", c.Matches, c.InFlight, c.Waves); err != nil {
		return err
	}
	contenders := c.contenders(b)
	if len(contenders) == 0 {
		return errors.New("--only postgres needs --postgres URL")
	}
	runs := map[string][]showing{}
	// The bots take turns, so that a slow minute on the machine is not all one bot's.
	for run := range b.Runs {
		for _, bot := range contenders {
			b.progress("run %d of %d: %s", run+1, b.Runs, bot.title)
			s, err := c.measure(ctx, b, bot)
			if err != nil {
				return fmt.Errorf("%s: %w", bot.title, err)
			}
			b.progress("%.0f a second, %.3f ms of CPU each, p99 %.1f ms, %.1f MiB", s.rate, s.cpuMillis, s.p99Millis, s.peakMiB)
			runs[bot.name] = append(runs[bot.name], s)
		}
	}
	c.report(b, contenders, runs)
	return nil
}

func (c *peersCommand) measure(ctx context.Context, b *bench, bot contender) (_ showing, err error) {
	dir, err := b.folder()
	if err != nil {
		return showing{}, err
	}
	defer os.RemoveAll(dir)
	a, err := newArena()
	if err != nil {
		return showing{}, err
	}
	pairs, steps := a.addPairs(a.addChannels(), c.Matches), a.steps(bot.dialect)
	command, undo, err := bot.prepare(ctx, a, dir)
	if err != nil {
		a.Close()
		return showing{}, err
	}
	defer func() {
		a.finish(ctx, &err)
		err = errors.Join(err, undo())
	}()
	if err := a.connect(ctx, command); err != nil {
		return showing{}, err
	}
	pace := load{c.InFlight, c.Pause}
	// The warm-up gives Node's compiler its start.
	if err := errors.Join(a.quiet(ctx, c.Pause), a.drive(ctx, pace, steps, pairs[:len(pairs)/4], &tally{})); err != nil {
		return showing{}, err
	}

	var total tally
	callsBefore := a.Stats().TotalCalls()
	cpu, err := a.bot.cpuDuring(func() error {
		for range c.Waves {
			if err := a.drive(ctx, pace, steps, pairs, &total); err != nil {
				return err
			}
			a.forget(pairs)
		}
		return nil
	})
	if err != nil {
		return showing{}, err
	}
	answered := float64(len(total.latencies))
	return showing{
		rate:          answered / total.busy.Seconds(),
		cpuMillis:     millis(cpu) / answered,
		p99Millis:     millis(quantile(total.latencies, 0.99)),
		callsPerMatch: float64(a.Stats().TotalCalls()-callsBefore) / (answered / stepsInMatch),
		peakMiB:       mebibytes(a.bot.peak.Load()),
	}, nil
}

func (c *peersCommand) report(b *bench, contenders []contender, runs map[string][]showing) {
	medians := map[string]*showing{}
	figures := table{{"Bot", "Interactions/s", "CPU each (ms)", "p99 answer (ms)", "Calls a match", "Peak anonymous memory (MiB)"}}
	for _, bot := range contenders {
		all := runs[bot.name]
		s := &showing{
			rate:          medianOf(all, func(s showing) float64 { return s.rate }),
			cpuMillis:     medianOf(all, func(s showing) float64 { return s.cpuMillis }),
			p99Millis:     medianOf(all, func(s showing) float64 { return s.p99Millis }),
			callsPerMatch: medianOf(all, func(s showing) float64 { return s.callsPerMatch }),
			peakMiB:       medianOf(all, func(s showing) float64 { return s.peakMiB }),
		}
		medians[bot.name] = s
		figures = append(figures, []string{bot.title, figure(s.rate), figure(s.cpuMillis), figure(s.p99Millis), figure(s.callsPerMatch), figure(s.peakMiB)})
	}
	fmt.Fprintf(b.out, "## %d matches open, %d interactions in flight\n\n%s\n%s\n", c.Matches, c.InFlight, peersMethod, figures)

	targets := table{{"Handplay", "Measured", "Target", "Met"}}
	add := func(what string, got float64, want target) {
		targets = append(targets, append([]string{what}, want.judge(got)...))
	}
	ours, gamecord, lean, postgres := medians["handplay"], medians["gamecord"], medians["lean"], medians["postgres"]
	if ours != nil && gamecord != nil {
		add("Rate against gamecord's", ours.rate/gamecord.rate, timesAtLeast(10))
		add("p99 against gamecord's", ours.p99Millis/gamecord.p99Millis, noMore(0.2, "×"))
		add("Memory against gamecord's", ours.peakMiB/gamecord.peakMiB, noMore(0.1, "×"))
	}
	if ours != nil && lean != nil {
		add("Rate against lean.js's", ours.rate/lean.rate, timesAtLeast(0.9))
	}
	if ours != nil {
		add("Discord calls for a match", ours.callsPerMatch, noMore(4, "calls"))
	}
	if postgres != nil && gamecord != nil {
		add("Rate on PostgreSQL against gamecord's", postgres.rate/gamecord.rate, timesAtLeast(5))
	}
	if len(targets) > 1 {
		fmt.Fprintln(b.out, targets)
	}
	if postgres != nil {
		fmt.Fprint(b.out, "The CPU and memory of PostgreSQL's own processes are not counted.\n\n")
	}
}
