package backup

import (
	"context"
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"handplay/store"
	"handplay/store/bolt"
)

const (
	checkEvery = 10 * time.Minute
	// retryAfter is long, since each try on a nearly full disk fills it for a moment.
	retryAfter = time.Hour
	// abandonedAfter is how long a partial file goes unwritten before its writer counts as dead.
	abandonedAfter = time.Hour
	// tagNote holds the store's tag.
	tagNote = "backup tag"
)

// Daily keeps one backup for each day, by UTC, in a folder.
//
// A file is named handplay-DATE-TAG.db, and only such files are deleted. The tag
// is random and kept in the store, so processes on one database share their
// backups, while another store, even a new one made by mistake, leaves them alone.
type Daily struct {
	Store store.Archive
	Dir   string
	Keep  int
	Log   *slog.Logger

	newest atomic.Pointer[time.Time]
}

// Newest returns when the newest backup was written, or the zero time if there is none.
func (d *Daily) Newest() time.Time {
	if written := d.newest.Load(); written != nil {
		return *written
	}
	return time.Time{}
}

// Run writes each day's backup until ctx ends. A failure is logged, and tried again later.
func (d *Daily) Run(ctx context.Context) {
	for ctx.Err() == nil {
		wait := checkEvery
		if err := d.catchUp(ctx, time.Now()); err != nil && ctx.Err() == nil {
			d.Log.Error("the daily backup failed; older ones are kept, and the next try is in an hour", "dir", d.Dir, "error", err)
			wait = retryAfter
		}
		select {
		case <-ctx.Done():
		case <-time.After(wait):
		}
	}
}

// catchUp writes today's backup if it is missing, and only then deletes old ones.
func (d *Daily) catchUp(ctx context.Context, now time.Time) error {
	tag, err := d.tag(ctx)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(d.Dir, 0o700); err != nil {
		return err
	}
	backups, partials, err := d.list(tag)
	if err != nil {
		return err
	}
	d.noteNewest(backups)
	for _, partial := range partials {
		if now.Sub(partial.ModTime()).Abs() < abandonedAfter {
			return nil // another process may be writing it
		}
		if err := d.remove(partial); err != nil {
			return err
		}
	}

	today := "handplay-" + now.UTC().Format(time.DateOnly) + "-" + tag + ".db"
	if err := d.write(ctx, filepath.Join(d.Dir, today)); err != nil && !errors.Is(err, errExists) {
		return err
	}
	if backups, _, err = d.list(tag); err != nil {
		return err
	}
	d.noteNewest(backups)
	// Today's is spared by name, since with a wrong clock it may not sort last.
	others := slices.DeleteFunc(backups, func(file fs.FileInfo) bool { return file.Name() == today })
	for ; len(others) >= d.Keep; others = others[1:] {
		if err := d.remove(others[0]); err != nil {
			return err
		}
	}
	return nil
}

func (d *Daily) write(ctx context.Context, target string) (err error) {
	if file, ok := d.Store.(*bolt.Store); ok {
		err = fromPages(target, quiet, func(out io.Writer) error {
			return file.Backup(&countingWriter{ctx: ctx, out: out, report: func(int64) {}})
		})
	} else {
		err = Records(ctx, d.Store, target, quiet)
	}
	if err != nil {
		return err
	}
	held, err := Describe(target)
	if err == nil {
		d.Log.Info("wrote the daily backup, and checked it", "file", target, "holds", held)
	}
	return err
}

// tag returns the store's tag, which it makes the first time.
func (d *Daily) tag(ctx context.Context) (tag string, err error) {
	err = d.Store.Update(ctx, func(tx store.Tx) (*store.Changes, error) {
		saved, err := tx.Note(tagNote)
		if tag = string(saved); tag != "" || err != nil {
			return nil, err
		}
		tag = strings.ToLower(rand.Text()[:8])
		return &store.Changes{Notes: []store.Note{{Key: tagNote, Value: []byte(tag)}}}, nil
	})
	return tag, err
}

// list returns this store's backups, oldest first, and its partial files.
func (d *Daily) list(tag string) (backups, partials []fs.FileInfo, err error) {
	name := `handplay-\d{4}-\d\d-\d\d-` + regexp.QuoteMeta(tag) + `\.db`
	whole, partial := regexp.MustCompile(`^`+name+`$`), regexp.MustCompile(`^\.`+name+regexp.QuoteMeta(partialMark))
	entries, err := os.ReadDir(d.Dir)
	for _, entry := range entries {
		switch file, gone := entry.Info(); {
		case gone != nil || !file.Mode().IsRegular():
		case whole.MatchString(file.Name()):
			backups = append(backups, file)
		case partial.MatchString(file.Name()):
			partials = append(partials, file)
		}
	}
	return backups, partials, err
}

func (d *Daily) noteNewest(backups []fs.FileInfo) {
	var newest time.Time
	for _, file := range backups {
		if file.ModTime().After(newest) {
			newest = file.ModTime()
		}
	}
	d.newest.Store(&newest)
}

// remove does not mind if another process was quicker.
func (d *Daily) remove(file fs.FileInfo) error {
	if err := os.Remove(filepath.Join(d.Dir, file.Name())); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}
