package backup

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"handplay/cmd/handplay/control"
	"handplay/store"
	"handplay/store/bolt"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// running opens a store that holds one note.
func running(t *testing.T, folder string) (*bolt.Store, string) {
	check(t, os.MkdirAll(folder, 0o755))
	path := filepath.Join(folder, "handplay.db")
	records, err := bolt.Open(path)
	check(t, err)
	t.Cleanup(func() { records.Close() })
	writeTheNote(t, records)
	return records, path
}

func writeTheNote(t *testing.T, records store.Store) {
	check(t, records.Update(t.Context(), func(store.Tx) (*store.Changes, error) {
		return &store.Changes{Notes: []store.Note{{Key: "k", Value: []byte("kept")}}}, nil
	}))
}

func offer(t *testing.T, path string, write func(io.Writer) error) {
	stop, err := control.Listen(path, control.FileOwner, Handler(write))
	check(t, err)
	t.Cleanup(stop)
}

func expectCopy(t *testing.T, path string) {
	t.Helper()
	target := filepath.Join(t.TempDir(), "copy.db")
	check(t, File(t.Context(), path, target, quiet))
	expectHoldsTheNote(t, target)
}

func expectHoldsTheNote(t *testing.T, target string) {
	t.Helper()
	expectMode(t, target, 0o600)
	restored, err := bolt.Open(target)
	check(t, err)
	defer restored.Close()
	check(t, restored.View(t.Context(), func(r store.Reader) error {
		if note, err := r.Note("k"); string(note) != "kept" {
			t.Errorf("the copy holds %q, %v", note, err)
		}
		return nil
	}))
}

func expectMode(t *testing.T, path string, want os.FileMode) {
	t.Helper()
	info, err := os.Stat(path)
	check(t, err)
	if runtime.GOOS != "windows" && info.Mode().Perm() != want {
		t.Errorf("%s has mode %o, want %o", path, info.Mode().Perm(), want)
	}
}

func TestBackupOfAStoppedStore(t *testing.T) {
	records, path := running(t, t.TempDir())
	check(t, records.Close())
	expectCopy(t, path)
}

func TestBackupOfARunningStore(t *testing.T) {
	for _, folder := range []string{"short", strings.Repeat("long", 50)} {
		records, path := running(t, filepath.Join(t.TempDir(), folder))
		// What a killed process leaves behind, with its mode since loosened.
		check(t, os.Mkdir(path+".run", 0o755))
		check(t, os.WriteFile(filepath.Join(path+".run", control.FileOwner), nil, 0o644))

		stop, err := control.Listen(path, control.FileOwner, Handler(records.Backup))
		check(t, err)
		expectMode(t, path+".run", 0o700)
		expectCopy(t, path)
		stop()
		if left, _ := os.ReadDir(filepath.Dir(path)); len(left) != 1 {
			t.Errorf("after the stop, the folder holds %v", left)
		}
	}
}

func TestABackupHoldsNobodyWhoWasErased(t *testing.T) {
	records, path := running(t, t.TempDir())
	offer(t, path, records.Backup)
	person := &store.Player{No: 1, Identity: store.Identity{User: "erased-id", Name: strings.Repeat("erased name", 9000)}}
	for _, changes := range []*store.Changes{{Players: []*store.Player{person}}, {DropPlayers: []store.PlayerNo{1}}} {
		check(t, records.Update(t.Context(), func(store.Tx) (*store.Changes, error) { return changes, nil }))
	}
	target := filepath.Join(t.TempDir(), "copy.db")
	check(t, File(t.Context(), path, target, quiet))
	if data, err := os.ReadFile(target); err != nil || strings.Contains(string(data), "erased") {
		t.Errorf("the backup holds the person (%v)", err)
	}
}

func TestAFailedBackupLeavesNothing(t *testing.T) {
	for want, write := range map[string]func(io.Writer) error{
		"not by a bot that this user can reach": nil,
		"disk is full":                          func(io.Writer) error { return errors.New("the disk is full") },
		"failed its check": func(w io.Writer) error {
			_, err := w.Write(make([]byte, 1<<16))
			return err
		},
	} {
		_, path := running(t, t.TempDir())
		if write != nil {
			offer(t, path, write)
		}
		folder := t.TempDir()
		err := File(t.Context(), path, filepath.Join(folder, "copy.db"), quiet)
		if left, _ := os.ReadDir(folder); err == nil || !strings.Contains(err.Error(), want) || len(left) > 0 {
			t.Errorf("got %v and files %v, want %q and none", err, left, want)
		}
	}
}

func TestAFileIsNeverOverwrittenEvenIfItAppearsMeanwhile(t *testing.T) {
	records, path := running(t, t.TempDir())
	target := filepath.Join(t.TempDir(), "copy.db")
	offer(t, path, func(w io.Writer) error {
		return errors.Join(os.WriteFile(target, []byte("precious"), 0o600), records.Backup(w))
	})
	for range 2 {
		err := File(t.Context(), path, target, quiet)
		if data, _ := os.ReadFile(target); err == nil || !strings.Contains(err.Error(), "already exists") || string(data) != "precious" {
			t.Errorf("got %v, and the file holds %.20q", err, data)
		}
	}
}

func TestAMissingStoreIsNotCreated(t *testing.T) {
	folder := t.TempDir()
	err := File(t.Context(), filepath.Join(folder, "handplay.db"), filepath.Join(folder, "copy.db"), quiet)
	if left, _ := os.ReadDir(folder); err == nil || !strings.Contains(err.Error(), "there is no store") || len(left) > 0 {
		t.Errorf("got %v and files %v", err, left)
	}
}
