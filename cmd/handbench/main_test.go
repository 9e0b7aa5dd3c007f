package main

import (
	"os"
	"runtime"
	"strings"
	"testing"

	"handplay/cmd/internal/driver"
)

// Each benchmark checks every answer that it times, so a small run shows that it still fits the bot. No time is judged.
func TestBenchmarksRunSmall(t *testing.T) {
	if os.Getenv("HANDPLAY_TEST_EXHAUSTIVE") == "" {
		t.Skip("set HANDPLAY_TEST_EXHAUSTIVE, as .ci/run does")
	}
	if runtime.GOOS != "linux" {
		t.Skip("handbench reads /proc")
	}
	binary, err := driver.Build(t.Context(), t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	for args, row := range map[string]string{
		"peers --only handplay --matches 20 --waves 1 --pause 20ms":                                            "| Discord calls for a match | 4 calls |",
		"growth --only open,lone --few-open 5 --many-open 10 --idle 10ms --samples 2":                          "10 open matches against 5: start-up",
		"growth --only standings,void --players 100 --results 100 --void-results 100 --samples 2 --normal 1ms": "A void among 100 results",
		"growth --only recaps --recaps 8 --normal 1ms":                                                         "8 servers' recaps fall due together",
		"growth --only week --players 100 --results 100 --normal 1ms":                                          "A recap among 100 results",
		"growth --only languages": "Twenty languages in use",
		"solves --fingers 3":      "| Peak anonymous memory |",
		"feel --only discord-pressed,slack-typed --most 2 --opening 1ms --thinking 20ms --latency 4ms": "| slack-typed | 2 of 2 | 0 | 0 |",
		"feel --only discord-arena --most 2 --opening 1ms --thinking 20ms --latency 4ms --limit 2s":    "| discord-arena | the next round, p95 of ",
		"wide --only discord --players 100 --results 100":                                              "| 64-player tournament: the draw |",
	} {
		t.Run(args, func(t *testing.T) {
			t.Parallel()
			var out, log strings.Builder
			common := []string{"--binary", string(binary), "--dir", t.TempDir(), "--runs", "1"}
			if err := run(t.Context(), append(common, strings.Fields(args)...), &out, &log); err != nil {
				t.Fatalf("%v, after:\n%s", err, &log)
			}
			if !strings.Contains(out.String(), row) {
				t.Errorf("no %q in:\n%s", row, &out)
			}
		})
	}
}

func TestFiguresAreJudgedAgainstTheirTargets(t *testing.T) {
	for want, got := range map[string][]string{
		"9.99 ×|at least 10 ×|**no**":   timesAtLeast(10).judge(9.99),
		"10 ×|at least 10 ×|yes":        timesAtLeast(10).judge(10),
		"1235 ms|at most 100 ms|**no**": noMore(100, "ms").judge(1234.6),
	} {
		if strings.Join(got, "|") != want {
			t.Errorf("got %q, want %s", got, want)
		}
	}
	if got := quantile([]int{5, 1, 4, 2, 3}, 0.5); got != 3 {
		t.Errorf("the median of 1 to 5 is %d", got)
	}
}
