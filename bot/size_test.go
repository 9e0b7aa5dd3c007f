package bot_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// mostLines is the size at which a package has more than one job. Comments and blank lines are free.
const mostLines = 2000

func TestNoPackageUnderBotOutgrowsItsJob(t *testing.T) {
	code, lines := regexp.MustCompile(`(?m)^\t*[^/\s]`), map[string]int{}
	err := filepath.WalkDir(".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		source, err := os.ReadFile(path)
		lines[filepath.Join("bot", filepath.Dir(path))] += len(code.FindAllIndex(source, -1))
		return err
	})
	if err != nil || len(lines) == 0 {
		t.Fatalf("no source was counted: %v", err)
	}
	for name, count := range lines {
		if count > mostLines {
			t.Errorf("%s has %d lines of code; split it", name, count)
		}
	}
}
