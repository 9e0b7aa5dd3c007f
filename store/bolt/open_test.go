package bolt

import (
	"bytes"
	"errors"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"

	"go.etcd.io/bbolt"

	"handplay/store"
	"handplay/store/storetest"
)

func contents(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	check(t, err)
	return data
}

func fileOf(t *testing.T, data []byte) string {
	path := newPath(t)
	check(t, os.WriteFile(path, data, 0o644))
	return path
}

// sampleFile is a store that holds records, with no spare room at its end.
func sampleFile(t *testing.T, records *store.Changes) []byte {
	s := mustOpen(t, newPath(t))
	check(t, s.Update(t.Context(), writing(records)))
	var file bytes.Buffer
	check(t, s.Backup(&file))
	return file.Bytes()
}

func edited(t *testing.T, data []byte, options *bbolt.Options, edit func(*bbolt.Tx) error) []byte {
	path := fileOf(t, data)
	db, err := bbolt.Open(path, fileMode, options)
	check(t, err)
	check(t, errors.Join(db.Update(edit), db.Close()))
	return contents(t, path)
}

func noise(n int) []byte {
	data := make([]byte, n)
	_, _ = rand.NewChaCha8([32]byte{}).Read(data)
	return data
}

func TestRefusedFilesAreLeftUntouched(t *testing.T) {
	good, headers := sampleFile(t, storetest.Sample(20)), 2*os.Getpagesize()
	for name, c := range map[string]struct {
		data []byte
		want error
	}{
		"empty":            {nil, ErrEmpty},
		"text":             {[]byte("discord:\n  token: abc\n"), store.ErrDamaged},
		"noise":            {noise(len(good)), store.ErrDamaged},
		"zeros":            {make([]byte, len(good)), store.ErrDamaged},
		"cut in a header":  {good[:headers-100], store.ErrDamaged},
		"cut in half":      {good[:len(good)/2], store.ErrDamaged},
		"one byte short":   {good[:len(good)-1], store.ErrDamaged},
		"noise for pages":  {slices.Concat(good[:headers], noise(len(good)-headers)), store.ErrDamaged},
		"a bucket missing": {edited(t, good, nil, func(tx *bbolt.Tx) error { return tx.DeleteBucket(bucketNames[agenda]) }), store.ErrDamaged},
		"newer": {edited(t, good, nil, func(tx *bbolt.Tx) error {
			return tx.Bucket(metaBucket).Put(formatKey, []byte(strconv.Itoa(format+1)))
		}), store.ErrNewer},
		// bbolt writes to such a file as soon as it is opened for writing.
		"another program's": {edited(t, nil, &bbolt.Options{NoFreelistSync: true}, func(tx *bbolt.Tx) error {
			_, err := tx.CreateBucket([]byte("theirs"))
			return err
		}), errForeign},
	} {
		t.Run(name, func(t *testing.T) {
			path := fileOf(t, c.data)
			_, openErr := Open(path)
			for _, err := range []error{openErr, Check(path)} {
				if !errors.Is(err, c.want) || !strings.Contains(err.Error(), path) {
					t.Errorf("got %v, want %v with the path", err, c.want)
				}
			}
			if !bytes.Equal(contents(t, path), c.data) {
				t.Error("the file was changed")
			}
		})
	}
}

// Wherever a page is spoilt, the store gives the right records or an error.
func TestDamageToEachPage(t *testing.T) {
	records := storetest.Sample(6)
	good, pageSize := sampleFile(t, records), os.Getpagesize()
	want := storetest.Dump(t, mustOpen(t, fileOf(t, good)))
	metLater := 0
	for page := 2 * pageSize; page < len(good); page += pageSize {
		// A page's header, the table of its entries, and the entries themselves.
		for _, offset := range []int{0, 16, 400} {
			data := bytes.Clone(good)
			copy(data[page+offset:], noise(64))
			path := fileOf(t, data)
			checkErr := Check(path)
			s, err := Open(path)
			if err != nil {
				if !bytes.Equal(contents(t, path), data) {
					t.Errorf("at %d, a refused file was changed", page+offset)
				}
				continue
			}
			err = s.Walk(t.Context(), func(*store.Batch) error { return nil })
			if err == nil && !slices.Equal(storetest.Dump(t, s), want) {
				t.Errorf("at %d, records changed with no error", page+offset)
			}
			if err = errors.Join(err, s.Update(t.Context(), writing(records))); err != nil {
				metLater++
				if !errors.Is(err, store.ErrDamaged) || checkErr == nil {
					t.Errorf("at %d, the store says %v and Check says %v", page+offset, err, checkErr)
				}
			}
			check(t, s.Close())
		}
	}
	if metLater == 0 {
		t.Error("no damage was met after opening")
	}
}

func TestFileCutShortWhileOpen(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows does not let a mapped file be cut")
	}
	s := mustOpen(t, fileOf(t, sampleFile(t, storetest.Sample(20))))
	check(t, os.Truncate(s.path, int64(2*os.Getpagesize())))
	for _, err := range []error{
		s.View(t.Context(), func(r store.Reader) error { _, err := r.Match(1); return err }),
		s.Update(t.Context(), writing(matchOfSize(1, 10))),
	} {
		if !errors.Is(err, store.ErrDamaged) {
			t.Errorf("got %v", err)
		}
	}
}

func TestSecondOpenIsRefused(t *testing.T) {
	s := mustOpen(t, newPath(t))
	_, err := Open(s.path)
	if checkErr := Check(s.path); !errors.Is(err, ErrInUse) || !errors.Is(checkErr, ErrInUse) {
		t.Errorf("Open = %v, Check = %v", err, checkErr)
	}
	check(t, s.Close())
	if again := mustOpen(t, s.path); again.ProcessID() != s.ProcessID() {
		t.Error("the processID changed with a restart")
	}
}

func TestNewFileIsPrivate(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no file modes")
	}
	path := newPath(t)
	mustOpen(t, path)
	info, err := os.Stat(path)
	check(t, err)
	if info.Mode().Perm() != 0o600 {
		t.Errorf("mode = %v", info.Mode())
	}
}

func TestALinkToAMissingFileIsFollowed(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows lets few users make links")
	}
	link := newPath(t)
	check(t, os.Symlink("real.db", link))
	check(t, mustOpen(t, link).Close())
	check(t, Check(filepath.Join(filepath.Dir(link), "real.db")))
}

func TestWrongPaths(t *testing.T) {
	missing := newPath(t)
	_, err := Open(filepath.Join(missing, "in-no-folder.db"))
	if checkErr := Check(missing); !errors.Is(err, fs.ErrNotExist) || !errors.Is(checkErr, fs.ErrNotExist) {
		t.Errorf("Open = %v, Check = %v", err, checkErr)
	}
	if _, err := Open(t.TempDir()); !errors.Is(err, errNotFile) {
		t.Errorf("opening a folder = %v", err)
	}
}
