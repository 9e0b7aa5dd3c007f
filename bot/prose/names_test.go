package prose

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"handplay/store"
)

func TestClean(t *testing.T) {
	const acute = "\u0301"
	for _, c := range []struct{ what, name, want string }{
		{"plain", "Captain Ann", "Captain Ann"},
		{"lines", " Ann\n\n\u2028wins\t", "Ann wins"},
		{"Hangul filler", "\u3164\u115f", ""},
		{"blank Braille", "\u2800", ""},
		{"zero width", "\u200b\u2060\ufeff", ""},
		{"marks alone", acute + acute, ""},
		{"an override", "Ann\u202esniw", "Ann sniw"},
		{"an open isolate", "\u2067Ann", "Ann"},
		{"stacked marks", "Z" + strings.Repeat(acute, 20) + "oe", "Z" + strings.Repeat(acute, maxMarks) + "oe"},
		{"marks stacked past a joiner", "Z" + strings.Repeat(acute+acute+"\u200d", 3) + "oe", "Z" + strings.Repeat(acute+acute+"\u200d", 2) + "\u200doe"},
		{"a mark on the word before", acute + "Ann", "Ann"},
		{"hidden behind what draws nothing", strings.Repeat("\u200b", LongestName) + "Ann", "Ann"},
		{"Devanagari", "कृष्ण", "कृष्ण"},
		{"Persian's non-joiner", "علی\u200cرضا", "علی\u200cرضا"},
		{"a joined emoji", "👩\u200d🚀", "👩\u200d🚀"},
		{"too long", strings.Repeat("é", LongestName+1), strings.Repeat("é", LongestName-1) + "…"},
	} {
		if got := CleanName(c.name); got != c.want {
			t.Errorf("%s: got %+q, want %+q", c.what, got, c.want)
		}
	}
}

func TestOnlyWhatReadsRightToLeftIsIsolated(t *testing.T) {
	for name, isolated := range map[string]bool{"Ann": false, "太郎": false, "דנה": true, "Ali علي": true, "١٢٣": true} {
		if got := Isolate(name); (got == "\u2068"+name+"\u2069") != isolated || !isolated && got != name {
			t.Errorf("%q became %+q", name, got)
		}
	}
}

func apart(width int, names ...string) []string {
	byPlayer := map[store.PlayerNo]string{}
	for i, name := range names {
		byPlayer[store.PlayerNo(i)] = name
	}
	shown := make([]string, len(names))
	for player, name := range DistinctNames(byPlayer, width, "Computer", "Player 0") {
		shown[player] = name
	}
	return shown
}

func TestLookAlikesAreNumbered(t *testing.T) {
	for _, other := range []string{"Alex Ho", "alex ho", "Аlех Но", "AIex Ho", "A1ex H0", "Ａｌｅｘ Ｈｏ", "𝐀𝐥𝐞𝐱 𝐇𝐨", "Al\u200bex Ho\ufe0f", "AlexHo"} {
		if got, want := apart(LongestName, "Alex Ho", other), []string{"Alex Ho (1)", other + " (2)"}; !slices.Equal(got, want) {
			t.Errorf("got %+q, want %+q", got, want)
		}
	}
}

func TestOurOwnNamesCannotBeBorrowed(t *testing.T) {
	for _, name := range []string{"Computer", "cоmputer", "Computer 2", "Computer ２", "Computer 2\u200b", "C0mputer", "Player 17"} {
		if got := apart(LongestName, name)[0]; got != name+" (1)" {
			t.Errorf("%+q is shown as %+q", name, got)
		}
	}
}

func TestApart(t *testing.T) {
	for _, c := range []struct {
		width       int
		names, want []string
	}{
		{LongestName, []string{"Alex", "Alexa", "Álex", "Computers", "42"}, []string{"Alex", "Alexa", "Álex", "Computers", "42"}},
		{LongestName, []string{"Alex", "Alex", "Alex (1)"}, []string{"Alex (2)", "Alex (3)", "Alex (1)"}},
		{LongestName, []string{"\u3164", "\u2800"}, []string{"", ""}},
		{LongestName, []string{"דנה", "דנה"}, []string{"\u2068דנה\u2069 (1)", "\u2068דנה\u2069 (2)"}},
		{10, []string{"Alexander the Great", "Alexander the Less"}, []string{"Alexa… (1)", "Alexa… (2)"}},
	} {
		if got := apart(c.width, c.names...); !slices.Equal(got, c.want) {
			t.Errorf("%+q are shown as %+q, want %+q", c.names, got, c.want)
		}
	}
}

func TestAWholeBracketOfNamesakesFitsAndIsToldApart(t *testing.T) {
	shown := apart(12, slices.Repeat([]string{"Alexander the Great"}, 64)...)
	tooWide := func(name string) bool { return utf8.RuneCountInString(name) > 12 }
	if slices.Sort(shown); slices.ContainsFunc(shown, tooWide) || len(slices.Compact(slices.Clone(shown))) != 64 {
		t.Errorf("they are shown as %q", shown)
	}
}
