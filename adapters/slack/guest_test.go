package slack_test

import (
	"errors"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"handplay/adapters/slack/slacktest"
	"handplay/bot/chat"
)

// announce answers an input with a board for all to see.
func (r *rig) announce(sent *slacktest.Delivery, in *slacktest.Channel) (chat.Input, slacktest.Message) {
	r.ok(sent.Err())
	input := r.next()
	equal(r, must(input.Reply.Announce(r.ctx, say("Board", "Go"))), chat.Message{Channel: r.channelID(in), ID: chat.UnknownMessage})
	shown := in.Messages()
	return input, shown[len(shown)-1]
}

func (r *rig) reachOf(in *slacktest.Channel) chat.Reach {
	return r.take(r.alice.Command(in, "/hands")).Reach
}

func TestTheBotsDMIsToldFromOthers(t *testing.T) {
	r := running(t)
	between := r.team.AddChannel("chat", slacktest.DMBetweenPeople)
	_, board := r.announce(r.alice.Command(between, "/hands"), between)
	equal(t, r.take(r.alice.Press(board, "Go")).Reach, chat.AsGuest)
	equal(t, []chat.Reach{r.reachOf(between), r.reachOf(r.alice.DM())}, []chat.Reach{chat.AsGuest, chat.InBotDM})
	equal(t, r.fake.Calls("conversations.open"), 1)

	r.fake.Inject(slacktest.Fault{Method: "conversations.open", Effect: slacktest.ServerError, Times: 2})
	equal(t, r.take(r.bob.Press(board, "Go")).Reach, chat.AsGuest)
}

func TestAGuestWritesOnlyThroughResponseURLs(t *testing.T) {
	r := running(t)
	for _, kind := range []slacktest.ChannelKind{slacktest.DMBetweenPeople, slacktest.GroupDM, slacktest.PrivateWithoutBot, slacktest.NamedPrivateWithoutBot} {
		place := r.team.AddChannel("friends", kind)
		command, board := r.announce(r.alice.Command(place, "/hands"), place)
		equal(r, command.Reach == chat.AsGuest && command.CannotPost == nil && command.Server == r.server(), true)

		rematch, _ := r.announce(r.bob.Press(board, "Go"), place)
		equal(r, []chat.EditToken{tokenOf(command), tokenOf(rematch)}, make([]chat.EditToken, 2))

		press := r.take(r.bob.Press(board, "Go"))
		r.tell(press, say("Your pick"))
		equal(r, len(place.Messages()), 2)
		equal(r, place.Messages()[0].Text, board.Text)
		r.ok(tokenOf(press).Edit(r.ctx, say("Round 2")))
		contains(r, place.Messages()[0].Text, "Round 2")

		r.advance(30 * time.Minute)
		equal(r, errors.Is(press.Reply.Replace(r.ctx, say("Late")), chat.ErrTokenSpent), true)
	}
	equal(r, r.fake.Calls("chat.postMessage")+r.fake.Calls("chat.update")+r.fake.Calls("chat.postEphemeral"), 0)
}

func TestAnInviteEndsTheBotsTimeAsAGuestAtOnce(t *testing.T) {
	r := running(t)
	private := r.team.AddChannel("private", slacktest.PrivateWithoutBot)
	_, board := r.announce(r.alice.Command(private, "/hands"), private)
	asked := r.fake.Calls("chat.getPermalink")
	equal(t, r.take(r.bob.Press(board, "Go")).Reach, chat.AsGuest)
	equal(t, r.fake.Calls("chat.getPermalink"), asked)

	private.SetKind(slacktest.Private)
	equal(t, []chat.Reach{r.reachOf(private), r.reachOf(private)}, []chat.Reach{chat.InServer, chat.InServer})
	equal(t, r.fake.Calls("chat.getPermalink"), asked+1)
}

func TestAChannelThatPutsTheBotOutIsNoticed(t *testing.T) {
	r := running(t)
	plans, ideas := r.team.AddChannel("plans", slacktest.Public), r.team.AddChannel("ideas", slacktest.Public)
	equal(t, []chat.Reach{r.reachOf(plans), r.reachOf(ideas)}, []chat.Reach{chat.InServer, chat.InServer})
	plans.SetKind(slacktest.NamedPrivateWithoutBot)
	ideas.SetKind(slacktest.NamedPrivateWithoutBot)

	_, err := r.Post(r.ctx, r.channelID(plans), "key", say("Board"))
	equal(t, outcome(err), string(chat.NeedsInvite))
	equal(t, r.reachOf(plans), chat.AsGuest)
	r.advance(time.Minute)
	equal(t, r.reachOf(ideas), chat.AsGuest)
}

func TestAGuestIsStillOneAfterARestart(t *testing.T) {
	r := running(t)
	private := r.team.AddChannel("plans", slacktest.NamedPrivateWithoutBot)
	_, board := r.announce(r.alice.Command(private, "/hands"), private)
	r.ok(r.stop())
	r.start()
	equal(t, r.take(r.bob.Press(board, "Go")).Reach, chat.AsGuest)
}

func TestPlayInAChannelLooksItUpOnce(t *testing.T) {
	r := running(t)
	_, board := r.post(say("Board", "Go"))
	for range 3 {
		equal(t, r.take(r.bob.Press(board, "Go")).Reach, chat.InServer)
		r.advance(time.Minute)
	}
	equal(t, r.fake.Calls("chat.getPermalink"), 1)
}

func TestSlowCallsChangeNeitherPlaceNorNames(t *testing.T) {
	if testing.Short() {
		t.Skip("waits for slow calls")
	}
	t.Parallel()
	for _, latency := range []time.Duration{600 * time.Millisecond, 1200 * time.Millisecond} {
		for where, want := range map[string]chat.Reach{"the bot's DM": chat.InBotDM, "a private channel": chat.AsGuest} {
			t.Run(latency.String()+" in "+where, func(t *testing.T) {
				t.Parallel()
				var slow atomic.Int64
				r := newRig(t, slacktest.Options{Latency: func() time.Duration { return time.Duration(slow.Load()) }}, slacktest.WorkspaceOptions{})
				r.start()
				r.bothSockets()
				slow.Store(int64(latency))
				place := r.alice.DM()
				if want == chat.AsGuest {
					place = r.team.AddChannel("plans", slacktest.NamedPrivateWithoutBot)
				}
				input := r.take(r.alice.CommandRaw(place, "/hands", "challenge <@"+r.bob.ID+">"))
				equal(t, input.Reach, want)
				equal(t, input.Action.(chat.CommandLine).Text.Mentions[0].Name, "Bob B")
			})
		}
	}
}

func TestOneFailedCallDoesNotHideTheBotsDM(t *testing.T) {
	r := running(t)
	r.fake.Inject(slacktest.Fault{Method: "conversations.open", Effect: slacktest.ServerError})
	equal(t, r.reachOf(r.alice.DM()), chat.InBotDM)
}

func TestALinkToAnUnpressedBoardLeadsToItsChannel(t *testing.T) {
	r := running(t)
	link := chat.Link{Label: "Board", Message: chat.Message{Channel: r.channelID(r.games), ID: chat.UnknownMessage}}
	_, shown := r.post(chat.Card{Sections: []chat.Section{{Lines: []chat.Line{{link}}}}})
	equal(t, strings.Contains(shown.Raw, "/archives/"+r.games.ID+"|Board"), true)
}
