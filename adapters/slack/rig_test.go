package slack_test

import (
	"context"
	"flag"
	"log/slog"
	"net/http/httptest"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"go.uber.org/goleak"

	"handplay/adapters/loopback"
	"handplay/adapters/slack"
	"handplay/adapters/slack/slacktest"
	"handplay/bot/chat"
)

func TestMain(m *testing.M) {
	_ = flag.Set("test.parallel", "24") // these tests mostly wait, and would leave the cores idle
	goleak.VerifyTestMain(m)
}

// secret stands for a pick, in typed text and in button ids. No log may hold it.
const secret = "thumb+index"

// rig is a fake Slack with one workspace, and the config of an adapter for it.
type rig struct {
	testing.TB
	ctx        context.Context
	fake       *slacktest.Server
	team       *slacktest.Workspace
	games      *slacktest.Channel
	alice, bob *slacktest.User
	config     slack.Config
	ahead      atomic.Int64
	log        lockedBuffer
	excused    string // the one kind of violation that the test brings about
	*process
}

// process is a running adapter, with the test in the bot's place.
type process struct {
	*slack.Adapter
	inputs inbox
	url    string // of its Handler
	cancel func()
	stop   func() error
}

type inbox chan chat.Input

func (in inbox) Submit(input chat.Input) { in <- input }

func newRig(t testing.TB, options slacktest.Options, workspace slacktest.WorkspaceOptions) *rig {
	ctx, cancel := context.WithTimeout(context.Background(), 30*time.Second)
	r := &rig{TB: t, ctx: ctx}
	options.Now = r.now
	r.fake = must(slacktest.New(options))
	r.team = r.fake.AddWorkspace(workspace)
	r.games = r.team.AddChannel("games", slacktest.Public)
	r.alice = r.team.AddUser(slacktest.UserOptions{Name: "alice", DisplayName: "Alice A"})
	r.bob = r.team.AddUser(slacktest.UserOptions{Name: "bob", DisplayName: "Bob B"})
	r.config = slack.Config{
		BotToken: r.team.BotToken(), AppToken: slacktest.AppToken, APIURL: r.fake.APIURL(), Dial: loopback.DialContext, Now: r.now,
		Log: slog.New(slog.NewTextHandler(&r.log, &slog.HandlerOptions{Level: slog.LevelDebug})),
	}
	t.Cleanup(func() {
		cancel()
		r.fake.Close()
		for _, violation := range r.fake.Violations() {
			if violation.Code != r.excused {
				t.Errorf("violation: %v", violation)
			}
		}
		r.wantRedacted(r.log.String())
	})
	return r
}

func plainRig(t *testing.T) *rig {
	t.Parallel()
	return newRig(t, slacktest.Options{}, slacktest.WorkspaceOptions{})
}

func running(t *testing.T) *rig {
	r := plainRig(t)
	r.start()
	return r
}

// inBothModes runs a test over a socket and over HTTP.
func inBothModes(t *testing.T, test func(*rig)) {
	t.Parallel()
	t.Run("socket", func(t *testing.T) { test(running(t)) })
	t.Run("http", func(t *testing.T) { test(overHTTP(t)) })
}

func overHTTP(t *testing.T) *rig {
	r := plainRig(t)
	r.config.AppToken, r.config.SigningSecret = "", slacktest.SigningSecret
	r.start()
	return r
}

func (r *rig) now() time.Time { return time.Now().Add(time.Duration(r.ahead.Load())) }

func (r *rig) advance(span time.Duration) { r.ahead.Add(int64(span)) }

