package console

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"handplay/bot/chat"
)

func withMenus(t *testing.T) *puppet {
	p := newPuppet(t, mapVault{})
	counts := &chat.Menu{ID: "count", Label: "Count", Choices: []chat.Choice{{Label: "3", Value: "3"}, {Label: "5", Value: "5", Help: "The most."}}}
	days := &chat.Menu{ID: "days", Label: "Days", Most: 2, Choices: []chat.Choice{{Label: "Monday", Value: "1"}, {Label: "Friday", Value: "5"}}}
	form := chat.Form{ID: "name", Title: "Naming", Submit: "Save", Fields: []chat.Field{
		{Name: "name", Label: "Title", Kind: chat.TextField}, {Name: "day", Label: "Day", Choices: days.Choices, Value: "1"},
	}}
	p.react = func(in chat.Input) {
		switch action := in.Action.(type) {
		case chat.CommandLine:
			must(in.Reply.Private(t.Context(), chat.Card{Sections: []chat.Section{
				{Menu: counts}, {Menu: days}, {Menu: &chat.Menu{ID: "who", Label: "Who", Kind: chat.PeopleMenu}},
				{Menu: &chat.Menu{ID: "where", Label: "Where", Kind: chat.ChannelMenu}, Buttons: [][]chat.Button{{{ID: "name", Label: "Name it"}}}},
			}}))
		case chat.Press:
			if action.Button == form.ID {
				must(0, in.Reply.Ask(t.Context(), form))
			}
		case chat.Submission:
			must(0, in.Reply.Correct(t.Context(), "name", "That is taken."))
		}
	}
	return p
}

func TestChoosingFromAMenu(t *testing.T) {
	for lines, want := range map[string]chat.Selection{
		"[Count] 5":          {Values: []string{"5"}},
		"[Count]\n[2]":       {Values: []string{"5"}},
		"[Count]\n[Count 3]": {Values: []string{"3"}},
		"[days] fri, Monday": {Values: []string{"5", "1"}},
		"[Days] none":        {},
		"[Who] @Bob":         {People: []chat.User{user("bob")}},
		"[Where]\n[#games]":  {Channel: channel},
	} {
		p := withMenus(t)
		printed := p.pipe("/hands\n" + lines)
		press, _ := p.last().Action.(chat.Press)
		if diff := cmp.Diff(&want, press.Chosen); diff != "" || len(p.inputs) != 2 {
			t.Errorf("%q made %d inputs: %s\n%s", lines, len(p.inputs), diff, printed)
		}
	}
}

func TestAMistakeInAMenuSendsNothing(t *testing.T) {
	for line, want := range map[string]string{
		"[Count] 4": "not on that list", "[Who] @bob @carol": "one person", "[Where] #general": "one channel", "[Name it] now": "alone in brackets",
	} {
		p := withMenus(t)
		if printed := p.pipe("/hands\n" + line); !strings.Contains(printed, want) || len(p.inputs) != 1 {
			t.Errorf("%q made %d inputs, and printed:\n%s", line, len(p.inputs), printed)
		}
	}
}

func TestAFormKeepsWhatWasEntered(t *testing.T) {
	p := withMenus(t)
	printed := p.pipe("/hands\n[Name it]\n[Save]\nThe Cup\n[Day]\n[Friday]\n[Save]")
	want := chat.Submission{Form: "name", On: chat.Private, Values: map[string]string{"name": "The Cup", "day": "5"}}
	if diff := cmp.Diff(chat.Action(want), p.last().Action); diff != "" {
		t.Error(diff)
	}
	for _, part := range []string{"Title is still empty", "[Title ✎] The Cup\n@alice   That is taken.\n@alice [Day ▾] Friday"} {
		if !strings.Contains(printed, part) {
			t.Errorf("%q is not in:\n%s", part, printed)
		}
	}
}
