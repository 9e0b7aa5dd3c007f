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
	sectionText   = 3000
)

// message is a card as Slack takes it. Text is what a notification shows, and all that a screen reader reads.
type message struct {
	Text   string          `json:"text"`
	Blocks []slackgo.Block `json:"blocks,omitempty"`
}

// render makes a message that pings nobody.
func (w *workspace) render(card chat.Card, s style) message {
	return message{Text: fallback(allLines(card)...), Blocks: w.pen(s, nil).blocks(card, messageBlocks)}
}

func (w *workspace) renderPost(card chat.Card, public bool, s style) message {
	// A DM can show on a locked screen, and can hold a pick.
	lines := []string{card.Title}
	if public {
		lines = allLines(card)
	}
	if len(card.Notify) > 0 {
		lines = slices.Insert(lines, 0, card.Notice)
	}
	return message{Text: fallback(lines...), Blocks: w.pen(s, card.Notify).blocks(card, messageBlocks)}
}

func (w *workspace) renderModal(card chat.Card, s style) slackgo.ModalViewRequest {
	return modal(appName, w.pen(s, nil).blocks(card, viewBlocks))
}

func (w *workspace) renderHome(card chat.Card, s style) slackgo.HomeTabViewRequest {
	return slackgo.HomeTabViewRequest{Type: slackgo.VTHomeTab, Blocks: slackgo.Blocks{BlockSet: w.pen(s, nil).blocks(card, viewBlocks)}}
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
		blocks, lines = append(blocks, p.paragraph(lines)...), nil
	}
	if p.style != rich && len(p.notify) > 0 {
		blocks = append(blocks, pings(p.notify))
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
			for buttons := range slices.Chunk(p.buttons(row), blockButtons) {
				blocks = append(blocks, slackgo.NewActionBlock("", buttons...))
			}
		}
	}
	endParagraph()
	if p.style == rich && card.Picture != nil && len(card.Picture.Text) > 0 {
		figure := slackgo.NewRichTextSectionTextElement(strings.Join(card.Picture.Text, "\n"), nil)
		blocks = append(blocks, slackgo.NewRichTextBlock("", &slackgo.RichTextPreformatted{
			Type: slackgo.RTEPreformatted, Elements: []slackgo.RichTextSectionElement{figure},
		}))
	}
	isRich := func(b slackgo.Block) bool { return b.BlockType() == slackgo.MBTRichText }
	if p.style == plainAsRich && !slices.ContainsFunc(blocks, isRich) {
		blocks = append(blocks, p.paragraph([]chat.Line{{chat.Plain(" ")}})...)
	}
	if card.Footer != "" || len(blocks) == 0 {
		blocks = append(blocks, smallPrint(card.Footer))
	}
	return blocks
}

func (p pen) paragraph(lines []chat.Line) []slackgo.Block {
	spelt := make([]string, len(lines))
	for i, line := range lines {
		spelt[i] = spell(line)
	}
	words := strings.Join(spelt, "\n")
	var runs richText
	var blocks []slackgo.Block
	switch p.style {
	case rich:
		runs = p.runs(lines)
	case plainAsRich:
		runs.write(words, nil)
	case plain:
		for part := range slices.Chunk([]rune(words), sectionText/2) { // a character can count as two
			section := plainText(string(part), sectionText)
			section.Emoji = new(false)
			blocks = append(blocks, slackgo.NewSectionBlock(section, nil, nil))
		}
	}
	if len(runs) > 0 {
		blocks = append(blocks, slackgo.NewRichTextBlock("", slackgo.NewRichTextSection(runs...)))
	}
	return blocks
}

// pings mentions people apart from the card's words, which must not be read as markup.
func pings(users []chat.UserID) slackgo.Block {
	mentions := make([]string, len(users))
	for i, user := range users {
		mentions[i] = "<@" + bare(user) + ">"
	}
	return slackgo.NewSectionBlock(slackgo.NewTextBlockObject(slackgo.MarkdownType, strings.Join(mentions, " "), false, true), nil, nil)
}

var buttonStyles = map[chat.Style]slackgo.Style{chat.Primary: slackgo.StylePrimary, chat.Danger: slackgo.StyleDanger}

// buttons leaves out those that are disabled, since Slack cannot grey one out.
func (p pen) buttons(row []chat.Button) []slackgo.BlockElement {
	elements := make([]slackgo.BlockElement, 0, len(row))
	for _, button := range row {
		if button.Disabled {
			continue
		}
		element := slackgo.NewButtonBlockElement(string(button.ID), "", plainText(button.Label, 75))
		if p.style == rich {
			element.Style = buttonStyles[button.Style]
		}
		elements = append(elements, element)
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
