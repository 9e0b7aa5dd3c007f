package main

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"
)

// table is a Markdown table, whose first row is its heading.
type table [][]string

func (t table) String() string {
	var text strings.Builder
	for i, row := range t {
		fmt.Fprintf(&text, "| %s |\n", strings.Join(row, " | "))
		if i == 0 {
			fmt.Fprintf(&text, "%s|\n", strings.Repeat("|---", len(row)))
		}
	}
	return text.String()
}

// target is a bound on a figure.
type target struct {
	limit   float64
	unit    string
	minimum bool
}

func timesAtLeast(limit float64) target        { return target{limit, "×", true} }
func noMore(limit float64, unit string) target { return target{limit, unit, false} }

// judge returns the cells for the figure, the target and whether it was met.
func (t target) judge(got float64) []string {
	bound, met := "at most", got <= t.limit
	if t.minimum {
		bound, met = "at least", got >= t.limit
	}
	verdict := "**no**"
	if met {
		verdict = "yes"
	}
	return []string{figure(got) + " " + t.unit, fmt.Sprintf("%s %g %s", bound, t.limit, t.unit), verdict}
}

// figure spells a number to three digits, or whole if it has more.
func figure(value float64) string {
	if math.Abs(value) >= 100 {
		return strconv.FormatFloat(value, 'f', 0, 64)
	}
	return strconv.FormatFloat(value, 'g', 3, 64)
}

// quantile is by nearest rank, so it is always one of the values.
func quantile[V cmp.Ordered](values []V, q float64) V {
	return slices.Sorted(slices.Values(values))[int(math.Ceil(q*float64(len(values))))-1]
}

func medianOf[Run any, V cmp.Ordered](runs []Run, read func(Run) V) V {
	values := make([]V, len(runs))
	for i, run := range runs {
		values[i] = read(run)
	}
	return quantile(values, 0.5)
}

func millis(d time.Duration) float64 { return d.Seconds() * 1000 }

func mebibytes(bytes uint64) float64 { return float64(bytes) / (1 << 20) }
