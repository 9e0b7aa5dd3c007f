//go:build linux || darwin

package bolt

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"

	"handplay/store"
)

// The limit on file size holds for a whole process, so the test runs in a child.
func TestFullDisk(t *testing.T) {
	const childMark = "HANDPLAY_TEST_FULL_DISK"
	if os.Getenv(childMark) == "" {
		child := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^TestFullDisk$")
		child.Env = append(os.Environ(), childMark+"=1")
		if output, err := child.CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, output)
		}
		return
	}
	var roomy syscall.Rlimit
	check(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &roomy))
	// A creation that stops half way leaves no file, which the next start would refuse.
	path := newPath(t)
	check(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 0, Max: roomy.Max}))
	_, err := Open(path)
	check(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &roomy))
	if left, _ := os.ReadDir(filepath.Dir(path)); err == nil || len(left) > 0 {
		t.Errorf("creating a store on a full disk gave %v, and left %v", err, left)
	}
	// With the first size the writing of a page fails, and with the second the growing of the file.
	for _, size := range []int{10, 2 * growth} {
		inBubble(t, func(t *testing.T, s *Store) {
			check(t, s.Update(t.Context(), writing(matchOfSize(1, 10))))
			check(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 8192, Max: roomy.Max}))
			for range 3 {
				release, _ := holdWriter(t.Context(), s)
				writer := enqueue(t.Context(), s, writing(matchOfSize(2, size)))
				refuser := enqueue(t.Context(), s, func(store.Tx) (*store.Changes, error) { return nil, errors.New("2 exists") })
				release()
				if a, b := <-writer, <-refuser; a == nil || !errors.Is(b, a) {
					t.Fatalf("want the whole group to fail, got %v and %v", a, b)
				}
			}
			if !hasMatch(t, s, 1) || hasMatch(t, s, 2) {
				t.Error("want only the match from before the disk filled")
			}
			check(t, s.Update(t.Context(), writing(nil)))

			check(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &roomy))
			check(t, s.Update(t.Context(), writing(matchOfSize(3, size))))
			check(t, s.Close())
			check(t, Check(s.path))
			if s = mustOpen(t, s.path); !hasMatch(t, s, 1) || hasMatch(t, s, 2) || !hasMatch(t, s, 3) {
				t.Error("want the matches from before and after")
			}
		})
	}
}
