package chat

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"handplay/bot/locales"
)

// signs stand between a name and its value.
const signs = "=:＝："

// wordPattern matches a mention, a quotation, a name with its sign, or any other word.
var wordPattern = regexp.MustCompile(MentionMark +
	`|["“„«][^"“”«»]*["“”»][^ ` + MentionMark + `]*` +
	`|[^ ` + MentionMark + signs + `]*[\pL\pM] ?[` + signs + `]` +
	`|[^ ` + MentionMark + `]+`)

// word is the smallest part of a command line that an option can take.
type word struct {
	Text
	spaced bool // a space stands before it
}

// words is a part of a command line.
type words []word

func splitWords(text Text) words {
	var all words
	body, mentions := strings.Join(strings.Fields(text.Body), " "), text.Mentions
	for _, at := range wordPattern.FindAllStringIndex(body, -1) {
		typed := body[at[0]:at[1]]
		count := strings.Count(typed, MentionMark)
		if count <= len(mentions) {
			all = append(all, word{Text{typed, mentions[:count]}, at[0] == 0 || body[at[0]-1] == ' '})
			mentions = mentions[count:]
		}
	}
	return all
}

// text puts words together as they were typed.
func (ws words) text() Text {
	var body strings.Builder
	var mentions []User
	for i, w := range ws {
		if i > 0 && w.spaced {
			body.WriteByte(' ')
		}
		body.WriteString(w.Body)
		mentions = append(mentions, w.Mentions...)
	}
	return Text{body.String(), mentions}
}

// plus joins two parts that stood apart on the line.
func (ws words) plus(more words) words {
	joined := slices.Concat(ws, more)
	if len(more) > 0 {
		joined[len(ws)].spaced = true
	}
	return joined
}

func (w word) isMention() bool { return w.Body == MentionMark }

func (w word) isOneOf(known ...string) bool { return slices.Contains(known, spelling(w.Body)) }

func (w word) lastRune() rune {
	last, _ := utf8.DecodeLastRuneInString(strings.TrimRight(w.Body, ",;"))
	return last
}

func (w word) endsInSign() bool { return strings.ContainsRune(signs, w.lastRune()) }

func (w word) startsWithQuote() bool { return strings.IndexFunc(w.Body, isQuote) == 0 }

func (w word) endsInQuote() bool { return isQuote(w.lastRune()) }

func isQuote(r rune) bool { return r == '`' || unicode.Is(unicode.Quotation_Mark, r) }

// spelling is the same for every way to type some words, whatever the case, accents, keyboard and punctuation around them.
func spelling(typed string) string {
	return strings.TrimFunc(locales.Fold(typed), func(r rune) bool { return unicode.IsPunct(r) || strings.ContainsRune(" `=", r) })
}
