//go:build unix

package endtoend

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"slices"
	"sync"
	"testing"
)

var buildFolder string

func TestMain(m *testing.M) {
	var err error
	if buildFolder, err = os.MkdirTemp("", "handplay-endtoend"); err != nil {
		panic(err)
	}
	defer os.RemoveAll(buildFolder)
	m.Run()
}

// binary builds the program once, with the race detector if the tests have it.
var binary = sync.OnceValues(func() (string, error) {
	if err := dependOnSources(); err != nil {
		return "", err
	}
	path := filepath.Join(buildFolder, "handplay")
	info, _ := debug.ReadBuildInfo()
	race := slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"})
	output, err := exec.Command("go", "build", fmt.Sprint("-race=", race), "-buildvcs=false", "-o", path, "..").CombinedOutput()
	if err != nil {
		return "", fmt.Errorf("go build: %w\n%s", err, output)
	}
	return path, nil
})

// dependOnSources lists the program's folders, so that "go test" reuses no result from before a change in one.
func dependOnSources() error {
	for _, folder := range []string{"adapters", "bot", "cmd", "games", "store"} {
		err := filepath.WalkDir(filepath.Join("../../..", folder), func(_ string, _ fs.DirEntry, err error) error { return err })
		if err != nil {
			return err
		}
	}
	return nil
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func encode[T any](t *testing.T, value T) string {
	t.Helper()
	encoded, err := json.Marshal(value)
	must(t, err)
	return string(encoded)
}
