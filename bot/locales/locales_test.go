package locales

import (
	"io/fs"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
	"github.com/nicksnyder/go-i18n/v2/i18n"
)

var sample = fstest.MapFS{
	"en/a.yaml": {Data: []byte(`
a.wins: {one: "{{.Count}} win", other: "{{.Count}} wins"}
a.only_english: {one: "one left", other: "some left"}
a.misspelt: "Hello {{.Name}}"
a.marked: "Go, *{{.Name}}*: type ` + "`/hands {{.Name}}`" + `"
`)},
	"en/b.yaml": {Data: []byte("b.plain: Done")},
	"ru/a.yaml": {Data: []byte(`
a.wins: {one: "{{.Count}} победа", few: "{{.Count}} победы", many: "{{.Count}} побед", other: "{{.Count}} победы"}
a.misspelt: "Привет {{.Unknown}}"
`)},
	"pt-BR/b.yaml": {Data: []byte("b.plain: Feito")},
	"de/b.yaml":    {Data: []byte("b.plain: Unfertig")},

	"ru/" + SumFile:    {Data: []byte("a: " + Checksum(&i18n.Message{ID: "a.wins", One: "{{.Count}} win", Other: "{{.Count}} wins"}) + " " + Checksum(&i18n.Message{ID: "a.misspelt", Other: "Hello {{.Name}}"}))},
	"pt-BR/" + SumFile: {Data: []byte("a:\nb: " + Checksum(&i18n.Message{ID: "b.plain", Other: "Done"}))},
	"de/" + SumFile:    {Data: []byte("b: " + Checksum(&i18n.Message{ID: "b.plain", Other: "Not done"}))},
}

func spell(l *Locale, id string, count int) string {
	var text strings.Builder
	for _, segment := range l.Message(id, count, []string{"Count", "Name"}) {
		text.WriteString(segment.Text + strings.ToUpper(segment.Arg))
	}
	return text.String()
}

func TestPluralsAndFallbacks(t *testing.T) {
	catalogue := Open(sample)
	var all sync.WaitGroup
	for _, c := range slices.Repeat([]struct {
		tag, id string
		count   int
		want    string
	}{
		{"en", "a.wins", 1, "COUNT win"},
		{"en", "a.wins", 21, "COUNT wins"},
		{"ru", "a.wins", 21, "COUNT победа"},
		{"ru", "a.wins", 3, "COUNT победы"},
		{"ru-RU", "a.wins", 11, "COUNT побед"},
		{"ru", "a.only_english", 21, "some left"},
		{"ru", "a.misspelt", 0, "Hello NAME"},
		{"ru", "b.plain", 0, "Done"},
		{"pt-BR", "b.plain", 0, "Feito"},
		{"de", "b.plain", 0, "Done"}, // stale
		{"tlh", "b.plain", 0, "Done"},
		{"", "b.plain", 0, "Done"},
		{"ru", "c.unknown", 0, "c.unknown"},
		{Pseudo, "a.wins", 2, "COUNT ŵíñš"},
	}, 3) {
		all.Go(func() {
			if got := spell(catalogue.In(c.tag), c.id, c.count); got != c.want {
				t.Errorf("%s for %d in %q is %q, want %q", c.id, c.count, c.tag, got, c.want)
			}
		})
	}
	all.Wait()
}

func TestThePseudoLocaleLeavesArgumentsAndCodeAlone(t *testing.T) {
	want := []Segment{{Text: "Ĝó, "}, {Arg: "Name", Style: Strong}, {Text: ": ťýƥé "}, {Text: "/hands ", Style: Code}, {Arg: "Name", Style: Code}}
	if diff := cmp.Diff(want, Open(sample).In(Pseudo).Message("a.marked", 0, []string{"Name"})); diff != "" {
		t.Error(diff)
	}
}

type watched struct {
	fs.FS
	opened []string
}

func (w *watched) Open(name string) (fs.File, error) {
	w.opened = append(w.opened, name)
	return w.FS.Open(name)
}

func TestAFileIsReadOnceAndOnlyWhenWanted(t *testing.T) {
	files := &watched{FS: sample}
	catalogue := Open(files)
	for count := range 5 {
		spell(catalogue.In("ru"), "a.wins", count)
	}
	read := slices.DeleteFunc(files.opened, func(name string) bool { return name == "." })
	if !slices.Equal(read, []string{"ru/a.yaml", "ru/" + SumFile, "en/a.yaml"}) {
		t.Errorf("read %q", read)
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
