package slack_test

import (
	"fmt"
	"testing"
	"time"

	"handplay/adapters/slack/slacktest"
	"handplay/bot/chat"
)

func TestCommandCarriesItsPeople(t *testing.T) {
	inBothModes(t, func(r *rig) {
		robot := r.team.AddUser(slacktest.UserOptions{Name: "robot", Bot: true})
		input := r.take(r.alice.Command(r.games, "/hands challenge\u00a0@bob @robot @handplay penalty=<tea> & ✊ https://a.example #games"))
		const mark = chat.MentionMark
		equal[chat.Action](r, input.Action, chat.CommandLine{Root: chat.Hands, Text: chat.Text{
			Body:     "challenge " + mark + " " + mark + " " + mark + " penalty=<tea> & :fist: https://a.example #games",
			Mentions: []chat.User{unseen(r.user(r.bob)), r.user(robot), {ID: r.userID(r.team.Bot), Name: "Handplay", Bot: true, Self: true}},
		}})
		first := input.ID
		input.ID, input.Time, input.Action, input.Reply = "", time.Time{}, nil, nil
		equal(r, input, chat.Input{Platform: "slack", Server: r.server(), Channel: r.channelID(r.games), User: r.user(r.alice)})

		input = r.take(r.alice.Command(r.games, "/hands-admin log"))
		equal(r, input.Action.(chat.CommandLine).Root, chat.Admin)
		equal(r, input.ID == first, false)
		equal(r, len(r.fake.Changes(0)), 0)
	})
}

func TestUnknownCommandAndWorkspaceAreToldSo(t *testing.T) {
	r := running(t)
	contains(t, r.answer(r.alice.Command(r.games, "/feet")).Message.Text, "/hands")
	other := r.fake.AddWorkspace(slacktest.WorkspaceOptions{})
	stranger := other.AddUser(slacktest.UserOptions{Name: "carol"})
	contains(t, r.answer(stranger.Command(other.AddChannel("general", slacktest.Public), "/hands stats")).Message.Text, "not set up")
	r.wantIgnored(stranger.SendDM("hello"))
}

func TestButtonsWorkAfterARestart(t *testing.T) {
	r := running(t)
	board, shown := r.post(say("Board", "Go"))
	dm := must(r.PostDirect(r.ctx, r.userID(r.bob), "dm", say("Pick", "Go")))
	r.ok(r.stop())
	r.ok(r.fake.Wait(r.ctx, func() bool { return len(r.fake.Sockets()) == 0 }))
	r.start()

	onBoard, inDM := r.take(r.bob.Press(shown, "Go")), r.take(r.bob.Press(r.shown(dm), "Go"))
	equal[chat.Action](t, onBoard.Action, chat.Press{Button: "Go:" + secret, On: chat.Posted, Message: board, Current: true})
	equal[chat.Action](t, inDM.Action, chat.Press{Button: "Go:" + secret, On: chat.Posted, Message: dm, Current: true})
	equal(t, []bool{onBoard.Direct(), inDM.Direct()}, []bool{false, true})
	r.ok(r.Edit(r.ctx, dm, say("Done")))
	equal(t, r.fake.Calls("conversations.open"), 1)
}

func TestTypedMessagesKeepTheirOrder(t *testing.T) {
	r := running(t)
	r.bothSockets()
	slow := r.fake.Inject(slacktest.Fault{Method: "users.info", Effect: slacktest.Hold})
	for n := range 40 {
		r.alice.SendDM(fmt.Sprint(n))
	}
	r.ok(slow.WaitHit(r.ctx))
	equal(t, r.take(r.bob.Command(r.games, "/hands")).User, r.user(r.bob))
	slow.Release()
	for n, message := range r.alice.DMs() {
		input := r.next()
		r.ok(input.Reply.Acknowledge(r.ctx))
		equal[chat.Action](t, input.Action, chat.Typed{Text: chat.Text{Body: fmt.Sprint(n)}})
		equal(t, fmt.Sprintf("%d.%06d", input.Time.Unix(), input.Time.Nanosecond()/1000), message.TS)
		equal(t, input.Direct() && input.Server == r.server() && input.Channel == r.channelID(r.alice.DM()), true)
	}
}

