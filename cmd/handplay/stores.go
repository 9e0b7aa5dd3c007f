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

	"handplay/cmd/handplay/backup"
	"handplay/cmd/handplay/config"
	"handplay/store"
	"handplay/store/bolt"
	"handplay/store/postgres"
	"handplay/store/transfer"
)

// openStore migrates a store of an older format.
func openStore(ctx context.Context, where config.Store) (store.Archive, error) {
	if where.URL != "" {
		return postgres.Open(ctx, where.URL)
	}
	return openFile(bolt.Open, where)
}

// openAsItIs is for every command but serve, since an older bot may still need the store.
func openAsItIs(ctx context.Context, where config.Store) (store.Archive, error) {
	if where.URL != "" {
		return postgres.OpenAsItIs(ctx, where.URL)
	}
	return openFile(bolt.OpenAsItIs, where)
}

func openFile(open func(path string) (*bolt.Store, error), where config.Store) (store.Archive, error) {
	file, err := open(where.Path)
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, fs.ErrPermission) {
		err = cmp.Or(checkWritable(filepath.Dir(where.Path), "store.path"), err)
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

func isMissing(path string) bool {
	_, err := os.Stat(path)
	return errors.Is(err, fs.ErrNotExist)
}

// fullPath returns the path as it is if the current folder is unknown.
func fullPath(path string) string {
	full, _ := filepath.Abs(path)
	return cmp.Or(full, path)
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
	meter := newMeter(in.stderr)
	if cfg.Store.URL == "" {
		err = backup.File(ctx, cfg.Store.Path, c.File, meter.show)
	} else {
		err = backUpDatabase(ctx, cfg.Store, c.File, in.stderr, meter.show)
	}
	meter.clear()
	if err != nil {
		return err
	}
	held, err := backup.Describe(c.File)
	if err == nil {
		fmt.Fprintf(in.stdout, "Backed up %s to %s, and checked the copy.\nIt holds %s.\n", describeStore(cfg.Store), c.File, held)
	}
	return err
}

func backUpDatabase(ctx context.Context, from config.Store, file string, notes io.Writer, progress backup.Progress) error {
	source, err := openAsItIs(ctx, from)
	if err != nil {
		return err
	}
	defer source.Close()
	if source.Outdated() {
		fmt.Fprintln(notes, "The database keeps its older format, but the backup gets this version's. To be able to go back, take one with the older Handplay too.")
	}
	return backup.Records(ctx, source, file, progress)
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
	switch {
	case config.IsDatabaseURL(c.To):
		target, next = config.Store{URL: c.To}, "set store.url to it"
	case connectionString.MatchString(c.To):
		return usageError{errors.New("--to takes a file, or a URL such as postgres://user@host/name")}
	case cfg.Store.URL == "" && config.SameFile(cfg.Store.Path, c.To):
		return usageError{errors.New("--to names the store itself; choose a new file")}
	}
	source, err := openStopped(ctx, cfg.Store)
	if err != nil {
		return err
	}
	defer source.Close()
	meter := newMeter(in.stderr)
	if target.URL == "" && isMissing(c.To) {
		err = backup.Records(ctx, source, c.To, meter.show)
	} else {
		err = copyStore(ctx, source, target, meter.show)
	}
	meter.clear()
	if err == nil {
		fmt.Fprintf(in.stdout, "Copied %s to %s, and verified it. To use the copy, %s.\n", describeStore(cfg.Store), describeStore(target), next)
	}
	return err
}

// openStopped refuses a store that a bot is using.
func openStopped(ctx context.Context, where config.Store) (store.Archive, error) {
	source, err := openAsItIs(ctx, where)
	inUse := errors.Is(err, bolt.ErrInUse)
	if database, ok := source.(*postgres.Store); ok && err == nil {
		if inUse, err = database.InUse(ctx); inUse || err != nil {
			source.Close()
		}
	}
	if inUse {
		return nil, fmt.Errorf("%s is in use; stop the bot first, or the copy would lack the moves made meanwhile", describeStore(where))
	}
	return source, err
}

func copyStore(ctx context.Context, source store.Archive, to config.Store, progress backup.Progress) (err error) {
	target, err := openTarget(ctx, to)
	if err != nil {
		return fmt.Errorf("the target: %w", err)
	}
	defer func() { err = errors.Join(err, target.Close()) }()
	return transfer.Copy(ctx, source, target, progress.OfRecords)
}

// openTarget migrates an older store only if it is empty.
func openTarget(ctx context.Context, where config.Store) (store.Archive, error) {
	target, err := openAsItIs(ctx, where)
	if err != nil || !target.Outdated() {
		return target, err
	}
	err = target.Walk(ctx, func(batch *store.Batch) error {
		if batch.Total > 0 {
			return store.ErrNotEmpty
		}
		return nil
	})
	if err = errors.Join(err, target.Close()); err != nil {
		return nil, err
	}
	return openStore(ctx, where)
}
