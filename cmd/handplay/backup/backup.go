// Package backup writes checked copies of a store, whether or not the bot is running.
package backup

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"handplay/store/bolt"
)

// Create makes a bbolt file at target. fill writes it under a temporary name,
// which is dropped once the file passes a full check. Nothing is overwritten,
// and a failure leaves nothing behind.
func Create(target string, fill func(temporary string) error) error {
	exists := fmt.Errorf("%s already exists, and is never overwritten; choose a new name", target)
	if _, err := os.Lstat(target); err == nil {
		return exists
	}
	file, err := os.CreateTemp(filepath.Dir(target), ".handplay-partial-*")
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", target, errors.Unwrap(err))
	}
	temporary := file.Name()
	defer os.Remove(temporary)
	if err := file.Close(); err != nil {
		return err
	}
	if err := fill(temporary); err != nil {
		return err
	}
	if err := bolt.Check(temporary); err != nil {
		return failedCheck(err)
	}
	// A link, unlike a rename, fails if the name was taken meanwhile.
	if os.Link(temporary, target) != nil {
		if _, err := os.Lstat(target); err == nil {
			return exists
		}
		if err := os.Rename(temporary, target); err != nil { // the file system has no links
			return err
		}
	}
	if folder, err := os.Open(filepath.Dir(target)); err == nil {
		_ = folder.Sync() // not every system can sync a folder
		folder.Close()
	}
	return nil
}

func failedCheck(err error) error {
	return fmt.Errorf("the copy failed its check, and was discarded: %w", err)
}

// MustExist refuses a store that is not there, which opening would create.
func MustExist(storePath string) error {
	_, err := os.Stat(storePath)
	if errors.Is(err, fs.ErrNotExist) {
		absolute, _ := filepath.Abs(storePath)
		return fmt.Errorf("there is no store at %s; run this in the bot's folder, or set store.path", absolute)
	}
	return err
}

// File copies the bbolt store at storePath to a new file of the same format, with live records only.
func File(ctx context.Context, storePath, target string) error {
	if err := MustExist(storePath); err != nil {
		return err
	}
	return Create(target, func(temporary string) error {
		out, err := os.OpenFile(temporary, os.O_WRONLY, 0)
		if err != nil {
			return err
		}
		defer out.Close()
		if err := snapshot(ctx, storePath, out); err != nil {
			return err
		}
		if err := bolt.Scrub(temporary); err != nil {
			return failedCheck(err)
		}
		return out.Sync()
	})
}

func snapshot(ctx context.Context, storePath string, out io.Writer) error {
	source, err := bolt.OpenAsItIs(storePath)
	if errors.Is(err, bolt.ErrInUse) {
		return fetch(ctx, storePath, out)
	}
	if err != nil {
		return err
	}
	return errors.Join(source.Backup(out), source.Close())
}
