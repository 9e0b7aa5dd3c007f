// Package say holds the bot's wording: every card and sentence that it shows,
// made from records and views. A game words its own board.
package say

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/games"
	"handplay/store"
)

type (
	text   = chat.Plain
	strong = chat.Strong
	code   = chat.Code
	line   = chat.Line
)

const formerPlayer = "a former player"

// People names the players on a card. Someone who has been forgotten has no entry.
type People map[store.PlayerNo]*store.Identity

// Name is the player's name as plain text.
func (p People) Name(player store.PlayerNo) string {
	identity := p[player]
	switch {
	case player == 0:
		return "Computer"
	case identity == nil:
		return formerPlayer
	case identity.Name == "":
		return "Player " + ID(store.ID(player))
	}
	return identity.Name
}

func (p People) mention(player store.PlayerNo) chat.Run {
	if identity := p[player]; identity != nil {
		return chat.Mention{ID: chat.UserID(identity.User), Name: p.Name(player)}
	}
	return strong(p.Name(player))
}

func (p People) list(players []store.PlayerNo) line {
	runs := make([]chat.Run, len(players))
	for i, player := range players {
		runs[i] = p.mention(player)
	}
	return series(runs, " and ")
}

func (p People) users(players []store.PlayerNo) []chat.UserID {
	var users []chat.UserID
	for _, player := range players {
		if identity := p[player]; identity != nil {
			users = append(users, chat.UserID(identity.User))
		}
	}
	return users
}

// ID spells the id that stands at the foot of a board.
func ID(id store.ID) string { return strconv.FormatUint(uint64(id), 10) }

// series joins runs as in "a, b and c".
func series(runs []chat.Run, last string) line {
	joined := make(line, 0, 2*len(runs))
	for i, run := range runs {
		switch i {
		case 0:
		case len(runs) - 1:
			joined = append(joined, text(last))
		default:
			joined = append(joined, text(", "))
		}
		joined = append(joined, run)
	}
	return joined
}

func textf[T string | int](format string, values ...T) text {
	args := make([]any, len(values))
	for i, value := range values {
		args[i] = value
	}
	return text(fmt.Sprintf(format, args...))
}

func count(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return strconv.Itoa(n) + " " + many
}

// span spells a duration with no empty units, as in "3m" or "1h30m".
func span(d time.Duration) string {
	spelt := strings.Replace(d.String(), "m0s", "m", 1)
	return strings.Replace(spelt, "h0m", "h", 1)
}

// sentence is a short answer.
func sentence(runs ...chat.Run) chat.Card { return paragraph([]line{runs}) }

func paragraph(lines []line, buttons ...chat.Button) chat.Card {
	return chat.Card{Sections: []chat.Section{{Lines: lines, Buttons: rows(buttons)}}}
}

func titled(title string, sections ...chat.Section) chat.Card {
	return chat.Card{Title: title, Sections: sections}
}

const rowWidth = 5

func rows(buttons []chat.Button) [][]chat.Button {
	var grid [][]chat.Button
	for len(buttons) > 0 {
		width := min(rowWidth, len(buttons))
		grid, buttons = append(grid, buttons[:width:width]), buttons[width:]
	}
	return grid
}

const labelLength = 75

func press(label string, style chat.Style, b button.Button) chat.Button {
	return chat.Button{ID: b.Encode(), Label: Clip(label, labelLength), Style: style}
}

func on(id store.ID, label string, style chat.Style, action button.Action) chat.Button {
	return press(label, style, button.Button{Action: action, ID: id})
}

// run is a button that runs a /hands command.
func run(label string, style chat.Style, command chat.CommandName, words ...string) chat.Button {
	return press(label, style, button.Button{Action: button.Run, Arg: strings.Join(append([]string{string(command)}, words...), " ")})
}

// confirm asks before something that cannot be undone.
func confirm(b button.Button, question ...chat.Run) chat.Card {
	return paragraph([]line{question}, press("Confirm", chat.Danger, b))
}

// Clip shortens text to a number of characters.
func Clip(s string, most int) string {
	if len(s) <= most {
		return s
	}
	if runes := []rune(s); len(runes) > most {
		return string(runes[:most-1]) + "…"
	}
	return s
}

// seating names the seats of a game.
type seating struct {
	people  People
	players []store.PlayerNo
}

func (s seating) name(seat games.Seat) string {
	computers := 0
	for _, player := range s.players[:seat] {
		if player == 0 {
			computers++
		}
	}
	if s.players[seat-1] == 0 && computers > 1 {
		return "Computer " + strconv.Itoa(computers)
	}
	return s.people.Name(s.players[seat-1])
}

func (s seating) mention(seat games.Seat) chat.Run {
	if s.players[seat-1] == 0 {
		return strong(s.name(seat))
	}
	return s.people.mention(s.players[seat-1])
}

func (s seating) list(seats []games.Seat) line {
	runs := make([]chat.Run, len(seats))
	for i, seat := range seats {
		runs[i] = s.mention(seat)
	}
	return series(runs, " and ")
}

func (s seating) line(words games.Line) line {
	runs := make(line, 0, len(words)+1)
	for _, span := range words {
		switch {
		case int(span.Seat) > len(s.players):
			runs = append(runs, text(games.Line{span}.String()))
			continue
		case span.Seat > 0:
			runs = append(runs, s.mention(span.Seat))
		}
		switch {
		case span.Text == "":
		case span.Strong:
			runs = append(runs, strong(span.Text))
		default:
			runs = append(runs, text(span.Text))
		}
	}
	return runs
}

func (s seating) lines(words []games.Line) []line {
	lines := make([]line, len(words))
	for i, each := range words {
		lines[i] = s.line(each)
	}
	return lines
}

func (s seating) label(words games.Line) string {
	var label string
	for _, span := range words {
		if span.Seat > 0 {
			label += s.name(span.Seat)
		}
		label += span.Text
	}
	return label
}

// sections drops the sections that hold nothing.
func sections(all ...chat.Section) []chat.Section {
	kept := all[:0]
	for _, section := range all {
		if len(section.Lines) > 0 || len(section.Buttons) > 0 {
			kept = append(kept, section)
		}
	}
	return kept
}

// boardLink ends a line with a link to the board, once there is one.
func boardLink(v *store.Venue) line {
	if v.Board.Message == "" {
		return nil
	}
	board := chat.Message{Channel: chat.ChannelID(v.Board.Channel), ID: chat.MessageID(v.Board.Message)}
	return line{text(" "), chat.Link{Label: "Go to the board", Server: chat.ServerID(v.Server.ID), Message: board}}
}
