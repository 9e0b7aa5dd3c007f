package discord

import (
	"cmp"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"handplay/adapters/internal/text"
	"handplay/bot/chat"
)

var (
	sizeMarks = map[chat.Size]string{chat.Large: "## ", chat.Small: "-# "}

	buttonStyles = map[chat.Style]discordgo.ButtonStyle{
		chat.Ordinary: discordgo.SecondaryButton,
		chat.Primary:  discordgo.PrimaryButton,
		chat.Danger:   discordgo.DangerButton,
		chat.Success:  discordgo.SuccessButton,
	}
)

func display(markup string) component { return component{Type: textType, Content: markup} }

// fitBody lays a card out in at most so many components and characters.
func fitBody(card chat.Card, writer markupWriter, figures []component, slots, maxLength int) []component {
	body := writer.body(card, figures)
	count, length := measure(body)
	// Merging adds a line break for each component that it saves.
	for _, shorter := range []*bool{&writer.stockIcons, &writer.tight} {
		if length+max(count-slots, 0) > maxLength {
			*shorter = true
			body = writer.body(card, figures)
			count, length = measure(body)
		}
	}
	for _, fewer := range []func([]component) []component{mergeTexts, dropSeparators, packRows} {
		if count > slots {
			body = fewer(body)
			count, length = measure(body)
		}
	}
	if count == 0 || count > slots || length > maxLength {
		return flatten(body, slots, maxLength)
	}
	return body
}

// fitContent lays a card out for setContent, under a headline. It reports false if that would lose a button,
// part one from the text beside it, or cut any words. A ping may be cut, since its words on a phone matter more.
func fitContent(card chat.Card, writer markupWriter, figures []component, headline string) (body []component, fits bool) {
	writer.asContent = true
	layOut := func() bool {
		body = slices.Insert(writer.body(card, figures), 0, display(headline))
		count, length := measure(body)
		return length+count+len(ellipsis) <= maxContent // each component adds at most a line break
	}
	whole := layOut()
	for _, shorter := range []*bool{&writer.stockIcons, &writer.tight} {
		if !whole {
			*shorter = true
			whole = layOut()
		}
	}
	keepsButtons := len(packRows(rowsIn(body))) <= maxRows && !slices.ContainsFunc(body, isSection)
	return body, keepsButtons && (whole || len(card.Notify) > 0)
}

func isSection(c component) bool { return c.Type == sectionType }

func rowsIn(body []component) []component {
	rows := []component{} // not nil, which would be sent as null
	for _, c := range body {
		if c.Type == rowType {
			rows = append(rows, c)
		}
	}
	return rows
}

// body lays a card out in full. The picture and file go above its last buttons.
func (s markupWriter) body(card chat.Card, figures []component) []component {
	capacity := len(figures) + 4 // for a title, a footer and a few separators
	for _, section := range card.Sections {
		capacity += 1 + len(section.Buttons)
	}
	body := make([]component, 0, capacity)
	if title := label(card.Title); title != "" {
		body = append(body, display("### "+fit(escape, title, maxTitle)))
	}
	for _, section := range card.Sections {
		if section.Divided && len(body) > 0 {
			body = append(body, component{Type: separatorType})
		}
		switch words := s.paragraph(section); {
		case section.Beside != nil:
			beside := s.button(*section.Beside)
			body = append(body, component{Type: sectionType, Components: []component{display(cmp.Or(words, invisible))}, Accessory: &beside})
		case words != "":
			body = append(body, display(words))
		}
		if table := s.table(section.Table); table != "" {
			body = append(body, display(table))
		}
		if section.Menu != nil {
			body = append(body, menuRow(*section.Menu))
		}
		for _, row := range section.Buttons {
			buttons := make([]component, len(row))
			for i, b := range row {
				buttons[i] = s.button(b)
			}
			body = appendRows(body, buttons)
		}
	}
	at := len(body)
	for at > 0 && body[at-1].Type == rowType {
		at--
	}
	body = slices.Insert(body, at, figures...)
	if footer := label(card.Footer); footer != "" {
		body = append(body, display(sizeMarks[chat.Small]+fit(escape, footer, maxFooter)))
	}
	return body
}

