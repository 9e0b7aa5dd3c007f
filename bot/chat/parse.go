package chat

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"
)

// MistakeKind says what is wrong with a command line.
type MistakeKind int

// The kinds of mistake.
const (
	UnknownCommand MistakeKind = iota
	ExtraWord
	NotAMention // @name as plain text, which names nobody
	Teams       // people are put on sides, as in "@bo vs @cy @di"
)

// Mistake is a command line that cannot be read.
type Mistake struct {
	Kind    MistakeKind
	Word    string
	Command CommandName // empty for UnknownCommand
}

// Recogniser reports whether some words are a value of an option that has no fixed choices.
// For OptRule that is a rule's name, and for OptRules one whole rule, such as "clock=1 min".
type Recogniser func(option OptionName, words string) bool

// longestPhrase is the most words in a command's label, a known value or a rule.
const longestPhrase = 7

// Parse tells a line's options apart. They may come in any order, and commands and choices may
// be in English or any of the languages. A line with no words gives a Command with no name.
//
// A name with a sign, such as "clock=", takes the value that follows it. Of the other words,
// mentions and known values go to their options, and what is left fills the remaining options in order.
func (l CommandLine) Parse(recognises Recogniser, languages ...Locale) (Command, *Mistake) {
	line := splitWords(l.Text)
	if len(line) == 0 {
		return Command{}, nil
	}
	for at := range line[:min(len(line), longestPhrase)] {
		name, length := commandAt(line[at:], languages)
		root, spec, _ := Spec(name)
		p := parser{spec: spec, recognises: recognises, languages: languages}
		if root.Root == l.Root && p.knowsAll(line[:at]) {
			return p.parse(line[:at].plus(line[at+length:]))
		}
	}
	if root, spec, _ := Spec(CmdChallenge); root.Root == l.Root && line[0].isMention() {
		return (&parser{spec: spec, recognises: recognises, languages: languages}).parse(line)
	}
	return Command{}, &Mistake{Kind: UnknownCommand, Word: cmp.Or(spelling(line[0].String()), line[0].String())}
}

type parser struct {
	spec       CommandSpec
	recognises Recogniser
	languages  []Locale

	users   []User
	args    map[OptionName]Text
	rules   words
	unknown words   // those that no option has taken yet
	prose   []words // the values that are free text
	mistake *Mistake
}

func (p *parser) parse(line words) (Command, *Mistake) {
	p.args = map[OptionName]Text{}
	for len(line) > 0 {
		name, length := p.nameAt(line)
		end := length
		for end < len(line) && !p.isNameAt(line[end:]) {
			end++
		}
		if length > 0 {
			length += p.takeNamed(name, line[:length], line[length:end])
		}
		p.takeUnnamed(line[length:end])
		line = line[end:]
	}
	p.fillOptions()
	if p.mistake != nil {
		return Command{}, p.mistake
	}
	return Command{Name: p.spec.Name, Users: p.users, Args: p.args, Unclear: p.unclear()}, nil
}

// unclear finds values of open options at the end of free text, as in "penalty=buys lunch chopsticks".
func (p *parser) unclear() map[OptionName]Text {
	for _, ws := range p.prose {
		if len(ws) == 0 || ws[0].startsWithQuote() {
			continue
		}
		if !p.knowsAll(ws) {
			ws = ws[p.unknownLength(ws):]
		}
		if found, _ := p.findValues(p.open(), ws); len(found) > 0 {
			return found
		}
	}
	return nil
}

// open lists the options that take text and have none yet.
func (p *parser) open() []OptionSpec {
	return slices.DeleteFunc(slices.Clone(p.spec.Options), func(option OptionSpec) bool {
		_, given := p.args[option.Name]
		return given || option.People > 0
	})
}

