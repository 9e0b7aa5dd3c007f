package bolt

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
)

// Backup writes a consistent copy of the file to w, while updates carry on. It has free pages to Scrub.
//
// The store can reuse no page while a snapshot is open. So that a slow w cannot
// make it swell, the snapshot goes first to a temporary file in the same
// folder, which needs room for it.
func (s *Store) Backup(w io.Writer) error {
	spool, err := os.CreateTemp(filepath.Dir(s.path), ".handplay-backup-*")
	if err != nil {
		return fmt.Errorf("backing up: %w", err)
	}
	// Without its name, the file is gone even after a kill. Windows keeps the name of an open file.
	if os.Remove(spool.Name()) != nil {
		defer os.Remove(spool.Name())
	}
	defer spool.Close()

	var size int64
	err = s.snapshot(context.Background(), func(t *txn) (err error) {
		size, err = t.tx.WriteTo(spool)
		return err
	})
	if err == nil {
		_, err = io.Copy(w, io.NewSectionReader(spool, 0, size))
	}
	if err != nil {
		return fmt.Errorf("backing up: %w", err)
	}
	return nil
}
