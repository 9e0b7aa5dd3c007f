package bolt

import (
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"testing"

	"handplay/store"
	"handplay/store/storetest"
)

func TestBackupIsASnapshotAndHoldsNoUpdateUp(t *testing.T) {
	s := mustOpen(t, newPath(t))
	check(t, s.Update(t.Context(), writing(storetest.Sample(20))))
	want := storetest.Dump(t, s)

	from, to := io.Pipe()
	go func() { to.CloseWithError(s.Backup(to)) }()
	start := make([]byte, 1)
	_, err := io.ReadFull(from, start)
	check(t, err)
	check(t, s.Update(t.Context(), writing(matchOfSize(1, 8<<20))))
	rest, err := io.ReadAll(from)
	check(t, err)

	restored := fileOf(t, append(start, rest...))
	check(t, Check(restored))
	if !slices.Equal(storetest.Dump(t, mustOpen(t, restored)), want) {
		t.Error("the backup differs from the store as it was")
	}
	if files, _ := os.ReadDir(filepath.Dir(s.path)); len(files) != 1 {
		t.Errorf("the folder holds %v", files)
	}
}

func TestFileGrowsUnderAnOpenSnapshot(t *testing.T) {
	if mapSize(0) == 0 {
		t.Skipf("no address space is reserved on %s/%s", runtime.GOOS, runtime.GOARCH)
	}
	s := mustOpen(t, newPath(t))
	check(t, s.View(t.Context(), func(store.Reader) error { return s.Update(t.Context(), writing(matchOfSize(1, 8<<20))) }))
}
