package main

import (
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/nicksnyder/go-i18n/v2/i18n"

	"handplay/bot/locales"
)

// messages holds a language's messages by id.
type messages map[string]*i18n.Message

// translation is one language beside the English.
type translation struct {
	english, own messages
	// shown is the part of own that the bot uses.
	shown   messages
	plurals []string
}

func readTranslation(files fs.FS, tag string) (*translation, error) {
	locale := locales.Open(files)[tag]
	if locale == nil || tag == locales.English {
		return nil, fmt.Errorf("bot/locales has no translation called %q", tag)
	}
	english, englishErr := readLanguage(files, locales.English)
	own, ownErr := readLanguage(files, tag)
	if err := cmp.Or(englishErr, ownErr); err != nil {
		return nil, err
	}
	t := &translation{english: english, own: own, shown: messages{}, plurals: pluralForms(tag)}
	for file := range byFile(own) {
		upToDate, _ := locale.UpToDate(file) // after an error the bot shows none of them either
		for _, m := range upToDate {
			t.shown[m.ID] = m
		}
	}
	return t, nil
}

func readLanguage(files fs.FS, tag string) (messages, error) {
	all := messages{}
	names, _ := fs.Glob(files, tag+"/*.yaml") // only a bad pattern fails
	for _, name := range names {
		read, err := locales.Read(files, name)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		for _, m := range read {
			if !strings.HasPrefix(m.ID, strings.TrimSuffix(path.Base(name), "yaml")) {
				return nil, fmt.Errorf("%s would not be found in %s", m.ID, name)
			}
			all[m.ID] = m
		}
	}
	return all, nil
}

// byFile groups the ids, in order, by the file that they belong in.
func byFile(all messages) map[string][]string {
	files := map[string][]string{}
	for _, id := range slices.Sorted(maps.Keys(all)) {
		file, _, _ := strings.Cut(id, ".")
		files[file] = append(files[file], id)
	}
	return files
}

type problem struct{ id, what string }

// problems lists all that keeps the language from a release.
func (t *translation) problems() (found []problem) {
	both := maps.Clone(t.own)
	maps.Copy(both, t.english)
	for _, id := range slices.Sorted(maps.Keys(both)) {
		switch {
		case t.own[id] == nil:
			found = append(found, problem{id, "is missing"})
		case t.english[id] == nil:
			found = append(found, problem{id, "is no longer in English: delete it"})
		case t.shown[id] == nil:
			found = append(found, problem{id, strings.Join(append([]string{"is stale"}, t.faults(id)...), "; ")})
		case t.faults(id) != nil:
			found = append(found, problem{id, strings.Join(t.faults(id), "; ")})
		}
	}
	return found
}

func (t *translation) faults(id string) []string {
	return distinct(faultsIn(id, formsOf(t.english[id]), formsOf(t.own[id]), t.plurals))
}

// sumFile records the English of each translated message. One with faults is left out, and so stays stale.
func (t *translation) sumFile() []byte {
	var text []byte
	files := byFile(t.english)
	for _, file := range slices.Sorted(maps.Keys(files)) {
		text = append(text, file+":"...)
		for _, id := range files[file] {
			if t.own[id] != nil && t.faults(id) == nil {
				text = append(text, " "+locales.Checksum(t.english[id])...)
			}
		}
		text = append(text, '\n')
	}
	return text
}