// nameAt returns the option or rule whose name and sign start the words, and how many words those are.
func (p *parser) nameAt(ws words) (OptionName, int) {
	const longestName = 3
	length := 1 + slices.IndexFunc(ws[:min(len(ws), longestName)], word.endsInSign)
	typed := ws[:length].text()
	name := OptionName(spelling(typed.Body))
	_, isOption := p.spec.Option(name)
	_, isGiven := p.args[name]
	_, takesRules := p.spec.Option(OptRules)
	if length > 0 && (isOption && !isGiven || takesRules && typed.Mentions == nil && p.recognises(OptRule, string(name))) {
		return name, length
	}
	return "", 0
}

func (p *parser) isNameAt(ws words) bool {
	_, length := p.nameAt(ws)
	return length > 0
}

// takeNamed takes the value of a named option or rule from the words that follow, and returns how many it used.
func (p *parser) takeNamed(name OptionName, typedName, after words) int {
	option, isOption := p.spec.Option(name)
	if option.People > 0 || name == OptRules {
		return 0
	}
	length := longest(after, func(value words) bool {
		if isOption && !option.IsRule {
			return p.isValue(option, value)
		}
		return p.recognises(OptRules, slices.Concat(typedName, value).text().Body)
	})
	switch {
	case name == OptPenalty || name == OptName || name == OptPrize:
		length = p.proseLength(after)
		p.prose = append(p.prose, after[:length])
	case length == 0 || name == OptStart:
		length = p.unknownLength(after)
	}
	if isOption && !option.IsRule {
		p.args[name] = after[:length].text()
	} else {
		p.rules = p.rules.plus(slices.Concat(typedName, after[:length]))
	}
	return length
}

// unknownLength counts the words of a value that cannot be recognised. It ends where only known words follow.
func (p *parser) unknownLength(ws words) int {
	for n := max(1, len(ws)-2*longestPhrase); n < len(ws); n++ {
		if p.knowsAll(ws[n:]) {
			return n
		}
	}
	return len(ws)
}

// proseLength counts the words of free text. That may hold any word, so it ends early only after
// a quotation, or before the line's only people, unless those finish it as in "sings for @bob".
func (p *parser) proseLength(ws words) int {
	end := 0
	if len(ws) > 0 && ws[0].startsWithQuote() {
		end = 1 + slices.IndexFunc(ws, word.endsInQuote)
	}
	if first := slices.IndexFunc(ws, word.isMention); end == 0 && first > 0 && p.users == nil {
		if !ws[first-1].isOneOf("for", "to", "from", "with", "of") {
			end = first
		}
	}
	if end > 0 && p.knowsAll(ws[end:]) {
		return end
	}
	return len(ws)
}

// knowsAll reports whether all the words are people or known values. It takes none of them.
func (p *parser) knowsAll(ws words) bool {
	trial := *p
	trial.users = slices.Clone(p.users)
	_, left := p.findValues(p.open(), trial.takePeople(ws))
	return len(left) == 0
}

func (p *parser) takeUnnamed(ws words) {
	if _, isProse := p.spec.Option(OptPenalty); isProse {
		start := slices.IndexFunc(ws, func(w word) bool { return !w.isMention() && w.Body[0] != '@' && !joinsPeople(w) })
		if start >= 0 {
			p.takePeople(ws[:start])
			end := start + p.proseLength(ws[start:])
			p.unknown, ws = p.unknown.plus(ws[start:end]), ws[end:]
		}
	}
	found, left := p.findValues(p.open(), p.takePeople(ws))
	maps.Copy(p.args, found)
	p.unknown = p.unknown.plus(left)
}

var (
	versus   = []string{"vs", "v", "versus", "against"}
	teamWord = regexp.MustCompile(`^(teams?|\d ?vs? ?\d)$`)
)

func joinsPeople(w word) bool {
	return w.Body == "," || w.Body == "&" || w.isOneOf("and", "to", "with") || w.isOneOf(versus...)
}

