package main

import (
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/term"
)

// meter shows progress on one line of a terminal. The zero meter shows nothing.
type meter struct {
	terminal io.Writer
	shown    string
}

// newMeter returns a meter that is quiet unless out is a terminal.
func newMeter(out io.Writer) meter {
	if file, ok := out.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		return meter{terminal: out}
	}
	return meter{}
}

// show adds a percentage, unless total is 0.
func (m *meter) show(step string, done, total int64) {
	line := step + "..."
	if total > 0 {
		line += fmt.Sprintf(" %d%%", min(100, 100*done/total))
	}
	if m.terminal != nil && line != m.shown {
		fmt.Fprintf(m.terminal, "\r%-*s", len(m.shown), line)
		m.shown = line
	}
}

// clear writes spaces, as not every Windows console knows escape codes.
func (m *meter) clear() {
	if m.shown != "" {
		fmt.Fprint(m.terminal, "\r", strings.Repeat(" ", len(m.shown)), "\r")
		m.shown = ""
	}
}
