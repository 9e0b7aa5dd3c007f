package conversation

import (
	"fmt"
	"hash/crc32"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/nicksnyder/go-i18n/v2/i18n"

	"handplay/adapters/console"
	"handplay/bot/chat"
	"handplay/bot/locales"
	"handplay/games/gametest"
	"handplay/store"
)

// tape is a script as it was played, with its loops unrolled and its buttons known by their places and not by their English.
type tape struct {
	lines   []scriptLine
	presses []tapedPress
	locale  chat.Locale
}

type tapedPress struct {
	message, button int
	answer          string
}

// replayInOtherLanguages plays the script again, and expects the matches that it finished to end the same.
// Unless the run is exhaustive, each script takes one language.
func (w *world) replayInOtherLanguages() {
	want, others := w.results(), locales.Languages[1:]
	if len(want) == 0 || testing.Short() {
		return
	}
	if !exhaustive {
		others = others[crc32.ChecksumIEEE([]byte(w.Name()))%uint32(len(others)):][:1]
	}
	for _, language := range others {
		w.Run(language.Tag, func(t *testing.T) {
			again := newWorld(t, w.setting)
			again.replaying = &tape{presses: w.tape.presses, locale: chat.Locale(language.Tag)}
			again.run(w.tape.lines)
			if got := again.results(); !slices.Equal(got, want) {
				again.fail("the matches ended %q, and in English %q", got, want)
			}
			if slices.Equal(again.transcript, w.transcript) {
				again.fail("it was played in English")
			}
		})
	}
}

func (w *world) pressAsTaped(messages []*message, line console.Line) {
	press := w.replaying.presses[0]
	if w.replaying.presses = w.replaying.presses[1:]; press.message >= len(messages) || press.button >= len(messages[press.message].buttons) {
		w.fail("the button is missing")
	}
	button := messages[press.message].buttons[press.button]
	line.Text, line.Answer = button.Label, press.answer
	w.use(messages[press.message], button, line)
}

func (w *world) results() (ended []string) {
	w.must(w.process.records.Walk(w.ctx, func(batch *store.Batch) error {
		for _, result := range batch.Results {
			ended = append(ended, fmt.Sprint(result.Terms.Game, result.Ending, result.Places, result.Games))
		}
		return nil
	}))
	slices.Sort(ended)
	return ended
}

// awaitsTranslation excuses a failed check in languages.txtar that looks for a foreign word of a stale
// translation, in whose place the bot shows English. A release has none, and so excuses nothing.
func (w *world) awaitsTranslation(check string) bool {
	if !strings.Contains(w.Name(), "/languages/") {
		return false
	}
	var english, stale string
	for _, name := range gametest.Must(fs.Glob(locales.Files, "*/*.yaml")) {
		tag, file := path.Dir(name), strings.TrimSuffix(path.Base(name), ".yaml")
		shown, _ := locales.In(tag).UpToDate(file) // after an error none is shown
		for _, m := range gametest.Must(locales.Read(locales.Files, name)) {
			if tag == locales.English {
				english += m.Other + "\n"
			} else if !slices.ContainsFunc(shown, func(s *i18n.Message) bool { return s.ID == m.ID }) {
				stale += m.Other + "\n"
			}
		}
	}
	_, wanted, found := strings.Cut(check, " has ")
	if !found {
		wanted, found = strings.CutPrefix(check, "refused ")
	}
	return found && slices.ContainsFunc(regexp.MustCompile(`\pL+`).FindAllString(wanted, -1), func(word string) bool {
		return strings.Contains(stale, word) && !strings.Contains(english, word)
	})
}

// speak gives the present server a language, as a Community can have.
func (s *discordStage) speak(locale string) { s.channel().Guild.Locale = locale }
