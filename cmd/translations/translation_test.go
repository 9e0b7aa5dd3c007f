package main

import (
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"handplay/bot/locales"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Missing and stale messages are left to the release's check, so that English can change freely.
func TestNoTranslationThatIsShownHasAFault(t *testing.T) {
	if folders, _ := fs.Glob(locales.Files, "*"); len(folders) != len(locales.Languages) {
		t.Errorf("the folders %q are not the %d languages", folders, len(locales.Languages))
	}
	for _, language := range locales.Languages[1:] {
		translation, err := readTranslation(locales.Files, language.Tag)
		must(t, err)
		for _, p := range translation.problems() {
			if translation.shown[p.id] != nil && translation.english[p.id] != nil {
				t.Errorf("%s: %s %s", language.Tag, p.id, p.what)
			}
		}
	}
}

func TestATranslatorCatchesUpWithOneLanguage(t *testing.T) {
	folder := t.TempDir()
	write := func(tag, text string) {
		must(t, os.MkdirAll(filepath.Join(folder, tag), 0o755))
		must(t, os.WriteFile(filepath.Join(folder, tag, "a.yaml"), []byte(text), 0o644))
	}
	expect := func(tag string, record bool, want string) {
		t.Helper()
		var out strings.Builder
		err := run(&out, folder, []string{tag}, record)
		got := regexp.MustCompile(`\t.*\n`).ReplaceAllString(out.String(), "")
		if got != want || (err == nil) != (want == "") {
			t.Errorf("got %q and the error %v, want %q", got, err, want)
		}
	}
	write("en", "a.bye: Bye\na.hi: Hi\na.old: Old")
	write("de", "a.bye: Tschüss\na.hi: Hallo\na.old: Alt")
	write("fr", "a.bye: Adieu\na.hi: Salut\na.old: Vieux")
	must(t, run(io.Discard, folder, []string{"de", "fr"}, true))

	write("en", "a.bye: Bye now\na.hi: Hi {{.Name}}\na.new: New")
	const unfit = `a.hi is stale; has [], want ["{{.Name}}"]` + "\n"
	expect("de", false, "de: a.bye is stale\nde: "+unfit+"de: a.new is missing\nde: a.old is no longer in English: delete it\n")

	write("de", "a.bye: Bis dann\na.hi: Hallo\na.new: Neu")
	expect("de", true, "de: "+unfit)
	write("de", "a.bye: Bis dann\na.hi: Hallo {{.Name}}\na.new: Neu")
	expect("de", true, "")

	catalogue := locales.Open(os.DirFS(folder))
	if de, fr := catalogue.In("de").Text("a.bye"), catalogue.In("fr").Text("a.bye"); de != "Bis dann" || fr != "Bye now" {
		t.Errorf("German has %q, and French, which nobody revised, %q", de, fr)
	}
	if run(io.Discard, folder, nil, true) == nil || run(io.Discard, folder, []string{"xx"}, false) == nil {
		t.Error("it took no language, or an unknown one")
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
