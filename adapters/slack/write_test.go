package slack_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"handplay/adapters/slack"
	"handplay/adapters/slack/slacktest"
	"handplay/bot/chat"
)

func TestACardShowsEveryKindOfRun(t *testing.T) {
	r := running(t)
	earlier, _ := r.post(say("Earlier"))
	soon, tomorrow := r.now().Add(time.Minute), r.now().Add(24*time.Hour)
	card := chat.Card{
		Title: "Duel", Notice: "Your turn.", Footer: "Match k3", Notify: []chat.UserID{r.userID(r.bob)},
		Picture: &chat.Picture{Text: []string{"1520 ▂▄", "1500 ▁"}},
		Sections: []chat.Section{{}, {
			Lines: []chat.Line{
				{chat.Mention{ID: r.userID(r.alice), Name: "Alice A"}, chat.Plain(" v "), chat.Plain(""), chat.Mention{ID: r.userID(r.bob), Name: "Bob B"}},
				{chat.Strong("Pick "), chat.Deadline(soon), chat.Plain(" or "), chat.Deadline(tomorrow)},
				{},
				{chat.Code("/hands"), chat.Plain(" in "), chat.ChannelName(r.channelID(r.games)), chat.Plain(" "), chat.Date(time.Date(2027, 1, 5, 12, 0, 0, 0, time.UTC))},
				{chat.Link{Label: "Board", Server: r.server(), Message: earlier}},
			},
			Buttons: [][]chat.Button{
				{{ID: "a", Label: "Accept", Style: chat.Primary}, {ID: "b", Label: "Grey", Disabled: true}},
				{{ID: "c", Label: "Grey", Disabled: true}},
				{{ID: "d", Label: "Resign", Style: chat.Danger}},
			},
		}},
	}
	message, shown := r.post(card)
	equal(t, strings.Split(shown.Text, "\n"), []string{
		"Duel", "Alice A v @Bob B",
		soon.UTC().Format("Pick at 3:04:05 PM or ") + tomorrow.UTC().Format("on Jan 2, 2006 at 3:04:05 PM"),
		"", "/hands in #games Jan 5, 2027", "Board", "1520 ▂▄", "1500 ▁", "Match k3",
	})
	contains(t, shown.Raw, ".slack.invalid/archives/"+r.games.ID+"/p"+strings.ReplaceAll(string(earlier.ID), ".", "")+"|Board")
	contains(t, string(shown.Blocks), "rich_text_preformatted", `"bold":true`, `"code":true`)
	equal(t, shown.Pings, []string{r.bob.ID})
	equal(t, strings.Split(shown.Fallback, "\n")[:3], []string{"Your turn.", "Duel", "Alice A v Bob B"})
	var buttons []string
	for _, button := range shown.Buttons {
		buttons = append(buttons, button.Label+" "+button.Style)
	}
	equal(t, buttons, []string{"Accept primary", "Resign danger"})

	r.ok(r.Edit(r.ctx, message, card))
	equal(t, len(r.shown(message).Pings), 0)
	contains(t, r.shown(message).Text, "Alice A v Bob B")
	r.ok(r.Edit(r.ctx, message, chat.Card{}))
	equal(t, len(r.shown(message).Buttons), 0)
}

func TestUsersTextStaysText(t *testing.T) {
	r := running(t)
	hostile := "<!channel> @everyone <@" + r.bob.ID + "> *b* `c` <https://a.example|d> &"
	lines := []chat.Section{{Lines: []chat.Line{{chat.Plain(hostile)}, {chat.Strong(hostile)}, {chat.Code(hostile)}, {chat.Mention{Name: hostile}}}}}
	for want, card := range map[int]chat.Card{4: {Sections: lines}, 6: {Title: hostile, Footer: hostile, Sections: lines}} {
		_, shown := r.post(card)
		equal(t, strings.Split(shown.Text, "\n"), slices.Repeat([]string{hostile}, want))
		equal(t, len(shown.Pings), 0)
		equal(t, strings.Contains(shown.Fallback, "<") || strings.Contains(string(shown.Blocks), "mrkdwn"), false)
	}
}

