package conversation

import (
	"flag"
	"os"
	"runtime/debug"
	"testing"
)

// exhaustive adds the long variants, as .ci/run does.
var exhaustive = os.Getenv("HANDPLAY_TEST_EXHAUSTIVE") != ""

func TestMain(m *testing.M) {
	_ = flag.Set("test.parallel", "6") // those that wait out a silent socket must not idle the cores
	debug.SetGCPercent(400)            // worlds are small and make much garbage
	m.Run()
}
