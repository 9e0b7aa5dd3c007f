package games

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/unicode/norm"
)

// Text is a span of plain words.
func Text(text string) Span { return Span{Text: text} }

// Bold is a span of words that stand out.
func Bold(text string) Span { return Span{Text: text, Strong: true} }

// Name is the span that names a seat's player.
func Name(seat Seat) Span { return Span{Seat: seat} }

// Textf formats a span of plain words.
func Textf(format string, args ...any) Span { return Text(fmt.Sprintf(format, args...)) }

// Refuse makes a *Refusal of the spans.
func Refuse(reason ...Span) error { return &Refusal{Reason: reason} }

// Refusef makes a *Refusal that names no player.
func Refusef(format string, args ...any) error { return Refuse(Textf(format, args...)) }

// List joins items as a sentence would: "a, b or c" when last is "or".
func List(items []string, last string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	end := len(items) - 1
	return strings.Join(items[:end], ", ") + " " + last + " " + items[end]
}

// Count words an amount, as in "1 move" and "2 moves".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}

// Quote shortens what someone typed to one short line, and quotes it for a refusal.
func Quote(typed string) string {
	const most = 40
	text := oneLine(typed)
	if utf8.RuneCountInString(text) > most {
		text = string([]rune(text)[:most-1]) + "…"
	}
	return `"` + text + `"`
}

// Nearest returns the candidate that typed is most likely a slip for, if any is close.
func Nearest(typed string, candidates []string) (string, bool) {
	want := fold(typed)
	length := utf8.RuneCountInString(want)
	best, limit := "", min(3, length/4+1)
	if length < 2 {
		return "", false // one character is as near to anything as to anything else
	}
	for _, candidate := range candidates {
		have := fold(candidate)
		if length > len(have)+limit {
			continue
		}
		distance := levenshtein.ComputeDistance(want, have)
		if length >= 3 && strings.HasPrefix(have, want) {
			distance = min(distance, 1)
		}
		if distance <= limit {
			best, limit = candidate, distance-1
		}
	}
	return best, best != ""
}

// suggest ends a refusal with the nearest candidate, or else with the fallback.
func suggest(typed string, candidates []string, fallback string) string {
	if near, ok := Nearest(typed, candidates); ok {
		return "did you mean " + near + "?"
	}
	return fallback + "."
}

// fold keeps only letters and digits, in lower case, so that spellings of a name compare equal.
func fold(typed string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, ASCIIDigits(norm.NFKC.String(typed)))
}

// oneLine collapses white space and drops characters that could disturb the text around them.
func oneLine(typed string) string {
	visible := strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.In(r, unicode.Cc, unicode.Bidi_Control), r == '\u200b', r == '\ufeff':
			return -1
		}
		return r
	}, typed)
	if strings.Contains(visible, "  ") {
		return strings.Join(strings.Fields(visible), " ")
	}
	return strings.TrimSpace(visible)
}
