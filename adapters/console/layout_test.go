package console

import (
	"strings"
	"testing"
	"time"

	"handplay/bot/chat"
)

func richCard() chat.Card {
	cell := func(text string) chat.Line { return chat.Line{chat.Plain(text)} }
	move := func(emoji, label string) chat.Button { return chat.Button{Icon: chat.Icon{Emoji: emoji}, Label: label} }
	return chat.Card{Title: "Duel", Picture: &chat.Picture{Text: []string{"▂▄"}}, Sections: []chat.Section{
		{Size: chat.Large, Lines: []chat.Line{{chat.Icon{Emoji: "✊"}, chat.Plain(" v "), chat.Mention{ID: "bob"}}}},
		{Divided: true, Lines: []chat.Line{{chat.Usage{Name: chat.CmdPlay}}}, Beside: &chat.Button{Label: "Open"}},
		{Table: &chat.Table{
			Columns: []chat.Column{{}, {Heading: "Player"}, {Heading: "Won", Numbers: true}},
			Rows:    [][]chat.Line{{cell("☝️"), {chat.Mention{Name: "ann"}}, cell("12")}, {cell("2"), cell("名前"), cell("3")}},
		}},
		{
			Size: chat.Small, Lines: []chat.Line{{chat.Deadline(noon.Add(time.Second)), chat.Plain(", "), chat.Date(noon)}},
			Buttons: [][]chat.Button{{move("☝️", "fast"), move("👍", "slow")}, {move("", "Rules"), move("", "Resign")}},
		},
	}}
}

func TestAPipeShowsEveryPartPlainly(t *testing.T) {
	expect(t, strings.Join(newMessage(chat.Message{}, richCard()).plainLines(noon), "\n"), `#games Duel
#games ✊ v @bob
#games /hands play  [Open]
#games     Player  Won
#games ☝️  @ann     12
#games 2   名前      3
#games in 1 second, 5 Jan 2027
#games ▂▄
#games [☝️ fast] [👍 slow]
#games [Rules] [Resign]`)
}

func TestATerminalLinesUpTablesAndButtons(t *testing.T) {
	expect(t, painter{width: 30}.message(newMessage(chat.Message{}, richCard()), noon), `┌ #games
│ Duel
│ ✊ v @bob
├─────────────────────────────
│ /hands play  [1] Open
│     Player  Won
│ ☝️  @ann     12
│ 2   名前      3
│ in 1 second, 5 Jan 2027
│ ▂▄
│ [2] ☝️ fast  [3] 👍 slow
│ [4] Rules    [5] Resign
`)
}

func TestTheConsolesOwnWordsFollowTheCard(t *testing.T) {
	card := richCard()
	card.Locale = "en-XA"
	shown := painter{width: 80}.message(newMessage(chat.Message{Channel: directChannel("bob")}, card), noon)
	for _, english := range []string{"only", "second", "Jan"} {
		if strings.Contains(shown, english) {
			t.Errorf("%q shows in\n%s", english, shown)
		}
	}
}

func TestAnyKeyboardsDigitsPressAndWait(t *testing.T) {
	p := newPuppet(t, mapVault{})
	p.post("1", card("board", chat.Live, "a", "b", "c", "call 10"))
	p.pipe("[۳]\n[call १०]\nwait ۵m\nwait １.５h\n")
	if len(p.inputs) != 2 || p.inputs[0].Action.(chat.Press).Button != "c" || p.last().Action.(chat.Press).Button != "call 10" {
		t.Errorf("the bot got %+v", p.inputs)
	}
	if want := noon.Add(95 * time.Minute); !p.console.Now().Equal(want) {
		t.Errorf("the clock is at %v, want %v", p.console.Now(), want)
	}
}

func TestAPostToARememberedDMIsNeverStored(t *testing.T) {
	vault := mapVault{}
	p := newPuppet(t, vault)
	dm := must(p.console.PostDirect(t.Context(), "bob", "1", card("first", chat.Neutral)))
	must(p.console.Post(t.Context(), dm.Channel, "2", card("you picked pinky", chat.Live, "thumb")))
	expect(t, p.pipe(""), "@bob first\n@bob you picked pinky\n@bob [thumb]\n")
	if len(vault) > 0 {
		t.Errorf("the vault keeps %s", vault)
	}
}

func TestADeletedNoticeCannotBePressed(t *testing.T) {
	p := newPuppet(t, mapVault{})
	notice := must(p.console.PostUnder(t.Context(), p.post("1", card("board", chat.Live)), "2", card("ping", chat.Neutral, "Open")))
	p.react = func(chat.Input) {
		if err := p.console.Delete(t.Context(), notice); err != nil {
			t.Error(err)
		}
	}
	if out := p.pipe("[Open]\n[Open]\n"); len(p.inputs) != 1 || !strings.Contains(out, "There is no button") {
		t.Errorf("inputs %+v, output:\n%s", p.inputs, out)
	}
}
