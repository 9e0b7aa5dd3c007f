package main

import (
	"context"
	"fmt"
	"log/slog"

	"handplay/adapters/discord"
	"handplay/adapters/slack"
	"handplay/bot/chat"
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

// adapters returns one for each configured platform, and connects none.
func (in *invocation) adapters(cfg *config.Config, vault chat.Vault, log *slog.Logger) ([]adapter, error) {
	var all []adapter
	if cfg.Discord.On() {
		made, err := in.newDiscord(cfg, log)
		if err != nil {
			return nil, err
		}
		all = append(all, made)
	}
	if c := cfg.Slack; c.On() {
		made, err := slack.New(slack.Config{
			BotToken: c.BotToken, AppToken: c.AppToken, APIURL: c.APIURL, SigningSecret: c.SigningSecret,
			ClientID: c.ClientID, ClientSecret: c.ClientSecret, EncryptionKey: c.EncryptionKey,
			PublicURL: cfg.HTTP.PublicURL, Vault: vault, Dial: in.dial, Log: log,
		})
		if err != nil {
			return nil, usageError{err}
		}
		all = append(all, made)
	}
	return all, nil
}

func (in *invocation) newDiscord(cfg *config.Config, log *slog.Logger) (*discord.Adapter, error) {
	c := cfg.Discord
	made, err := discord.New(discord.Config{
		Token: c.Token, APIURL: c.APIURL, RequestsPerSecond: c.RequestsPerSecond,
		Shards: c.Shards, ShardCount: c.ShardCount, Dial: in.dial, Log: log,
	})
	if err != nil {
		return nil, usageError{err}
	}
	return made, nil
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
	link, fault := in.inviteLink(ctx, cfg)
	if _, err := fmt.Fprint(in.stdout, discord.Setup(link)); err != nil {
		return err
	}
	return fault
}

// inviteLink returns "" while there is no working token.
func (in *invocation) inviteLink(ctx context.Context, cfg *config.Config) (string, error) {
	if !cfg.Discord.On() {
		return "", nil
	}
	platform, err := in.newDiscord(cfg, in.logger(cfg.Log))
	if err != nil {
		return "", err
	}
	ctx, cancel := context.WithTimeout(ctx, checkTimeout)
	defer cancel()
	return platform.InviteLink(ctx)
}
