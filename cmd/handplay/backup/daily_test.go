package backup

import (
	"context"
	"errors"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"handplay/store"
	"handplay/store/postgres"
	"handplay/store/postgres/postgrestest"
)

func march(day int) time.Time { return time.Date(2030, time.March, day, 12, 0, 0, 0, time.UTC) }

// newDaily stands for a process that has just started.
func newDaily(records store.Archive, dir string) *Daily {
	return &Daily{Store: records, Dir: dir, Keep: 2, Log: slog.New(slog.DiscardHandler)}
}

func (d *Daily) pathOn(t *testing.T, day int) string {
	tag, err := d.tag(t.Context())
	check(t, err)
	return filepath.Join(d.Dir, "handplay-"+march(day).Format(time.DateOnly)+"-"+tag+".db")
}

func expectFiles(t *testing.T, dir string, want ...string) {
	t.Helper()
	got, err := filepath.Glob(filepath.Join(dir, "*"))
	check(t, err)
	if slices.Sort(want); !slices.Equal(got, want) {
		t.Errorf("the folder holds %q, want %q", got, want)
	}
}

func TestDailyKeepsTheLastFewAndDeletesOnlyItsOwn(t *testing.T) {
	records, _ := running(t, t.TempDir())
	another, _ := running(t, t.TempDir())
	dir := filepath.Join(t.TempDir(), "not", "yet")
	daily, neighbour := newDaily(records, dir), newDaily(another, dir)
	check(t, neighbour.catchUp(t.Context(), march(1)))
	byHand := []string{filepath.Join(dir, "handplay-2030-03-01.db"), daily.pathOn(t, 1) + ".keep"}
	for _, path := range byHand {
		check(t, os.WriteFile(path, nil, 0o600))
	}
	for day := range 4 {
		check(t, newDaily(records, dir).catchUp(t.Context(), march(day+1)))
	}
	expectFiles(t, dir, append(byHand, neighbour.pathOn(t, 1), daily.pathOn(t, 3), daily.pathOn(t, 4))...)
	expectHoldsTheNote(t, daily.pathOn(t, 4))
}

func TestARestartWritesNoSecondBackupAndKnowsTheAge(t *testing.T) {
	records, _ := running(t, t.TempDir())
	dir := t.TempDir()
	check(t, newDaily(records, dir).catchUp(t.Context(), march(1)))
	restarted := newDaily(records, dir)
	check(t, os.Chtimes(restarted.pathOn(t, 1), march(1), march(1)))
	check(t, restarted.catchUp(t.Context(), march(1).Add(11*time.Hour)))
	if !restarted.Newest().Equal(march(1)) {
		t.Errorf("the newest backup is of %v", restarted.Newest())
	}
}

func TestAClockThatWentBackStillLeavesAFreshBackup(t *testing.T) {
	records, _ := running(t, t.TempDir())
	daily := newDaily(records, t.TempDir())
	for _, day := range []int{20, 21, 1} {
		check(t, daily.catchUp(t.Context(), march(day)))
	}
	expectFiles(t, daily.Dir, daily.pathOn(t, 1), daily.pathOn(t, 21))
}

// failingWalk stops a copy half way, as a full disk does.
type failingWalk struct{ store.Archive }

func (f failingWalk) Walk(ctx context.Context, visit func(*store.Batch) error) error {
	return errors.Join(f.Archive.Walk(ctx, visit), syscall.ENOSPC)
}

func TestAFailedDailyBackupDeletesNothing(t *testing.T) {
	records, _ := running(t, t.TempDir())
	daily := newDaily(records, t.TempDir())
	daily.Keep = 1
	check(t, daily.catchUp(t.Context(), march(1)))
	before := daily.Newest()
	daily.Store = failingWalk{records}
	if err := daily.catchUp(t.Context(), march(2)); !errors.Is(err, syscall.ENOSPC) || !daily.Newest().Equal(before) {
		t.Errorf("got %v, and the newest backup is of %v", err, daily.Newest())
	}
	expectFiles(t, daily.Dir, daily.pathOn(t, 1))
	daily.Store = records
	check(t, daily.catchUp(t.Context(), march(2)))
	expectFiles(t, daily.Dir, daily.pathOn(t, 2))
}

func TestAPartialFileIsWaitedForAndThenCleared(t *testing.T) {
	records, _ := running(t, t.TempDir())
	daily := newDaily(records, t.TempDir())
	partial := strings.Replace(daily.pathOn(t, 1), "handplay-2030", ".handplay-2030", 1) + partialMark + "X"
	check(t, os.WriteFile(partial, nil, 0o600))
	check(t, os.Chtimes(partial, march(1), march(1)))
	check(t, daily.catchUp(t.Context(), march(1).Add(time.Minute)))
	expectFiles(t, daily.Dir, partial)
	check(t, daily.catchUp(t.Context(), march(1).Add(abandonedAfter)))
	expectFiles(t, daily.Dir, daily.pathOn(t, 1))
}

func TestProcessesOnOneDatabaseShareEachDaysBackup(t *testing.T) {
	url, dir := postgrestest.URL(t), t.TempDir()
	var processes []*Daily
	for range 3 {
		records, err := postgres.Open(t.Context(), url)
		check(t, err)
		defer records.Close()
		writeTheNote(t, records)
		processes = append(processes, newDaily(records, dir))
	}
	now := time.Now() // as partial files bear the real time
	var group sync.WaitGroup
	for _, daily := range processes {
		group.Go(func() {
			if err := daily.catchUp(t.Context(), now); err != nil {
				t.Error(err)
			}
		})
	}
	group.Wait()
	files, _ := filepath.Glob(filepath.Join(dir, "*"))
	if len(files) != 1 {
		t.Fatalf("the folder holds %q", files)
	}
	expectHoldsTheNote(t, files[0])
}
