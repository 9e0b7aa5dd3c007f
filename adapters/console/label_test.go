package console

import (
	"strings"
	"testing"

	"handplay/bot/chat"
)

const rulesID = "terms:3:0:"

// buttons uses each label but Rules as its id. A leading minus greys one out.
func buttons(labels ...string) []chat.Button {
	all := make([]chat.Button, len(labels))
	for i, label := range labels {
		label, disabled := strings.CutPrefix(label, "-")
		all[i] = chat.Button{ID: chat.ButtonID(label), Label: label, Disabled: disabled}
		if label == "Rules" {
			all[i].ID = rulesID
		}
	}
	return all
}

var sampleMessages = [][]chat.Button{
	nil,
	buttons("pinky 🤙 1", "-index ☝️ 2", "thumb 👍 4", "thumb+index 6", "pinky+index 3", "Rules", "Resign"),
	buttons("✊✋ call 5", "✊✋ call 10", "✊✊ call 10", "-✊✊ call 15", "Rules"),
	buttons("Accept", "pink", "2"),
}

func TestFindButton(t *testing.T) {
	for _, test := range []struct {
		typed   string
		message int
		label   string
	}{
		{"ACCEPT", 3, "Accept"},
		{"acc", 3, "Accept"},
		{"rules", 1, "Rules"},
		{"thumb", 1, "thumb 👍 4"},
		{"thumb 4", 1, "thumb 👍 4"},
		{"👍", 1, "thumb 👍 4"},
		{"Thumb + Index", 1, "thumb+index 6"},
		{"thumb index", 1, "thumb+index 6"},
		{"pinky+i", 1, "pinky+index 3"},
		{"pink", 3, "pink"},
		{"2", 1, "thumb 👍 4"},
		{"call 5", 2, "✊✋ call 5"},
		{"fist palm 10", 2, "✊✋ call 10"},
		{"✊✊ 10", 2, "✊✊ call 10"},
	} {
		message, button, err := FindButton(sampleMessages, test.typed)
		if err != nil || message != test.message || button.Label != test.label {
			t.Errorf("[%s] pressed %q on message %d (%v), want %q on %d", test.typed, button.Label, message, err, test.label, test.message)
		}
	}
}

func TestFindButtonNeverGuesses(t *testing.T) {
	for typed, want := range map[string]string{
		"r":       "type one of [Rules] [Resign]",
		"call 10": "type one of [fist palm call 10] [fist fist call 10]",
		"index":   "greyed out",
		"7":       "type [1] to [6]",
		"0":       "type [1] to [6]",
		"?":       "there is no button",
		"thmb":    "type one of [pinky 🤙 1] [thumb 👍 4]",
	} {
		if _, button, err := FindButton(sampleMessages, typed); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("[%s] gave %q, %v; want a refusal with %q", typed, button.Label, err, want)
		}
	}
}

func TestAMovesNamePressesIt(t *testing.T) {
	board := [][]chat.Button{{
		{ID: "pick:3:1:thumb", Icon: chat.Icon{Emoji: "👍"}, Label: "3 slow"}, {ID: "pick:3:1:thumb+index", Label: "5 slow"},
		{ID: "pick:3:1:show 5 call 10", Label: "✊✋ 10"}, {ID: "pick:3:1:show 10 call 10", Label: "✋✋ 10"},
		{ID: "pick:3:1:tap left left", Label: "1 on 1", Alike: []chat.ButtonID{"pick:3:1:tap left right", "pick:3:1:tap right left", "pick:3:1:tap right right"}},
	}}
	for typed, want := range map[string]string{
		"thumb": "thumb", "thumb · 3 slow": "thumb", "5 slow": "thumb+index", "✊✋ call 10": "show 5 call 10",
		"fist palm 10": "show 5 call 10", "left right": "tap left right", "1 on 1": "tap left left",
		"👍": "thumb", "👍 3 slow": "thumb", "tap left left": "tap left left", "tap left right (1+1 → 2)": "tap left right",
	} {
		if _, button, err := FindButton(board, typed); moveOf(button.ID) != want {
			t.Errorf("[%s] pressed %q (%v), want %q", typed, button.ID, err, want)
		}
	}
}
