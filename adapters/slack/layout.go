package slack

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	slackgo "github.com/slack-go/slack"

	"handplay/adapters/internal/text"
	"handplay/adapters/internal/words"
	"handplay/bot/chat"
)

// layout is a card's blocks, as they are written.
type layout struct {
	renderer
	blocks []slackgo.Block
	pinged []chat.UserID
}

// message keeps a block of rich text in every message, as Slack refuses an edit that takes the last one away.
func (p renderer) message(card chat.Card) []slackgo.Block {
	blocks := p.blocks(card, messageBlocks-1)
	if p.style == plain || slices.ContainsFunc(blocks, isRichText) {
		return blocks
	}
	p.needsRichText = true
	if blocks = p.blocks(card, messageBlocks-1); !slices.ContainsFunc(blocks, isRichText) {
		blocks = append(blocks, richBlock(richText{slackgo.NewRichTextSectionTextElement(" ", nil)}))
	}
	return blocks
}

func isRichText(block slackgo.Block) bool { return block.BlockType() == slackgo.MBTRichText }

func (p renderer) blocks(card chat.Card, limit int) []slackgo.Block {
	blocks := p.lay(card)
	if len(blocks) > limit {
		card.Sections = compact(card.Sections)
		blocks = p.lay(card)
	}
	return blocks
}

// compact runs sections together, each up to its buttons, so that they take the fewest blocks.
func compact(sections []chat.Section) []chat.Section {
	joined := make([]chat.Section, 1)
	for _, section := range sections {
		last := &joined[len(joined)-1]
		if len(last.Lines) > 0 {
			last.Lines = append(last.Lines, nil)
		}
		last.Lines, last.Table, last.Menu = append(last.Lines, section.Lines...), section.Table, section.Menu
		buttons := slices.Concat(section.Buttons...)
		if section.Beside != nil {
			buttons = slices.Insert(buttons, 0, *section.Beside)
		}
		if last.Buttons = [][]chat.Button{buttons}; len(buttons) > 0 || last.Table != nil || last.Menu != nil {
			joined = append(joined, chat.Section{})
		}
	}
	return joined
}

func (p renderer) lay(card chat.Card) []slackgo.Block {
	l := layout{renderer: p}
	switch title := (chat.Line{chat.Strong(card.Title)}); {
	case card.Title == "":
	case l.needsRichText:
		l.paragraph(title)
	default:
		l.heading(title)
	}
	for _, section := range card.Sections {
		l.section(section)
	}
	if card.Picture != nil {
		last := len(l.blocks)
		for last > 0 && l.blocks[last-1].BlockType() == slackgo.MBTAction {
			last--
		}
		buttons := slices.Clone(l.blocks[last:])
		l.blocks = l.blocks[:last]
		l.picture(card.Picture) // above the last buttons
		l.blocks = append(l.blocks, buttons...)
	}
	if card.Footer != "" || len(l.blocks) == 0 {
		l.add(smallPrint(card.Footer))
	}
	unpinged := slices.DeleteFunc(slices.Clone(p.notify), func(user chat.UserID) bool { return slices.Contains(l.pinged, user) })
	if len(unpinged) > 0 {
		return slices.Insert(l.blocks, 0, pings(unpinged))
	}
	return l.blocks
}

func (l *layout) add(block slackgo.Block) {
	l.blocks = append(l.blocks, block)
	l.needsRichText = l.needsRichText && !isRichText(block)
}

