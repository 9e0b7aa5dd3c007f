package console

import (
	"regexp"
	"slices"
	"strings"

	"handplay/bot/chat"
)

// publicActions are those of a board in play that are never a pick.
var publicActions = []string{"resign", "terms", "hint", "join", "leave", "dm", "nodm"}

// actionOf is the first field of a button's id.
func actionOf(id chat.ButtonID) string {
	action, _, _ := strings.Cut(string(id), ":")
	return action
}

// moveOf is the name of the move that a button picks, which is the last field of its id, or "".
func moveOf(id chat.ButtonID) string {
	if action := actionOf(id); action != "pick" && action != "daily" {
		return ""
	}
	return string(id[strings.LastIndex(string(id), ":")+1:])
}

// withAlike adds the buttons that others stand for, labelled by their moves.
func withAlike(shown []chat.Button) []chat.Button {
	all := slices.Clip(shown)
	for _, b := range shown {
		for _, id := range b.Alike {
			all = append(all, chat.Button{ID: id, Label: moveOf(id)})
		}
	}
	return all
}

// shownHands spells a move of 5 10 15 20 with its hands, as in "✊✋ call 10".
var shownHands = strings.NewReplacer("show 0", "✊✊", "show 5", "✊✋", "show 10", "✋✋")

// gloss is what may follow a move's name in a script, as in "thumb · 3 slow" or "tap left left (1+1 → 2)".
var gloss = regexp.MustCompile(` [·(].*`)

// namesOf lists all that a button can be pressed by.
func namesOf(b chat.Button) []string {
	names := []string{b.Label, labelOf(b)}
	if move := moveOf(b.ID); move != "" && move != b.Label {
		names = append(names, move, move+" "+b.Label, shownHands.Replace(move))
	}
	return names
}
