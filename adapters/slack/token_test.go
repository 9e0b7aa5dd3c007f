package slack_test

import (
	"errors"
	"fmt"
	"testing"
	"time"

	"handplay/adapters/slack/slacktest"
	"handplay/bot/chat"
)

// pressBoard posts a board, has alice press it, and returns the input unanswered.
func (r *rig) pressBoard() (chat.Message, chat.Input) {
	r.advance(2 * time.Second)
	board, shown := r.post(say("Board", "Pick"))
	r.ok(r.alice.Press(shown, "Pick").Err())
	return board, r.next()
}

func tokenOf(input chat.Input) chat.EditToken { return input.Reply.EditToken() }

func (r *rig) newToken() (chat.Message, chat.EditToken) {
	board, input := r.pressBoard()
	r.ok(input.Reply.Acknowledge(r.ctx))
	return board, tokenOf(input)
}

func TestATokenEditsTheBoardWithWhatAnswersLeft(t *testing.T) {
	r := running(t)
	board, input := r.pressBoard()
	r.tell(input, say("Not your turn"))
	token := tokenOf(input)
	for left := 4; left > 0; left-- {
		equal(t, token.Left(), left)
		r.ok(token.Edit(r.ctx, say(fmt.Sprint("Left ", left))))
		equal(t, r.shown(board).Text, fmt.Sprint("Left ", left))
	}
	equal(t, errors.Is(token.Edit(r.ctx, say("Late")), chat.ErrTokenSpent), true)
	equal(t, r.alice.Ephemerals()[0].Text, "Not your turn")
	equal(t, []int{r.fake.Calls(slacktest.ResponseURL), r.fake.Calls("chat.update")}, []int{5, 0})
}

func TestATokenEndsBeforeSlackEndsIt(t *testing.T) {
	r := running(t)
	_, token := r.newToken()
	r.advance(28 * time.Minute)
	r.ok(token.Edit(r.ctx, say("In time")))
	r.advance(90 * time.Second)
	equal(t, errors.Is(token.Edit(r.ctx, say("Late")), chat.ErrTokenSpent), true)
	equal(t, []int{token.Left(), r.fake.Calls(slacktest.ResponseURL)}, []int{0, 1})
}

func TestATokenSaysWhatIsInTheWay(t *testing.T) {
	r := running(t)
	for _, c := range []struct {
		fault slacktest.Fault
		want  string
		left  int
	}{
		{slacktest.Fault{Effect: slacktest.Refuse, Code: "expired_url"}, "spent", 0},
		{slacktest.Fault{Effect: slacktest.Refuse, Code: "used_url"}, "spent", 0},
		{slacktest.Fault{Effect: slacktest.Refuse, Code: "Not Found"}, "spent", 0},
		{slacktest.Fault{Effect: slacktest.Refuse, Code: "message_not_found"}, "gone", 0},
		{slacktest.Fault{Effect: slacktest.Refuse, Code: "fatal_error"}, "unknown", 4},
		{slacktest.Fault{Effect: slacktest.ApplyThenDrop}, "unknown", 4},
		{slacktest.Fault{Effect: slacktest.TooManyRequests}, "busy", 5},
	} {
		_, token := r.newToken()
		c.fault.Method = slacktest.ResponseURL
		r.fake.Inject(c.fault)
		err := token.Edit(r.ctx, say("Next"))
		got := outcome(err)
		if errors.Is(err, chat.ErrTokenSpent) {
			got = "spent"
		}
		equal(t, fmt.Sprint(got, token.Left()), fmt.Sprint(c.want, c.left))
		r.wantRedacted(err.Error())
	}
	equal(t, r.fake.Calls(slacktest.ResponseURL), 7)
}

func TestATokenFindsThatItsBoardWasDeleted(t *testing.T) {
	for _, saysOK := range []bool{false, true} {
		r := newRig(t, slacktest.Options{OKForDeleted: saysOK}, slacktest.WorkspaceOptions{})
		r.start()
		board, token := r.newToken()
		r.ok(token.Edit(r.ctx, say("Round 2")))
		equal(t, r.fake.Calls("chat.update"), 0)

		r.fake.DeleteMessage(string(board.ID))
		err := token.Edit(r.ctx, say("Round 3"))
		if errors.Is(err, chat.ErrTokenSpent) { // as the bot does
			err = r.Edit(r.ctx, board, say("Round 3"))
		}
		equal(t, outcome(err), "gone")
	}
}

func TestOnlyAPressBringsAnEditToken(t *testing.T) {
	r := running(t)
	r.ok(r.alice.Command(r.games, "/hands").Err())
	command := r.next()
	_, err := command.Reply.Announce(r.ctx, say("Invitation"))
	equal(t, errors.Is(err, errors.ErrUnsupported), true)
	r.tell(command, say("Menu", "More"))
	_, removed := r.pressBoard()
	r.ok(removed.Reply.Remove(r.ctx))
	equal(t, []chat.EditToken{tokenOf(command), tokenOf(removed), privateTokenOf(removed)}, make([]chat.EditToken, 3))
}

