// Package picture makes the bot's figures, each in three forms: a PNG, lines
// of fixed-width text, and a description. Nothing is drawn until a PNG is asked for.
package picture

import (
	"strings"
	"unicode/utf8"

	"github.com/rivo/uniseg"
)

const (
	columns   = 36 // of fixed-width text on a phone
	altLimit  = 1000
	textLimit = 1500
)

func length(text string) int { return utf8.RuneCountInString(text) }

// wrap breaks a text between words into lines that fit a phone.
func wrap(text string) []string {
	var words []string
	for word := range strings.FieldsSeq(text) {
		// Where a language puts no spaces, a word is a whole sentence.
		words = append(words, "")
		for letters := uniseg.NewGraphemes(word); letters.Next(); words[len(words)-1] += letters.Str() {
			if uniseg.StringWidth(words[len(words)-1])+letters.Width() > columns {
				words = append(words, "")
			}
		}
	}
	return breakLines(words, func(line string) bool { return uniseg.StringWidth(line) <= columns })
}

func breakLines(words []string, fits func(line string) bool) []string {
	var lines []string
	for _, word := range words {
		if last := len(lines) - 1; last >= 0 && fits(lines[last]+" "+word) {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}
