package chat

import (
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
)

// Mistake is a command line that cannot be read.
type Mistake struct {
	Kind    MistakeKind
	Word    string
	Command CommandName // empty for UnknownCommand
}

// Recogniser reports whether some words are a value of an option. It lets a
// value span words, and options come in any order.
type Recogniser func(option OptionName, words string) bool

// longestValue is the most words in a recognised value, as in "5 10 15 20".
const longestValue = 4

// Parse tells a line's options apart. A line with no words gives a Command with no name.
func (l CommandLine) Parse(recognises Recogniser) (Command, *Mistake) {
	words := splitWords(l.Text)
	if len(words) == 0 {
		return Command{}, nil
	}
	name := CommandName(strings.ToLower(strings.Trim(words[0].Body, "`*_,.!")))
	if words[0].Body == MentionMark {
		name = CmdChallenge
	} else {
		words = words[1:]
	}
	root, spec, ok := Spec(name)
	if !ok || root.Root != l.Root {
		return Command{}, &Mistake{Kind: UnknownCommand, Word: string(name)}
	}
	p := parser{spec: spec, recognises: recognises, command: Command{Name: name, Args: map[OptionName]Text{}}}
	for len(words) > 0 {
		taken, mistake := p.take(words)
		if mistake != nil {
			return Command{}, mistake
		}
		words = words[taken:]
	}
	return p.command, nil
}

type parser struct {
	spec       CommandSpec
	recognises Recogniser
	command    Command
}

// take gives the first words to an option, and returns how many it used.
func (p *parser) take(words []Text) (int, *Mistake) {
	first := words[0].Body
	if slices.ContainsFunc(p.spec.Options, func(o OptionSpec) bool { return o.People > 0 }) {
		switch {
		case first == MentionMark:
			p.command.Users = append(p.command.Users, words[0].Mentions...)
			return 1, nil
		case strings.HasPrefix(first, "@"):
			return 0, &Mistake{NotAMention, first, p.spec.Name}
		case joinsPeople(words[0]):
			return 1, nil
		}
	}
	open := slices.DeleteFunc(p.spec.OnOneLine(), func(o OptionSpec) bool {
		_, given := p.command.Args[o.Name]
		return given || o.People > 0
	})
	if len(open) == 0 {
		return 0, &Mistake{ExtraWord, words[0].String(), p.spec.Name}
	}
	for _, option := range open {
		if option.Name == OptRules {
			continue
		}
		if taken := p.takeFor(option, words); taken > 0 {
			return taken, nil
		}
	}
	option, taken := open[0], 1
	if last := open[len(open)-1]; last.Name == OptRules && looksLikeRule(words) {
		option = last
	}
	if option.Rest {
		taken = p.restLength(option, open, words)
	}
	p.command.Args[option.Name] = joinWords(words[:taken])
	return taken, nil
}

// restLength gives an option the rest of the line, short of a person or another option's value that follows a whole value.
func (p *parser) restLength(option OptionSpec, open []OptionSpec, words []Text) int {
	if option.Name == OptPenalty && len(p.command.Users) == 0 {
		return beforePeople(words)
	}
	for n := 1; n < len(words) && option.Name == OptRules; n++ {
		probe := parser{recognises: p.recognises, command: Command{Args: map[OptionName]Text{}}}
		other := slices.ContainsFunc(open, func(o OptionSpec) bool { return !o.Rest && probe.takeFor(o, words[n:]) > 0 })
		named := other && strings.ContainsAny(words[n].Body, "=:")
		if named || (other || words[n].Body == MentionMark) && p.recognises(option.Name, joinWords(words[:n]).Body) {
			return n
		}
	}
	return len(words)
}

func joinsPeople(word Text) bool {
	return slices.Contains([]string{",", "and", "&", "vs", "to"}, strings.ToLower(word.Body))
}

// beforePeople counts the words before a closing list of people, unless those finish the sentence, as in "sings for @bob".
func beforePeople(words []Text) int {
	n := slices.IndexFunc(words, func(word Text) bool { return word.Body == MentionMark })
	if n < 1 || slices.Contains([]string{"for", "to", "from", "with", "of"}, strings.ToLower(words[n-1].Body)) ||
		slices.ContainsFunc(words[n:], func(word Text) bool { return word.Body != MentionMark && !joinsPeople(word) }) {
		return len(words)
	}
	return n
}

// takeFor takes words that can only be this option's: a value that it is known
// to have, perhaps after the option's name as in "game:duel".
func (p *parser) takeFor(option OptionSpec, words []Text) int {
	for n := min(longestValue, len(words)); n > 0; n-- {
		value := strings.ToLower(strings.TrimSuffix(joinWords(words[:n]).Body, ","))
		for _, separator := range []string{":", "=", " "} {
			value = strings.TrimPrefix(value, string(option.Name)+separator)
		}
		value = strings.TrimSpace(value)
		if !strings.Contains(value, MentionMark) && (slices.Contains(option.Choices, value) || p.recognises(option.Name, value)) {
			p.command.Args[option.Name] = Text{Body: value}
			return n
		}
	}
	return 0
}

// looksLikeRule reports whether the words open with "name=", "name:" or "name =".
func looksLikeRule(words []Text) bool {
	return strings.ContainsAny(words[0].Body, "=:") || len(words) > 1 && strings.HasPrefix(words[1].Body, "=")
}

// splitWords splits at spaces, and makes each mention a word of its own.
func splitWords(text Text) []Text {
	var words []Text
	mentions := text.Mentions
	for word := range strings.FieldsSeq(strings.ReplaceAll(text.Body, MentionMark, " "+MentionMark+" ")) {
		switch {
		case word != MentionMark:
			words = append(words, Text{Body: word})
		case len(mentions) > 0:
			words, mentions = append(words, Text{word, mentions[:1]}), mentions[1:]
		}
	}
	return words
}

func joinWords(words []Text) Text {
	var joined Text
	bodies := make([]string, len(words))
	for i, word := range words {
		bodies[i] = word.Body
		joined.Mentions = append(joined.Mentions, word.Mentions...)
	}
	joined.Body = strings.Join(bodies, " ")
	return joined
}
