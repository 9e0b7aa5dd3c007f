// Handbench times real Handplay processes through the fake Discord, the fake Slack and the console.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"strings"
	"syscall"
	"time"

	"github.com/alecthomas/kong"

	"handplay/cmd/internal/driver"
)

type commandLine struct {
	Bench bench `embed:""`

	Peers  peersCommand  `cmd:"" help:"Compare Handplay with two bots on discord.js. Needs node and npm."`
	Growth growthCommand `cmd:"" help:"Compare a small, calm Handplay with a large or strained one."`
	Feel   feelCommand   `cmd:"" help:"Time what players wait for, under the platforms' real limits and latency."`
	Solves solvesCommand `cmd:"" help:"Ask for fifty of the largest solves at once, while others play."`
	Wide   wideCommand   `cmd:"" help:"Time every command and button on each platform, on a small server and a large one."`
}

// bench is what every benchmark runs with.
type bench struct {
	Binary driver.Binary `help:"The handplay binary to time. Without one, it is built from this checkout." type:"existingfile" placeholder:"FILE"`
	Dir    string        `help:"A folder on a real disk, for stores and the peers' packages." type:"path" default:"${cache}"`
	Runs   int           `help:"How many runs each median is taken over." default:"3"`

	scratch  string
	out, log io.Writer
	began    time.Time
	filled   map[string]filled
}

func main() {
	// The fakes share the cores with the bot, so their collector runs seldom.
	debug.SetGCPercent(400)
	debug.SetMemoryLimit(2 << 30)
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx, os.Args[1:], os.Stdout, os.Stderr)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "handbench:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, args []string, out, log io.Writer) error {
	cache, _ := os.UserCacheDir() // with none, the folder is made here
	var line commandLine
	command, err := kong.Must(&line, kong.Name("handbench"), kong.Writers(out, log), kong.BindFor(ctx),
		kong.Description("Times Handplay through fakes on 127.0.0.1, and prints Markdown. Needs Linux's /proc."),
		kong.Vars{"cache": filepath.Join(cache, "handbench"), "scenes": strings.Join(sceneNames(), ",")}).Parse(args)
	if err != nil {
		return err
	}
	b := &line.Bench
	b.out, b.log, b.began, b.filled = out, log, time.Now(), map[string]filled{}
	if err := errors.Join(atLeast(1, "--runs", b.Runs), os.MkdirAll(b.Dir, 0o700)); err != nil {
		return err
	}
	if b.scratch, err = os.MkdirTemp(b.Dir, "run-"); err != nil {
		return err
	}
	defer os.RemoveAll(b.scratch)
	if b.Binary == "" {
		b.progress("building handplay")
		if b.Binary, err = driver.Build(ctx, b.scratch); err != nil {
			return err
		}
	}
	if err := command.Run(b); err != nil {
		return err
	}
	_, err = fmt.Fprintf(out, "Runs to a median: %d. Machine: %s/%s, with %d cores shared by the bot and the fake. Time taken: %s.\n",
		b.Runs, runtime.GOOS, runtime.GOARCH, runtime.NumCPU(), time.Since(b.began).Round(time.Second))
	return err
}

func (b *bench) progress(format string, args ...any) {
	fmt.Fprintf(b.log, "%6s  %s\n", time.Since(b.began).Round(time.Second), fmt.Sprintf(format, args...))
}

// folder makes an empty folder, which lasts until the benchmark ends.
func (b *bench) folder() (string, error) { return os.MkdirTemp(b.scratch, "") }

func atLeast(least int, flags string, values ...int) error {
	for _, value := range values {
		if value < least {
			return fmt.Errorf("%s must be at least %d", flags, least)
		}
	}
	return nil
}

func execute(command *exec.Cmd) error {
	if output, err := command.CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w\n%s", command, err, output)
	}
	return nil
}
