package bolt

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os"
	"runtime"
	"runtime/debug"
	"strconv"
	"syscall"
	"time"

	"go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"

	"handplay/store"
)

// ErrInUse means that another process has the file open.
var ErrInUse = errors.New("the store is in use by another process")

// ErrEmpty means that the file has no bytes, which Open never leaves.
var ErrEmpty = errors.New("the file has 0 bytes, as a failed copy leaves it")

var (
	errForeign = errors.New("the file is not a Handplay store")
	errNotFile = errors.New("the store must be a file, and this is a folder or a device")
)

const (
	fileMode = 0o600
	// growth is how much the file grows at a time.
	growth = 1 << 20
)

// Open opens the store at path, makes it if the file is missing, and migrates an older format.
// A file that is refused is left as it was. The error can be ErrInUse or ErrEmpty, or
// store.ErrDamaged, ErrNewer or ErrUnfinished.
func Open(path string) (*Store, error) {
	s, err := open(path, openMode{migrate: true})
	return s, explain(path, err)
}

// OpenAsItIs is Open, but leaves an older format for the version that wrote it.
func OpenAsItIs(path string) (*Store, error) {
	s, err := open(path, openMode{})
	return s, explain(path, err)
}

// OpenScratch is Open for a file that will be thrown away, and so never waits for the disk.
func OpenScratch(path string) (*Store, error) {
	s, err := open(path, openMode{migrate: true, noSync: true})
	return s, explain(path, err)
}

type openMode struct {
	// migrate lets opening change the file: an older format is migrated, and free pages are scrubbed.
	migrate bool
	noSync  bool
}

func open(path string, mode openMode) (*Store, error) {
	if err := createIfMissing(path, mode); err != nil {
		return nil, err
	}
	// Opening a file for writing can itself change it, so it is first read.
	var size int64
	err := inspect(path, bbolt.Options{}, func(tx *bbolt.Tx) error {
		size = tx.Size()
		return nil
	})
	if err != nil {
		return nil, err
	}
	db, err := openFile(path, bbolt.Options{InitialMmapSize: mapSize(size), NoSync: mode.noSync, NoGrowSync: mode.noSync})
	if err != nil {
		return nil, err
	}
	db.AllocSize = growth
	s := newStore(db)
	if err := s.prepare(mode.migrate); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	go (&writer{Store: s}).run()
	return s, nil
}

// mapSize reserves address space, because the writer cannot map more while a
// backup reads. Windows would grow the file to match, and 32 bits have none to spare.
func mapSize(fileSize int64) int {
	if runtime.GOOS == "windows" || strconv.IntSize < 64 {
		return 0
	}
	return int(min(2*fileSize+16<<30, math.MaxInt))
}

// prepare makes a file ready, and notes its newest transaction once that is on disk.
func (s *Store) prepare(mayChange bool) (err error) {
	defer catchDamage(debug.SetPanicOnFault(true), &err)
	look := func(tx *bbolt.Tx) error {
		s.synced.Store(int64(tx.ID()))
		if !isFresh(tx) {
			s.format = formatOf(tx)
		}
		return nil
	}
	switch err = s.db.View(look); {
	case err != nil:
	case s.format == 0:
		err = s.db.Update(layOut)
	case s.Outdated() && mayChange:
		err = s.db.Update(migrate)
	default:
		err = s.db.Sync() // the last process may have been killed before its sync
	}
	if err == nil && mayChange {
		err = s.db.View(scrub)
	}
	return cmp.Or(err, s.db.View(look))
}

// isFresh reports whether nothing was ever committed to the file.
func isFresh(tx *bbolt.Tx) bool {
	first, _ := tx.Cursor().First()
	return first == nil && tx.ID() <= 1
}

func layOut(tx *bbolt.Tx) error {
	for _, name := range bucketNames {
		if _, err := tx.CreateBucketIfNotExists(name); err != nil {
			return err
		}
	}
	meta, err := tx.CreateBucketIfNotExists(metaBucket)
	if err != nil {
		return err
	}
	return meta.Put(formatKey, []byte(strconv.Itoa(format)))
}

func openFile(path string, options bbolt.Options) (db *bbolt.DB, err error) {
	var file *os.File
	options.OpenFile = func(name string, flag int, mode fs.FileMode) (_ *os.File, err error) {
		file, err = os.OpenFile(name, flag&^os.O_CREATE, mode)
		return file, err
	}
	options.Timeout = time.Nanosecond // zero would wait for the lock for ever
	options.NoStatistics = true
	defer func() {
		if err != nil && file != nil {
			file.Close() // bbolt leaves it open when it panics
		}
	}()
	defer catchDamage(debug.SetPanicOnFault(true), &err)
	db, err = bbolt.Open(path, fileMode, &options)
	var system syscall.Errno
	switch {
	case errors.Is(err, bolterrors.ErrTimeout):
		return nil, ErrInUse
	case err != nil && !errors.As(err, &system):
		return nil, store.Damaged("it has no valid header, and may not be a Handplay store at all (%v)", err)
	}
	return db, err
}

// inspect opens a file for reading, checks in constant time that it is a whole
// store of a format that we know, and then runs further.
func inspect(path string, options bbolt.Options, further func(*bbolt.Tx) error) (err error) {
	switch info, err := os.Stat(path); {
	case err != nil:
		return err
	case !info.Mode().IsRegular():
		return errNotFile
	case info.Size() == 0:
		return ErrEmpty
	}
	options.ReadOnly = true
	db, err := openFile(path, options)
	if err != nil {
		return err
	}
	defer db.Close()
	info, err := os.Stat(path)
	if err != nil {
		return err
	}
	defer catchDamage(debug.SetPanicOnFault(true), &err)
	return db.View(func(tx *bbolt.Tx) error {
		if info.Size() < tx.Size() {
			return store.Damaged("it is cut short, at %d of %d bytes", info.Size(), tx.Size())
		}
		if isFresh(tx) {
			return nil
		}
		if err := checkLayout(tx); err != nil {
			return err
		}
		return further(tx)
	})
}

func checkLayout(tx *bbolt.Tx) error {
	meta := tx.Bucket(metaBucket)
	if meta == nil {
		return errForeign
	}
	found := formatOf(tx)
	switch {
	case found > format:
		return fmt.Errorf("%w: it has format %d, and this version reads format %d", store.ErrNewer, found, format)
	case found < 1:
		return store.Damaged("its format number is unreadable")
	case meta.Get(copyingKey) != nil:
		return store.ErrUnfinished
	}
	for _, b := range bucketsOf(found) {
		if tx.Bucket(bucketNames[b]) == nil {
			return store.Damaged("it has no %s", bucketNames[b])
		}
	}
	return nil
}

// explain names the file, and says what to do about it.
func explain(path string, err error) error {
	var advice string
	switch {
	case err == nil:
		return nil
	case errors.Is(err, ErrInUse):
		advice = "; stop that one, or give this one a file of its own"
	case errors.Is(err, ErrEmpty):
		advice = "; copy the store here again, or delete the file to start with nothing"
	case errors.Is(err, store.ErrDamaged):
		advice = "; the file was left untouched, so move it aside and restore a backup"
	case errors.Is(err, store.ErrNewer):
		advice = "; upgrade Handplay to open it"
	case errors.Is(err, store.ErrUnfinished):
		advice = "; delete the file and copy again"
	}
	return fmt.Errorf("%s: %w%s", path, err, advice)
}
