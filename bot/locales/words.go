package locales

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// synonym is one of a language's own words, as Fold spells it, and the English that it is read as.
type synonym struct{ own, english string }

// synonymsOf reads a language's words.yaml by topic, the longest words first.
func (l *Locale) synonymsOf() map[string][]synonym {
	byTopic := map[string][]synonym{}
	messages, _ := Read(l.files, l.tag+"/words.yaml") // without it there are none
	for _, m := range messages {
		topic, _, _ := strings.Cut(strings.TrimPrefix(m.ID, "words."), "_")
		for own := range strings.SplitSeq(m.Other, "|") {
			byTopic[topic] = append(byTopic[topic], synonym{Fold(own), l.fallback.Text(m.ID)})
		}
	}
	for topic, own := range byTopic {
		if topic != "any" && topic != "name" {
			own = append(own, byTopic["any"]...)
		}
		slices.SortStableFunc(own, func(a, b synonym) int { return cmp.Compare(len(b.own), len(a.own)) })
		byTopic[topic] = own
	}
	return byTopic
}

// InEnglish replaces the language's own words for a topic of words.yaml, and reports whether there were any.
func (l *Locale) InEnglish(topic, typed string) (string, bool) {
	if l.tag == English {
		return typed, false
	}
	var english strings.Builder
	text, synonyms, found := Fold(typed), l.synonyms()[topic], false
	for at := 0; at < len(text); {
		i := slices.IndexFunc(synonyms, func(s synonym) bool {
			return strings.HasPrefix(text[at:], s.own) && isBreak(text, at) && isBreak(text, at+len(s.own))
		})
		if i < 0 {
			english.WriteByte(text[at])
			at++
			continue
		}
		english.WriteString(" " + synonyms[i].english + " ")
		at, found = at+len(synonyms[i].own), true
	}
	return strings.Join(strings.Fields(english.String()), " "), found
}

var englishWord = regexp.MustCompile(`[a-z]+`)

// InOwnWords undoes InEnglish, with the first of each word's own spellings.
func (l *Locale) InOwnWords(topic, english string) string {
	if l.tag == English {
		return english
	}
	return englishWord.ReplaceAllStringFunc(english, func(word string) string {
		own, _, _ := strings.Cut(l.Text("words."+topic+"_"+word), "|")
		return own
	})
}

// isBreak reports whether a word can begin or end at a place, as it can anywhere in a script that runs words together.
func isBreak(text string, at int) bool {
	before, _ := utf8.DecodeLastRuneInString(text[:at])
	after, _ := utf8.DecodeRuneInString(text[at:])
	spaced := func(r rune) bool { return unicode.In(r, unicode.Latin, unicode.Cyrillic, unicode.Devanagari) }
	return !spaced(before) || !spaced(after)
}

var plainLetters = strings.NewReplacer("ı", "i", "ł", "l", "đ", "d", "ß", "ss", "’", "'", "-", " ")

// Fold gives one spelling to words that differ in case, or in the accents and hyphens that people leave out on a phone.
func Fold(typed string) string {
	bare := strings.Map(func(r rune) rune {
		const firstAccent, lastAccent = '\u0300', '\u036f'
		if firstAccent <= r && r <= lastAccent {
			return -1
		}
		return r
	}, norm.NFKD.String(strings.ToLower(typed)))
	return strings.Join(strings.Fields(plainLetters.Replace(norm.NFC.String(bare))), " ")
}
