package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"time"

	"handplay/adapters/console"
	"handplay/bot"
	"handplay/bot/chat"
	"handplay/cmd/handplay/config"
	"handplay/cmd/internal/catalog"
	"handplay/store/bolt"
)

type consoleCommand struct{}

func (consoleCommand) Run(ctx context.Context, in *invocation) error {
	cfg, err := in.loadConfig()
	if err != nil {
		return err
	}
	return in.console(ctx, cfg)
}

func (in *invocation) console(ctx context.Context, cfg *config.Config) (err error) {
	isNew := isMissing(cfg.ConsolePath)
	records, err := bolt.Open(cfg.ConsolePath)
	if err != nil {
		return err
	}
	if isNew {
		fmt.Fprintf(in.stderr, "Games are saved in a new file, %s.\n", fullPath(cfg.ConsolePath))
	}
	defer func() { err = errors.Join(err, records.Close()) }()

	var names []string
	for _, game := range catalog.Games {
		names = append(names, string(game.Info().ID))
	}
	platform, err := console.New(ctx, console.Config{Vault: bot.Vault(records), Clock: time.Now, Games: names})
	if err != nil {
		return err
	}
	if cfg.Log.Level == slog.LevelInfo {
		cfg.Log.Level = slog.LevelWarn // routine lines would land among the boards
	}
	log := in.logger(cfg.Log)
	referee, err := bot.New(bot.Config{
		Store: records, Games: catalog.Games, Platforms: []chat.Platform{platform},
		Defaults: cfg.Rules, Now: platform.Now, Log: log, PrivacyURL: cfg.PrivacyURL, SupportURL: cfg.SupportURL,
	})
	if err != nil {
		return err
	}
	defer background(ctx, referee.Run)()
	defer drain(ctx, referee, log)

	if err := platform.Run(ctx, referee, in.stdin, in.stdout); ctx.Err() == nil {
		return err
	}
	return nil
}
