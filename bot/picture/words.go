// Package picture makes the bot's figures, each in three forms: a PNG, lines
// of fixed-width text, and a description. Nothing is drawn until a PNG is asked for.
package picture

import (
	"strings"
	"unicode/utf8"

	"handplay/bot/say/prose"
)

const (
	columns  = 36 // of fixed-width text on a phone
	altLimit = 1000
)

func length(text string) int { return utf8.RuneCountInString(text) }

// wrap breaks a text between words into lines of at most limit characters.
func wrap(text string, limit int) []string {
	var lines []string
	for word := range strings.FieldsSeq(text) {
		if last := len(lines) - 1; last >= 0 && length(lines[last])+1+length(word) <= limit {
			lines[last] += " " + word
		} else {
			lines = append(lines, prose.Clip(word, limit))
		}
	}
	return lines
}
