package console

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"handplay/bot/chat"
)

// The console's one server and channel.
const (
	Name    chat.PlatformName = "console"
	server  chat.ServerID     = "console"
	channel chat.ChannelID    = "games"
)

const (
	directPrefix = "dm:"
	// postPrefix starts the id of a board or a ping. Only those are sure to name no secret pick.
	postPrefix = "post:"
)

func directChannel(user chat.UserID) chat.ChannelID { return directPrefix + chat.ChannelID(user) }

// message is a card laid out in rows. Its exported fields are stored for open boards.
type message struct {
	At chat.Message
	// Reader alone sees the message; everyone does when it is empty.
	Reader chat.UserID
	Tone   chat.Tone
	Rows   []row

	surface chat.Surface
	// secret marks an answer to a line that may have held a pick.
	secret bool
	// wiped marks a message that a terminal keeps off the screen.
	wiped bool
}

// row is a line of text or a row of buttons.
type row struct {
	Spans   []span        `json:",omitempty"`
	Buttons []chat.Button `json:",omitempty"`
}

// span is text, or a deadline that is worded when it is printed.
type span struct {
	Text     string    `json:",omitempty"`
	Look     look      `json:",omitempty"`
	Deadline time.Time `json:",omitzero"`
}

// look is a set of ANSI graphics codes.
type look string

const (
	bold   look = "1"
	faint  look = "2"
	red    look = "31"
	green  look = "32"
	yellow look = "33"
	blue   look = "34"
	cyan   look = "36"

	mentionLook look = "35"
)

func textRow(text string, look look) row {
	return row{Spans: []span{{Text: printable(text), Look: look}}}
}

func newMessage(at chat.Message, card chat.Card) *message {
	m := &message{At: at, Tone: card.Tone}
	if reader, direct := strings.CutPrefix(string(at.Channel), directPrefix); direct {
		m.Reader = chat.UserID(reader)
	}
	if card.Title != "" {
		m.Rows = append(m.Rows, textRow(card.Title, bold))
	}
	for _, section := range card.Sections {
		for _, line := range section.Lines {
			spans := make([]span, len(line))
			for i, run := range line {
				spans[i] = spanOf(run)
				spans[i].Text = printable(spans[i].Text)
			}
			m.Rows = append(m.Rows, row{Spans: spans})
		}
		for _, buttons := range section.Buttons {
			m.Rows = append(m.Rows, row{Buttons: buttons})
		}
	}
	if card.Picture != nil {
		for _, line := range card.Picture.Text {
			m.Rows = append(m.Rows, textRow(line, ""))
		}
	}
	if card.Footer != "" {
		m.Rows = append(m.Rows, textRow(card.Footer, faint))
	}
	return m
}

func spanOf(run chat.Run) span {
	switch run := run.(type) {
	case chat.Plain:
		return span{Text: string(run)}
	case chat.Strong:
		return span{Text: string(run), Look: bold}
	case chat.Code:
		return span{Text: string(run), Look: cyan}
	case chat.Usage:
		return span{Text: run.String(), Look: cyan}
	case chat.Mention:
		if run.Name == "" {
			run.Name = string(run.ID)
		}
		return span{Text: "@" + run.Name, Look: mentionLook}
	case chat.ChannelName:
		return span{Text: "#" + string(run), Look: blue}
	case chat.Deadline:
		return span{Deadline: time.Time(run)}
	case chat.Date:
		return span{Text: time.Time(run).UTC().Format("2 Jan 2006")}
	case chat.Address:
		return span{Text: string(run)}
	case chat.Link:
		return span{Text: run.Label}
	}
	panic(fmt.Sprintf("console: no layout for %T", run))
}

func (m *message) buttons() []chat.Button {
	var all []chat.Button
	for _, row := range m.Rows {
		all = append(all, row.Buttons...)
	}
	return all
}

func (m *message) isFor(user chat.UserID) bool { return m.Reader == "" || m.Reader == user }

func (m *message) mentionsOtherThan(user chat.UserID) bool {
	return slices.ContainsFunc(m.Rows, func(r row) bool {
		return slices.ContainsFunc(r.Spans, func(s span) bool { return s.Look == mentionLook && s.Text != "@"+string(user) })
	})
}

func (m *message) isPost() bool { return strings.HasPrefix(string(m.At.ID), postPrefix) }

func (m *message) isOpenBoard() bool {
	return m.isPost() && (m.Tone == chat.Waiting || m.Tone == chat.Live) && len(m.buttons()) > 0
}

// audience is the tag that starts each of the message's lines.
func (m *message) audience() string {
	if m.Reader == "" {
		return "#" + string(channel)
	}
	return "@" + string(m.Reader)
}

func (s span) text(now time.Time) string {
	if s.Deadline.IsZero() {
		return s.Text
	}
	left := s.Deadline.Sub(now).Round(time.Second)
	unit, word := time.Second, "second"
	switch {
	case left <= 0:
		return "now"
	case left >= 2*time.Hour:
		unit, word = time.Hour, "hour"
	case left >= 100*time.Second:
		unit, word = time.Minute, "minute"
	case left >= 10*time.Second:
		// Coarse enough that the time a line takes to answer does not show.
		left = left.Round(5 * time.Second)
	}
	count := left.Round(unit) / unit
	if count != 1 {
		word += "s"
	}
	return fmt.Sprintf("in %d %s", count, word)
}

// plainLines gives the message as a pipe shows it. A greyed-out button stands in round brackets.
func (m *message) plainLines(now time.Time) []string {
	lines := make([]string, len(m.Rows))
	for i, row := range m.Rows {
		var text strings.Builder
		for _, span := range row.Spans {
			text.WriteString(span.text(now))
		}
		for _, button := range row.Buttons {
			format := "[%s] "
			if button.Disabled {
				format = "(%s) "
			}
			fmt.Fprintf(&text, format, printable(button.Label))
		}
		lines[i] = m.audience() + " " + strings.TrimRight(text.String(), " ")
	}
	return lines
}
