package datetime

import (
	_ "embed"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"go.yaml.in/yaml/v4"
	"golang.org/x/text/unicode/norm"

	"handplay/games"
)

var (
	//go:embed data/cldr.yaml
	cldrWords []byte
	//go:embed data/words.yaml
	moreWords []byte
)

// kind is what a word does in a time. The data files list words by kind.
type kind string

const (
	month         kind = "month"
	weekday       kind = "weekday"
	nextWeekday   kind = "next_weekday"  // "下周五"
	everyWeekday  kind = "every_weekday" // "Fridays"
	relativeDay   kind = "day"           // "tomorrow"
	yesterday     kind = "yesterday"
	evening       kind = "evening" // "tonight"
	period        kind = "period"  // "pm" or "in the evening", with the hours that it covers
	noon          kind = "noon"
	midnight      kind = "midnight"
	numberWord    kind = "number"
	unit          kind = "unit"
	inWord        kind = "in"             // before or after a wait
	atWord        kind = "at"             // before an hour
	oclock        kind = "oclock"         // after an hour
	eveningOclock kind = "evening_oclock" // after an hour that counts from 18:00
	halfPast      kind = "half"           // after an hour
	dayMark       kind = "day_mark"       // after a day of the month
	yearMark      kind = "year_mark"
	thisWord      kind = "this"
	nextWord      kind = "next"
	everyWord     kind = "every"
	dailyWord     kind = "daily"
	weeklyWord    kind = "weekly"
	workdaysWord  kind = "workdays"
	toWord        kind = "to" // between two weekdays
	filler        kind = "filler"
)

// meanings holds all that one word can mean, each with its value.
// A value is the word's place in its list, counted from zero, or a period's hourSet.
type meanings map[kind]int

// dictionary holds one language's words, each spelt as its pieces with spaces between.
type dictionary map[string]meanings

// dictionaries are by language. They are read when the first start is typed.
var dictionaries = sync.OnceValue(func() map[string]dictionary {
	all := map[string]dictionary{}
	for _, file := range [][]byte{cldrWords, moreWords} {
		var languages map[string]map[string]string
		if err := yaml.Unmarshal(file, &languages); err != nil {
			panic(err) // the file is embedded
		}
		for tag, lists := range languages {
			if all[tag] == nil {
				all[tag] = dictionary{"-": {toWord: 0, filler: 0}}
				all[tag].add("period 0-12", "am")
				all[tag].add("period 12-24", "pm")
			}
			for heading, list := range lists {
				all[tag].add(heading, list)
			}
		}
	}
	return all
})

func (d dictionary) add(heading, list string) {
	for value, spellings := range strings.Split(list, ";") {
		for spelling := range strings.SplitSeq(spellings, "|") {
			word := strings.Join(pieces(spelling), " ")
			if word == "" {
				continue
			}
			if d[word] == nil {
				d[word] = meanings{}
			}
			var from, to int
			if _, err := fmt.Sscanf(heading, "period %d-%d", &from, &to); err == nil {
				d[word][period] |= int(hoursBetween(from, to))
			} else {
				d[word][kind(heading)] = value
			}
		}
	}
}

var (
	// piece matches digits with the signs among them, one character of a script that has no spaces, a word, or a sign that means something.
	piece = regexp.MustCompile(`\d+(?:[:./-]\d+)*\.?|[\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}\p{Thai}]|[\p{Latin}\p{Cyrillic}\x{900}-\x{963}]+|[\p{L}+@-]`)
	// spacedDate matches "14. 3." and "2027. 3. 14.".
	spacedDate = regexp.MustCompile(`\b(?:(\d{4}\.) )?(\d\d?\.) (\d\d?\.)(\D|$)`)
	accents    = regexp.MustCompile(`[\x{300}-\x{36f}\x{93c}]`)
	plainer    = strings.NewReplacer("ł", "l", "đ", "d", "ʼ", "'", "–", "-", "−", "-", "~", "-", "〜", "-")
)

// fold drops the differences that people do not type reliably: case, accents and kinds of digit.
func fold(text string) string {
	text = strings.ToLower(norm.NFKD.String(games.PlainLetters(text)))
	return plainer.Replace(norm.NFC.String(accents.ReplaceAllString(text, "")))
}

func pieces(text string) []string {
	return piece.FindAllString(spacedDate.ReplaceAllString(fold(text), "$1$2$3$4"), -1)
}

// token is a word of one language, or else digits or something unknown.
type token struct {
	text  string
	means meanings
}

// longestWord is the most pieces that a word has.
const longestWord = 20

// tokens takes the longest word at each place.
func (d dictionary) tokens(rest []string) (all []token) {
	for len(rest) > 0 {
		next, length := token{text: rest[0]}, 1
		for n := min(len(rest), longestWord); n > 0; n-- {
			word := slices.Clone(rest[:n])
			for i := range word {
				word[i] = strings.TrimPrefix(word[i], "0") // "03月"
			}
			if means, ok := d[strings.Join(word, " ")]; ok {
				next, length = token{strings.Join(word, " "), means}, n
				break
			}
		}
		if length == len(rest) && next.is(period) && next.is(filler) { // German's "am" comes before a day, so at the end it is the English one
			next.means = meanings{period: next.means[period]}
		}
		all, rest = append(all, next), rest[length:]
	}
	return all
}

func (t token) is(k kind) bool {
	_, ok := t.means[k]
	return ok
}

// hourSet has a bit for each hour of the day.
type hourSet uint32

// hoursBetween leaves out its last hour, and may run past midnight.
func hoursBetween(from, to int) (set hourSet) {
	for hour := from; hour != to%24; hour = (hour + 1) % 24 {
		set |= 1 << hour
	}
	return set
}

// near reports whether the set has an hour, or one that is at most some hours from it.
func (s hourSet) near(hour, within int) bool {
	return s&hoursBetween((hour-within+24)%24, hour+within+1) != 0
}
