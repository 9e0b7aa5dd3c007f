// Package picture makes the bot's figures, each in three forms: a PNG, lines
// of fixed-width text, and a description. Nothing is drawn until a PNG is asked for.
package picture

import (
	"strings"
	"unicode/utf8"
)

const (
	columns  = 36 // of fixed-width text on a phone
	altLimit = 1000
)

func length(text string) int { return utf8.RuneCountInString(text) }

// clip ends a text that is over the limit with an ellipsis.
func clip(text string, limit int) string {
	if length(text) <= limit {
		return text
	}
	return string([]rune(text)[:limit-1]) + "…"
}

// wrap breaks a text between words into lines of at most limit characters.
func wrap(text string, limit int) []string {
	var lines []string
	for word := range strings.FieldsSeq(text) {
		if last := len(lines) - 1; last >= 0 && length(lines[last])+1+length(word) <= limit {
			lines[last] += " " + word
		} else {
			lines = append(lines, clip(word, limit))
		}
	}
	return lines
}
