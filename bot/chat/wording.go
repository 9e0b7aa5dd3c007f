package chat

import (
	"maps"
	"slices"
	"strconv"

	"handplay/bot/locales"
)

// TextID names a message in the catalogue, for the few words that an adapter shows of its own accord.
type TextID string

// Args holds a message's arguments by name.
type Args map[string]string

// In words a message that has no arguments. It reads only that message's file of the catalogue.
func (w TextID) In(locale Locale) string { return locales.In(string(locale)).Text(string(w)) }

// Line words a message for a card. The argument Count picks its plural form.
func (l Locale) Line(id TextID, args Args) Line {
	var line Line
	count, _ := strconv.Atoi(args["Count"])
	for _, segment := range locales.In(string(l)).Message(string(id), count, slices.Collect(maps.Keys(args))) {
		switch text := segment.Text + args[segment.Arg]; segment.Style {
		case locales.Strong:
			line = append(line, Strong(text))
		case locales.Code:
			line = append(line, Code(text))
		default:
			line = append(line, Plain(text))
		}
	}
	return line
}
