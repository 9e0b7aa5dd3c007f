package main

import (
	"context"
	"fmt"
	"regexp"
	"strconv"
	"time"

	"golang.org/x/sync/errgroup"

	"handplay/adapters/discord/discordtest"
	"handplay/bot/button"
	"handplay/cmd/internal/driver"
)

type solvesCommand struct {
	Fingers int `help:"The fingers rule of Chopsticks, which sets the size of a solve." default:"9"`
}

// solvers each have one practice, since a second would replace the first.
const solvers = 50

const solvesMethod = `Many people each ask for a hint in a practice of Chopsticks. Each has other rules, so the bot must solve each anew.
Meanwhile others play matches, and their presses are timed.
`

// strainOfSolves is what one run measured.
type strainOfSolves struct{ peakMiB, p99Millis, lastHintSeconds, refused float64 }

func (c *solvesCommand) Run(ctx context.Context, b *bench) error {
	runs := make([]strainOfSolves, b.Runs)
	for i := range runs {
		b.progress("run %d of %d", i+1, b.Runs)
		if err := b.withRig(ctx, func(r *rig) (err error) { runs[i], err = c.measure(ctx, r); return err }); err != nil {
			return err
		}
	}
	rows := table{{"What", "Measured", "Target", "Met"}}
	add := func(what string, want target, read func(strainOfSolves) float64) {
		rows = append(rows, append([]string{what}, want.judge(medianOf(runs, read))...))
	}
	add("Peak anonymous memory", noMore(128, "MiB"), func(s strainOfSolves) float64 { return s.peakMiB })
	add("Other people's presses, p99", noMore(100, "ms"), func(s strainOfSolves) float64 { return s.p99Millis })
	add("Practices and hints refused", noMore(0, "inputs"), func(s strainOfSolves) float64 { return s.refused })
	last := medianOf(runs, func(s strainOfSolves) float64 { return s.lastHintSeconds })
	fmt.Fprintf(b.out, "## %d solves at once, with fingers=%d\n\n%s\n%s\nThe last hint came after %s s.\n\n", solvers, c.Fingers, solvesMethod, rows, figure(last))
	return nil
}

var unserved = regexp.MustCompile(`(?m)^handplay_inputs_total\{.*outcome="(?:refused|failed)".*\} (\d+)$`)

func (c *solvesCommand) measure(ctx context.Context, r *rig) (s strainOfSolves, err error) {
	people, channels := r.addPeople(solvers), r.addChannels()
	if err := r.serve(ctx, pinglessClock); err != nil {
		return s, err
	}
	presses, err := r.pressesDuring(ctx, func(ctx context.Context) error {
		began := time.Now()
		all, ctx := errgroup.WithContext(ctx)
		for i := range solvers {
			all.Go(func() error { return r.askForHint(ctx, people[i], channels[i], c.rules(i)) })
		}
		err := all.Wait()
		s.lastHintSeconds = time.Since(began).Seconds()
		return err
	})
	if err != nil {
		return s, err
	}
	s.peakMiB, s.p99Millis = mebibytes(r.bot.peak.Load()), millis(quantile(presses, 0.99))
	metrics, err := r.bot.Metrics(ctx)
	for _, found := range unserved.FindAllStringSubmatch(metrics, -1) {
		count, _ := strconv.Atoi(found[1]) // it is digits
		s.refused += float64(count)
	}
	return s, err
}

// rules are different for each solve. The longest runs of splits come first, as they make the most positions.
func (c *solvesCommand) rules(solve int) string {
	on := func(bit int) string { return []string{"on", "off"}[solve>>bit&1] }
	overflow := []string{"rollover", "cutoff"}[solve&1]
	return fmt.Sprintf("fingers=%d overflow=%s mirror=%s revive=%s misere=%s split_limit=%d", c.Fingers, overflow, on(1), on(2), on(3), 9-solve>>4)
}

func (r *rig) askForHint(ctx context.Context, player *discordtest.User, in *discordtest.Channel, rules string) error {
	ctx, cancel := context.WithTimeout(ctx, driver.Stall)
	defer cancel()
	practice, err := player.Run(in, "hands practice", discordtest.Arg("game", "chopsticks"), discordtest.Arg("rules", rules))
	if err != nil {
		return err
	}
	board, err := firstShown(ctx, practice.Replies)
	if err != nil {
		return fmt.Errorf("a practice with %s was never shown: %w", rules, err)
	}
	press, err := player.PressID(board, buttonID(board, doing(button.Hint)))
	if err != nil {
		return err
	}
	if _, err := firstShown(ctx, press.Replies); err != nil {
		return fmt.Errorf("a hint with %s never came: %w", rules, err)
	}
	return nil
}

// firstShown polls, since fifty waits that woke at everyone's presses would take CPU from the bot.
func firstShown(ctx context.Context, list func() []discordtest.Message) (discordtest.Message, error) {
	for {
		if messages := list(); len(messages) > 0 && !messages[0].Loading() {
			return messages[0], nil
		}
		if err := sleep(ctx, 50*time.Millisecond); err != nil {
			return discordtest.Message{}, err
		}
	}
}