// start runs one more process, which becomes the rig's own.
func (r *rig) start() {
	p := &process{Adapter: must(slack.New(r.config)), inputs: make(inbox, 1024)}
	ctx, cancel := context.WithCancel(r.ctx)
	p.cancel = cancel
	ended := make(chan error, 1)
	go func() { ended <- p.Run(ctx, p.inputs) }()
	p.stop = sync.OnceValue(func() error {
		cancel()
		return <-ended
	})
	if handler := p.Handler(); handler != nil {
		server := httptest.NewServer(handler)
		r.Cleanup(server.Close)
		p.url = server.URL
	}
	r.Cleanup(func() {
		if err := p.stop(); err != nil {
			r.Errorf("Run: %v", err)
		}
	})
	r.until(p.Ready)
	if r.config.AppToken == "" {
		r.ok(r.fake.UseHTTP(p.url + "/slack/events"))
	}
	r.process = p
}

// until polls, for states that announce no change.
func (r *rig) until(done func() bool) {
	r.Helper()
	for tick := time.Tick(2 * time.Millisecond); !done(); <-tick {
		r.ok(r.ctx.Err())
	}
}

func (r *rig) next() chat.Input {
	r.Helper()
	select {
	case input := <-r.inputs:
		return input
	case <-r.ctx.Done():
		r.Fatal("no input came")
		return chat.Input{}
	}
}

// take acknowledges the input that a delivery brings.
func (r *rig) take(sent *slacktest.Delivery) chat.Input {
	r.Helper()
	r.ok(sent.Err())
	input := r.next()
	if input.Reply != nil {
		r.ok(input.Reply.Acknowledge(r.ctx))
	}
	r.acked(sent)
	return input
}

func (r *rig) acked(sent *slacktest.Delivery) slacktest.Ack {
	r.Helper()
	ack, err := sent.WaitAck(r.ctx)
	r.ok(err)
	return ack
}

func (r *rig) wantIgnored(sent *slacktest.Delivery) {
	r.Helper()
	r.acked(sent)
	if len(r.inputs) > 0 {
		r.Errorf("the bot was given %+v", r.take(sent))
	}
}

func (r *rig) answer(sent *slacktest.Delivery) slacktest.Answer {
	r.Helper()
	answer, err := sent.WaitAnswer(r.ctx)
	r.ok(err)
	return answer
}

func (r *rig) tell(input chat.Input, card chat.Card) chat.Message {
	r.Helper()
	message, err := input.Reply.Private(r.ctx, card)
	r.ok(err)
	return message
}

func (r *rig) post(card chat.Card) (chat.Message, slacktest.Message) {
	r.Helper()
	message, err := r.Post(r.ctx, r.channelID(r.games), "key", card)
	r.ok(err)
	return message, r.shown(message)
}

func (r *rig) shown(message chat.Message) slacktest.Message {
	shown, _ := r.fake.Message(string(message.ID))
	return shown
}

func (r *rig) server() chat.ServerID { return serverOf(r.team) }

func serverOf(team *slacktest.Workspace) chat.ServerID {
	if team.EnterpriseID != "" {
		return chat.ServerID(team.EnterpriseID)
	}
	return chat.ServerID(team.ID)
}

func (r *rig) userID(u *slacktest.User) chat.UserID {
	return chat.UserID(string(r.server()) + "/" + u.ID)
}

func (r *rig) user(u *slacktest.User) chat.User {
	return chat.User{ID: r.userID(u), Name: u.DisplayName, Username: u.Name, Locale: "en-US", Bot: u.Bot}
}

func unseen(user chat.User) chat.User {
	user.Unseen = true
	return user
}

func (r *rig) channelID(c *slacktest.Channel) chat.ChannelID {
	return chat.ChannelID(string(r.server()) + "/" + c.ID)
}

func (r *rig) ok(err error) {
	r.Helper()
	if err != nil {
		r.Fatal(err)
	}
}

func (r *rig) wantRedacted(text string) {
	r.Helper()
	for _, hidden := range []string{secret, "xoxb-fake", slacktest.AppToken, slacktest.ClientSecret, "/actions/", "/commands/", "/upload/", "ticket"} {
		if strings.Contains(text, hidden) {
			r.Errorf("%q shows in %s", hidden, text)
		}
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
