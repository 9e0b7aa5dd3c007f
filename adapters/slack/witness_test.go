package slack_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"handplay/adapters/slack/slacktest"
	"handplay/bot/chat"
)

func TestTimeIsSlacksWhateverTheHostsClockSays(t *testing.T) {
	for _, skew := range []time.Duration{-time.Minute, time.Minute} {
		t.Run(skew.String(), func(t *testing.T) {
			t.Parallel()
			r := newRig(t, slacktest.Options{Skew: skew}, slacktest.WorkspaceOptions{})
			r.start()
			byDate := r.Now()
			typed := r.take(r.alice.SendDM("hello")).Time
			command := r.take(r.alice.Command(r.games, "/hands")).Time
			times := []time.Time{r.now().Add(skew - 30*time.Second), byDate, typed, command, r.Now(), r.now().Add(skew)}
			if !slices.IsSortedFunc(times, time.Time.Compare) {
				t.Errorf("out of order: %v", times)
			}
		})
	}
}

func TestCatchUpWaitsForAllThatCameBefore(t *testing.T) {
	r := running(t)
	r.bothSockets()
	r.fake.Inject(slacktest.Fault{Method: "users.info", Effect: slacktest.Hold})
	for n := range 20 {
		r.alice.SendDM(fmt.Sprint(n))
	}
	r.ok(r.CatchUp(r.ctx, r.server()))
	equal(t, len(r.inputs), 20)
	for range 20 {
		r.ok(r.next().Reply.Acknowledge(r.ctx))
	}
	equal(t, r.CatchUp(r.ctx, "T0OTHER") != nil, true)
}

func TestEitherSilentSocketFailsCatchUpAndIsReplaced(t *testing.T) {
	for which := range 2 {
		t.Run(fmt.Sprint(which), func(t *testing.T) {
			r := running(t)
			silent := r.bothSockets()[which]
			silent.Silence()
			silenced := r.now()
			equal(t, r.CatchUp(r.ctx, r.server()) != nil, true)
			since, _ := r.ConnectedSince(r.server())
			equal(t, since.After(silenced), true)

			<-silent.Closed()
			r.bothSockets()
			r.until(func() bool { return r.CatchUp(r.ctx, r.server()) == nil })
		})
	}
}

func TestCatchUpOverHTTPNeedsSlackToAnswer(t *testing.T) {
	r := overHTTP(t)
	r.ok(r.CatchUp(r.ctx, r.server()))
	r.fake.Inject(slacktest.Fault{Method: "api.test", Effect: slacktest.TooManyRequests})
	r.ok(r.CatchUp(r.ctx, r.server()))

	r.fake.Inject(slacktest.Fault{Method: "api.test", Effect: slacktest.ServerError})
	cut := r.now()
	equal(t, r.CatchUp(r.ctx, r.server()) != nil, true)
	since, _ := r.ConnectedSince(r.server())
	equal(t, since.After(cut), true)
}

func TestHasChannel(t *testing.T) {
	r := running(t)
	has := func() bool {
		r.advance(time.Minute)
		return must(r.HasChannel(r.ctx, r.channelID(r.games)))
	}
	r.games.Archive()
	r.refuse("chat.getPermalink", "channel_not_found", 1)
	equal(t, has(), true)
	must(r.HasChannel(r.ctx, r.channelID(r.games)))
	equal(t, r.fake.Calls("chat.getPermalink"), 2)
	r.games.Delete()
	equal(t, has(), false)

	r.fake.Inject(slacktest.Fault{Method: "chat.getPermalink", Effect: slacktest.ServerError})
	_, err := r.HasChannel(r.ctx, r.channelID(r.alice.DM()))
	equal(t, outcome(err), "unknown")
}

func TestAPressedMessageCanBeRemoved(t *testing.T) {
	r := running(t)
	_, stray := r.post(say("Stray", "Go"))
	r.bob.PressRaw(stray, slacktest.Button{ActionID: "gone"})
	input := r.next()
	equal(t, input.Action.(chat.Press).Current, false)
	r.ok(input.Reply.Remove(r.ctx))
	r.tell(input, say("That was a copy"))
	equal(t, []int{len(r.games.Messages()), len(r.bob.Ephemerals())}, []int{0, 1})
}
