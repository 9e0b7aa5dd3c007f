// Package locales holds every sentence that a player or an admin reads, in a folder
// for each language. The message "duel.round" stands in that folder's duel.yaml.
//
// A message is a go-i18n template, in which {{.Name}} is an argument, *this* stands out
// and `this` is something to type. A command, such as `/hands rules duel` or
// `/hands stats player:@bob`, is shown as it works on the platform.
// The argument Count picks among CLDR's plural forms.
//
// A translation that is missing or stale gives way to the English. cmd/translations lists those.
package locales

import (
	"cmp"
	"embed"
	"errors"
	"io/fs"
	"maps"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"go.yaml.in/yaml/v4"
	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

// English is the language that every other falls back to.
const English = "en"

// Files is the catalogue that the program carries.
//
//go:embed */*.yaml */translated.sum
var Files embed.FS

var builtIn = Open(Files)

// In returns the program's own locale for a BCP 47 tag.
func In(tag string) *Locale { return builtIn.In(tag) }

// Catalogue is locales by their tags.
type Catalogue map[string]*Locale

// Open finds the locales, one to a folder. It reads no messages.
func Open(files fs.FS) Catalogue {
	english := newLocale(files, English, nil)
	pseudo := newLocale(files, English, english)
	pseudo.accented = true
	catalogue := Catalogue{English: english, Pseudo: pseudo}
	folders, _ := fs.ReadDir(files, ".") // without them every message is its own id
	for _, folder := range folders {
		if tag := folder.Name(); folder.IsDir() && tag != English {
			catalogue[tag] = newLocale(files, tag, english)
		}
	}
	return catalogue
}

// In returns the locale of the tag, or else the one that serves its language, or else English.
func (c Catalogue) In(tag string) *Locale {
	if locale := c[cmp.Or(tag, English)]; locale != nil {
		return locale
	}
	if base, _, _ := strings.Cut(tag, "-"); c[base] != nil {
		return c[base]
	}
	if language, _ := Find(tag); c[language.Tag] != nil {
		return c[language.Tag]
	}
	return c[English]
}

// Locale is one language's messages. It reads a file when one of its messages is first
// wanted, and runs a message's template once for each plural form.
type Locale struct {
	files    fs.FS
	tag      string
	fallback *Locale
	accented bool
	synonyms func() map[string][]synonym

	// fixed holds the messages that have one form. Every board reads it dozens of
	// times, so it is replaced and never changed, and is read without the lock.
	fixed atomic.Pointer[map[string][]Segment]

	mu        sync.Mutex
	bundle    *i18n.Bundle
	localizer *i18n.Localizer
	read      map[string]bool              // by file
	isPlural  map[string]bool              // by id, of every message read
	inflected map[[2]string][]Segment      // by id and plural form
	sums      map[string]map[string]string // by file, then id
}

func newLocale(files fs.FS, tag string, fallback *Locale) *Locale {
	l := &Locale{
		files: files, tag: tag, fallback: fallback,
		read: map[string]bool{}, isPlural: map[string]bool{}, inflected: map[[2]string][]Segment{}, sums: map[string]map[string]string{},
	}
	l.fixed.Store(&map[string][]Segment{})
	l.synonyms = sync.OnceValue(l.synonymsOf)
	return l
}

// Text returns a message that has no arguments, without its markup.
func (l *Locale) Text(id string) string {
	var text strings.Builder
	for _, segment := range l.Message(id, 0, nil) {
		text.WriteString(segment.Text)
	}
	return text.String()
}

// Number spells a whole number. Up to four digits stand together, as in a strength or a year.
func (l *Locale) Number(n int) string {
	if n < 10_000 {
		return strconv.Itoa(n)
	}
	return message.NewPrinter(language.Make(l.tag)).Sprint(n)
}

// Fixed returns a message that has been used before and has one form. It is the quick way to Message.
func (l *Locale) Fixed(id string) ([]Segment, bool) {
	segments, ok := (*l.fixed.Load())[id]
	return segments, ok
}

// Message returns the form of a message for a count, to be filled in with the named arguments.
// What is missing, stale or broken here comes from English, and what is missing there is its own id.
func (l *Locale) Message(id string, count int, args []string) []Segment {
	segments, err := l.own(id, count, args)
	switch {
	case err == nil:
		return segments
	case l.fallback != nil:
		return l.fallback.Message(id, count, args)
	default:
		return []Segment{{Text: id}}
	}
}

var errMissing = errors.New("no such message")

// PluralForm is a message that tells which plural form go-i18n picks for a count.
var PluralForm = &i18n.Message{ID: "form", Zero: "zero", One: "one", Two: "two", Few: "few", Many: "many", Other: "other"}

func (l *Locale) own(id string, count int, args []string) ([]Segment, error) {
	if segments, ok := l.Fixed(id); ok {
		return segments, nil
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	file, _, _ := strings.Cut(id, ".")
	if err := l.load(file); err != nil {
		return nil, err
	}
	plural, known := l.isPlural[id]
	if !known {
		return nil, errMissing
	}
	if !plural {
		segments, err := l.compile(i18n.LocalizeConfig{MessageID: id}, args)
		if err == nil {
			grown := maps.Clone(*l.fixed.Load())
			grown[id] = segments
			l.fixed.Store(&grown)
		}
		return segments, err
	}
	form, err := l.localizer.Localize(&i18n.LocalizeConfig{DefaultMessage: PluralForm, PluralCount: count})
	key := [2]string{id, form}
	if err == nil && l.inflected[key] == nil {
		l.inflected[key], err = l.compile(i18n.LocalizeConfig{MessageID: id, PluralCount: count}, args)
	}
	return l.inflected[key], err
}

func (l *Locale) load(file string) error {
	if l.read[file] {
		return nil
	}
	l.read[file] = true
	tag := language.Make(l.tag)
	if l.bundle == nil {
		l.bundle = i18n.NewBundle(tag)
		l.localizer = i18n.NewLocalizer(l.bundle)
	}
	messages, err := l.UpToDate(file)
	if err != nil {
		return err
	}
	for _, m := range messages {
		l.isPlural[m.ID] = m.Zero+m.One+m.Two+m.Few+m.Many != ""
	}
	return l.bundle.AddMessages(tag, messages...)
}

// Read returns the messages of one file, as they are written.
func Read(files fs.FS, path string) ([]*i18n.Message, error) {
	source, err := fs.ReadFile(files, path)
	if err != nil {
		return nil, err
	}
	return i18n.ParseMessageBytes(source, yaml.Unmarshal)
}
