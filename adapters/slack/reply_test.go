package slack_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"handplay/adapters/slack/slacktest"
	"handplay/bot/chat"
)

func TestACommandIsAnsweredPrivatelyAnyNumberOfTimes(t *testing.T) {
	inBothModes(t, func(r *rig) {
		sent := r.alice.Command(r.games, "/hands play "+secret)
		input := r.next()
		r.tell(input, say("You picked "+secret))
		first := r.answer(sent)
		equal(r, []string{first.Via, first.Message.Text, first.Message.Fallback}, []string{slacktest.ViaAck, "You picked " + secret, "You picked " + secret})
		for n := range 7 {
			r.tell(input, say(fmt.Sprint(n)))
		}
		equal(r, len(r.alice.Ephemerals()), 8)
		equal(r, len(r.games.Messages()), 0)
	})
}

func TestAnAnswerTooLargeForAnAckArrives(t *testing.T) {
	r := running(t)
	sent, long := r.alice.Command(r.games, "/hands"), strings.Repeat("<", 3800)
	r.tell(r.next(), say(long))
	equal(t, r.answer(sent).Message.Text, long)
}

func TestPressesAreAnsweredWithoutAnEdit(t *testing.T) {
	inBothModes(t, func(r *rig) {
		board, shown := r.post(say("Round 0", "Go"))
		for n := range 60 {
			r.bob.Press(shown, "Go")
			r.ok(r.next().Reply.Replace(r.ctx, say(fmt.Sprint("Round ", n+1), "Go")))
		}
		sent := r.bob.Press(shown, "Go")
		r.tell(r.next(), say("Whom?", "Confirm"))
		private := r.answer(sent).Message
		equal(r, private.OnlyFor, r.bob.ID)

		r.bob.Press(private, "Confirm")
		input := r.next()
		equal[chat.Action](r, input.Action, chat.Press{Button: "Confirm:" + secret, On: chat.Private})
		r.ok(input.Reply.Replace(r.ctx, say("Locked in")))
		equal(r, r.bob.Ephemerals()[0].Text, "Locked in")
		equal(r, r.shown(board).Text, "Round 60")
		equal(r, r.fake.Calls("chat.update"), 0)
	})
}

func TestReplaceOutlastsItsResponseURL(t *testing.T) {
	r := running(t)
	board, shown := r.post(say("Board", "Go"))
	r.bob.Press(shown, "Go")
	input := r.next()
	for n := range 6 {
		r.ok(input.Reply.Replace(r.ctx, say(fmt.Sprint(n))))
	}
	equal(t, r.shown(board).Text, "5")
	equal(t, r.fake.Calls("chat.update"), 1)
}

func TestReplaceSaysWhatWentWrong(t *testing.T) {
	r := running(t)
	_, shown := r.post(say("Board", "Go"))
	replace := func() string {
		r.bob.PressRaw(shown, shown.Buttons[0])
		err := r.next().Reply.Replace(r.ctx, say("Next", "Go"))
		r.wantRedacted(fmt.Sprint(err))
		return outcome(err)
	}
	for effect, want := range map[slacktest.Effect]string{slacktest.TooManyRequests: "busy", slacktest.ServerError: "unknown", slacktest.ApplyThenDrop: "unknown"} {
		r.fake.Inject(slacktest.Fault{Method: slacktest.ResponseURL, Effect: effect})
		equal(t, replace(), want)
	}
	r.fake.DeleteMessage(shown.TS)
	equal(t, replace(), "gone")
}

func TestATypedPickIsAnsweredInTheDM(t *testing.T) {
	inBothModes(t, func(r *rig) {
		sent := r.alice.SendDM(secret)
		input := r.next()
		message := r.tell(input, say("You picked "+secret))
		equal(r, message.Channel, input.Channel)
		equal(r, r.answer(sent).Message.TS, string(message.ID))
		equal(r, r.shown(message).Fallback, "Open to see your private message.")

		r.ok(r.Edit(r.ctx, message, say("Round 2")))
		r.ok(r.fake.WaitAcked(r.ctx))
		equal(r, len(r.inputs), 0) // the bot's own post and edit came back as events
	})
}

func TestASlowBotIsCoveredFor(t *testing.T) {
	inBothModes(t, func(r *rig) {
		board, shown := r.post(say("Board", "Go"))
		form, submitted := r.submitForm()
		command := r.bob.Command(r.games, "/hands play "+secret)
		commandInput := r.next()
		press := r.bob.Press(shown, "Go")
		pressInput := r.next()
		before := r.fake.Cursor()
		for _, sent := range []*slacktest.Delivery{command, press} {
			ack := r.acked(sent)
			equal(r, len(ack.Payload), 0)
			equal(r, ack.Latency.Seconds() >= 2, true) // never sooner: the move may not be saved yet
		}
		r.acked(submitted)
		for _, change := range r.fake.Changes(before) {
			equal(r, change.Surface, slacktest.InModal)
		}

		r.tell(commandInput, say("Late"))
		equal(r, r.answer(command).Message.OnlyFor, r.bob.ID)
		r.ok(pressInput.Reply.Replace(r.ctx, say("Later")))
		equal(r, r.shown(board).Text, "Later")
		r.ok(form.Reply.Correct(r.ctx, "rules", "No such rule"))
		contains(r, r.modal().Text, "No such rule")
		equal(r, r.modal().Fields[1].Values, []string{"a<b\u00a0&amp;"})
		r.tell(form, say("Latest"))
		equal(r, r.modal().Text, "Latest")
	})
}

func TestAnUnsavedPickIsLeftToTheRetry(t *testing.T) {
	inBothModes(t, func(r *rig) {
		r.excused = "no_ack"
		sent := r.alice.SendDM(secret)
		first := r.next()
		if _, err := sent.WaitAck(r.ctx); !errors.Is(err, slacktest.ErrNoAck) {
			r.Errorf("got %v", err)
		}
		again := r.next()
		equal(r, again.ID, first.ID)
		equal(r, again.Time, first.Time)
		r.ok(again.Reply.Acknowledge(r.ctx))
		equal(r, r.shown(r.tell(first, say("Late"))).Text, "Late")
	})
}

func TestAFileGoesToTheDM(t *testing.T) {
	r := running(t)
	card := say("Your export")
	card.File = &chat.File{Name: "results.csv", Data: []byte("a,b\n")}
	sent := r.alice.Command(r.games, "/hands-admin export")
	input := r.next()
	r.tell(input, card)
	contains(t, r.answer(sent).Message.Text, "Your export", "results.csv is in your DM")
	equal(t, r.alice.Files()[0].Data, card.File.Data)
	equal(t, len(r.games.Messages()), 0)

	r.fake.Inject(slacktest.Fault{Method: slacktest.Upload, Effect: slacktest.ApplyThenDrop})
	_, err := input.Reply.Private(r.ctx, card)
	equal(t, outcome(err), "unknown")
	r.wantRedacted(err.Error())
	equal(t, len(r.alice.Ephemerals()), 1)
}
