package games

import (
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"
)

const (
	doubleQuotes = `"“”„«»`
	singleQuotes = "'‘’‚"
	quoteMarks   = doubleQuotes + singleQuotes + "`"
	gaps         = " ,;"
	signs        = "=:＝："
)

// ruleLike matches what is a rule even in free text: "hp=5", but neither "x=y" nor "note: this".
var ruleLike = regexp.MustCompile(`^[a-zA-Z_]{2,}[=＝]\S`)

// FindRule returns the rule that someone typed, in any case or spacing.
func FindRule(rules []Rule, typed string) (Rule, error) {
	typed = strings.TrimRight(typed, signs+" ")
	if rule, ok := lookUp(rules, typed); ok {
		return rule, nil
	}
	names := make([]string, len(rules))
	for i, rule := range rules {
		names[i] = rule.Name
	}
	reason := Say("rule.unknown", Args{"Typed": Quote(typed), "Rules": Literals(Or, names)})
	if near, ok := Nearest(typed, names); ok {
		reason = Say("rule.unknown_near", Args{"Typed": Quote(typed), "Near": Literal(near)})
	}
	return Rule{}, &Refusal{Reason: reason, unknownRule: typed}
}

func lookUp(rules []Rule, typed string) (Rule, bool) {
	want := fold(typed)
	for _, rule := range rules {
		if fold(rule.Name) == want {
			return rule, true
		}
	}
	return Rule{}, false
}

// ParseSettings reads "name=value ..." as people type it. A value runs to the
// next rule's name, unless it is quoted.
func ParseSettings(rules []Rule, typed string) (Settings, error) {
	settings := Settings{}
	rest := unquote(oneLine(typed))
	for {
		if rest = strings.Trim(rest, gaps); rest == "" {
			return settings, nil
		}
		sign := strings.IndexAny(rest, signs)
		if sign < 0 {
			return nil, Refuse("rule.no_sign", Args{"Typed": Quote(rest)})
		}
		rule, err := FindRule(rules, rest[:sign])
		if err != nil {
			return nil, err
		}
		rest = afterSign(rest[sign:])
		end := valueEnd(rules, rule, rest)
		value, err := rule.Parse(strings.TrimRight(rest[:end], gaps))
		if err != nil {
			return nil, err
		}
		if earlier, given := settings[rule.Name]; given && earlier != value {
			return nil, Refuse("rule.twice", Args{"Rule": Literal(rule.Name), "First": Quote(earlier), "Second": Quote(value)})
		}
		settings[rule.Name], rest = value, rest[end:]
	}
}

// afterSign drops the sign that text starts with, and any spaces after it.
func afterSign(text string) string {
	_, size := utf8.DecodeRuneInString(text)
	return strings.TrimLeft(text[size:], " ")
}

// valueEnd returns the length of the rule's value at the start of text.
func valueEnd(rules []Rule, rule Rule, text string) int {
	if end := quotedEnd(text); end > 0 && (rule.Kind != FreeText || startsRule(rules, text[end:])) {
		return end
	}
	const longestName = 3 // in words
	for sign, r := range text {
		if !strings.ContainsRune(signs, r) {
			continue
		}
		var starts []int
		for start := sign; start > 0 && len(starts) < longestName; {
			start = strings.LastIndexAny(strings.TrimRight(text[:start], gaps), gaps) + 1
			starts = append(starts, start)
			if _, known := lookUp(rules, text[start:sign]); known {
				return start
			}
		}
		// The word before this sign is a misspelt rule, or another game's, unless free text could hold it.
		if len(starts) > 0 && starts[0] > 0 && (rule.Kind != FreeText || ruleLike.MatchString(text[starts[0]:])) {
			return starts[0]
		}
	}
	return len(text)
}

// startsRule tells a quoted value from one that only starts with a quotation.
func startsRule(rules []Rule, rest string) bool {
	rest = strings.TrimLeft(rest, gaps)
	sign := strings.IndexAny(rest, signs)
	if sign < 0 {
		return rest == ""
	}
	name := strings.TrimSpace(rest[:sign])
	_, known := lookUp(rules, name)
	return known || !strings.Contains(name, " ") // a lone word is a misspelt rule
}

// quotedEnd returns the length of the quotation that text starts with, or zero.
// A mark inside a word is an apostrophe, and closes nothing.
func quotedEnd(text string) int {
	open, size := utf8.DecodeRuneInString(text)
	for _, marks := range []string{doubleQuotes, singleQuotes, "`"} {
		if !strings.ContainsRune(marks, open) {
			continue
		}
		for i, r := range text[size:] {
			end := size + i + utf8.RuneLen(r)
			if strings.ContainsRune(marks, r) && (end == len(text) || strings.IndexByte(gaps, text[end]) >= 0) {
				return end
			}
		}
	}
	return 0
}

// unquote drops the quotation marks that enclose the whole text.
func unquote(text string) string {
	for text != "" && quotedEnd(text) == len(text) {
		_, first := utf8.DecodeRuneInString(text)
		_, last := utf8.DecodeLastRuneInString(text)
		text = strings.TrimSpace(text[first : len(text)-last])
	}
	return text
}

// Layers reads rules' values for Game.Configure, the last layer winning.
type Layers struct {
	Settings []Settings
	Err      error // the refusal of a bad value, if any was read
}

// Value returns the rule's value in canonical spelling.
func (l *Layers) Value(rule Rule) string {
	value := rule.Default
	for _, layer := range l.Settings {
		typed, given := layer[rule.Name]
		if !given {
			continue
		}
		parsed, err := rule.Parse(typed)
		if err != nil {
			l.Err = err
			break
		}
		value = parsed
	}
	return value
}

// On returns a Toggle's value.
func (l *Layers) On(rule Rule) bool { return l.Value(rule) == On }

// Number returns a Number's value.
func (l *Layers) Number(rule Rule) int {
	n, _ := strconv.Atoi(l.Value(rule)) // canonical, so it parses
	return n
}
