package slack_test

import (
	"errors"
	"strings"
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

	r.fake.Inject(slacktest.Fault{Method: "conversations.open", Effect: slacktest.ServerError})
	equal(t, r.take(r.bob.Press(board, "Go")).Reach, chat.AsGuest)
}

func TestAGuestWritesOnlyThroughResponseURLs(t *testing.T) {
	r := running(t)
	for _, kind := range []slacktest.ChannelKind{slacktest.DMBetweenPeople, slacktest.GroupDM, slacktest.PrivateWithoutBot} {
		place := r.team.AddChannel("friends", kind)
		command, board := r.announce(r.alice.Command(place, "/hands"), place)
		equal(r, command.Reach == chat.AsGuest && command.CannotPost == nil && command.Server == r.server(), true)

		rematch, _ := r.announce(r.bob.Press(board, "Go"), place)
		equal(r, []chat.EditToken{handleOf(command), handleOf(rematch)}, make([]chat.EditToken, 2))

		press := r.take(r.bob.Press(board, "Go"))
		r.tell(press, say("Your pick"))
		equal(r, len(place.Messages()), 2)
		equal(r, place.Messages()[0].Text, board.Text)
		r.ok(handleOf(press).Edit(r.ctx, say("Round 2")))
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
	equal(t, r.reachOf(r.games), chat.InServer)
	equal(t, r.fake.Calls("chat.getPermalink"), asked)

	private.SetKind(slacktest.Private)
	equal(t, []chat.Reach{r.reachOf(private), r.reachOf(private)}, []chat.Reach{chat.InServer, chat.InServer})
	equal(t, r.fake.Calls("chat.getPermalink"), asked+1)
}

func TestARefusedPostRevealsAPrivateChannel(t *testing.T) {
	r := running(t)
	private := r.team.AddChannel("plans", slacktest.NamedPrivateWithoutBot)
	_, err := r.Post(r.ctx, r.channelID(private), "key", say("Board"))
	equal(t, outcome(err), string(chat.NeedsInvite))
	equal(t, r.reachOf(private), chat.AsGuest)
}

func TestALinkToAnUnpressedBoardLeadsToItsChannel(t *testing.T) {
	r := running(t)
	link := chat.Link{Label: "Board", Message: chat.Message{Channel: r.channelID(r.games), ID: chat.UnknownMessage}}
	_, shown := r.post(chat.Card{Sections: []chat.Section{{Lines: []chat.Line{{link}}}}})
	equal(t, strings.Contains(shown.Raw, "/archives/"+r.games.ID+"|Board"), true)
}
