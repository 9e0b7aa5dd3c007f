package bolt

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"os"
	"runtime/debug"
	"time"

	"go.etcd.io/bbolt"
)

// bbolt never writes a page in place, so whatever is erased lives on in free
// pages until they happen to be used again. A scrub fills those with zeros.

// scrubDelay lets one scrub serve every erasure of a minute.
const scrubDelay = time.Minute

// Scrub clears the free pages of a store that no process has open.
func Scrub(path string) error { return examine(path, scrub) }

// scrubIfOwed tries again later while an older snapshot may need the pages, or after a failure.
func (w *writer) scrubIfOwed() {
	if w.scrubDue == nil {
		return
	}
	w.scrubDue = time.After(time.Second)
	if !w.reading.TryLock() {
		return
	}
	w.reading.Unlock() // a snapshot that starts now reads no free page
	if w.db.Sync() == nil && w.db.View(scrub) == nil {
		w.scrubDue = nil
	}
}

// scrub needs tx to be the newest transaction and on disk, with no older one open and no writer.
func scrub(tx *bbolt.Tx) (err error) {
	defer catchDamage(debug.SetPanicOnFault(true), &err)
	file, err := os.OpenFile(tx.DB().Path(), os.O_RDWR, 0)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, file.Close()) }()
	size := int64(tx.DB().Info().PageSize)
	page, zeros := make([]byte, size), make([]byte, size)
	free, err := listedFree(tx, file, size)
	if err != nil {
		return err
	}
	return each(free, func(id int64) error {
		if info, err := tx.Page(int(id)); id < 2 || info == nil || info.Type != "free" {
			return err
		}
		if _, err := file.ReadAt(page, id*size); err != nil || bytes.Equal(page, zeros) {
			return err
		}
		_, err := file.WriteAt(zeros, id*size)
		return err
	})
}

// listedFree reads bbolt's list of free pages, which it offers no way to ask
// for but by touching every page of the file.
func listedFree(tx *bbolt.Tx, file io.ReaderAt, pageSize int64) (ids []int64, err error) {
	const (
		listAt    = 48     // in a meta page
		countAt   = 10     // in any page
		itemsAt   = 16     // in any page
		countless = 0xFFFF // the count is then the first item
	)
	read := func(offset, n int64) []byte {
		data := make([]byte, n)
		if err == nil {
			_, err = file.ReadAt(data, offset)
		}
		return data
	}
	word := func(data []byte) int64 { return int64(binary.NativeEndian.Uint64(data)) }
	list := word(read(int64(tx.ID()%2)*pageSize+listAt, 8)) * pageSize
	count, first := int64(binary.NativeEndian.Uint16(read(list+countAt, 2))), list+itemsAt
	if count == countless {
		count, first = word(read(first, 8)), first+8
	}
	for items := read(first, 8*min(count, tx.Size()/pageSize)); len(items) > 0; items = items[8:] {
		ids = append(ids, word(items))
	}
	return ids, err
}
