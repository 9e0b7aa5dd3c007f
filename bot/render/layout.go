package render

import (
	"slices"
	"strings"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/prose"
	"handplay/games"
	"handplay/store"
)

// Paragraph is a card of some lines and buttons.
func (r Renderer) Paragraph(lines []chat.Line, buttons ...chat.Button) chat.Card {
	return chat.Card{Locale: r.Locale, Sections: []chat.Section{{Lines: lines, Buttons: Rows(buttons)}}}
}

// Titled is a card with a title.
func (r Renderer) Titled(title string, sections ...chat.Section) chat.Card {
	return chat.Card{Locale: r.Locale, Title: title, Sections: sections}
}

// Sections drops the sections that hold nothing.
func Sections(all ...chat.Section) []chat.Section {
	kept := all[:0]
	for _, section := range all {
		if len(section.Lines) > 0 || section.Table != nil || section.Menu != nil || len(section.Buttons) > 0 {
			kept = append(kept, section)
		}
	}
	return kept
}

// RowWidth is the most buttons in a row.
const RowWidth = 5

const labelLength = 75

// Rows fills rows with buttons.
func Rows(buttons []chat.Button) [][]chat.Button {
	return slices.Collect(slices.Chunk(buttons, RowWidth))
}

// PhoneRows fills rows that fit across a phone.
func PhoneRows(buttons []chat.Button) [][]chat.Button {
	width := 3
	if len(buttons) == width+1 {
		width-- // so that none stands alone
	}
	return slices.Collect(slices.Chunk(buttons, width))
}

// Button makes a button.
func (r Renderer) Button(label games.Phrase, style chat.Style, b button.Button) chat.Button {
	return chat.Button{ID: b.Encode(), Label: prose.Clip(r.Writer.Text(label), labelLength), Style: style}
}

// control is how an action's button looks, wherever it stands.
type control struct {
	label games.MessageID
	style chat.Style
}

var controls = map[button.Action]control{
	button.Accept:      {"button.accept", chat.Success},
	button.Decline:     {"button.decline", chat.Ordinary},
	button.Cancel:      {"button.cancel", chat.Ordinary},
	button.Join:        {"button.join", chat.Success},
	button.Leave:       {"button.leave", chat.Ordinary},
	button.Start:       {"button.start", chat.Primary},
	button.AddComputer: {"button.add_computer", chat.Ordinary},
	button.DMMe:        {"button.dm_me", chat.Ordinary},
	button.Hint:        {"button.hint", chat.Ordinary},
	button.MatchRules:  {"button.rules", chat.Ordinary},
	button.Resign:      {"button.resign", chat.Ordinary},
	button.Rematch:     {"button.rematch", chat.Primary},
	button.Review:      {"button.review", chat.Ordinary},
	button.Close:       {"button.end", chat.Danger},
	button.Manage:      {"hosting.manage", chat.Ordinary},
	button.Refresh:     {"button.refresh", chat.Ordinary},
	button.Relist:      {"button.put_back", chat.Ordinary},
	button.OlderLog:    {"button.older", chat.Ordinary},
}

// Buttons makes a button for each of the controls, all for one id.
func (r Renderer) Buttons(id store.ID, actions ...button.Action) []chat.Button {
	buttons := make([]chat.Button, len(actions))
	for i, action := range actions {
		look := controls[action]
		buttons[i] = r.Button(games.Say(look.label, nil), look.style, button.Button{Action: action, ID: id})
	}
	return buttons
}

// CommandButton is a button that runs a /hands command.
func (r Renderer) CommandButton(label games.Phrase, style chat.Style, command chat.CommandName, words ...string) chat.Button {
	return r.Button(label, style, button.Button{Action: button.Run, Arg: strings.Join(append([]string{string(command)}, words...), " ")})
}

// Confirm asks before something that cannot be undone.
func (r Renderer) Confirm(b button.Button, id games.MessageID, with games.Args) chat.Card {
	return r.Paragraph([]chat.Line{r.Line(id, with)}, r.Button(games.Say("button.confirm", nil), chat.Danger, b))
}
