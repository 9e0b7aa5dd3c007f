package slack_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"handplay/adapters/slack/slacktest"
	"handplay/bot/chat"
)

// kinds lists the types of the blocks.
func kinds(content slacktest.Content) string {
	var blocks []struct{ Type string }
	_ = json.Unmarshal(content.Blocks, &blocks) // the fake has checked them
	var types []string
	for _, block := range blocks {
		types = append(types, block.Type)
	}
	return strings.Join(types, " ")
}

func lines(runs ...chat.Span) []chat.Line { return []chat.Line{runs} }

func TestEachSizeHasItsBlock(t *testing.T) {
	r := running(t)
	fist, bob := chat.Icon{Name: "fist", Emoji: "✊"}, chat.Mention{ID: r.userID(r.bob), Name: "Bob B"}
	due := r.now().Add(time.Minute)
	_, shown := r.post(chat.Card{
		Title: "Duel", Footer: "id 3", Spoken: "Bob is to pick.", Notice: "Your turn.", Notify: []chat.UserID{bob.ID},
		Sections: []chat.Section{
			{Size: chat.Large, Lines: lines(fist, chat.Plain(" v "), bob)},
			{Divided: true, Lines: lines(chat.Usage{Name: chat.CmdPlay, Args: []chat.Argument{{Value: "thumb"}}})},
			{Size: chat.Small, Lines: lines(bob, chat.Plain(" picks "), chat.Deadline(due))},
			{Lines: lines(chat.Strong("Duel"), chat.Plain(" & "), chat.Strong("more"), chat.Plain("over")), Beside: &chat.Button{ID: "open", Icon: fist, Label: "Open"}},
		},
	})
	equal(t, kinds(shown.Content), "header header divider rich_text context section context")
	equal(t, strings.Split(shown.Text, "\n"), []string{"Duel", "✊ v Bob B", "/hands play thumb", due.UTC().Format("@Bob B picks at 3:04:05 PM"), "Duel & moreover", "id 3"})
	contains(t, shown.Raw, "*Duel* &amp; moreover")
	contains(t, string(shown.Blocks), `"code":true`)
	equal(t, []string{shown.Fallback, strings.Join(shown.Pings, " ")}, []string{"Your turn.\nBob is to pick.", r.bob.ID})
	equal(t, r.take(r.bob.Press(shown, "✊ Open")).Action.(chat.Press).Current, true)
}

func TestADMIsSpokenUnlessItHoldsAPick(t *testing.T) {
	r := running(t)
	for want, card := range map[string]chat.Card{
		"Your move.":                        {Title: "Duel", Spoken: "Your move."},
		"Bob B challenges you to Duel.":     say("Bob B challenges you to Duel.", "Accept"),
		"Bob B wants a Duel.\nDuel":         {Title: "Duel", Notice: "Bob B wants a Duel."},
		"Open to see your private message.": {Sections: say("You picked " + secret).Sections, HoldsPick: true},
		"Duel":                              {Title: "Duel", Spoken: "You picked " + secret, HoldsPick: true},
	} {
		r.advance(2 * time.Second)
		equal(t, r.shown(must(r.PostDirect(r.ctx, r.userID(r.alice), want, card))).Fallback, want)
	}
}

func TestUsersTextStaysTextInEveryBlock(t *testing.T) {
	r := running(t)
	for _, name := range []string{"*b*", "_i_", "~s~", "`c`", "> q", "<!channel> @here", "<@" + r.bob.ID + ">", "<https://a.example|d> &", ":poop::+1:"} {
		r.advance(2 * time.Second)
		named := lines(chat.Mention{Name: name})
		_, shown := r.post(chat.Card{Title: name, Footer: name, Sections: []chat.Section{
			{Lines: named}, {Size: chat.Large, Lines: named}, {Size: chat.Small, Lines: named},
			{Lines: named, Beside: &chat.Button{ID: "go", Label: name}},
			{Table: &chat.Table{Columns: []chat.Column{{}}, Rows: [][]chat.Line{named}}},
		}})
		equal(t, strings.Split(strings.ReplaceAll(shown.Text, "\u2060", ""), "\n"), slices.Repeat([]string{name}, 7))
		equal(t, []int{len(shown.Pings), len(shown.Buttons)}, []int{0, 1})
		if name[0] == ':' { // rich text, of the paragraph and the table, alone shows a shortcode as written
			equal(t, []int{strings.Count(shown.Text, ":poop:"), strings.Count(shown.Text, ":+1:")}, []int{2, 2})
		}
	}
}

func TestABoardOfRichTextCanBecomeOneOfHeadingsAndSmallPrint(t *testing.T) {
	r := running(t)
	board, _ := r.post(say("Board"))
	large, small := chat.Section{Size: chat.Large, Lines: lines(chat.Plain("✊"))}, chat.Section{Size: chat.Small, Lines: lines(chat.Plain("Round 2"))}
	for want, card := range map[string]chat.Card{
		"rich_text header context": {Title: "Duel", Sections: []chat.Section{large, small}},
		"header rich_text context": {Sections: []chat.Section{large, small, small}},
		"header rich_text":         {Sections: []chat.Section{large}},
	} {
		r.advance(time.Minute)
		r.ok(r.Edit(r.ctx, board, card))
		equal(t, kinds(r.shown(board).Content), want)
	}
	equal(t, r.fake.Calls("chat.update"), 3)
}

