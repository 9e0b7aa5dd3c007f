package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"

	"handplay/adapters/discord"
	"handplay/adapters/slack"
	"handplay/bot/chat"
	"handplay/bot/picture/art"
	"handplay/cmd/handplay/config"
)

// adapter is a platform that is reached over the network.
type adapter interface {
	chat.Platform
	// Run ends with ctx, or with a fault that the host must mend.
	Run(ctx context.Context, handler chat.Handler) error
	Ready() bool
	Check(ctx context.Context) []error
}

// adapters returns one for each platform that is rightly configured, and the faults of the others. It connects none.
func (in *invocation) adapters(cfg *config.Config, vault chat.KeyValueStore, log *slog.Logger) ([]adapter, error) {
	var all []adapter
	var faults []error
	add := func(made adapter, err error) {
		if err != nil {
			faults = append(faults, usageError{err})
		} else {
			all = append(all, made)
		}
	}
	if cfg.Discord.On() {
		add(in.newDiscord(cfg, vault, log))
	}
	if c := cfg.Slack; c.On() {
		add(slack.New(slack.Config{
			BotToken: c.BotToken, AppToken: c.AppToken, APIURL: c.APIURL, SigningSecret: c.SigningSecret,
			ClientID: c.ClientID, ClientSecret: c.ClientSecret, EncryptionKey: c.EncryptionKey,
			PublicURL: cfg.HTTP.PublicURL, Vault: vault, Dial: in.dial, Log: log,
		}))
	}
	return all, errors.Join(faults...)
}

func (in *invocation) newDiscord(cfg *config.Config, vault chat.KeyValueStore, log *slog.Logger) (*discord.Adapter, error) {
	c := cfg.Discord
	return discord.New(discord.Config{
		Token: c.Token, APIURL: c.APIURL, RequestsPerSecond: c.RequestsPerSecond,
		Shards: c.Shards, ShardCount: c.ShardCount, Icons: discordIcons(), Vault: vault, Dial: in.dial, Log: log,
	})
}

func discordIcons() map[string]discord.Icon {
	icons := map[string]discord.Icon{}
	for _, icon := range art.Icons() {
		icons[icon.Name] = icon
	}
	return icons
}

type setupCommand struct {
	Platform string `arg:"" enum:"discord,slack" help:"discord or slack."`
}

func (c setupCommand) Run(ctx context.Context, in *invocation) error {
	cfg, err := in.loadConfig()
	if err != nil {
		return err
	}
	if c.Platform == "slack" {
		httpMode := cfg.Slack.AppToken == "" && (cfg.Slack.SigningSecret != "" || cfg.HTTP.PublicURL != "")
		_, err = fmt.Fprint(in.stdout, slack.Setup(cfg.HTTP.PublicURL, !httpMode))
		return err
	}
	links, fault := in.discordLinks(ctx, cfg)
	if _, err := fmt.Fprint(in.stdout, discord.Setup(links)); err != nil {
		return err
	}
	return fault
}

// discordLinks returns none while there is no working token.
func (in *invocation) discordLinks(ctx context.Context, cfg *config.Config) (discord.Links, error) {
	if !cfg.Discord.On() {
		return discord.Links{}, nil
	}
	platform, err := in.newDiscord(cfg, nil, in.logger(cfg.Log))
	if err != nil {
		return discord.Links{}, usageError{err}
	}
	ctx, cancel := context.WithTimeout(ctx, checkTimeout)
	defer cancel()
	return platform.Links(ctx)
}
