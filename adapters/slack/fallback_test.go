package slack_test

import (
	"fmt"
	"strings"
	"testing"

	"handplay/adapters/slack/slacktest"
	"handplay/bot/chat"
)

func (r *rig) refuse(method, code string, times int) {
	r.fake.Inject(slacktest.Fault{Method: method, Effect: slacktest.Refuse, Code: code, Times: times})
}

// refuseBlocks lets only bare text through.
func (r *rig) refuseBlocks(method string) {
	hasBlocks := func(req slacktest.Call) bool { return strings.Contains(req.Body, `"elements"`) }
	r.fake.Inject(slacktest.Fault{Method: method, Effect: slacktest.Refuse, Code: "invalid_blocks", Times: 100, Match: hasBlocks})
}

func TestARejectedCardIsSentAgainPlainly(t *testing.T) {
	for _, code := range []string{"invalid_blocks", "msg_blocks_too_long", "app_access_restricted", "a_code_of_next_year"} {
		t.Run(code, func(t *testing.T) {
			r := running(t)
			const hostile = "<!channel> *Board*"
			card := say(hostile, "Go")
			card.Notify = []chat.UserID{r.userID(r.bob)}
			r.refuse("chat.postMessage", code, 1)
			_, shown := r.post(card)
			contains(t, shown.Text, hostile)
			equal(t, shown.Pings, []string{r.bob.ID})
			equal(t, []bool{shown.HasButton("Go"), strings.Contains(string(shown.Blocks), "rich_text")}, []bool{true, false})
			contains(t, r.log.String(), "rejected a card", code)

			board, shown := r.post(say("Board", "Go"))
			r.refuse("chat.update", code, 1)
			r.ok(r.Edit(r.ctx, board, say("Edited", "Go")))
			equal(t, r.shown(board).Text, "Edited")

			r.bob.Press(shown, "Go")
			pressed, long := r.next(), strings.Repeat("x", 3800)
			r.refuse(slacktest.ResponseURL, code, 1)
			r.ok(pressed.Reply.Replace(r.ctx, say(long, "Go")))
			equal(t, strings.ReplaceAll(r.shown(board).Text, "\n", ""), long)
			r.refuse(slacktest.ResponseURL, code, 1)
			r.tell(pressed, say("Private", "Go"))
			equal(t, r.bob.Ephemerals()[0].HasButton("Go"), true)

			r.refuse("views.publish", code, 1)
			r.refuse("views.open", code, 1)
			r.tell(r.pressOnHome(), say("Modal"))
			equal(t, []string{r.home().Text, r.modal().Text}, []string{"Home", "Modal"})
		})
	}
}

func TestACardThatIsAlwaysRejectedIsABarrier(t *testing.T) {
	r := running(t)
	board, shown := r.post(say("Board", "Go"))
	r.refuseBlocks("")
	card := say(secret, "Go")
	_, posting := r.Post(r.ctx, r.channelID(r.games), "other", card)
	r.bob.Press(shown, "Go")
	pressed := r.next()
	_, answering := pressed.Reply.Private(r.ctx, card)
	r.alice.SendDM("hello")
	_, inDM := r.next().Reply.Private(r.ctx, card)
	for _, err := range []error{posting, answering, inDM, r.Edit(r.ctx, board, card), pressed.Reply.Replace(r.ctx, card)} {
		equal(t, outcome(err), "card rejected")
	}
	equal(t, []int{len(r.bob.Ephemerals()), len(r.alice.DMs())}, []int{1, 2})
	for _, told := range append(r.bob.Ephemerals(), r.alice.DMs()[1:]...) {
		contains(t, told.Text, "Slack would not show")
	}
}

func TestARejectedHomeSaysSo(t *testing.T) {
	r := running(t)
	r.refuse("views.publish", "view_too_large", 2)
	r.alice.OpenHome()
	equal(t, outcome(r.next().Reply.Replace(r.ctx, say("Home"))), "card rejected")
	contains(t, r.home().Text, "Slack would not show")
}

func TestOnlyWhatIsNeededIsReadOfAReply(t *testing.T) {
	r := running(t)
	novel := `{"blocks":[{"type":"actions","elements":[{"type":"novelty"}]}],"id":"V1","files":7}`
	reply := fmt.Sprintf(`{"ok":true,"channel":%q,"ts":"1700000000.000100","message":%s,"view":%[2]s}`, r.games.ID, novel)
	for _, method := range []string{"chat.postMessage", "views.publish"} {
		r.fake.Inject(slacktest.Fault{Method: method, Effect: slacktest.ApplyThenAnswer, Body: reply})
	}
	board, _ := r.post(say("Board"))
	equal(t, board, chat.Message{Channel: r.channelID(r.games), ID: "1700000000.000100"})
	r.alice.OpenHome()
	r.ok(r.next().Reply.Replace(r.ctx, say("Home")))
}

func TestAPrivateAnswerOutlastsItsResponseURL(t *testing.T) {
	r := running(t)
	_, shown := r.post(say("Board", "Go"))
	r.fake.Inject(slacktest.Fault{Method: slacktest.ResponseURL, Effect: slacktest.ServerError, Times: 100})
	r.bob.Press(shown, "Go")
	r.tell(r.next(), say("Whom?", "Alice"))
	r.bob.Press(r.bob.Ephemerals()[0], "Alice")
	input := r.next()
	r.ok(input.Reply.Replace(r.ctx, say("Locked in")))
	equal(t, r.bob.Ephemerals()[1].Text, "Locked in")

	r.games.SetKind(slacktest.PrivateWithoutBot)
	r.tell(input, say("You picked "+secret))
	equal(t, []string{r.bob.DMs()[0].Text, r.bob.DMs()[0].Fallback}, []string{"You picked " + secret, "Open to see your private message."})
	equal(t, len(r.games.Messages()), 1)
}