func TestGreenIsKeptForWhatStandsOut(t *testing.T) {
	r := running(t)
	row := func(styles ...chat.Style) chat.Section {
		buttons := make([]chat.Button, len(styles))
		for i, style := range styles {
			buttons[i] = chat.Button{ID: chat.ButtonID(fmt.Sprint(styles, i)), Label: "Go", Style: style}
		}
		return chat.Section{Buttons: [][]chat.Button{buttons}}
	}
	_, shown := r.post(chat.Card{Sections: []chat.Section{row(chat.Primary, chat.Primary, chat.Success), row(chat.Success, chat.Ordinary, chat.Danger)}})
	var styles []string
	for _, button := range shown.Buttons {
		styles = append(styles, button.Style)
	}
	equal(t, styles, []string{"", "", "", "primary", "", "danger"})
}

func TestALongCardStaysWithinSlacksLimits(t *testing.T) {
	r := running(t)
	card := chat.Card{Title: strings.Repeat("t", 151), Spoken: strings.Repeat("&", 3000)}
	for n := range 20 {
		card.Sections = append(card.Sections,
			chat.Section{Divided: true, Size: chat.Large, Lines: lines(chat.Plain("Match"))},
			chat.Section{Size: chat.Small, Lines: lines(chat.Plain("Round 1")), Beside: &chat.Button{ID: chat.ButtonID(fmt.Sprint(n)), Label: "Open"}})
	}
	board, _ := r.post(say("Board"))
	r.ok(r.Edit(r.ctx, board, card))
	shown := r.shown(board)
	equal(t, []int{len(shown.Buttons), strings.Count(shown.Text, "Round 1"), strings.Count(shown.Text, card.Title)}, []int{20, 20, 1})
}

func standings(leader string) chat.Card {
	cell := func(text string) chat.Line { return chat.Line{chat.Plain(text)} }
	return chat.Card{
		Sections: []chat.Section{{
			Table: &chat.Table{
				Columns: []chat.Column{{}, {Heading: "Player"}, {Heading: "Won", Numbers: true}},
				Rows:    [][]chat.Line{{{chat.Icon{Emoji: "🥇"}}, cell(leader), cell("12")}, {cell("2"), cell("名前"), cell("3")}},
			},
			Buttons: [][]chat.Button{{{ID: "next", Label: "Next"}}},
		}},
		Picture: &chat.Picture{Text: []string{"1520 ▂▄"}, Graph: &chat.Graph{
			Title: "Rating", Labels: []string{"5 Jan", "5 Jan"}, Series: []chat.Series{{Name: strings.Repeat("n", 30), Values: []float64{1500, 1520}}},
		}},
	}
}

const nativeFigures, textFigures = "table data_visualization actions rich_text", "rich_text rich_text actions"

func TestFiguresAreNativeUnlessSlackRefusesThem(t *testing.T) {
	r := running(t)
	board, shown := r.post(standings("ann"))
	equal(t, kinds(shown.Content), nativeFigures)
	contains(t, shown.Text, "🥇 ann 12", "1500 1520")

	r.refuse("chat.update", "invalid_blocks", 1)
	r.ok(r.Edit(r.ctx, board, standings("ann")))
	equal(t, kinds(r.shown(board).Content), textFigures)
	equal(t, strings.Split(r.shown(board).Text, "\n"), []string{"   Player Won", "🥇 ann     12", "2  名前     3", "1520 ▂▄"})
}

func TestPrivateFiguresGoOnlyByTheWebAPI(t *testing.T) {
	r := running(t)
	r.ok(r.alice.Command(r.games, "/hands leaderboard").Err())
	r.tell(r.next(), standings("ann"))
	r.ok(r.alice.Press(r.alice.Ephemerals()[0], "Next").Err())
	r.ok(r.next().Reply.Replace(r.ctx, standings("cy")))
	pages := r.alice.Ephemerals()
	equal(t, []string{fmt.Sprint(len(pages)), kinds(pages[0].Content)}, []string{"1", nativeFigures})
	contains(t, pages[0].Text, "cy")

	r.ok(r.bob.Command(r.team.AddChannel("closed", slacktest.PrivateWithoutBot), "/hands leaderboard").Err())
	r.tell(r.next(), standings("ann"))
	r.until(func() bool { return len(r.bob.Ephemerals()) > 0 })
	equal(t, kinds(r.bob.Ephemerals()[0].Content), textFigures)

	board, token := r.newToken()
	r.ok(token.Edit(r.ctx, standings("ann")))
	r.tell(r.pressOnHome(), standings("ann"))
	equal(t, []string{kinds(r.shown(board).Content), kinds(r.modal().Content)}, []string{textFigures, textFigures})
}

func TestTheAdaptersOwnWordsFollowTheCard(t *testing.T) {
	r := running(t)
	_, shown := r.post(chat.Card{Locale: "en-XA", Sections: []chat.Section{{Lines: lines(chat.Mention{}, chat.Plain(" "), chat.Deadline(r.now()))}}})
	if strings.Contains(shown.Text, "someone") || strings.Contains(shown.Text, "at ") || strings.Contains(shown.Text, "{") {
		t.Errorf("the card reads %q", shown.Text)
	}
}
