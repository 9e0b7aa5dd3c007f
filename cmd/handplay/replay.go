package main

import (
	"context"
	"fmt"
	"strings"

	"handplay/bot/prose"
	"handplay/cmd/internal/catalog"
	"handplay/games"
	"handplay/games/replay"
)

type replayCommand struct {
	Game    string   `arg:"" help:"The game, such as duel."`
	Rules   []string `arg:"" optional:"" name:"rule=value" help:"Changes to the game's own rules; the config is not read."`
	Players int      `default:"2" placeholder:"N" help:"How many play; ${default} unless given."`
	Solve   bool     `help:"Add each position's value and best moves."`
}

// Help adds to the command's --help.
func (replayCommand) Help() string {
	return `Seats count from 1, and each position is printed as a line of JSON. For example:

    printf '1 thumb\n2 block\n' | handplay replay duel hp=1`
}

func (c replayCommand) Run(ctx context.Context, in *invocation) error {
	variant, err := c.variant()
	if err != nil {
		return usageError{prose.Explain(err)}
	}
	// A read of standard input cannot be cancelled, and holds nothing that needs closing.
	done := make(chan error, 1)
	go func() { done <- replay.Run(in.stdin, in.stdout, variant, c.Players, c.Solve) }()
	select {
	case err := <-done:
		return prose.Explain(err)
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}

func (c replayCommand) variant() (games.Variant, error) {
	// "5 10 15 20" comes as four words.
	if spaced := min(3, len(c.Rules)); spaced > 0 {
		if game, err := catalog.Games.Find(c.Game + " " + strings.Join(c.Rules[:spaced], " ")); err == nil {
			c.Game, c.Rules = string(game.Info().ID), c.Rules[spaced:]
		}
	}
	game, err := catalog.Games.Find(c.Game)
	if err != nil {
		return nil, err
	}
	if info := game.Info(); c.Players < 2 || c.Players > info.MaxPlayers {
		return nil, fmt.Errorf("%s takes at least 2 players and at most %d, not %d", prose.In("").Text(info.Title()), info.MaxPlayers, c.Players)
	}
	settings, err := games.ParseSettings(game.Rules(), strings.Join(c.Rules, " "))
	if err != nil {
		return nil, catalog.Games.Redirect(err)
	}
	return game.Configure(settings)
}
