package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"time"

	"handplay/bot"
	"handplay/bot/chat"
	"handplay/cmd/handplay/backup"
	"handplay/cmd/handplay/config"
	"handplay/cmd/handplay/control"
	"handplay/cmd/handplay/ops"
	"handplay/cmd/internal/catalog"
	"handplay/store"
	"handplay/store/bolt"
)

// drainTimeout leaves the adapters and the store time to close before exitDeadline.
const drainTimeout = 4 * time.Second

type serveCommand struct{}

func (serveCommand) Run(ctx context.Context, in *invocation) error {
	cfg, err := in.loadConfig()
	if err != nil {
		return err
	}
	if !cfg.HasPlatform() {
		return usageError{fmt.Errorf("nothing to serve, as %s; %s", noToken(cfg), howToConnect)}
	}
	return in.serve(ctx, cfg)
}

// serve runs until ctx ends or every platform has failed. Its deferred calls stop the parts, last started first.
func (in *invocation) serve(ctx context.Context, cfg *config.Config) (err error) {
	log := in.logger(cfg.Log)
	isNew := cfg.Store.URL == "" && isMissing(cfg.Store.Path)
	records, err := openStore(ctx, cfg.Store)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, records.Close()) }()
	if isNew {
		log.Warn("made a new, empty store; if you expected old results, stop and check the folder or store.path", "path", fullPath(cfg.Store.Path))
	}
	adapters, err := in.adapters(cfg, bot.Vault(records), log)
	if err != nil {
		return err
	}
	metrics := ops.NewMetrics(buildVersion())
	platforms := make([]chat.Platform, len(adapters))
	for i, platform := range adapters {
		platforms[i] = platform
	}
	referee, err := bot.New(bot.Config{
		Store: records, Games: catalog.Games, Platforms: platforms, Defaults: cfg.Rules, Now: time.Now, Log: log, Observer: metrics,
		PrivacyURL: cfg.PrivacyURL, SupportURL: cfg.SupportURL,
	})
	if err != nil {
		return err
	}
	log.Info("starting", "version", buildVersion(), "store", describeStore(config.Store{Path: fullPath(cfg.Store.Path), URL: cfg.Store.URL}))

	serving, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	running := newFleet(adapters, cfg.HTTP.Listen, log, fail)
	running.report(metrics)
	if cfg.Backup.Dir != "" {
		daily := &backup.Daily{Store: records, Dir: fullPath(cfg.Backup.Dir), Keep: cfg.Backup.Keep, Log: log}
		metrics.WatchBackups(daily.Newest)
		defer background(ctx, daily.Run)()
	}
	status := ops.Handler(metrics, func(probe context.Context, only chat.PlatformName) error {
		return ready(probe, serving, records, running, only)
	})
	if cfg.MetricsListen != "" {
		defer background(ctx, func(ctx context.Context) { ops.ServeWhenFree(ctx, cfg.MetricsListen, status, log) })()
	}
	defer listenForCommands(records, cfg.Store.Path, status, log)()
	defer background(ctx, referee.Run)()
	for _, platform := range running.services {
		defer background(ctx, func(ctx context.Context) { running.run(ctx, platform, referee) })()
	}

	<-serving.Done()
	if ctx.Err() == nil {
		err = context.Cause(serving)
	}
	log.Info("stopping")
	drain(ctx, referee, log)
	return err
}

// drain lets the bot finish what it has in hand.
func drain(ctx context.Context, referee *bot.Bot, log *slog.Logger) {
	draining, cancel := context.WithTimeout(context.WithoutCancel(ctx), drainTimeout)
	defer cancel()
	if err := referee.Drain(draining); err != nil {
		log.Warn("stopping with work unfinished; the next start takes it up", "error", err)
	}
}

// background starts work that outlives ctx. The function that it returns ends the work and waits for it.
func background(ctx context.Context, work func(context.Context)) (stop func()) {
	ctx, cancel := context.WithCancel(context.WithoutCancel(ctx))
	done := make(chan struct{})
	go func() {
		defer close(done)
		work(ctx)
	}()
	return func() {
		cancel()
		<-done
	}
}

// ready says why the process cannot take a move, if it cannot: on the named platform, or with no name on every one.
func ready(probe, serving context.Context, records store.Store, running *fleet, only chat.PlatformName) error {
	if serving.Err() != nil {
		return errors.New("stopping")
	}
	if err := running.ready(only); err != nil {
		return err
	}
	if _, err := bot.Vault(records).Get(probe, "readyz"); err != nil {
		return errors.New("the store cannot be read")
	}
	return nil
}

// listenForCommands lets "handplay health" reach this process, and "handplay backup" a file that it has locked.
func listenForCommands(records store.Store, path string, status http.Handler, log *slog.Logger) (stop func()) {
	mux := http.NewServeMux()
	mux.Handle("/readyz", status)
	name := records.ProcessID()
	if file, ok := records.(*bolt.Store); ok {
		mux.Handle("/{$}", backup.Handler(file.Backup))
		name = control.FileOwner
	}
	stop, err := control.Listen(path, name, mux)
	if err != nil {
		log.Warn("handplay health cannot reach this process, and handplay backup needs it stopped if the store is a file", "error", err)
		return func() {}
	}
	return stop
}
