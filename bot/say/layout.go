package say

import (
	"slices"
	"strings"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/say/prose"
	"handplay/games"
	"handplay/store"
)

func paragraph(lines []line, buttons ...chat.Button) chat.Card {
	return chat.Card{Sections: []chat.Section{{Lines: lines, Buttons: rows(buttons)}}}
}

func titled(title string, sections ...chat.Section) chat.Card {
	return chat.Card{Title: title, Sections: sections}
}

// sections drops the sections that hold nothing.
func sections(all ...chat.Section) []chat.Section {
	kept := all[:0]
	for _, section := range all {
		if len(section.Lines) > 0 || len(section.Buttons) > 0 {
			kept = append(kept, section)
		}
	}
	return kept
}

const (
	rowWidth    = 5
	labelLength = 75
)

func rows(buttons []chat.Button) [][]chat.Button {
	return slices.Collect(slices.Chunk(buttons, rowWidth))
}

func (v Voice) press(label phrase, style chat.Style, b button.Button) chat.Button {
	return chat.Button{ID: b.Encode(), Label: prose.Clip(v.writer.Text(label), labelLength), Style: style}
}

// control is how an action's button looks, wherever it stands.
type control struct {
	label games.MessageID
	style chat.Style
}

var controls = map[button.Action]control{
	button.Accept:        {"button.accept", chat.Primary},
	button.Decline:       {"button.decline", chat.Ordinary},
	button.Cancel:        {"button.cancel", chat.Ordinary},
	button.Join:          {"button.join", chat.Primary},
	button.Leave:         {"button.leave", chat.Ordinary},
	button.Start:         {"button.start", chat.Primary},
	button.AddComputer:   {"button.add_computer", chat.Ordinary},
	button.Hint:          {"button.hint", chat.Ordinary},
	button.MatchRules:    {"button.rules", chat.Ordinary},
	button.Resign:        {"button.resign", chat.Danger},
	button.Rematch:       {"button.rematch", chat.Primary},
	button.Review:        {"button.review", chat.Ordinary},
	button.Close:         {"button.end", chat.Danger},
	button.Refresh:       {"button.refresh", chat.Ordinary},
	button.ChallengeForm: {"button.new_challenge", chat.Primary},
	button.Relist:        {"button.put_back", chat.Ordinary},
	button.OlderLog:      {"button.older", chat.Ordinary},
}

// on makes a button for each of the controls, all for one id.
func (v Voice) on(id store.ID, actions ...button.Action) []chat.Button {
	buttons := make([]chat.Button, len(actions))
	for i, action := range actions {
		look := controls[action]
		buttons[i] = v.press(games.Say(look.label, nil), look.style, button.Button{Action: action, ID: id})
	}
	return buttons
}

// run is a button that runs a /hands command.
func (v Voice) run(label phrase, style chat.Style, command chat.CommandName, words ...string) chat.Button {
	return v.press(label, style, button.Button{Action: button.Run, Arg: strings.Join(append([]string{string(command)}, words...), " ")})
}

// confirm asks before something that cannot be undone.
func (v Voice) confirm(b button.Button, id games.MessageID, with args) chat.Card {
	return paragraph([]line{v.line(id, with)}, v.press(games.Say("button.confirm", nil), chat.Danger, b))
}