// takePeople takes the mentions and the words that join them, if the command names people. It returns the other words.
func (p *parser) takePeople(ws words) (others words) {
	if !slices.ContainsFunc(p.spec.Options, func(option OptionSpec) bool { return option.People > 0 }) {
		return ws
	}
	for i, w := range ws {
		switch {
		case w.isMention():
			p.users = append(p.users, w.Mentions...)
		case w.Body[0] == '@':
			p.refuse(NotAMention, w)
		case teamWord.MatchString(spelling(w.Body)), w.isOneOf(versus...) && p.users != nil && slices.ContainsFunc(ws[i:], word.isMention):
			p.refuse(Teams, w)
		case !joinsPeople(w):
			others = append(others, w)
		}
	}
	return others
}

// findValues finds known values at both ends of the words, and returns what is left between them.
// Where a word fits several options, as "fingers" is a game and a rule, the reading that leaves least wins.
func (p *parser) findValues(open []OptionSpec, ws words) (map[OptionName]Text, words) {
	best, least := map[OptionName]Text{}, ws
	try := func(i int, value, others words) {
		if len(value) == 0 || len(least) == 0 {
			return
		}
		if found, left := p.findValues(slices.Delete(slices.Clone(open), i, i+1), others); len(left) < len(least) {
			found[open[i].Name] = valueIn(open[i], value)
			best, least = found, left
		}
	}
	for i, option := range open {
		n := longest(ws, func(start words) bool { return p.isValue(option, start) })
		try(i, ws[:n], ws[n:])
	}
	if len(best) > 0 {
		return best, least
	}
	for i, option := range open {
		n := longest(ws, func(start words) bool { return p.isValue(option, ws[len(ws)-len(start):]) })
		try(i, ws[len(ws)-n:], ws[:len(ws)-n])
	}
	return best, least
}

// longest returns the most words from the start that fit, or zero.
func longest(ws words, fits func(start words) bool) int {
	n := min(len(ws), longestPhrase)
	for n > 0 && !fits(ws[:n]) {
		n--
	}
	return n
}

func (p *parser) isValue(option OptionSpec, ws words) bool {
	value := valueIn(option, ws)
	if option.Choices != nil {
		_, ok := option.Choice(value.Body, p.languages...)
		return ok
	}
	return option.Name != OptRules && value.Mentions == nil && p.recognises(option.Name, value.Body)
}

// valueIn tidies a known value, and drops the option's name from before it, as in "season 2".
func valueIn(option OptionSpec, ws words) Text {
	if len(ws) > 1 && ws[0].isOneOf(string(option.Name)) {
		ws = ws[1:]
	}
	value := ws.text()
	value.Body = strings.ToLower(strings.TrimSuffix(value.Body, ","))
	return value
}

// fillOptions gives the unknown words to the open options in order, whose handlers will say what is wrong with them.
func (p *parser) fillOptions() {
	left := p.unknown
	for _, option := range p.open() {
		_, takesRules := p.spec.Option(OptRules)
		switch {
		case option.Name == OptRules && len(left)+len(p.rules) > 0:
			p.args[OptRules], left = left.plus(p.rules).text(), nil
		case len(left) == 0 || option.IsRule:
		case option.Name == OptValue && p.chose(OptSetting, string(OptLanguage)):
		case option.Rest:
			p.args[option.Name], left = left.text(), nil
		case !takesRules || !strings.ContainsAny(left[0].Body, signs):
			p.args[option.Name], left = left[0].Text, left[1:]
		}
	}
	if len(left) > 0 {
		p.refuse(ExtraWord, left[0])
	}
}

// chose reports whether an option has been given a certain choice.
func (p *parser) chose(name OptionName, choice string) bool {
	option, _ := p.spec.Option(name)
	given, _ := option.Choice(p.args[name].Body, p.languages...)
	return given == choice
}

// refuse keeps the line's first mistake.
func (p *parser) refuse(kind MistakeKind, w word) {
	if p.mistake == nil {
		p.mistake = &Mistake{kind, w.String(), p.spec.Name}
	}
}
