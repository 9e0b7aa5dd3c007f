// Handplay referees hand games in Discord, in Slack and in a terminal.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"os"
	"os/signal"
	"regexp"
	"runtime/debug"
	"strings"
	"syscall"
	"time"

	"github.com/alecthomas/kong"

	"handplay/cmd/handplay/config"
	"handplay/cmd/internal/catalog"
)

// exitDeadline is how long after a signal the process ends, whatever is stuck.
// That loses nothing, as all that was acknowledged is on disk.
const exitDeadline = 9 * time.Second

// gcPercent is twice Go's own. The heap is a few megabytes, so collecting half as often costs little memory.
const gcPercent = 200

func main() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(gcPercent)
	}
	if os.Getenv("GOTRACEBACK") == "" {
		crashBySignal()
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, func() {
		stop() // a second signal ends the process at once
		time.Sleep(exitDeadline)
		fmt.Fprintln(os.Stderr, "handplay: gave up waiting for a clean stop")
		os.Exit(statusFailed)
	})
	os.Exit(run(ctx, os.Args[1:], system{environ: os.Environ(), stdin: os.Stdin, stdout: os.Stdout, stderr: os.Stderr}))
}

// system is what the process is given.
type system struct {
	environ        []string
	stdin          io.Reader
	stdout, stderr io.Writer
	// dial opens every connection to a platform; nil means the ordinary dialer.
	dial func(ctx context.Context, network, address string) (net.Conn, error)
}

type commandLine struct {
	Config string `help:"Read this file in place of config.yaml." placeholder:"FILE"`

	Auto    autoCommand    `cmd:"" default:"1" hidden:""`
	Serve   serveCommand   `cmd:"" help:"Run the bot on every configured platform."`
	Console consoleCommand `cmd:"" help:"Play in this terminal, with no account."`
	Setup   setupCommand   `cmd:"" help:"Show how to connect discord or slack."`
	Doctor  doctorCommand  `cmd:"" help:"Check the config, the store and each platform."`
	Health  healthCommand  `cmd:"" help:"Exit with 0 if the running bot is ready."`
	Backup  backupCommand  `cmd:"" help:"Write a checked copy of the store, also while the bot runs."`
	Copy    copyCommand    `cmd:"" help:"Move everything to PostgreSQL, or back to a file."`
	Replay  replayCommand  `cmd:"" help:"Referee one game from SEAT MOVE lines on standard input."`
	Gallery galleryCommand `cmd:"" help:"Write the payload of every kind of card, for both platforms."`
	Version versionCommand `cmd:"" help:"Print the version."`

	ShowVersion kong.VersionFlag `name:"version" hidden:""`
}

const description = `Handplay referees hand games in Discord and Slack.

With no command it serves if a token is configured, and otherwise opens the console.`

// invocation is what every command runs with.
type invocation struct {
	system
	configFile string
}

// The exit statuses besides 0.
const (
	statusFailed = 1
	statusUsage  = 2
)

// usageError is a fault in the command line or the config, which running again cannot mend.
type usageError struct{ error }

// run carries out one command line, until it is done or ctx ends, and returns the exit status.
func run(ctx context.Context, args []string, sys system) int {
	var line commandLine
	var answered bool // by --help or --version
	parser := kong.Must(&line, kong.Name("handplay"), kong.Description(description), kong.Vars{"version": versionLine()},
		kong.Writers(sys.stdout, sys.stderr), kong.Exit(func(int) { answered = true }),
		kong.HelpOptions{Compact: true}, kong.BindFor(ctx))
	if len(args) > 0 && args[0] == "help" {
		args = append(args[1:len(args):len(args)], "--help")
	}
	command, err := parser.Parse(args)
	switch {
	case answered:
		return 0
	case err != nil:
		err = usageError{fmt.Errorf("%s\nsee %s --help", urlCredentials.ReplaceAllString(err.Error(), "://…@"), misusedCommand(err))}
	default:
		err = command.Run(&invocation{system: sys, configFile: line.Config})
	}
	if err == nil {
		return 0
	}
	for text := range strings.SplitSeq(err.Error(), "\n") {
		fmt.Fprintln(sys.stderr, "handplay:", text)
	}
	if _, isUsage := errors.AsType[usageError](err); isUsage {
		return statusUsage
	}
	return statusFailed
}

func misusedCommand(err error) string {
	if parse, ok := errors.AsType[*kong.ParseError](err); ok && parse.Context != nil {
		if command := parse.Context.Selected(); command != nil && !command.Hidden {
			return "handplay " + command.Name
		}
	}
	return "handplay"
}

var urlCredentials = regexp.MustCompile(`://\S*@`)

func (in *invocation) loadConfig() (*config.Config, error) {
	cfg, err := config.Load(in.configFile, in.environ, catalog.Games)
	if err != nil {
		return nil, usageError{err}
	}
	if cfg.HasPlatform() { // otherwise noToken names them
		for _, stray := range cfg.Strays {
			in.logger(cfg.Log).Warn(stray)
		}
	}
	return cfg, nil
}

func (in *invocation) logger(settings config.Log) *slog.Logger {
	options := &slog.HandlerOptions{Level: settings.Level}
	if settings.JSON {
		return slog.New(slog.NewJSONHandler(in.stderr, options))
	}
	return slog.New(slog.NewTextHandler(in.stderr, options))
}

const howToConnect = `run "handplay setup discord" or "handplay setup slack"`

// noToken says where a token was looked for, since the config may have another name or be in another folder.
func noToken(cfg *config.Config) string {
	reason := "there is no token in " + cfg.File + " or in the environment"
	if cfg.File == "" {
		reason = "there is no " + config.DefaultFile + " in this folder, and no token in the environment"
	}
	for _, stray := range cfg.Strays {
		reason += " (" + stray + ")"
	}
	return reason
}

type autoCommand struct{}

func (autoCommand) Run(ctx context.Context, in *invocation) error {
	cfg, err := in.loadConfig()
	if err != nil {
		return err
	}
	if cfg.HasPlatform() {
		return in.serve(ctx, cfg)
	}
	fmt.Fprintf(in.stderr, "This is the console, as %s.\nTo connect a platform, %s.\n\n", noToken(cfg), howToConnect)
	return in.console(ctx, cfg)
}
