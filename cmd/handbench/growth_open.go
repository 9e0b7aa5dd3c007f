package main

import (
	"context"
	"fmt"
	"slices"
	"time"
)

// footprint is what a bot with some matches open costs.
type footprint struct {
	cpuMillis, startMillis, idleMiB, idlePercent float64
}

func (c *growthCommand) openMatches(ctx context.Context, b *bench) (runs [][]comparison, err error) {
	few, err := c.footprints(ctx, b, c.FewOpen)
	if err != nil {
		return nil, err
	}
	many, err := c.footprints(ctx, b, c.ManyOpen)
	sizes := fmt.Sprintf("%d open matches against %d: ", c.ManyOpen, c.FewOpen)
	for run, strain := range many {
		usual := few[run]
		runs = append(runs, []comparison{
			{sizes + "CPU for an interaction", "ms", usual.cpuMillis, strain.cpuMillis, ratio, noMore(1.5, "×")},
			{sizes + "start-up", "ms", usual.startMillis, strain.startMillis, ratio, noMore(2, "×")},
			{sizes + "idle memory", "MiB", usual.idleMiB, strain.idleMiB, ratio, noMore(2, "×")},
			{sizes + "idle CPU", "% of a core", usual.idlePercent, strain.idlePercent, strained, noMore(0.5, "%")},
		})
	}
	return runs, err
}

// footprints opens the matches by playing, once. Each run then finishes and reopens some from all over the store.
func (c *growthCommand) footprints(ctx context.Context, b *bench, open int) (runs []footprint, err error) {
	err = b.withRig(ctx, func(r *rig) error {
		if err := r.serve(ctx, longestClock); err != nil {
			return err
		}
		stride := open / c.FewOpen
		samples := make([][]*pair, min(stride, b.Runs))
		var unused []*pair
		err := r.openInBatches(ctx, open, r.match[:firstPickStep], func(index int, p *pair) {
			if sample := index % stride; sample < len(samples) {
				samples[sample] = append(samples[sample], p)
			} else if unused = append(unused, p); len(unused) > batch {
				// The boards of the latest batch may have pings on their way.
				r.Forget(unused[0].board)
				unused = unused[1:]
			}
		})
		for run := 0; run < b.Runs && err == nil; run++ {
			b.progress("run %d of %d, with %d open", run+1, b.Runs, open)
			var cost footprint
			cost, err = c.footprint(ctx, r, samples[run%len(samples)])
			runs = append(runs, cost)
		}
		return err
	})
	return runs, err
}

func (c *growthCommand) footprint(ctx context.Context, r *rig, sample []*pair) (footprint, error) {
	if err := r.serve(ctx, longestClock); err != nil {
		return footprint{}, err
	}
	startUp := time.Since(r.bot.started)
	if err := sleep(ctx, c.Idle/10); err != nil {
		return footprint{}, err
	}
	idleCPU, err := r.bot.cpuDuring(func() error { return sleep(ctx, c.Idle) })
	if err != nil {
		return footprint{}, err
	}
	idleMemory, err := r.bot.memory()
	if err != nil {
		return footprint{}, err
	}
	finishAndReopen := slices.Concat(r.match[firstPickStep:], r.match[:firstPickStep])
	cpu, err := r.bot.cpuDuring(func() error { return r.drive(ctx, flatOut, finishAndReopen, sample, &tally{}) })
	return footprint{
		cpuMillis:   millis(cpu) / float64(stepsInMatch*len(sample)),
		startMillis: millis(startUp),
		idleMiB:     mebibytes(idleMemory),
		idlePercent: 100 * idleCPU.Seconds() / c.Idle.Seconds(),
	}, err
}
