package render

import (
	"slices"
	"strings"

	"handplay/bot/chat"
)

// page gathers a card's sections, and makes as few of them as it can. Large lines
// stand apart, since a platform may draw icons larger when nothing else is with them.
type page []chat.Section

func (p *page) add(size chat.Size, lines ...chat.Line) {
	if len(lines) == 0 {
		return
	}
	if last := len(*p) - 1; last >= 0 && (*p)[last].Size == size && size != chat.Large && (*p)[last].Buttons == nil {
		(*p)[last].Lines = append((*p)[last].Lines, lines...)
		return
	}
	if *p == nil {
		*p = make(page, 0, 5)
	}
	*p = append(*p, chat.Section{Size: size, Lines: append(make([]chat.Line, 0, max(4, len(lines))), lines...)})
}

// divide adds lines below a rule.
func (p *page) divide(size chat.Size, lines ...chat.Line) {
	if len(lines) > 0 {
		*p = append(*p, chat.Section{Divided: true, Size: size, Lines: lines})
	}
}

// offer puts rows of buttons below the last lines.
func (p page) offer(rows ...[]chat.Button) {
	if last := &p[len(p)-1]; last.Buttons == nil {
		last.Buttons = rows
	} else {
		last.Buttons = append(last.Buttons, rows...)
	}
}

// spoken reads a title and lines out as sentences. It leaves out icons, which all stand beside words.
func spoken(title string, parts ...[]chat.Line) string {
	var text strings.Builder
	text.Grow(256)
	text.WriteString(title)
	for _, lines := range parts {
		for _, line := range lines {
			if !slices.ContainsFunc(line, hasWords) {
				continue
			}
			if said := text.String(); !strings.HasSuffix(said, ".") && !strings.HasSuffix(said, "!") && !strings.HasSuffix(said, "?") {
				text.WriteByte('.')
			}
			text.WriteByte(' ')
			for _, run := range line {
				if _, isIcon := run.(chat.Icon); isIcon {
					continue
				}
				words := chat.TextOf(run)
				if strings.HasSuffix(text.String(), " ") {
					words = strings.TrimPrefix(words, " ")
				}
				text.WriteString(words)
			}
		}
	}
	return text.String()
}

func hasWords(run chat.Span) bool {
	_, isIcon := run.(chat.Icon)
	return !isIcon && strings.TrimSpace(chat.TextOf(run)) != ""
}
