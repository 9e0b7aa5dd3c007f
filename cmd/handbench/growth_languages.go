package main

import (
	"context"
	"fmt"
	"strings"

	"handplay/adapters/discord/discordtest"
	"handplay/bot/locales"
	"handplay/cmd/internal/catalog"
)

// languages compares twenty people who each use their own with twenty who use English.
func (c *growthCommand) languages(ctx context.Context, b *bench) ([]comparison, error) {
	english, err := c.memoryAfterATour(ctx, b, func(locales.Language) string { return locales.English })
	if err != nil {
		return nil, err
	}
	own, err := c.memoryAfterATour(ctx, b, func(language locales.Language) string { return language.Tag })
	return []comparison{{"Twenty languages in use against one: peak memory", "MiB", english, own, difference, noMore(30, "MiB more")}}, err
}

func (c *growthCommand) memoryAfterATour(ctx context.Context, b *bench, speaks func(locales.Language) string) (peak float64, err error) {
	err = b.withRig(ctx, func(r *rig) error {
		people := r.addPeople(len(locales.Languages))
		if err := r.serve(ctx, longestClock); err != nil {
			return err
		}
		for i, person := range people {
			person.Locale = speaks(locales.Languages[i])
			if err := r.lookAround(ctx, person); err != nil {
				return fmt.Errorf("in %s: %w", person.Locale, err)
			}
		}
		now, err := r.bot.memory()
		peak = mebibytes(max(now, r.bot.peak.Load()))
		return err
	})
	return peak, err
}

// lookAround reads the pages, practises each game and types a move, which between them use the bulk of a language's files.
func (r *rig) lookAround(ctx context.Context, person *discordtest.User) error {
	lines := strings.Split("help,daily,leaderboard,settings,privacy,tournament", ",")
	for _, game := range catalog.Games {
		lines = append(lines, "rules game "+string(game.Info().ID), "practice game "+string(game.Info().ID))
	}
	for _, line := range append(lines, "play move ?") {
		words := strings.Fields(line)
		var args []discordtest.Argument
		if len(words) > 1 {
			args = append(args, discordtest.Arg(words[1], words[2]))
		}
		run, err := person.Run(r.channels[0], "hands "+words[0], args...)
		if err == nil {
			_, err = run.Wait(ctx)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
