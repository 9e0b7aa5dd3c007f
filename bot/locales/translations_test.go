package locales

import (
	"flag"
	"fmt"
	"hash/crc32"
	"io/fs"
	"maps"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"
)

var release = flag.Bool("release", false, "also check what a release needs: that no translation is missing or stale")

var translated = flag.Bool("translated", false, "record that every translation follows the English as it now is")

// forms holds a message's texts by plural form.
type forms map[string]string

func messagesOf(t *testing.T, tag string) map[string]forms {
	all := map[string]forms{}
	files, _ := fs.Glob(Files, tag+"/*.yaml")
	for _, file := range files {
		messages, err := Read(Files, file)
		if err != nil {
			t.Fatalf("%s: %v", file, err)
		}
		for _, m := range messages {
			if !strings.HasPrefix(m.ID, strings.TrimSuffix(path.Base(file), "yaml")) {
				t.Errorf("%s would not be found in %s", m.ID, file)
			}
			all[m.ID] = forms{"zero": m.Zero, "one": m.One, "two": m.Two, "few": m.Few, "many": m.Many, "other": m.Other}
			maps.DeleteFunc(all[m.ID], func(form, text string) bool { return text == "" && form != "other" })
		}
	}
	return all
}

// pluralForms asks CLDR which forms a language needs for the counts that a bot meets.
func pluralForms(tag string) []string {
	localizer, names := i18n.NewLocalizer(i18n.NewBundle(language.Make(tag))), []string{"other"}
	for count := range 130 {
		names = append(names, localizer.MustLocalize(&i18n.LocalizeConfig{DefaultMessage: formName, PluralCount: count}))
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
		regexp.MustCompile(`^button\.|_label$`):                                  30,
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

func TestEveryLanguageIsWhole(t *testing.T) {
	english := messagesOf(t, English)
	if folders, _ := fs.Glob(Files, "*"); len(folders) != len(Languages) {
		t.Errorf("the folders %q are not the %d languages", folders, len(Languages))
	}
	for _, l := range Languages[1:] {
		t.Run(l.Tag, func(t *testing.T) {
			own, plurals := messagesOf(t, l.Tag), pluralForms(l.Tag)
			for _, id := range distinct(slices.Concat(slices.Collect(maps.Keys(english)), slices.Collect(maps.Keys(own)))) {
				if english[id] == nil || own[id] == nil {
					if *release {
						t.Errorf("%s is not in both this and English", id)
					}
				} else if faults := faultsIn(id, english[id], own[id], plurals); faults != nil {
					t.Errorf("%s %s", id, strings.Join(distinct(faults), "; "))
				}
			}
		})
	}
}

func TestFaultsInATranslationAreFound(t *testing.T) {
	english := forms{"one": "{{.Count}} win: `/hands stats`", "other": "{{.Count}} wins: `/hands stats`"}
	for _, c := range []struct {
		id, tag string
		own     forms
		faulty  bool
	}{
		{"a.b", "ja", forms{"other": "{{.Count}}勝 `/hands stats`"}, false},
		{"a.b", "ru", english, true},
		{"a.b", "de", forms{"other": english["other"]}, true},
		{"a.b", "ja", forms{"other": "{{.Number}}勝 `/hands stats`"}, true},
		{"a.b", "ja", forms{"other": "{{.Count}}勝 `/hands 成績`"}, true},
		{"a.b", "ja", forms{"other": "*{{.Count}}勝 `/hands stats`"}, true},
		{"button.b", "de", english, true},
	} {
		if faults := faultsIn(c.id, english, c.own, pluralForms(c.tag)); (faults != nil) != c.faulty {
			t.Errorf("%+v has the faults %q", c, faults)
		}
	}
}

// The file holds a checksum of each English message as it was when it was translated.
func TestNoTranslationIsStale(t *testing.T) {
	const file = "testdata/translated.sum"
	recorded, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	english, sums := messagesOf(t, English), ""
	for _, id := range slices.Sorted(maps.Keys(english)) {
		sum := fmt.Sprintf("%08x %s\n", crc32.ChecksumIEEE(fmt.Append(nil, english[id])), id)
		if sums += sum; *release && !*translated && !strings.Contains(string(recorded), sum) {
			t.Errorf("%s has changed in English, so its translations are stale: revise them, and run this with -translated", id)
		}
	}
	if *translated {
		if err := os.WriteFile(file, []byte(sums), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

func TestATagGetsItsLanguageAndItsNumbers(t *testing.T) {
	for tag, want := range map[string][2]string{
		"en-GB": {"en", "1,234,567"}, "cs": {"en", "1,234,567"}, "pt-PT": {"pt-BR", "1.234.567"}, "es-419": {"es", "1.234.567"},
		"sv-SE": {"sv", "1\u00a0234\u00a0567"}, "hi": {"hi", "12,34,567"}, "zh-HK": {"zh-TW", "1,234,567"}, "zh": {"zh-CN", "1,234,567"},
	} {
		if l := In(tag); [2]string{l.tag, l.Number(1234567)} != want || l.Number(1821) != "1821" {
			t.Errorf("%s gets %s, %q and %q", tag, l.tag, l.Number(1234567), l.Number(1821))
		}
	}
}