func TestNamesAreCachedAndDoNotFlip(t *testing.T) {
	r := running(t)
	name := func(u *slacktest.User) string { return r.take(u.Command(r.games, "/hands")).User.Name }
	equal(t, name(r.alice)+name(r.alice), "Alice AAlice A")
	equal(t, r.fake.Calls("users.info"), 1)

	r.advance(2 * time.Hour)
	r.fake.Inject(slacktest.Fault{Method: "users.info", Effect: slacktest.ServerError, Times: 2})
	equal(t, name(r.alice), "Alice A")
	equal(t, r.fake.Calls("users.info"), 2)
	equal(t, name(r.bob), "bob")
}

func TestASlowLookupDelaysAnInputOnlyOnce(t *testing.T) {
	r := running(t)
	slow := r.fake.Inject(slacktest.Fault{Method: "users.info", Effect: slacktest.Hold})
	equal(t, r.take(r.alice.Command(r.games, "/hands")).User.Name, "alice")
	slow.Release()
	equal(t, r.take(r.alice.Command(r.games, "/hands")).User.Name, "Alice A")
	equal(t, r.fake.Calls("users.info"), 1)
}

func TestACrowdOfNewcomersDrawsNo429(t *testing.T) {
	r := running(t)
	var last chat.Input
	for n := range 120 {
		last = r.take(r.team.AddUser(slacktest.UserOptions{Name: fmt.Sprint("player", n), Admin: true}).Command(r.games, "/hands"))
		equal(t, last.User.Name, fmt.Sprint("player", n))
	}
	equal(t, must(last.Reply.IsAdmin(r.ctx)), true)
	equal(t, r.fake.RateLimited(), 0)
}

func TestIsAdmin(t *testing.T) {
	r := running(t)
	_, board := r.post(say("Board", "End"))
	for who, want := range map[slacktest.UserOptions]bool{
		{Name: "member"}:                                false,
		{Name: "admin", Admin: true}:                    true,
		{Name: "owner", Owner: true}:                    true,
		{Name: "outsider", Owner: true, Outsider: true}: false,
	} {
		user, before := r.team.AddUser(who), r.fake.Calls("users.info")
		for n := range 2 {
			input := r.take(user.Press(board, "End"))
			equal(t, input.Server, r.server())
			equal(t, must(input.Reply.IsAdmin(r.ctx)), want)
			equal(t, r.fake.Calls("users.info"), before+n+1)
			r.advance(5 * time.Second)
		}
		r.fake.Inject(slacktest.Fault{Method: "users.info", Effect: slacktest.ServerError})
		if admin, err := r.take(user.Press(board, "End")).Reply.IsAdmin(r.ctx); admin || err == nil {
			t.Errorf("with Slack down, %s gets %v and %v", who.Name, admin, err)
		}
	}
}

func TestAnEditedDMIsANewInput(t *testing.T) {
	inBothModes(t, func(r *rig) {
		first := r.take(r.alice.SendDM("thumv"))
		r.advance(time.Second)
		edit := r.take(r.alice.EditDM(r.alice.DMs()[0], secret))
		equal[chat.Action](r, edit.Action, chat.Typed{Text: chat.Text{Body: secret}})
		equal(r, edit.User, first.User)
		equal(r, []bool{edit.Direct(), edit.ID != first.ID, edit.Time.Sub(first.Time) >= time.Second}, []bool{true, true, true})
		r.wantIgnored(r.alice.EditDM(r.alice.DMs()[0], secret))
	})
}

func TestAProfileGivesALocaleAndAnAbsence(t *testing.T) {
	r := running(t)
	carol := r.team.AddUser(slacktest.UserOptions{Name: "carol", Locale: "pt-BR"})
	r.team.AddUser(slacktest.UserOptions{Name: "gone", Deactivated: true})
	input := r.take(carol.Command(r.games, "/hands challenge @gone @bob"))
	named := input.Action.(chat.CommandLine).Text.Mentions
	equal(t, input.User.Locale, "pt-BR")
	equal(t, []bool{named[0].Absent, named[1].Absent}, []bool{true, false})
}