func privateTokenOf(input chat.Input) chat.EditToken {
	return input.Reply.PrivateToken()
}

func ephemeralsOf(u *slacktest.User) (texts []string) {
	for _, m := range u.Ephemerals() {
		texts = append(texts, m.Text)
	}
	return texts
}

func TestAPrivateBoardIsPostedAnewUntilItIsPressed(t *testing.T) {
	r := running(t)
	table, join := r.pressBoard()
	r.tell(join, say("Joined"))
	token := privateTokenOf(join)
	r.ok(token.Edit(r.ctx, say("Round 1", "Go")))
	equal(t, ephemeralsOf(r.alice), []string{"Joined", "Round 1"})
	equal(t, []int{token.Left(), tokenOf(join).Left()}, []int{3, 3})

	press := r.take(r.alice.Press(r.alice.Ephemerals()[1], "Go"))
	token = tokenOf(press)
	r.ok(token.Edit(r.ctx, say("Round 2")))
	equal(t, ephemeralsOf(r.alice), []string{"Joined", "Round 2"})
	equal(t, token.Left(), 4)
	equal(t, []string{r.shown(table).Text, fmt.Sprint(len(r.games.Messages()))}, []string{"Board", "1"})
	equal(t, r.fake.Calls("chat.update")+r.fake.Calls("chat.postEphemeral"), 0)
}

func TestACommandsPrivateBoardHasAllFiveWrites(t *testing.T) {
	r := running(t)
	sent := r.alice.Command(r.games, "/hands practice")
	command := r.next()
	r.tell(command, say("Round 1"))
	r.acked(sent)
	token := privateTokenOf(command)
	equal(t, token.Left(), 5)
	r.ok(token.Edit(r.ctx, say("Round 2")))
	equal(t, ephemeralsOf(r.alice), []string{"Round 1", "Round 2"})
	equal(t, len(r.games.Messages()), 0)
}

func TestADismissedPrivateBoardStaysAway(t *testing.T) {
	for saysOK, want := range map[bool]string{false: "gone", true: "done"} {
		r := newRig(t, slacktest.Options{OKForDeleted: saysOK}, slacktest.WorkspaceOptions{})
		r.start()
		_, join := r.pressBoard()
		r.tell(join, say("Round 1", "Go"))
		token := tokenOf(r.take(r.alice.Press(r.alice.Ephemerals()[0], "Go")))
		r.alice.Reload()
		equal(t, outcome(token.Edit(r.ctx, say("Round 2"))), want)
		equal(t, len(r.alice.Ephemerals()), 0)
	}
}

func TestANoticeGoesUnderItsBoardAndCanBeDeleted(t *testing.T) {
	r := running(t)
	board, _ := r.post(say("Board"))
	ping := must(r.PostUnder(r.ctx, board, "ping", say("Your move")))
	equal(t, r.shown(ping).ThreadTS, string(board.ID))
	equal(t, []string{outcome(r.Delete(r.ctx, ping)), outcome(r.Delete(r.ctx, ping))}, []string{"done", "gone"})
	equal(t, len(r.games.Messages()), 1)

	for _, code := range []string{"cannot_reply_to_message", "restricted_action_thread_locked", "restricted_action_non_threadable_channel"} {
		r.advance(time.Second)
		r.fake.Inject(slacktest.Fault{Method: "chat.postMessage", Effect: slacktest.Refuse, Code: code})
		_, err := r.PostUnder(r.ctx, board, code, say("Your move"))
		_, barred := errors.AsType[*chat.PermanentError](err)
		equal(t, barred, true)
	}
}

func TestARememberedDMTakesPostsAfterARestart(t *testing.T) {
	r := running(t)
	first := must(r.PostDirect(r.ctx, r.userID(r.alice), "first", say("Round 1")))
	r.ok(r.stop())
	r.start()
	pick := say("You picked " + secret)
	pick.HoldsPick = true
	second := must(r.Post(r.ctx, first.Channel, "second", pick))
	equal(t, []chat.ChannelID{second.Channel}, []chat.ChannelID{r.channelID(r.alice.DM())})
	r.wantRedacted(r.shown(second).Fallback)
}

func TestSomeoneIsUnseenUntilTheyActInTheChannel(t *testing.T) {
	r := running(t)
	unseenIn := func(c *slacktest.Channel) bool {
		return r.take(r.bob.Command(c, "/hands challenge @alice")).Action.(chat.CommandLine).Text.Mentions[0].Unseen
	}
	equal(t, unseenIn(r.games), true)
	r.newToken()
	equal(t, []bool{unseenIn(r.games), unseenIn(r.team.AddChannel("other", slacktest.Public))}, []bool{false, true})
	r.advance(25 * time.Hour)
	equal(t, unseenIn(r.games), true)
}
