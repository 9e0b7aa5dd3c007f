package slack_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"handplay/adapters/slack"
	"handplay/adapters/slack/slacktest"
	"handplay/bot/chat"
)

// bothSockets waits until the adapter has been greeted on two sockets.
func (r *rig) bothSockets() []*slacktest.Socket {
	r.until(func() bool {
		log := r.log.String()
		return strings.Count(log, "socket up")-strings.Count(log, "socket down") == 2 && len(r.fake.Sockets()) == 2
	})
	return r.fake.Sockets()
}

func TestOneSocketCoversForTheOther(t *testing.T) {
	for name, end := range map[string]func(*slacktest.Socket){
		"warning": func(k *slacktest.Socket) { k.Disconnect(slacktest.Warning) },
		"refresh": func(k *slacktest.Socket) { k.Disconnect(slacktest.RefreshRequested) },
		"drop":    (*slacktest.Socket).Drop,
	} {
		t.Run(name, func(t *testing.T) {
			r := running(t)
			sockets := r.bothSockets()
			since, _ := r.ConnectedSince(r.server())
			// One is in flight on each socket.
			sent := []*slacktest.Delivery{r.alice.Command(r.games, "/hands"), r.bob.Command(r.games, "/hands")}
			inputs := []chat.Input{r.next(), r.next()}

			redial := r.fake.Inject(slacktest.Fault{Method: "apps.connections.open", Effect: slacktest.Hold})
			end(sockets[0])
			r.ok(redial.WaitHit(r.ctx))
			<-sockets[0].Closed()
			r.until(func() bool { return strings.Contains(r.log.String(), "socket down") })
			for _, input := range inputs {
				r.tell(input, say("Saved"))
			}
			for _, delivery := range sent {
				equal(t, r.answer(delivery).Message.Text, "Saved")
			}
			r.take(r.alice.SendDM(secret))
			redial.Release()
			equal(t, slices.Contains(r.bothSockets(), sockets[0]), false)

			still, _ := r.ConnectedSince(r.server())
			equal(t, still.Equal(since), name != "drop") // what was on the wire at a drop is lost
			equal(t, []int{len(r.inputs), len(r.alice.Ephemerals()), len(r.bob.Ephemerals())}, []int{0, 1, 1})
		})
	}
}

func TestAnOutageBreaksConnectedSince(t *testing.T) {
	r := running(t)
	r.bothSockets()
	before, _ := r.ConnectedSince(r.server())
	down := r.fake.Inject(slacktest.Fault{Method: "apps.connections.open", Effect: slacktest.ServerError, Times: 1000})
	r.fake.DropSockets()
	r.until(func() bool { return !r.Ready() })
	_, connected := r.ConnectedSince(r.server())
	equal(t, connected, false)
	r.alice.SendDM(secret)

	down.Release()
	r.until(r.Ready)
	after, _ := r.ConnectedSince(r.server())
	equal(t, after.After(before), true)
	r.advance(time.Minute)
	missed := r.next()
	r.ok(missed.Reply.Acknowledge(r.ctx))
	equal[chat.Action](t, missed.Action, chat.Typed{Text: chat.Text{Body: secret}})
	_, connected = r.ConnectedSince("T0OTHER")
	equal(t, connected, false)
}

func TestReconnectsAreThrottled(t *testing.T) {
	r := running(t)
	ctx, cancel := context.WithTimeout(r.ctx, time.Second)
	defer cancel()
	start := time.Now()
	for n := 0; n < 100 && r.fake.WaitConnected(ctx) == nil; n++ {
		r.fake.DropSockets()
	}
	if opened := r.fake.Calls("apps.connections.open"); opened < 2 || opened > 11+int(time.Since(start).Seconds()/2) {
		t.Errorf("asked for %d sockets", opened)
	}
}

