package locales

import (
	"fmt"
	"hash/crc32"
	"io/fs"
	"slices"
	"strings"

	"github.com/nicksnyder/go-i18n/v2/i18n"
)

// SumFile, in each language's folder, lists the Checksum of every English message as it was
// when it was translated. A translation whose English has changed since is stale, and is never shown.
const SumFile = "translated.sum"

// wordsFile holds what people type. Its ids name the English words, so it cannot go stale.
const wordsFile = "words"

// Checksum identifies a message's id and wording.
func Checksum(m *i18n.Message) string {
	wording := strings.Join([]string{m.ID, m.One, m.Other}, "\x00")
	return fmt.Sprintf("%08x", crc32.ChecksumIEEE([]byte(wording)))
}

// UpToDate returns the messages of one file, such as "duel", without any that are stale.
func (l *Locale) UpToDate(file string) ([]*i18n.Message, error) {
	messages, err := Read(l.files, l.tag+"/"+file+".yaml")
	if err != nil || l.tag == English || file == wordsFile {
		return messages, err
	}
	recorded, err := fs.ReadFile(l.files, l.tag+"/"+SumFile)
	if err != nil {
		return nil, err
	}
	english, err := l.fallback.checksums(file)
	if err != nil {
		return nil, err
	}
	translated := strings.Fields(sumsOf(string(recorded), file))
	return slices.DeleteFunc(messages, func(m *i18n.Message) bool { return !slices.Contains(translated, english[m.ID]) }), nil
}

// sumsOf finds a file's line in a SumFile: its name, a colon and its checksums.
func sumsOf(recorded, file string) string {
	for line := range strings.Lines(recorded) {
		if sums, found := strings.CutPrefix(line, file+":"); found {
			return sums
		}
	}
	return ""
}

// checksums returns those of one file by message id. They are kept, as every language needs the same ones.
func (l *Locale) checksums(file string) (map[string]string, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.sums[file] == nil {
		messages, err := Read(l.files, l.tag+"/"+file+".yaml")
		if err != nil {
			return nil, err
		}
		l.sums[file] = map[string]string{}
		for _, m := range messages {
			l.sums[file][m.ID] = Checksum(m)
		}
	}
	return l.sums[file], nil
}