func TestWritesSayWhatIsInTheWay(t *testing.T) {
	r := running(t)
	postIn := func(c *slacktest.Channel) (chat.Message, string) {
		message, err := r.Post(r.ctx, r.channelID(c), "key", say("Board"))
		return message, outcome(err)
	}
	for kind, want := range map[slacktest.ChannelKind]chat.PermanentReason{
		slacktest.PublicWithoutBot: "done", slacktest.PrivateWithoutBot: chat.NeedsInvite, slacktest.DMBetweenPeople: chat.DMsClosed,
	} {
		_, got := postIn(r.team.AddChannel("there", kind))
		equal(t, got, string(want))
	}
	for _, who := range []slacktest.UserOptions{{Name: "closed", DMsFail: true}, {Name: "robot", Bot: true}} {
		_, err := r.PostDirect(r.ctx, r.userID(r.team.AddUser(who)), "key", say("Pick"))
		equal(t, outcome(err), string(chat.DMsClosed))
	}

	refuse := func(effect slacktest.Effect, code string) func(*slacktest.Channel) {
		return func(*slacktest.Channel) {
			r.fake.Inject(slacktest.Fault{Method: "chat.update", Effect: effect, Code: code})
		}
	}
	for _, c := range []struct {
		spoil func(*slacktest.Channel)
		want  chat.PermanentReason
	}{
		{func(c *slacktest.Channel) { r.fake.DeleteMessage(c.Messages()[0].TS) }, "gone"},
		{refuse(slacktest.Refuse, "edit_window_closed"), "gone"},
		{(*slacktest.Channel).Archive, chat.ChannelClosed},
		{(*slacktest.Channel).Delete, chat.ChannelClosed},
		{refuse(slacktest.Refuse, "restricted_action"), chat.NeedsPermission + ": Posting permissions"},
		{refuse(slacktest.Refuse, "fatal_error"), "unknown"},
		{refuse(slacktest.Refuse, ""), "unknown"},
		{refuse(slacktest.ServerError, ""), "unknown"},
		{refuse(slacktest.ApplyThenDrop, ""), "unknown"},
		{refuse(slacktest.TooManyRequests, ""), "busy"},
	} {
		channel := r.team.AddChannel("there", slacktest.Private)
		message, _ := postIn(channel)
		c.spoil(channel)
		r.advance(2 * time.Second)
		equal(t, outcome(r.Edit(r.ctx, message, say("Next"))), string(c.want))
	}
	equal(t, r.fake.Calls("chat.update"), 10)
}

func TestAMissingScopeIsNamed(t *testing.T) {
	r := newRig(t, slacktest.Options{}, slacktest.WorkspaceOptions{Scopes: []string{"commands"}})
	_, err := must(slack.New(r.config)).Post(r.ctx, r.channelID(r.games), "key", say("Board"))
	equal(t, outcome(err), "permission missing: chat:write")
}

func TestTheBotJoinsAChannelOnlyIfEditsNeedThat(t *testing.T) {
	for needed, joins := range map[bool]int{false: 0, true: 1} {
		r := newRig(t, slacktest.Options{}, slacktest.WorkspaceOptions{EditsNeedMembership: needed})
		r.start()
		r.games.SetKind(slacktest.PublicWithoutBot)
		board, _ := r.post(say("Board"))
		r.ok(r.Edit(r.ctx, board, say("Next")))
		equal(t, r.shown(board).Text, "Next")
		equal(t, r.fake.Calls("conversations.join"), joins)
	}
}

func TestAnEditRefusedInOtherWordsAlsoTriesJoining(t *testing.T) {
	r := running(t)
	board, _ := r.post(say("Board"))
	for _, code := range []string{"channel_not_found", "cant_update_message"} {
		r.advance(time.Minute)
		r.fake.Inject(slacktest.Fault{Method: "chat.update", Effect: slacktest.Refuse, Code: code})
		r.ok(r.Edit(r.ctx, board, say(code)))
		equal(t, r.shown(board).Text, code)
	}
}

func TestAWriteEndsWithItsContext(t *testing.T) {
	r := running(t)
	held := r.fake.Inject(slacktest.Fault{Method: "chat.postMessage", Effect: slacktest.Hold})
	ctx, cancel := context.WithCancel(r.ctx)
	go func() {
		defer cancel()
		_ = held.WaitHit(r.ctx)
	}()
	_, err := r.Post(ctx, r.channelID(r.games), "key", say("Board"))
	equal(t, errors.Is(err, context.Canceled), true)
}

// retryAll runs every write, each again at the time that it was given, on the rig's clock.
func (r *rig) retryAll(writes []func() error) {
	due := slices.Repeat([]time.Time{r.now()}, len(writes))
	for tries := 30 * len(writes); len(writes) > 0; tries-- {
		if tries == 0 {
			r.Fatalf("%d writes are starving", len(writes))
		}
		i := slices.Index(due, slices.MinFunc(due, time.Time.Compare))
		r.advance(max(0, due[i].Sub(r.now())))
		err := writes[i]()
		if limit, ok := errors.AsType[*chat.RateLimitError](err); ok {
			due[i] = r.now().Add(limit.RetryAfter)
			continue
		}
		r.ok(err)
		writes, due = slices.Delete(writes, i, i+1), slices.Delete(due, i, i+1)
	}
}

func TestABacklogOfWritesDrawsNo429(t *testing.T) {
	r := running(t)
	var posts, edits []func() error
	for n := range 120 {
		var board chat.Message
		posts = append(posts, func() (err error) {
			board, err = r.Post(r.ctx, r.channelID(r.games), fmt.Sprint(n), say(fmt.Sprint("Board ", n)))
			return err
		})
		edits = append(edits, func() error { return r.Edit(r.ctx, board, say(fmt.Sprint("Edited ", n))) })
	}
	r.retryAll(posts)
	r.retryAll(edits)
	for n, message := range r.games.Messages() {
		equal(t, message.Text, fmt.Sprint("Edited ", n))
	}
	equal(t, []int{r.fake.Calls("chat.postMessage"), r.fake.Calls("chat.update"), r.fake.RateLimited()}, []int{120, 120, 0})
}

func TestADMHasOneAllowanceHoweverItIsAddressed(t *testing.T) {
	r := running(t)
	for range 4 {
		must(r.PostDirect(r.ctx, r.userID(r.alice), "key", say("Pick")))
	}
	_, err := r.Post(r.ctx, r.channelID(r.alice.DM()), "other", say("Board"))
	equal(t, outcome(err), "busy")
}