func (s markupWriter) paragraph(section chat.Section) string {
	if section.Size == chat.Large {
		s.pinged = nil
	}
	if section.Size == chat.Large && !s.asContent && len(section.Lines) == 1 && !slices.ContainsFunc(section.Lines[0], isWords) {
		return s.line(section.Lines[0]) // emoji alone are drawn larger than in any heading
	}
	lines := make([]string, len(section.Lines))
	for i, line := range section.Lines {
		if lines[i] = strings.TrimSpace(s.line(line)); lines[i] != "" {
			lines[i] = sizeMarks[section.Size] + lines[i]
		}
	}
	return strings.TrimSpace(strings.Join(lines, "\n"))
}

func isWords(span chat.Span) bool {
	_, isIcon := span.(chat.Icon)
	plain, _ := span.(chat.Plain)
	return !isIcon && plain != " "
}

func (s markupWriter) button(b chat.Button) component {
	c := component{Type: buttonType, Style: buttonStyles[b.Style], CustomID: b.ID, Disabled: b.Disabled}
	switch own := s.emoji[b.Icon.Name]; {
	case own != nil && !s.iconsInLabels:
		c.Emoji = own
	case isOneEmoji(b.Icon.Emoji) && !s.iconsInLabels:
		c.Emoji = &emoji{Name: b.Icon.Emoji}
	case b.Icon.Emoji != "":
		b.Label = b.Icon.Emoji + " " + b.Label
	}
	if c.Label = text.Clip(label(b.Label), maxLabel); c.Label == "" && c.Emoji == nil {
		c.Label = invisible
	}
	return c
}

func appendRows(body, buttons []component) []component {
	for row := range slices.Chunk(buttons, maxRowButtons) {
		body = append(body, component{Type: rowType, Components: row})
	}
	return body
}

func mergeTexts(body []component) (merged []component) {
	for _, c := range body {
		if last := len(merged) - 1; last >= 0 && merged[last].Type == textType && c.Type == textType {
			merged[last].Content += "\n" + c.Content
		} else {
			merged = append(merged, c)
		}
	}
	return merged
}

func dropSeparators(body []component) []component {
	return mergeTexts(slices.DeleteFunc(body, func(c component) bool { return c.Type == separatorType }))
}

// packRows fills each row from those that follow it.
func packRows(body []component) (packed []component) {
	var buttons []component
	for _, c := range body {
		if isButtonRow(c) {
			buttons = append(buttons, c.Components...)
		} else {
			packed, buttons = append(appendRows(packed, buttons), c), nil
		}
	}
	return appendRows(packed, buttons)
}

// flatten makes one text, then the figures and menus, then full rows. It alone cuts what does not fit.
func flatten(body []component, slots, maxLength int) []component {
	var lines []string
	var buttons []component
	flat := []component{{}}
	for _, c := range body {
		switch c.Type {
		case sectionType:
			buttons, c = append(buttons, *c.Accessory), c.Components[0]
			fallthrough
		case textType:
			lines = append(lines, splitLines(c.Content)...)
		case rowType:
			if isButtonRow(c) {
				buttons = append(buttons, c.Components...)
			} else if used, _ := measure(flat); used+2 <= slots {
				flat = append(flat, c)
			}
		case separatorType:
			lines = append(lines, "")
		case galleryType, fileType:
			flat = append(flat, c)
		default:
		}
	}
	flat[0] = display(cmp.Or(takeLines(lines, maxLength), invisible))
	used, _ := measure(flat)
	left := max(slots-used, 0)
	rows := (left + maxRowButtons) / (maxRowButtons + 1)
	return appendRows(flat, buttons[:min(len(buttons), left-rows)])
}

// splitLines keeps a block of code whole.
func splitLines(markup string) []string {
	before, block, fenced := strings.Cut(markup, "```\n")
	if !fenced {
		return strings.Split(markup, "\n")
	}
	block, after, _ := strings.Cut(block, "\n```")
	isBreak := func(r rune) bool { return r == '\n' }
	return slices.Concat(strings.FieldsFunc(before, isBreak), []string{"```\n" + block + "\n```"}, strings.FieldsFunc(after, isBreak))
}

// takeLines joins as many whole lines as fit in maxLength, and marks a loss.
func takeLines(lines []string, maxLength int) string {
	maxLength -= len(ellipsis)
	for i, line := range lines {
		if maxLength -= text.Length(line) + 1; maxLength < 0 {
			lines = append(lines[:i:i], ellipsis)
			break
		}
	}
	return strings.TrimSpace(strings.Join(lines, "\n"))
}
