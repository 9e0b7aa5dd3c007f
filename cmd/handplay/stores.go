package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"time"

	"handplay/cmd/handplay/backup"
	"handplay/cmd/handplay/config"
	"handplay/store"
	"handplay/store/bolt"
	"handplay/store/postgres"
	"handplay/store/transfer"
)

func openStore(ctx context.Context, where config.Store) (store.Archive, error) {
	if where.URL != "" {
		return postgres.Open(ctx, where.URL)
	}
	file, err := bolt.Open(where.Path)
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, fs.ErrPermission) {
		err = cmp.Or(checkWritable(filepath.Dir(where.Path)), err)
	}
	return file, err
}

// describeStore never gives the URL, which can hold a password.
func describeStore(where config.Store) string {
	if where.URL != "" {
		return "PostgreSQL"
	}
	return where.Path
}

type backupCommand struct {
	File string `arg:"" help:"The new file to write."`
}

func (c backupCommand) Run(ctx context.Context, in *invocation) error {
	cfg, err := in.loadConfig()
	if err != nil {
		return err
	}
	if connectionString.MatchString(c.File) {
		return usageError{errors.New("a backup goes to a file; for a database, use handplay copy --to")}
	}
	if cfg.Store.URL == "" {
		err = backup.File(ctx, cfg.Store.Path, c.File)
	} else {
		err = copyToNewFile(ctx, cfg.Store, c.File, io.Discard)
	}
	if err == nil {
		fmt.Fprintf(in.stdout, "Backed up %s to %s, and checked the copy.\n", describeStore(cfg.Store), c.File)
	}
	return err
}

type copyCommand struct {
	To string `required:"" placeholder:"TARGET" help:"An empty database, as postgres://user@host/name, or a new file."`
}

// connectionString is something meant for a database, which must not become a file's name.
var connectionString = regexp.MustCompile(`://|\b(host|dbname|password)=`)

func (c copyCommand) Run(ctx context.Context, in *invocation) error {
	cfg, err := in.loadConfig()
	if err != nil {
		return err
	}
	if cfg.Store.URL == "" {
		if err := backup.MustExist(cfg.Store.Path); err != nil {
			return err
		}
	}
	target, next := config.Store{Path: c.To}, "set store.path to it and leave store.url out"
	switch _, absent := os.Stat(c.To); {
	case config.IsDatabaseURL(c.To):
		target, next = config.Store{URL: c.To}, "set store.url to it"
		err = copyStore(ctx, cfg.Store, target, in.stderr)
	case connectionString.MatchString(c.To):
		err = usageError{errors.New("--to takes a file, or a URL such as postgres://user@host/name")}
	case absent != nil:
		err = copyToNewFile(ctx, cfg.Store, c.To, in.stderr)
	case cfg.Store.URL == "" && config.SameFile(cfg.Store.Path, c.To):
		err = usageError{errors.New("--to names the store itself; choose a new file")}
	default:
		err = copyStore(ctx, cfg.Store, target, in.stderr)
	}
	if err == nil {
		fmt.Fprintf(in.stdout, "Copied %s to %s, and verified it. To use the copy, %s.\n", describeStore(cfg.Store), describeStore(target), next)
	}
	return err
}

func copyToNewFile(ctx context.Context, from config.Store, file string, progress io.Writer) error {
	return backup.Create(file, func(temporary string) error {
		return copyStore(ctx, from, config.Store{Path: temporary}, progress)
	})
}

func copyStore(ctx context.Context, from, to config.Store, progress io.Writer) (err error) {
	source, err := openStore(ctx, from)
	if errors.Is(err, bolt.ErrInUse) {
		return fmt.Errorf("%s is in use; stop the bot first, or the copy would lack the moves made meanwhile", from.Path)
	}
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, source.Close()) }()
	target, err := openStore(ctx, to)
	if err != nil {
		return fmt.Errorf("the target: %w", err)
	}
	defer func() { err = errors.Join(err, target.Close()) }()
	return transfer.Copy(ctx, source, target, reportTo(progress))
}

// reportTo prints a line each second, and at the end of each stage.
func reportTo(out io.Writer) func(transfer.Progress) {
	verbs := map[transfer.Stage]string{transfer.Copying: "copied", transfer.Verifying: "verified"}
	var lastTime time.Time
	var last transfer.Progress
	return func(p transfer.Progress) {
		if p != last && (p.Done == p.Total || time.Since(lastTime) >= time.Second) {
			last, lastTime = p, time.Now()
			fmt.Fprintf(out, "%s %d of %d records\n", verbs[p.Stage], p.Done, p.Total)
		}
	}
}
