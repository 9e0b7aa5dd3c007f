//go:build unix

package endtoend

import (
	"context"
	"encoding/json"
	"flag"
	"os"
	"sync"
	"testing"

	"handplay/cmd/internal/driver"
)

var buildFolder string

// exhaustive adds the long variants, as .ci/run does.
var exhaustive = os.Getenv("HANDPLAY_TEST_EXHAUSTIVE") != ""

func TestMain(m *testing.M) {
	_ = flag.Set("test.parallel", "16") // these tests mostly wait, and would leave the cores idle
	var err error
	if buildFolder, err = os.MkdirTemp("", "handplay-endtoend"); err != nil {
		panic(err)
	}
	defer os.RemoveAll(buildFolder)
	m.Run()
}

var binary = sync.OnceValues(func() (driver.Binary, error) { return driver.Build(context.Background(), buildFolder) })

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
