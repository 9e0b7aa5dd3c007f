package main

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"

	"handplay/bot/locales"
)

// forms holds a message's texts by plural form.
type forms map[string]string

func formsOf(m *i18n.Message) forms {
	if m == nil {
		return nil
	}
	all := forms{"zero": m.Zero, "one": m.One, "two": m.Two, "few": m.Few, "many": m.Many, "other": m.Other}
	maps.DeleteFunc(all, func(form, text string) bool { return text == "" && form != "other" })
	return all
}

// pluralForms asks CLDR which forms a language needs for the counts that a bot meets.
func pluralForms(tag string) []string {
	localizer, names := i18n.NewLocalizer(i18n.NewBundle(language.Make(tag))), []string{"other"}
	for count := range 130 {
		names = append(names, localizer.MustLocalize(&i18n.LocalizeConfig{DefaultMessage: locales.PluralForm, PluralCount: count}))
	}
	return distinct(names)
}

func distinct(texts []string) []string { return slices.Compact(slices.Sorted(slices.Values(texts))) }

var (
	argument = regexp.MustCompile(`{{\.\w+}}`)
	command  = regexp.MustCompile("`/[^`]*`")
	// limits holds the most characters that the platforms take, or that a phone shows of a label.
	limits = map[*regexp.Regexp]int{
		regexp.MustCompile(`^command\.`):                                         100,
		regexp.MustCompile(`^(button|label)\.|_label$`):                          30,
		regexp.MustCompile(`^button\.(new_challenge|challenge|save)$|\.submit$`): 24,
	}
)

func faultsIn(id string, english, own forms, plurals []string) (faults []string) {
	have := slices.Sorted(maps.Keys(own))
	// A language may inflect by a count where English does not.
	mayInflect := len(english) > 1 || strings.Contains(english["other"], "{{.Count}}")
	if plain := len(own) == 1 && len(english) == 1; !plain && (!mayInflect || !slices.Equal(have, plurals)) {
		faults = append(faults, fmt.Sprintf("has the forms %q", have))
	}
	for _, text := range own {
		for _, kept := range []*regexp.Regexp{argument, command} {
			if got, want := distinct(kept.FindAllString(text, -1)), distinct(kept.FindAllString(english["other"], -1)); !slices.Equal(got, want) {
				faults = append(faults, fmt.Sprintf("has %q, want %q", got, want))
			}
		}
		rest := argument.ReplaceAllString(text, "")
		if strings.ContainsAny(rest, "{}") || strings.Count(rest, "*")%2+strings.Count(rest, "`")%2 > 0 || text == "" {
			faults = append(faults, "is empty or has a stray mark")
		}
		for ids, most := range limits {
			if ids.MatchString(id) && (utf8.RuneCountInString(rest) > most || strings.ContainsAny(rest, "*`")) {
				faults = append(faults, fmt.Sprintf("has markup, or over %d characters", most))
			}
		}
	}
	return faults
}
