package prose

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/bidi"
	"golang.org/x/text/unicode/norm"

	"handplay/store"
)

const (
	// LongestName is Discord's own limit, which keeps every card within bounds.
	LongestName = 32
	// mostMarks is more than any script stacks on one letter. Past it, marks spill over the lines around.
	mostMarks = 4
)

// CleanName keeps a name to one short line that cannot turn the text around it. One that shows nothing becomes empty.
func CleanName(name string) string { return Clip(Tidy(name), LongestName) }

// Tidy is Clean for text of any length.
func Tidy(name string) string {
	marks := 0
	kept := strings.Map(func(r rune) rune {
		switch {
		case isPlain(r):
			marks = 0
		case unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) || isBlank(r):
			return ' '
		case shows(r):
			marks = 0
		case unicode.IsMark(r):
			if marks++; marks > mostMarks {
				return -1
			}
		}
		return r
	}, name)
	// A mark in front would land on the word before, and enough of what draws nothing would push the name out.
	kept = strings.TrimLeftFunc(kept, func(r rune) bool { return !shows(r) })
	return strings.Join(strings.Fields(kept), " ")
}

// isBlank knows the letters and symbols that draw nothing, such as the Hangul filler and the empty Braille cell.
func isBlank(r rune) bool {
	return r == '\u2800' || unicode.IsLetter(r) && unicode.Is(unicode.Other_Default_Ignorable_Code_Point, r)
}

// isPlain is ASCII that shows, which spares most names a search of Unicode's tables.
func isPlain(r rune) bool { return '!' <= r && r <= '~' }

func shows(r rune) bool {
	return isPlain(r) || unicode.In(r, unicode.L, unicode.N, unicode.P, unicode.S)
}

// Isolate keeps a name that is written from right to left from reordering its line.
func Isolate(name string) string {
	rightToLeft := func(r rune) bool {
		if r < utf8.RuneSelf {
			return false
		}
		properties, _ := bidi.LookupRune(r)
		return slices.Contains([]bidi.Class{bidi.R, bidi.AL, bidi.AN}, properties.Class())
	}
	if !strings.ContainsFunc(name, rightToLeft) {
		return name
	}
	return "\u2068" + name + "\u2069"
}

// DistinctNames returns the names as a card shows them, each at most width characters.
// Those that look like one another, or like a reserved one with or without a
// number, are numbered.
func DistinctNames(names map[store.PlayerNo]string, width int, reserved ...string) map[store.PlayerNo]string {
	shown := make(map[store.PlayerNo]string, len(names))
	look := make(map[store.PlayerNo]string, len(names))
	bearers := make(map[string]int, len(names))
	for player, name := range names {
		shown[player] = Clip(CleanName(name), width)
		look[player] = looks(shown[player])
		bearers[look[player]]++
	}
	ours := make([]string, len(reserved))
	for i, name := range reserved {
		ours[i] = stem(name)
	}
	for _, player := range slices.Sorted(maps.Keys(names)) {
		name := shown[player]
		if name == "" || bearers[look[player]] == 1 && (len(ours) == 0 || !slices.Contains(ours, stem(name))) {
			shown[player] = Isolate(name)
			continue
		}
		for n := 1; ; n++ {
			tag := " (" + strconv.Itoa(n) + ")"
			if short := Clip(name, width-len(tag)); bearers[looks(short+tag)] == 0 {
				bearers[looks(short+tag)]++
				shown[player] = Isolate(short) + tag
				break
			}
		}
	}
	return shown
}

// stem is how a name looks without any number at its end.
func stem(name string) string {
	return looks(strings.TrimRightFunc(name, func(r rune) bool { return unicode.IsNumber(r) || !shows(r) }))
}

// lookalikes maps the digits and the Cyrillic and Greek letters that pass for Latin ones.
var lookalikes = func() map[rune]rune {
	from := []rune("аеорсухіјѕԁһкмтнвАВЕКМНОРСТХУІЈЅαονρικυΑΒΕΖΗΙΚΜΝΟΡΤΥΧ")
	to := []rune("aeopcyxijsdhkmthbabekmhopctxyljsaovpikuabezhlkmnoptyx")
	pairs := map[rune]rune{'I': 'l', '|': 'l', '1': 'l', '0': 'o'}
	for i, r := range from {
		pairs[r] = to[i]
	}
	return pairs
}()

// looks is the same for names that a reader could take for each other.
func looks(name string) string {
	return strings.Map(func(r rune) rune {
		if latin, ok := lookalikes[r]; ok {
			r = latin
		}
		switch r = unicode.ToLower(r); {
		case r == 'i':
			return 'l'
		case shows(r) || unicode.IsMark(r) && !unicode.In(r, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point):
			return r
		}
		return -1
	}, norm.NFKC.String(name))
}
