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
	// maxMarks is more than any script stacks on one letter. Past it, marks spill over the lines around.
	maxMarks = 4
)

// CleanName makes a name one short line, without control characters that could reorder the text around it.
// A name with nothing visible becomes empty.
func CleanName(name string) string { return Clip(Tidy(name), LongestName) }

// Tidy is CleanName for text of any length.
func Tidy(name string) string {
	marks := 0
	kept := strings.Map(func(r rune) rune {
		switch {
		case isVisibleASCII(r):
			marks = 0
		case unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) || isBlank(r):
			return ' '
		case isVisible(r):
			marks = 0
		case unicode.IsMark(r):
			if marks++; marks > maxMarks {
				return -1
			}
		}
		return r
	}, name)
	// A mark in front would land on the word before, and invisible characters could use up the whole length.
	kept = strings.TrimLeftFunc(kept, func(r rune) bool { return !isVisible(r) })
	return strings.Join(strings.Fields(kept), " ")
}

// isBlank knows the letters and symbols that draw nothing, such as the Hangul filler and the empty Braille cell.
func isBlank(r rune) bool {
	return r == '\u2800' || unicode.IsLetter(r) && unicode.Is(unicode.Other_Default_Ignorable_Code_Point, r)
}

// isVisibleASCII spares most names a search of Unicode's tables.
func isVisibleASCII(r rune) bool { return '!' <= r && r <= '~' }

func isVisible(r rune) bool {
	return isVisibleASCII(r) || unicode.In(r, unicode.L, unicode.N, unicode.P, unicode.S)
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
	skeletons := make(map[store.PlayerNo]string, len(names))
	counts := make(map[string]int, len(names))
	for player, name := range names {
		shown[player] = Clip(CleanName(name), width)
		skeletons[player] = skeleton(shown[player])
		counts[skeletons[player]]++
	}
	reservedStems := make([]string, len(reserved))
	for i, name := range reserved {
		reservedStems[i] = stem(name)
	}
	for _, player := range slices.Sorted(maps.Keys(names)) {
		name := shown[player]
		if name == "" || counts[skeletons[player]] == 1 && (len(reservedStems) == 0 || !slices.Contains(reservedStems, stem(name))) {
			shown[player] = Isolate(name)
			continue
		}
		for n := 1; ; n++ {
			tag := " (" + strconv.Itoa(n) + ")"
			if short := Clip(name, width-len(tag)); counts[skeleton(short+tag)] == 0 {
				counts[skeleton(short+tag)]++
				shown[player] = Isolate(short) + tag
				break
			}
		}
	}
	return shown
}

// stem is how a name looks without any number at its end.
func stem(name string) string {
	return skeleton(strings.TrimRightFunc(name, func(r rune) bool { return unicode.IsNumber(r) || !isVisible(r) }))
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

// skeleton is the same for names that a reader could take for each other.
func skeleton(name string) string {
	return strings.Map(func(r rune) rune {
		if latin, ok := lookalikes[r]; ok {
			r = latin
		}
		switch r = unicode.ToLower(r); {
		case r == 'i':
			return 'l'
		case isVisible(r) || unicode.IsMark(r) && !unicode.In(r, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point):
			return r
		}
		return -1
	}, norm.NFKC.String(name))
}
