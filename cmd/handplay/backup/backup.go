// Package backup writes checked copies of a store, whether or not the bot is running.
package backup

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"handplay/store"
	"handplay/store/bolt"
	"handplay/store/transfer"
)

// Progress is told how far a step has come. A total of 0 means that it cannot be measured.
type Progress func(step string, done, total int64)

func quiet(string, int64, int64) {}

// OfRecords reports the progress of a transfer.Copy.
func (report Progress) OfRecords(p transfer.Progress) {
	step := "copying"
	if p.Stage == transfer.Verifying {
		step = "comparing"
	}
	report(step, int64(p.Done), int64(p.Total))
}

var errExists = errors.New("already exists, and is never overwritten; choose a new name")

// partialMark is in the name of a file that is still being written.
const partialMark = ".partial-"

// create makes a bbolt file at target. fill writes it under a temporary name,
// which is dropped once the file passes a full check. Nothing is overwritten,
// and a failure leaves nothing behind.
func create(target string, progress Progress, fill func(temporary string) error) error {
	if _, err := os.Lstat(target); err == nil {
		return fmt.Errorf("%s %w", target, errExists)
	}
	temporary := filepath.Join(filepath.Dir(target), "."+filepath.Base(target)+partialMark+rand.Text()[:8])
	// Trying the name first lets an error speak of the file that was asked for.
	if err := os.WriteFile(temporary, nil, 0o600); err != nil {
		return fmt.Errorf("cannot write %s: %w", target, errors.Unwrap(err))
	}
	defer os.Remove(temporary)
	if err := os.Remove(temporary); err != nil {
		return err
	}
	if err := fill(temporary); err != nil {
		return err
	}
	progress("checking the copy", 0, 0)
	if err := bolt.Check(temporary); err != nil {
		return failedCheck(err)
	}
	err := bolt.Rename(temporary, target)
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s %w", target, errExists)
	}
	return err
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

// Records copies any store, record by record, to a new file of this version's format.
func Records(ctx context.Context, source store.Archive, target string, progress Progress) error {
	return create(target, progress, func(temporary string) error {
		file, err := bolt.Open(temporary)
		if err != nil {
			return err
		}
		return errors.Join(transfer.Copy(ctx, source, file, progress.OfRecords), file.Close())
	})
}

// File copies the bbolt store at storePath to a new file of the same format, with live records only.
func File(ctx context.Context, storePath, target string, progress Progress) error {
	if err := MustExist(storePath); err != nil {
		return err
	}
	info, err := os.Stat(storePath)
	if err != nil {
		return err
	}
	progress("copying", 0, info.Size())
	copied := func(bytes int64) { progress("copying", bytes, info.Size()) }
	return fromPages(target, progress, func(out io.Writer) error {
		return snapshot(ctx, storePath, &countingWriter{ctx: ctx, out: out, report: copied})
	})
}

// fromPages makes target from the bytes of a bbolt file, and clears its free pages.
func fromPages(target string, progress Progress, write func(io.Writer) error) error {
	return create(target, progress, func(temporary string) error {
		out, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
		if err != nil {
			return err
		}
		defer out.Close()
		if err := write(out); err != nil {
			return err
		}
		progress("writing to disk", 0, 0)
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

// countingWriter reports how many bytes it has written, and fails once ctx ends.
type countingWriter struct {
	ctx     context.Context
	out     io.Writer
	report  func(written int64)
	written int64
}

func (w *countingWriter) Write(p []byte) (int, error) {
	if err := w.ctx.Err(); err != nil {
		return 0, err
	}
	n, err := w.out.Write(p)
	w.written += int64(n)
	w.report(w.written)
	return n, err
}

// Describe says how much a backup holds, as "1 server, 12 players and 40 results, in 1.3 MB".
func Describe(path string) (string, error) {
	held, err := bolt.Count(path)
	size := fmt.Sprintf("%.1f MB", float64(held.Bytes)/1e6)
	if held.Bytes < 1e6 {
		size = fmt.Sprintf("%d kB", held.Bytes/1e3)
	}
	return fmt.Sprintf("%s, %s and %s, in %s", counted(held.Servers, "server"), counted(held.Players, "player"), counted(held.Results, "result"), size), err
}

func counted(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}
