package games

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/unicode/norm"
)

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

// PlainLetters gives one form to what keyboards spell differently: full-width and styled
// letters, the digits of any script, and the Turkish dotted and dotless i. It keeps case and accents.
func PlainLetters(typed string) string {
	return keyboardForms.Replace(ASCIIDigits(norm.NFKC.String(typed)))
}

var keyboardForms = strings.NewReplacer("ı", "i", "İ", "I", "i\u0307", "i", "\u00ad", "")

// fold keeps only letters and digits, in lower case and without accents, so that spellings of a name compare equal.
func fold(typed string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFD.String(PlainLetters(typed)))
}

// withoutAccents drops the accents that a keyboard for another language adds to English words.
func withoutAccents(typed string) string {
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return r
	}, norm.NFD.String(typed))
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
