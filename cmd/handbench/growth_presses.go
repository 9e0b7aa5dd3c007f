package main

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strconv"
	"time"

	"go.etcd.io/bbolt"

	"handplay/adapters/discord/discordtest"
	"handplay/bot/button"
	"handplay/store"
	"handplay/store/bolt"
)

// The rows of pressRows.
const (
	p99Row = iota
	worstRow
)

func pressRows(what string, usual, strain []time.Duration) []comparison {
	row := func(name string, q float64) comparison {
		return comparison{what: what + ", " + name, unit: "ms", usual: millis(quantile(usual, q)), strain: millis(quantile(strain, q))}
	}
	return []comparison{p99Row: row("p99", 0.99), worstRow: row("slowest", 1)}
}

func (c *growthCommand) clocks(ctx context.Context, b *bench) (rows []comparison, err error) {
	err = b.withRig(ctx, func(r *rig) error {
		if err := r.serve(ctx, pinglessClock); err != nil {
			return err
		}
		var waiting []*pair
		// Both block in the first round, as a player who never moved cannot lose on time.
		bothBlock := handplayDialect
		bothBlock.hostPick = bothBlock.guestPick
		steps := r.steps(bothBlock)
		steps[lastPickStep].shown = func(p *pair, board discordtest.Message) bool {
			return buttonID(board, meaning(func(b button.Button) bool { return b.N == 2 })) != "" && r.match[acceptStep].shown(p, board)
		}
		secondRound := r.match[firstPickStep]
		if err := r.openInBatches(ctx, c.Clocks, append(steps, secondRound), func(_ int, p *pair) { waiting = append(waiting, p) }); err != nil {
			return err
		}
		usual, err := r.pressesFor(ctx, c.Normal)
		if err != nil {
			return err
		}
		deadline, err := r.alignClocks(ctx, c.Clocks)
		if err != nil {
			return err
		}
		if err := sleep(ctx, time.Until(deadline)); err != nil {
			return err
		}
		timedOut := step{name: "loss on time", shown: func(p *pair, board discordtest.Message) bool { return handplayDialect.hostWon(p.host, board.Text()) }}
		strain, err := r.pressesDuring(ctx, func(ctx context.Context) error { return r.verify(ctx, timedOut, waiting) })
		if err != nil {
			return err
		}
		b.progress("%d losses on time were shown in %.1f s", c.Clocks, time.Since(deadline).Seconds())
		rows = pressRows(fmt.Sprintf("%d clocks run out together: live presses", c.Clocks), usual, strain)
		rows[p99Row].judged, rows[p99Row].target = ratio, noMore(3, "×")
		return nil
	})
	return rows, err
}

// alignClocks restarts the bot with every open match's clock set to run out in the same millisecond, which play alone cannot bring about.
func (r *rig) alignClocks(ctx context.Context, open int) (time.Time, error) {
	// A bot enforces a deadline only if it has been connected for the length of the clock.
	const clock = time.Second
	if err := r.disconnect(ctx); err != nil {
		return time.Time{}, err
	}
	deadline := store.TimeOf(time.Now().Add(3*clock + time.Duration(open)*time.Millisecond))
	align := func(tx store.Tx) (*store.Changes, error) {
		var changes store.Changes
		tasks, err := tx.Agenda(discordName, store.Task{}, 2*open+10)
		if err != nil {
			return nil, err
		}
		for _, task := range tasks {
			m, err := tx.Match(task.ID)
			if err != nil {
				return nil, err
			}
			if m != nil && m.Phase == store.Playing {
				m.Terms.Clock, m.Reminded, m.Deadline, m.Due = clock, true, deadline, deadline
				changes.Matches = append(changes.Matches, m)
			}
		}
		if len(changes.Matches) != open {
			return nil, fmt.Errorf("%d matches have a clock, and %d should", len(changes.Matches), open)
		}
		return &changes, nil
	}
	if err := withStore(filepath.Join(r.dir, storeFile), func(records *bolt.Store) error { return records.Update(ctx, align) }); err != nil {
		return time.Time{}, err
	}
	return deadline.Time(), r.serve(ctx, pinglessClock)
}

// lonePress takes turns between a press and a bare commit beside the store, each after the same rest.
func (c *growthCommand) lonePress(ctx context.Context, b *bench) (rows []comparison, err error) {
	const rest = 20 * time.Millisecond
	err = b.withRig(ctx, func(r *rig) error {
		bare, err := bbolt.Open(filepath.Join(r.dir, "bare.db"), 0o600, nil)
		if err != nil {
			return err
		}
		defer bare.Close()
		var commits []time.Duration
		commit := func() error {
			if err := sleep(ctx, rest); err != nil {
				return err
			}
			began := time.Now()
			err := bare.Update(func(tx *bbolt.Tx) error {
				bucket, err := tx.CreateBucketIfNotExists([]byte("moves"))
				if err != nil {
					return err
				}
				return bucket.Put([]byte("last"), []byte(strconv.Itoa(len(commits))))
			})
			commits = append(commits, time.Since(began))
			return errors.Join(err, sleep(ctx, rest))
		}
		if err := r.serve(ctx, pinglessClock); err != nil {
			return err
		}
		matches := make([][stepsInMatch]time.Duration, c.Samples)
		for i, p := range r.addPairs(r.channels, c.Samples) {
			if matches[i], err = r.playMatch(ctx, p, commit); err != nil {
				return err
			}
		}
		for i := acceptStep; i < stepsInMatch; i++ {
			press := medianOf(matches, func(took [stepsInMatch]time.Duration) time.Duration { return took[i] })
			rows = append(rows, comparison{
				"A lone press against one synced commit: " + r.match[i].name, "ms", millis(quantile(commits, 0.5)), millis(press), difference, noMore(2, "ms more"),
			})
		}
		return nil
	})
	return rows, err
}
