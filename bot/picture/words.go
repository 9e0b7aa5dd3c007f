// Package picture makes the bot's figures, each in three forms: a PNG, lines
// of fixed-width text, and a description. Nothing is drawn until a PNG is asked for.
package picture

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/rivo/uniseg"

	"handplay/bot/chat"
	"handplay/bot/prose"
	"handplay/games"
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

// Player is someone in a picture.
type Player struct {
	Name string
	// Username is drawn if the font cannot draw Name, and Number if it can draw neither.
	Username string
	Number   int
}

func (p Player) label() string {
	switch {
	case canWrite(p.Name):
		return p.Name
	case p.Username != "" && canWrite(p.Username):
		return p.Username
	default:
		return "#" + strconv.Itoa(p.Number)
	}
}

// Figure is a picture with people in it.
type Figure struct {
	*chat.Picture
	// Key says whom the picture's numbers stand for, and belongs in the card's text. Mostly it is empty.
	Key []chat.Line
}

func keyTo(words prose.Writer, players []Player) []chat.Line {
	var entries []games.Phrase
	for _, p := range players {
		if label := p.label(); label != p.Name && label != p.Username {
			entries = append(entries, games.Say("picture.numbered", games.Args{"Label": games.Literal(label), "Name": games.Literal(p.Name)}))
		}
	}
	if entries == nil {
		return nil
	}
	return []chat.Line{words.Line(games.ListOf(games.Facts, entries))}
}
