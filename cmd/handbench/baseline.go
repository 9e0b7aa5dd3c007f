package main

import (
	"context"
	"crypto/sha256"
	"embed"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"handplay/adapters/discord/discordtest"
)

//go:embed baseline/*.js baseline/package.json
var baselines embed.FS

// baselineToken is what client.js logs in with.
const baselineToken = "benchmark"

// rps is the command that both baselines answer and neither registers.
var rps = discordtest.Command{
	Type: discordtest.SlashCommand, Name: "rps", Description: "Play Rock Paper Scissors",
	Options: []discordtest.Option{{Type: discordtest.UserOption, Name: "opponent", Description: "Whom to play", Required: true}},
}

func (b *bench) baseline(name, hostWon string) contender {
	script := name + ".js"
	won := func(host *discordtest.User, board string) bool {
		return strings.Contains(board, fmt.Sprintf(hostWon, host.ID))
	}
	labelled := func(label string) func(discordtest.Button) bool {
		return func(b discordtest.Button) bool { return b.Label == label }
	}
	prepare := func(ctx context.Context, a *arena, dir string) (*exec.Cmd, func() error, error) {
		installed, err := b.installBaselines(ctx)
		if err != nil {
			return nil, nil, err
		}
		command := exec.CommandContext(ctx, "node", filepath.Join(installed, script))
		command.Dir, command.Env = dir, []string{"DISCORD_API_URL=" + a.APIURL()}
		return command, nothingToUndo, a.Register(rps)
	}
	return contender{name, script, dialect{rps.Name, labelled("Accept"), labelled("Rock"), labelled("Scissors"), won}, prepare}
}

// installBaselines returns a folder with the scripts and their packages. It is kept for as long as they stay the same.
func (b *bench) installBaselines(ctx context.Context) (string, error) {
	names, err := fs.Glob(baselines, "baseline/*")
	if err != nil {
		return "", err
	}
	digest := sha256.New()
	for _, name := range names {
		text, err := baselines.ReadFile(name)
		if err != nil {
			return "", err
		}
		digest.Write(text)
	}
	installed := filepath.Join(b.Dir, fmt.Sprintf("baseline-%.6x", digest.Sum(nil)))
	if _, err := os.Stat(installed); err == nil {
		return installed, nil
	}
	b.progress("installing the peers' packages")
	if err := os.CopyFS(b.scratch, baselines); err != nil {
		return "", err
	}
	install := exec.CommandContext(ctx, "npm", "install", "--no-audit", "--no-fund", "--ignore-scripts")
	install.Dir = filepath.Join(b.scratch, "baseline")
	if err := execute(install); err != nil {
		return "", err
	}
	return installed, os.Rename(install.Dir, installed)
}
