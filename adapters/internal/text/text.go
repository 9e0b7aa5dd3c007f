// Package text fits words to the platforms' limits.
package text

import "unicode/utf16"

// Length counts as the strictest of those limits do, in UTF-16 units.
func Length(text string) int {
	count := 0
	for _, r := range text {
		count += utf16.RuneLen(r)
	}
	return count
}

// Clip shortens text to a Length of at most limit, which must be positive.
func Clip(text string, limit int) string {
	if len(text) <= limit || Length(text) <= limit {
		return text
	}
	for i, r := range text {
		if limit -= utf16.RuneLen(r); limit < 1 {
			return text[:i] + "…"
		}
	}
	return text
}