func TestUndecodableEnvelopesHarmNothing(t *testing.T) {
	r := running(t)
	for _, frame := range []string{
		`{"envelope_id":"1","type":"novelty","payload":{"text":"` + secret + `"}}`,
		`{"envelope_id":"2","type":"interactive","payload":{"type":"block_actions","actions":"` + secret + `"}}`,
		`{"envelope_id":"3","type":"events_api","payload":["` + secret + `"]}`,
		`{"envelope_id":"4","type":"slash_commands"}`,
		`{"envelope_id":"5","type":"interactive","payload":null}`,
		`{"envelope_id":"6","type":"interactive","payload":{"type":"block_actions","user":{"id":"U1"},"actions":[]}}`,
		`{"envelope_id":"7","type":"events_api","retry_attempt":"` + secret + `"}`,
		`"` + secret + `"`,
		secret,
	} {
		r.wantIgnored(r.fake.SendRaw([]byte(frame)))
	}
	contains(t, r.log.String(), "could not be decoded")
	r.take(r.alice.Command(r.games, "/hands"))
}

func TestStoppingLetsTheLastAnswerOut(t *testing.T) {
	r := running(t)
	sent := r.alice.Command(r.games, "/hands")
	input := r.next()
	r.cancel()
	r.tell(input, say("Saved"))
	r.ok(r.stop())
	equal(t, r.answer(sent).Message.Text, "Saved")
	equal(t, r.Ready(), false)
}

func TestRunNamesWhatIsWrong(t *testing.T) {
	for key, spoil := range map[string]func(*slack.Config){
		"slack.bot_token": func(c *slack.Config) { c.BotToken += "x" },
		"slack.app_token": func(c *slack.Config) { c.AppToken += "x" },
		"slack.api_url":   func(c *slack.Config) { c.APIURL += "wrong/" },
	} {
		t.Run(key, func(t *testing.T) {
			r := plainRig(t)
			spoil(&r.config)
			adapter := must(slack.New(r.config))
			faults := adapter.Check(r.ctx)
			equal(t, len(faults) > 0, true)
			for _, err := range append(faults, adapter.Run(r.ctx, make(inbox))) {
				contains(t, err.Error(), key)
				r.wantRedacted(err.Error())
			}
		})
	}
}

func TestRunWaitsForSlack(t *testing.T) {
	r := plainRig(t)
	r.fake.Inject(slacktest.Fault{Method: "auth.test", Effect: slacktest.ApplyThenDrop})
	r.fake.Inject(slacktest.Fault{Method: "apps.connections.open", Effect: slacktest.ServerError})
	r.start()
	r.take(r.alice.Command(r.games, "/hands"))
	equal(t, strings.Count(r.log.String(), "cannot reach Slack"), 2)
}

func BenchmarkPressAndReplace(b *testing.B) {
	r := newRig(b, slacktest.Options{Load: true}, slacktest.WorkspaceOptions{})
	r.start()
	card := say("Alice A ▰▰▰▰▱ 16 HP\nBob B ▰▰▰▱▱ 12 HP", "pinky", "thumb", "index", "middle", "ring", "combo", "slow", "heavy", "grab", "dodge", "parry")
	_, board := r.post(card)
	b.ReportAllocs()
	for b.Loop() {
		r.bob.Press(board, "pinky")
		r.ok(r.next().Reply.Replace(r.ctx, card))
	}
}

func TestOneRefusalOfAGoodTokenIsNotFatal(t *testing.T) {
	r := plainRig(t)
	refusal := slacktest.Fault{Method: "auth.test", Effect: slacktest.Refuse, Code: "invalid_auth"}
	r.fake.Inject(refusal)
	r.start()
	old := r.bothSockets()
	refusal.Method, refusal.Times = "apps.connections.open", 6
	r.fake.Inject(refusal)
	r.fake.DropSockets()
	r.ok(r.fake.WaitConnected(r.ctx, old...))
	r.take(r.alice.Command(r.games, "/hands"))
}

func TestALastingRefusalEndsTheRun(t *testing.T) {
	r := plainRig(t)
	adapter, ended := must(slack.New(r.config)), make(chan error, 1)
	go func() { ended <- adapter.Run(r.ctx, make(inbox)) }()
	r.until(adapter.Ready)
	refusal := r.fake.Inject(slacktest.Fault{Method: "apps.connections.open", Effect: slacktest.Refuse, Code: "invalid_auth", Times: 1000})
	r.fake.DropSockets()
	r.ok(refusal.WaitHit(r.ctx))
	r.until(func() bool {
		r.fake.DropSockets()
		r.advance(time.Minute)
		return len(ended) > 0
	})
	contains(t, fmt.Sprint(<-ended), "slack.app_token")
}
