package slack

import (
	"cmp"
	"slices"
	"strings"

	slackgo "github.com/slack-go/slack"
	"github.com/slack-go/slack/slackutilsx"

	"handplay/adapters/internal/text"
	"handplay/adapters/internal/words"
	"handplay/bot/chat"
)

// Slack's limits.
const (
	messageBlocks = 50
	viewBlocks    = 100
	blockButtons  = 25
	headerText    = 150
	sectionText   = 3000
	contextText   = 2000
	// fallbackBytes is the most top-level text that an edit may have.
	fallbackBytes = 4000
)

// message is a card as Slack takes it. Text is what a notification shows, and all that a screen reader reads.
type message struct {
	Text   string          `json:"text"`
	Blocks []slackgo.Block `json:"blocks,omitempty"`
}

// render makes a message that pings nobody.
func (w *workspace) render(card chat.Card, s style) message {
	return message{Text: fallback(spoken(card)), Blocks: w.renderer(card, s).message(card)}
}

// renderPost makes a new message, whose text is also its notification. That can show on a locked screen, so it never names a pick.
func (w *workspace) renderPost(card chat.Card, s style) message {
	said := spoken(card)
	if card.HoldsPick {
		said = cmp.Or(card.Title, chat.TextID("platform.private_message").In(card.Locale))
	}
	if card.Notice != "" {
		said = card.Notice + "\n" + said
	}
	p := w.renderer(card, s)
	p.notify = card.Notify
	return message{Text: fallback(said), Blocks: p.message(card)}
}

func (w *workspace) renderModal(card chat.Card, s style) slackgo.ModalViewRequest {
	return modal(appName, w.renderer(card, s).blocks(card, viewBlocks))
}

func (w *workspace) renderHome(card chat.Card, s style) slackgo.HomeTabViewRequest {
	return slackgo.HomeTabViewRequest{Type: slackgo.VTHomeTab, Blocks: slackgo.Blocks{BlockSet: w.renderer(card, s).blocks(card, viewBlocks)}}
}

func spoken(card chat.Card) string {
	if card.Spoken != "" {
		return card.Spoken
	}
	lines := []string{card.Title}
	spell := func(line chat.Line) string { return words.Line(line, card.Locale) }
	for _, section := range card.Sections {
		for _, line := range section.Lines {
			lines = append(lines, spell(line))
		}
		if section.Menu != nil {
			lines = append(lines, section.Menu.Label)
		}
		if section.Table != nil {
			for _, row := range words.Aligned(section.Table, 1, spell) {
				lines = append(lines, strings.Join(strings.Fields(spell(row)), " "))
			}
		}
	}
	if card.Picture != nil {
		lines = append(lines, card.Picture.Alt)
	}
	return strings.Join(slices.DeleteFunc(append(lines, card.Footer), func(line string) bool { return line == "" }), "\n")
}

func fallback(said string) string {
	said = cmp.Or(strings.TrimSpace(said), appName)
	for limit := fallbackBytes; ; limit -= limit / 4 {
		if escaped := slackutilsx.EscapeMessage(text.Clip(said, limit)); len(escaped) <= fallbackBytes {
			return escaped
		}
	}
}
