package locales

import (
	"strings"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/nicksnyder/go-i18n/v2/i18n/template"
)

// Style is how a part of a message is formatted.
type Style uint8

// The styles.
const (
	Plain Style = iota
	Strong
	Code
)

// Segment is a part of a message: literal text, or a placeholder for the argument Arg.
type Segment struct {
	Text, Arg string
	Style     Style
}

// argMark stands on both sides of an argument's name. A template sees only names, and
// so what people type is never read as a template or as markup.
const argMark = "\x00"

var strict = &template.TextParser{Option: "missingkey=error"}

func (l *Locale) compile(config i18n.LocalizeConfig, args []string) ([]Segment, error) {
	places := map[string]string{}
	for _, name := range args {
		places[name] = argMark + name + argMark
	}
	config.TemplateData, config.TemplateParser = places, strict
	text, err := l.localizer.Localize(&config)
	if err != nil {
		return nil, err
	}
	segments := split(text)
	for i, segment := range segments {
		if l.accented && segment.Style != Code {
			segments[i].Text = Accent(segment.Text)
		}
	}
	return segments, nil
}

func split(text string) []Segment {
	var segments []Segment
	style := Plain
	for {
		end := strings.IndexAny(text, "*`"+argMark)
		if end < 0 {
			end = len(text)
		}
		if end > 0 {
			segments = append(segments, Segment{Text: text[:end], Style: style})
		}
		if end == len(text) {
			return segments
		}
		mark := text[end : end+1]
		text = text[end+1:]
		switch {
		case mark == argMark:
			var name string
			name, text, _ = strings.Cut(text, argMark)
			segments = append(segments, Segment{Arg: name, Style: style})
		case style != Plain:
			style = Plain
		case mark == "*":
			style = Strong
		default:
			style = Code
		}
	}
}

// Pseudo is English with every letter accented, but in arguments and in what is to be typed.
// Under it, a plain letter shows wording that did not come from the catalogue.
const Pseudo = "en-XA"

var accentedLower, accentedUpper = []rune("áƀçďéƒĝĥíĵķĺɱñóƥɋŕšťúṽŵẋýž"), []rune("ÁƁÇĎÉƑĜĤÍĴĶĹṀÑÓƤɊŔŠŤÚṼŴẊÝŽ")

// Accent spells English as Pseudo does, letter for letter.
func Accent(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case 'a' <= r && r <= 'z':
			return accentedLower[r-'a']
		case 'A' <= r && r <= 'Z':
			return accentedUpper[r-'A']
		}
		return r
	}, text)
}
