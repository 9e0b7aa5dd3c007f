package console

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"handplay/adapters/internal/words"
	"handplay/bot/chat"
)

// sizeLooks stands in for sizes, which a terminal lacks.
var sizeLooks = map[chat.Size]look{chat.Large: bold, chat.Small: faint}

func textRow(text string, look look) row {
	return row{Spans: []span{{Text: printable(text), Look: look}}}
}

func newMessage(at chat.Message, card chat.Card) *message {
	m := &message{At: at, Tone: card.Tone, Locale: card.Locale, holdsPick: card.HoldsPick}
	if reader, direct := strings.CutPrefix(string(at.Channel), directPrefix); direct {
		m.Reader = chat.UserID(reader)
	}
	if card.Title != "" {
		m.Rows = append(m.Rows, textRow(card.Title, bold))
	}
	for _, section := range card.Sections {
		m.addSection(section)
	}
	if card.Picture != nil {
		m.addPicture(card.Picture)
	}
	if card.Footer != "" {
		m.Rows = append(m.Rows, textRow(card.Footer, faint))
	}
	return m
}

// addPicture puts it above the last buttons.
func (m *message) addPicture(picture *chat.Picture) {
	at := len(m.Rows)
	for at > 0 && len(m.Rows[at-1].Buttons) > 0 && m.Rows[at-1].Spans == nil {
		at--
	}
	for i, line := range picture.Text {
		m.Rows = slices.Insert(m.Rows, at+i, textRow(line, ""))
	}
}

func (m *message) addSection(section chat.Section) {
	if section.Divided && len(m.Rows) > 0 {
		m.Rows = append(m.Rows, row{Rule: true})
	}
	for _, line := range section.Lines {
		m.Rows = append(m.Rows, m.rowOf(line, sizeLooks[section.Size]))
	}
	if beside := section.Beside; beside != nil && len(section.Lines) == 0 {
		m.Rows = append(m.Rows, row{Buttons: []chat.Button{*beside}})
	} else if beside != nil {
		last := &m.Rows[len(m.Rows)-1]
		last.Spans, last.Buttons = append(last.Spans, span{Text: "  "}), []chat.Button{*beside}
	}
	if section.Table != nil && len(section.Table.Rows) > 0 {
		for _, line := range words.Aligned(section.Table, 2, m.spell) {
			m.Rows = append(m.Rows, m.rowOf(line, ""))
		}
	}
	if section.Menu != nil {
		m.addMenu(*section.Menu)
	}
	for _, buttons := range section.Buttons {
		if len(buttons) > 0 {
			m.Rows = append(m.Rows, row{Buttons: buttons})
		}
	}
}

func (m *message) rowOf(line chat.Line, usual look) row {
	spans := make([]span, len(line))
	for i, run := range line {
		s := m.spanOf(run)
		spans[i] = span{Text: printable(s.Text), Look: cmp.Or(s.Look, usual), Deadline: s.Deadline}
	}
	return row{Spans: spans}
}

func (m *message) spell(line chat.Line) (text string) {
	for _, s := range m.rowOf(line, "").Spans {
		text += s.Text
	}
	return text
}

func (m *message) spanOf(run chat.Span) span {
	switch run := run.(type) {
	case chat.Strong:
		return span{Text: string(run), Look: bold}
	case chat.Code, chat.Usage:
		return span{Text: words.Of(run, m.Locale), Look: cyan}
	case chat.Mention:
		return span{Text: "@" + cmp.Or(run.Name, string(run.ID)), Look: mentionLook}
	case chat.ChannelName:
		return span{Text: "#" + string(run), Look: blue}
	case chat.Deadline:
		return span{Deadline: time.Time(run)}
	}
	return span{Text: words.Of(run, m.Locale)}
}

func labelOf(button chat.Button) string { return printable(words.Label(button)) }

func (s span) text(now time.Time, locale chat.Locale) string {
	if s.Deadline.IsZero() {
		return s.Text
	}
	left := s.Deadline.Sub(now).Round(time.Second)
	count := func(unit time.Duration) string { return strconv.Itoa(int(left.Round(unit) / unit)) }
	switch {
	case left <= 0:
		return chat.TextID("platform.now").In(locale)
	case left >= 2*time.Hour:
		return words.Say(locale, "platform.in_hours", chat.Args{"Count": count(time.Hour)})
	case left >= 100*time.Second:
		return words.Say(locale, "platform.in_minutes", chat.Args{"Count": count(time.Minute)})
	case left >= 10*time.Second:
		// Coarse enough that the time a line takes to answer does not show.
		left = left.Round(5 * time.Second)
	}
	return words.Say(locale, "platform.in_seconds", chat.Args{"Count": count(time.Second)})
}
