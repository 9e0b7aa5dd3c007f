package console

import (
	"fmt"
	"strings"
	"time"

	"handplay/adapters/internal/words"
	"handplay/bot/chat"
)

// painter words messages for a terminal.
type painter struct {
	colour bool
	width  int
}

var (
	toneLooks   = map[chat.Tone]look{chat.Neutral: faint, chat.Waiting: yellow, chat.Live: blue, chat.Done: green}
	buttonLooks = map[chat.Style]look{chat.Ordinary: "", chat.Primary: cyan, chat.Success: green, chat.Danger: red}
)

const (
	margin    = "│ "
	ruleWidth = 40
)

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
	example("/hands", "the menu")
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
		heading = words.Say(m.Locale, "platform.only_for", chat.Args{"Reader": heading})
	}
	tone := toneLooks[m.Tone]
	text := p.paint("┌ "+heading, tone) + "\n"
	keys := p.keypad(m.Rows)
	for i, row := range m.Rows {
		if row.Rule {
			text += p.paint("├"+strings.Repeat("─", min(p.width-1, ruleWidth)), tone) + "\n"
			continue
		}
		var pieces []span
		for _, s := range row.Spans {
			for word := range strings.SplitAfterSeq(s.text(now, m.Locale), " ") {
				pieces = append(pieces, span{Text: word, Look: s.Look})
			}
		}
		pieces = append(pieces, keys[i]...)
		for word := range strings.SplitAfterSeq(row.After, " ") {
			pieces = append(pieces, span{Text: word})
		}
		for _, line := range p.wrap(pieces) {
			text += p.paint(margin, tone) + line + "\n"
		}
	}
	return text
}

// wrap starts a new line for each piece that does not fit.
func (p painter) wrap(pieces []span) []string {
	lines, used := []string{""}, 0
	for _, piece := range pieces {
		shown := strings.TrimRight(piece.Text, " ")
		if used > 0 && shown != "" && words.Width(margin+shown)+used > p.width {
			lines, used = append(lines, ""), 0
		}
		lines[len(lines)-1] += p.paint(shown, piece.Look) + piece.Text[len(shown):]
		used += words.Width(piece.Text)
	}
	for i, line := range lines {
		lines[i] = strings.TrimRight(line, " ")
	}
	return lines
}

// keypad numbers each row's buttons, and lines them up in columns if the screen is wide enough.
func (p painter) keypad(rows []row) [][]span {
	keys, widths, number := make([][]span, len(rows)), map[int]int{}, 0
	for i, row := range rows {
		for column, button := range row.Buttons {
			key := span{Text: "[-] " + labelOf(button) + "  ", Look: faint}
			if !button.Disabled {
				number++
				key = span{Text: fmt.Sprintf("[%d] %s  ", number, labelOf(button)), Look: buttonLooks[button.Style]}
			}
			if keys[i] = append(keys[i], key); len(row.Buttons) > 1 {
				widths[column] = max(widths[column], words.Width(key.Text))
			}
		}
	}
	total := 0
	for _, width := range widths {
		total += width
	}
	for _, row := range keys {
		for column, key := range row {
			if total <= p.width {
				row[column].Text += strings.Repeat(" ", max(0, widths[column]-words.Width(key.Text)))
			}
		}
	}
	return keys
}
