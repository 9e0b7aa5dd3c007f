package conversation

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"handplay/adapters/console"
	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/cmd/internal/driver"
	"handplay/store"
)

// message is one of the bot's messages at one moment, as a person reads it on any platform.
type message struct {
	key string
	// place is zero in a DM.
	place place
	// reader is empty when the whole channel sees the message.
	reader          string
	posted, deleted bool
	text            string
	buttons         []chat.Button // with one for each menu
	menus           []chat.Menu
	pings           []string
	files           []chat.File
	// beat counts the script's lines up to the one that caused this.
	beat int
	// id is that of the match or event on a board or in a DM, or zero.
	id               store.ID
	isEvent, isStray bool
	sent             driver.Message
	// filling is set on a form.
	filling *console.Filling
}

var footerID = regexp.MustCompile(`\bid (\d+)`)

func (m *message) isPublic() bool { return m.reader == "" }
func (m *message) isDM() bool     { return m.place == place{} }
func (m *message) isBoard() bool  { return m.isPublic() && m.id != 0 && !m.isEvent && !m.isStray }

// turn is the one that the message offers moves for, or zero.
func (m *message) turn() int {
	if moves := (driver.Message{Buttons: m.buttons}).Controls(button.Pick); moves != nil {
		return moves[0].N
	}
	return 0
}

// String gives the text, each button that can be pressed, and what any text file holds.
func (m *message) String() string {
	whole := m.text + "\n"
	for _, button := range m.buttons {
		if menu, isMenu := m.menu(button.ID); isMenu {
			whole += spellMenu(menu)
		} else if !button.Disabled {
			whole += "[" + button.Label + "] "
		}
	}
	for _, file := range m.files {
		if strings.HasSuffix(file.Name, ".csv") {
			whole += "\n" + string(file.Data)
		}
	}
	return whole
}

// screen is all that people have been shown.
type screen struct {
	// history holds every post and edit, and showing the present state of each message, the newest last.
	history, showing []*message
	transcript       []string
	beat             int
}

// identify goes by a message's buttons, or else by its last version, or else by the foot of a board.
func (s *screen) identify(m *message, isEvent func(store.ID) bool) {
	m.id = driver.Message{Buttons: m.buttons}.Subject()
	if before := s.newest(func(old *message) bool { return old.key == m.key }); len(before) > 0 {
		m.id, m.isEvent, m.isStray = cmp.Or(m.id, before[0].id), before[0].isEvent, before[0].isStray
		if m.id == before[0].id {
			return
		}
	}
	if found := footerID.FindStringSubmatch(m.text); found != nil && m.id == 0 && m.isPublic() {
		id, _ := strconv.Atoi(found[1])
		m.id = store.ID(id)
	}
	m.isEvent = m.isPublic() && m.id != 0 && isEvent(m.id)
}

func (s *screen) show(news []*message, isEvent func(store.ID) bool) {
	for _, m := range news {
		m.beat = s.beat
		s.identify(m, isEvent)
		s.showing = slices.DeleteFunc(s.showing, func(old *message) bool { return old.key == m.key })
		if !m.deleted {
			s.history, s.showing = append(s.history, m), append(s.showing, m)
			s.transcript = append(s.transcript, fmt.Sprintf("┌ %s\n│ %s", cmp.Or(m.reader, "#"+m.place.channel), strings.ReplaceAll(m.String(), "\n", "\n│ ")))
		}
	}
	// What one line causes arrives in any order, so the later match counts as the newer message, and a post as newer than an edit.
	isPost := map[bool]int{true: 1}
	slices.SortStableFunc(s.showing, func(a, b *message) int {
		return cmp.Or(a.beat-b.beat, cmp.Compare(a.id, b.id), isPost[a.posted]-isPost[b.posted])
	})
}

func filter(messages []*message, keep func(*message) bool) (kept []*message) {
	for _, m := range messages {
		if keep(m) {
			kept = append(kept, m)
		}
	}
	return kept
}

// fresh returns what the last line caused.
func (s *screen) fresh(keep func(*message) bool) []*message {
	return filter(s.history, func(m *message) bool { return m.beat == s.beat && keep(m) })
}

// newest returns the last message to change of those that are showing, alone, or none.
func (s *screen) newest(keep func(*message) bool) []*message {
	found := filter(s.showing, keep)
	return found[max(0, len(found)-1):]
}

// holds reports whether text has the pattern, in which "…" stands for anything, with or
// without the spaces beside it, and "⏎" for a line break. An @ counts for nothing, as platforms differ in which names they give one.
func holds(text, pattern string) bool {
	text = strings.ReplaceAll(text, "@", "")
	if cells, isRow := strings.CutPrefix(pattern, "row "); isRow {
		return hasRow(text, cells)
	}
	for part := range strings.SplitSeq(strings.NewReplacer("@", "", "⏎", "\n", " … ", "…").Replace(pattern), "…") {
		var found bool
		if _, text, found = strings.Cut(text, part); !found {
			return false
		}
	}
	return true
}

// hasRow reports whether a line opens with the first of some cells, and has the others in any order, as platforms lay a table out differently.
func hasRow(text, cells string) bool {
	want := strings.Fields(cells)
	return slices.ContainsFunc(strings.Split(text, "\n"), func(line string) bool {
		words := strings.Fields(line)
		for i, cell := range want {
			at := slices.Index(words, cell)
			if at < 0 || i == 0 && at > 0 {
				return false
			}
			words = slices.Delete(words, at, at+1)
		}
		return true
	})
}
