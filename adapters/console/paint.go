package console

import (
	"fmt"
	"strings"
	"time"

	"golang.org/x/text/width"

	"handplay/bot/chat"
)

// painter words messages for a terminal.
type painter struct {
	colour bool
	width  int
}

var (
	toneLooks   = map[chat.Tone]look{chat.Neutral: faint, chat.Waiting: yellow, chat.Live: blue, chat.Done: green}
	buttonLooks = map[chat.Style]look{chat.Ordinary: cyan, chat.Primary: green, chat.Danger: red}
)

const margin = "│ "

func (p painter) paint(text string, look look) string {
	if !p.colour || look == "" || text == "" {
		return text
	}
	return "\x1b[" + string(look) + "m" + text + "\x1b[0m"
}

func (p painter) note(text string) string { return p.paint(text, faint) + "\n" }

func (p painter) greeting(games []string) string {
	var text strings.Builder
	example := func(line, meaning string) {
		fmt.Fprintf(&text, "  %s %s\n", p.paint(fmt.Sprintf("%-34s", line), cyan), meaning)
	}
	text.WriteString(p.paint("Handplay console", bold) + "\nPlay the computer:\n")
	for _, game := range games {
		text.WriteString("  " + p.paint("/hands practice "+game, cyan) + "\n")
	}
	text.WriteString("Or share the keyboard; picks are wiped from the screen:\n")
	example("alice: /hands challenge @bob", "add a game's name to choose it")
	example("bob: [Accept]", "press a button by its label")
	example("alice: [1]", "or by its number")
	text.WriteString("Also:\n")
	example("/hands rules", "how to play")
	example("/hands help", "every command")
	example("wait 4m", "move the clock on")
	example("help, quit", "show this again, leave")
	return text.String()
}

// message gives a heading that says who sees the message, then its rows behind a margin.
func (p painter) message(m *message, now time.Time) string {
	heading := m.audience()
	if m.Reader != "" {
		heading += " only"
	}
	lines := []string{}
	number := 0
	for _, row := range m.Rows {
		line, used := "", cells(margin)
		// add starts a new line for a piece that does not fit.
		add := func(piece string, look look) {
			if line != "" && used+cells(piece) > p.width {
				lines, line, used = append(lines, line), "", cells(margin)
			}
			line, used = line+p.paint(piece, look), used+cells(piece)
		}
		for _, span := range row.Spans {
			for word := range strings.SplitAfterSeq(span.text(now), " ") {
				add(word, span.Look)
			}
		}
		for _, button := range row.Buttons {
			key, look := "[-]", faint
			if !button.Disabled {
				number++
				key, look = fmt.Sprintf("[%d]", number), buttonLooks[button.Style]
			}
			add(key+" "+printable(button.Label)+"  ", look)
		}
		lines = append(lines, line)
	}
	text := p.paint("┌ "+heading, toneLooks[m.Tone]) + "\n"
	for _, line := range lines {
		text += p.paint(margin, toneLooks[m.Tone]) + line + "\n"
	}
	return text
}

// cells is how many columns the text takes.
func cells(text string) int {
	total := 0
	for _, r := range text {
		total++
		if kind := width.LookupRune(r).Kind(); kind == width.EastAsianWide || kind == width.EastAsianFullwidth {
			total++
		}
	}
	return total
}
