package games

import (
	"strings"
	"unicode"
)

// ASCIIDigits rewrites the decimal digits of any script as 0 to 9.
func ASCIIDigits(typed string) string {
	return strings.Map(func(r rune) rune {
		if r <= unicode.MaxASCII || !unicode.IsDigit(r) {
			return r
		}
		// Unicode lays each script's digits out from zero to nine, some sets end to end.
		zero := r
		for unicode.IsDigit(zero - 1) {
			zero--
		}
		return '0' + (r-zero)%10
	}, typed)
}
