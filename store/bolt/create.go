package bolt

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"syscall"

	"go.etcd.io/bbolt"
)

// createIfMissing writes a new file's header under another name, so that a kill
// or a full disk never leaves a file at path that would then be refused.
func createIfMissing(path string, mode openMode) error {
	if _, err := os.Stat(path); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if target, err := os.Readlink(path); err == nil {
		if !filepath.IsAbs(target) {
			target = filepath.Join(filepath.Dir(path), target)
		}
		return createIfMissing(target, mode)
	}
	file, err := os.CreateTemp(filepath.Dir(path), filepath.Base(path)+".new-*")
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	if err := file.Close(); err != nil {
		return err
	}
	db, err := openFile(file.Name(), bbolt.Options{})
	if err != nil {
		return err
	}
	if err := db.Close(); err != nil {
		return err
	}
	if mode.noSync {
		return os.Rename(file.Name(), path)
	}
	if err := Rename(file.Name(), path); !errors.Is(err, fs.ErrExist) { // or another process was quicker
		return err
	}
	return nil
}

// Rename gives a finished file its name, durably. If the name is taken, it fails with fs.ErrExist.
func Rename(from, to string) error {
	// A link, unlike a rename, replaces nothing.
	if os.Link(from, to) == nil {
		return errors.Join(os.Remove(from), syncFolder(filepath.Dir(to)))
	}
	if _, err := os.Lstat(to); err == nil {
		return fs.ErrExist
	}
	if err := os.Rename(from, to); err != nil { // the file system has no links
		return err
	}
	return syncFolder(filepath.Dir(to))
}

// syncFolder makes a new file's name survive a power cut, where a folder can be synced.
func syncFolder(path string) error {
	if runtime.GOOS == "windows" {
		return nil
	}
	folder, err := os.Open(path)
	if err != nil {
		return err
	}
	defer folder.Close()
	if err := folder.Sync(); !errors.Is(err, syscall.EINVAL) && !errors.Is(err, errors.ErrUnsupported) {
		return err
	}
	return nil
}
