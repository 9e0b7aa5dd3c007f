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
	Locale chat.Locale `json:",omitempty"`
	Rows   []row

	surface chat.Surface
	// secret marks an answer to a line that may have held a pick.
	secret    bool
	holdsPick bool
	// wiped marks a message that a terminal keeps off the screen.
	wiped bool
	// menus holds those of its buttons that stand for a menu, or for a form's field.
	menus map[chat.ButtonID]chat.Menu
	// opened is set on a menu's list of choices, and form on a form.
	opened *openedMenu
	form   *openForm
}

// row is a line of text, buttons and then more text, or else a rule.
type row struct {
	Rule    bool          `json:",omitempty"`
	Spans   []span        `json:",omitempty"`
	Buttons []chat.Button `json:",omitempty"`
	After   string        `json:",omitempty"`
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

// isBoard reports whether the message is a post, or a private board that names no pick. Both can stay on a shared screen.
func (m *message) isBoard() bool {
	return m.isPost() || m.surface == chat.Private && m.Tone != chat.Neutral && !m.holdsPick
}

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

// plainLines gives the message as a pipe shows it. A greyed-out button stands in round brackets.
func (m *message) plainLines(now time.Time) []string {
	var lines []string
	for _, row := range m.Rows {
		if row.Rule {
			continue
		}
		var text strings.Builder
		for _, span := range row.Spans {
			text.WriteString(span.text(now, m.Locale))
		}
		for _, button := range row.Buttons {
			format := "[%s] "
			if button.Disabled {
				format = "(%s) "
			}
			fmt.Fprintf(&text, format, labelOf(button))
		}
		lines = append(lines, m.audience()+" "+strings.TrimRight(text.String()+row.After, " "))
	}
	return lines
}
