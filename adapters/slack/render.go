package slack

import (
	"cmp"
	"slices"
	"strings"

	slackgo "github.com/slack-go/slack"
	"github.com/slack-go/slack/slackutilsx"

	"handplay/adapters/internal/text"
	"handplay/bot/chat"
)

// Slack's limits.
const (
	messageBlocks = 50
	viewBlocks    = 100
	blockButtons  = 25
)

// message is a card as Slack takes it. Text is what a notification shows, and all that a screen reader reads.
type message struct {
	Text   string          `json:"text"`
	Blocks []slackgo.Block `json:"blocks,omitempty"`
}

// render makes a message that pings nobody.
func (w *workspace) render(card chat.Card) message {
	return message{Text: fallback(allLines(card)...), Blocks: w.pen(nil).blocks(card, messageBlocks)}
}

func (w *workspace) renderPost(card chat.Card, public bool) message {
	// A DM can show on a locked screen, and can hold a pick.
	lines := []string{card.Title}
	if public {
		lines = allLines(card)
	}
	if len(card.Notify) > 0 {
		lines = slices.Insert(lines, 0, card.Notice)
	}
	return message{Text: fallback(lines...), Blocks: w.pen(card.Notify).blocks(card, messageBlocks)}
}

func (w *workspace) renderModal(card chat.Card) slackgo.ModalViewRequest {
	return modal(appName, w.pen(nil).blocks(card, viewBlocks))
}

func (w *workspace) renderHome(card chat.Card) slackgo.HomeTabViewRequest {
	return slackgo.HomeTabViewRequest{Type: slackgo.VTHomeTab, Blocks: slackgo.Blocks{BlockSet: w.pen(nil).blocks(card, viewBlocks)}}
}

func allLines(card chat.Card) []string {
	lines := []string{card.Title}
	for _, section := range card.Sections {
		for _, line := range section.Lines {
			lines = append(lines, spell(line))
		}
	}
	return append(lines, card.Footer)
}

// fallback is clipped so that, escaped, it stays within the 4,000 bytes that an edit may have.
func fallback(lines ...string) string {
	return slackutilsx.EscapeMessage(text.Clip(cmp.Or(strings.TrimSpace(strings.Join(lines, "\n")), appName), 790))
}

// blocks gives each paragraph and each row of buttons its own block, unless that makes too many.
func (p pen) blocks(card chat.Card, limit int) []slackgo.Block {
	blocks := p.layout(card, false)
	if len(blocks) > limit {
		blocks = p.layout(card, true)
	}
	return blocks
}

func (p pen) layout(card chat.Card, compact bool) []slackgo.Block {
	var blocks []slackgo.Block
	var lines []chat.Line
	endParagraph := func() {
		if runs := p.runs(lines); len(runs) > 0 {
			blocks = append(blocks, slackgo.NewRichTextBlock("", slackgo.NewRichTextSection(runs...)))
		}
		lines = nil
	}
	if card.Title != "" {
		lines = append(lines, chat.Line{chat.Strong(card.Title)})
		endParagraph()
	}
	for _, section := range card.Sections {
		if len(lines) > 0 {
			lines = append(lines, nil)
		}
		lines = append(lines, section.Lines...)
		rows := section.Buttons
		if !compact || len(rows) > 0 {
			endParagraph()
		}
		if compact {
			rows = [][]chat.Button{slices.Concat(rows...)}
		}
		for _, row := range rows {
			for buttons := range slices.Chunk(enabledButtons(row), blockButtons) {
				blocks = append(blocks, slackgo.NewActionBlock("", buttons...))
			}
		}
	}
	endParagraph()
	if card.Picture != nil && len(card.Picture.Text) > 0 {
		figure := slackgo.NewRichTextSectionTextElement(strings.Join(card.Picture.Text, "\n"), nil)
		blocks = append(blocks, slackgo.NewRichTextBlock("", &slackgo.RichTextPreformatted{
			Type: slackgo.RTEPreformatted, Elements: []slackgo.RichTextSectionElement{figure},
		}))
	}
	if card.Footer != "" || len(blocks) == 0 {
		blocks = append(blocks, smallPrint(card.Footer))
	}
	return blocks
}

var buttonStyles = map[chat.Style]slackgo.Style{chat.Primary: slackgo.StylePrimary, chat.Danger: slackgo.StyleDanger}

// enabledButtons leaves out the others, since Slack cannot grey one out.
func enabledButtons(row []chat.Button) []slackgo.BlockElement {
	elements := make([]slackgo.BlockElement, 0, len(row))
	for _, button := range row {
		if !button.Disabled {
			element := slackgo.NewButtonBlockElement(string(button.ID), "", plainText(button.Label, 75))
			elements = append(elements, element.WithStyle(buttonStyles[button.Style]))
		}
	}
	return elements
}

func smallPrint(words string) slackgo.Block {
	return slackgo.NewContextBlock("", plainText(words, 2000))
}

// plainText is never empty or too long, either of which would have the whole message refused.
func plainText(words string, limit int) *slackgo.TextBlockObject {
	return &slackgo.TextBlockObject{Type: slackgo.PlainTextType, Text: text.Clip(cmp.Or(words, " "), limit)}
}