func (l *layout) section(section chat.Section) {
	if section.Divided && len(l.blocks) > 0 {
		l.add(slackgo.NewDividerBlock())
	}
	rows, beside := section.Buttons, section.Beside
	if beside != nil {
		rows = slices.Concat([][]chat.Button{{*beside}}, rows)
	}
	elements := l.buttons(rows)
	switch {
	case len(section.Lines) == 0:
	case section.Size == chat.Large:
		for _, line := range section.Lines {
			l.heading(line)
		}
	case beside != nil && !beside.Disabled && l.fitsMarkdown(section.Lines):
		l.add(slackgo.NewSectionBlock(l.markdown(section.Lines), nil, slackgo.NewAccessory(elements[0][0])))
		elements = elements[1:]
	case section.Size == chat.Small && l.fitsMarkdown(section.Lines):
		l.add(slackgo.NewContextBlock("", l.markdown(section.Lines)))
	default:
		l.paragraph(section.Lines...)
	}
	if section.Table != nil {
		l.table(section.Table)
	}
	if section.Menu != nil {
		l.menu(section.Menu)
	}
	for _, row := range elements {
		for buttons := range slices.Chunk(row, blockButtons) {
			l.add(slackgo.NewActionBlock("", buttons...))
		}
	}
}

func (l *layout) heading(line chat.Line) {
	switch said := literal(l.spell(line)); {
	case strings.TrimSpace(said) == "":
	case l.style >= plain || text.Length(said) > headerText:
		l.paragraph(line)
	default:
		l.add(slackgo.NewHeaderBlock(plainText(said, headerText)))
	}
}

func (l *layout) paragraph(lines ...chat.Line) {
	var runs richText
	switch l.style {
	case native, rich:
		runs = l.runs(lines)
	case plainAsRich:
		runs.write(l.spell(lines...), nil)
	case plain:
		for part := range slices.Chunk([]rune(literal(l.spell(lines...))), sectionText/2) { // a character can count as two
			l.add(slackgo.NewSectionBlock(plainText(string(part), sectionText), nil, nil))
		}
	}
	if len(runs) > 0 {
		l.add(richBlock(runs))
	}
}

func richBlock(runs richText) slackgo.Block {
	return slackgo.NewRichTextBlock("", slackgo.NewRichTextSection(runs...))
}

// pings mentions people apart from the card's words, which must not be read as markup.
func pings(users []chat.UserID) slackgo.Block {
	mentions := make([]string, len(users))
	for i, user := range users {
		mentions[i] = "<@" + bare(user) + ">"
	}
	return slackgo.NewSectionBlock(verbatim(strings.Join(mentions, " ")), nil, nil)
}

// maxGreenButtons is how many of a section's buttons can be green and still stand out.
const maxGreenButtons = 2

func isGreen(b chat.Button) bool {
	return !b.Disabled && (b.Style == chat.Primary || b.Style == chat.Success)
}

// buttons leaves out those that are disabled, since Slack cannot grey one out.
func (p renderer) buttons(rows [][]chat.Button) [][]slackgo.BlockElement {
	green := slices.DeleteFunc(slices.Concat(rows...), func(b chat.Button) bool { return !isGreen(b) })
	elements := make([][]slackgo.BlockElement, len(rows))
	for i, row := range rows {
		for _, button := range row {
			element := slackgo.NewButtonBlockElement(string(button.ID), "", plainText(words.Label(button), 75))
			switch {
			case button.Disabled:
				continue
			case p.style >= plain:
			case button.Style == chat.Danger:
				element.Style = slackgo.StyleDanger
			case isGreen(button) && len(green) <= maxGreenButtons:
				element.Style = slackgo.StylePrimary
			}
			elements[i] = append(elements[i], element)
		}
	}
	return elements
}

func smallPrint(said string) slackgo.Block {
	return slackgo.NewContextBlock("", plainText(said, contextText))
}

// plainText is never empty or too long, either of which would have the whole message refused.
func plainText(said string, limit int) *slackgo.TextBlockObject {
	return &slackgo.TextBlockObject{Type: slackgo.PlainTextType, Text: text.Clip(cmp.Or(literal(said), " "), limit)}
}

// shortcode is the start of what Slack would turn into an emoji, outside rich text. It skips a time of day.
var shortcode = regexp.MustCompile(`(^|\D):([\w+'-]+:)`)

// literal breaks up any shortcode with a character that has no width.
func literal(said string) string {
	for strings.Contains(said, ":") && shortcode.MatchString(said) {
		said = shortcode.ReplaceAllString(said, "$1:\u2060$2")
	}
	return said
}
