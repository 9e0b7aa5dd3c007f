package slack_test

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"handplay/adapters/slack"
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
			r := plainRig(t)
			r.config.PongTimeout = time.Second
			r.start()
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

func TestSlowPongsAreNoOutage(t *testing.T) {
	if testing.Short() {
		t.Skip("waits for a slow pong")
	}
	t.Parallel()
	r := newRig(t, slacktest.Options{PongDelay: 2500 * time.Millisecond}, slacktest.WorkspaceOptions{})
	r.start()
	sockets := r.bothSockets()
	before, _ := r.ConnectedSince(r.server())
	r.ok(r.CatchUp(r.ctx, r.server()))
	after, _ := r.ConnectedSince(r.server())
	equal(t, after, before)
	equal(t, slices.Equal(r.fake.Sockets(), sockets), true)
}

// proxy stands at the bot's public address, and passes requests to the handler that was last stored.
type proxy struct {
	url     string
	handler atomic.Pointer[http.Handler]
}

func (r *rig) newProxy() *proxy {
	p := new(proxy)
	p.route(http.NotFoundHandler())
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		(*p.handler.Load()).ServeHTTP(w, request)
	}))
	r.Cleanup(server.Close)
	p.url = server.URL
	return p
}

func (p *proxy) route(to http.Handler) { p.handler.Store(&to) }

func TestCatchUpOverHTTPNeedsRequestsToReachThisBot(t *testing.T) {
	for _, configured := range []bool{true, false} {
		t.Run(fmt.Sprint("public_url=", configured), func(t *testing.T) {
			r := plainRig(t)
			front := r.newProxy()
			r.config.AppToken, r.config.SigningSecret = "", "another app's secret"
			otherApp := must(slack.New(r.config)).Handler()
			r.config.SigningSecret = slacktest.SigningSecret
			notRunning := must(slack.New(r.config)).Handler()
			if configured {
				r.config.PublicURL = front.url
			}
			r.start()
			sibling := r.Handler()
			r.start()
			front.route(r.Handler())
			if !configured {
				r.ok(r.fake.UseHTTP(front.url + "/slack/events"))
			}
			for name, test := range map[string]struct {
				to     http.Handler
				proves bool
			}{
				"this process":       {r.Handler(), true},
				"another process":    {sibling, true},
				"a stopped process":  {notRunning, false},
				"another app":        {otherApp, false},
				"a dropped request":  {http.HandlerFunc(func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }), false},
				"a server that's ok": {http.HandlerFunc(func(http.ResponseWriter, *http.Request) {}), false},
				"an echo":            {http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { _, _ = io.Copy(w, r.Body) }), false},
			} {
				front.route(test.to)
				asked := r.now()
				err := r.CatchUp(r.ctx, r.server())
				if since, _ := r.ConnectedSince(r.server()); (err == nil) != test.proves || !test.proves && since.Before(asked) {
					t.Errorf("%s: %v, and connected since %v", name, err, since)
				}
			}
		})
	}
}

func TestAnOutageOverHTTPCountsThoughItEndsBeforeTheDeadline(t *testing.T) {
	if testing.Short() {
		t.Skip("waits for a periodic check")
	}
	r := plainRig(t)
	r.config.AppToken, r.config.SigningSecret, r.config.PublicURL = "", slacktest.SigningSecret, r.newProxy().url
	r.start()
	cut := r.now()
	r.until(func() bool {
		since, _ := r.ConnectedSince(r.server())
		return since.After(cut)
	})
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
