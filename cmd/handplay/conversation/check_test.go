package conversation

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"handplay/bot/button"
	"handplay/bot/txn"
	"handplay/cmd/internal/driver"
	"handplay/store"
)

var statement = regexp.MustCompile(`^(.+?) (has|lacks|is quiet|is gone)(?: (.+))?$`)

// check returns what is untrue in a "?" line, or "".
func (w *world) check(text string) string {
	word, rest, _ := strings.Cut(text, " ")
	switch word {
	case "refused":
		return w.checkRefused(rest)
	case "pinged":
		return w.checkPinged(rest)
	case "turn":
		if got := w.one("board").turn(); got != w.number(rest) {
			return fmt.Sprintf("it is turn %d", got)
		}
		return ""
	case "count":
		last := strings.LastIndex(rest, " ")
		if got, want := w.count(rest[:last]), w.number(rest[last+1:]); got != want {
			return fmt.Sprintf("there are %d", got)
		}
		return ""
	}
	parts := statement.FindStringSubmatch(text)
	if parts == nil || strings.HasPrefix(parts[2], "is ") != (parts[3] == "") {
		w.fail("that is no check")
	}
	subject, verb, patterns := parts[1], parts[2], parts[3]
	if subject == "store" {
		return w.checkStore(patterns, verb == "has")
	}
	messages := w.subject(subject)
	if verb == "is gone" {
		if len(messages) > 0 {
			return fmt.Sprintf("it is there:\n%s", messages[0])
		}
		return ""
	}
	if verb != "is quiet" {
		return w.checkText(messages, patterns, verb == "has")
	}
	if changed := filter(messages, func(m *message) bool { return m.beat == w.beat }); len(changed) > 0 {
		return fmt.Sprintf("it changed:\n%s", changed[0])
	}
	return ""
}

// subject returns the messages that some words name.
func (w *world) subject(words string) []*message {
	who, inDM := strings.CutSuffix(words, " dm")
	switch {
	case words == "board":
		return w.newest(func(m *message) bool { return (m.isBoard() || w.isPrivateBoard(m)) && m.place == w.here })
	case words == "event":
		return w.newest(func(m *message) bool { return m.isEvent })
	case words == "channel":
		return w.fresh((*message).isPublic)
	case words[0] == '$':
		kept := w.keptAs(words)
		return w.newest(func(m *message) bool {
			return m.key == kept.key || kept.isPublic() && m.isPublic() && m.id == kept.id && !kept.isStray && !m.isStray
		})
	case strings.HasSuffix(words, " board"):
		reader := strings.TrimSuffix(words, " board")
		return w.newest(func(m *message) bool {
			return m.reader == reader && (w.isPrivateBoard(m) || driver.Message{Buttons: m.buttons}.Offers(button.MyBoard))
		})
	case inDM:
		return w.newest(func(m *message) bool { return m.isDM() && m.reader == who })
	}
	return w.fresh(func(m *message) bool { return m.reader == who })
}

// isPrivateBoard reports whether a message is a private card of a match that has no shared board.
func (w *world) isPrivateBoard(m *message) bool {
	found := footerID.FindStringSubmatch(m.text)
	offers := driver.Message{Buttons: m.buttons}.Offers
	if m.isPublic() || m.isDM() || found == nil || !offers(button.Resign, button.Review, button.ArenaTable) {
		return false
	}
	return !slices.ContainsFunc(w.history, func(old *message) bool { return old.isBoard() && fmt.Sprint(old.id) == found[1] })
}

func (w *world) checkText(messages []*message, patterns string, want bool) string {
	if len(messages) == 0 {
		return "there is no such message"
	}
	text := fmt.Sprint(messages)
	text = "\n" + text[1:len(text)-1] + "\n"
	for pattern := range strings.SplitSeq(w.withIDs(patterns), " | ") {
		if holds(text, pattern) != want {
			return fmt.Sprintf("wrong about %q in:%s", pattern, text)
		}
	}
	return ""
}

// checkRefused wants a private reason, with nothing else shown and no record changed.
func (w *world) checkRefused(patterns string) string {
	if others := w.fresh(func(m *message) bool { return m.reader != w.speaker }); len(others) > 0 {
		return fmt.Sprintf("others were shown:\n%s", others[0])
	}
	if records, _ := w.stored(); records != w.storedBefore {
		return fmt.Sprintf("the store changed from\n%s\nto\n%s", w.storedBefore, records)
	}
	return w.checkText(w.subject(w.speaker), patterns, true)
}

func pingsIn(messages []*message) (names []string) {
	for _, m := range messages {
		if m.posted && m.isPublic() {
			names = append(names, m.pings...)
		}
	}
	slices.Sort(names)
	return names
}

func (w *world) checkPinged(names string) string {
	want := slices.Sorted(strings.FieldsSeq(strings.TrimPrefix(names, "nobody")))
	if got := pingsIn(w.subject("channel")); !slices.Equal(got, want) {
		return fmt.Sprintf("the pings went to %q", got)
	}
	return ""
}

// checkStore looks for a person's id and name in every record.
func (w *world) checkStore(who string, want bool) string {
	records, notes := w.stored()
	for _, trace := range []string{w.stage.account(who), who} {
		if strings.Contains(records+notes, trace) != want {
			return fmt.Sprintf("wrong about %q in:\n%s\n%s", trace, records, notes)
		}
	}
	return ""
}

// count totals something over the whole conversation.
func (w *world) count(what string) int {
	posts := filter(w.history, func(m *message) bool { return m.posted })
	who, inDM := strings.CutPrefix(what, "dms to ")
	switch {
	case inDM:
		return len(filter(posts, func(m *message) bool { return m.isDM() && m.reader == who && !m.sent.Offers(button.Accept) }))
	case what == "boards":
		return len(filter(posts, (*message).isBoard))
	case what == "posts":
		return len(filter(posts, (*message).isPublic))
	case what == "pings in the channel":
		return len(filter(w.showing, func(m *message) bool { return m.isPublic() && m.id == 0 && !m.sent.InThread }))
	case what == "pings":
		return len(pingsIn(posts))
	case what == "records":
		total := 0
		w.must(w.process.records.Walk(w.ctx, func(batch *store.Batch) error {
			total += batch.Size
			if slices.ContainsFunc(batch.Notes, func(note store.Note) bool { return note.Key == txn.SecretNote }) {
				total-- // the store's own key is about nobody
			}
			return nil
		}))
		return total
	case what == "refused calls":
		return w.service().refusedCalls()
	}
	w.fail("there is no count of that")
	return 0
}
