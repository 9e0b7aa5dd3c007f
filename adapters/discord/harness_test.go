package discord

import (
	"bytes"
	"context"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"go.uber.org/goleak"

	"handplay/adapters/discord/discordtest"
	"handplay/adapters/loopback"
	"handplay/bot/chat"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// secret stands for typed text and button ids, which no log or error may hold.
const secret = "s3cret"

type inbox chan chat.Input

func (i inbox) Submit(input chat.Input) { i <- input }

type logBuffer struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (l *logBuffer) Write(data []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.Write(data)
}

func (l *logBuffer) String() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.String()
}

// world is an adapter and a fake Discord with one server, one channel and two people.
type world struct {
	*Adapter
	t          testing.TB
	ctx        context.Context
	fake       *discordtest.Server
	club       *discordtest.Guild
	games      *discordtest.Channel
	alice, bob *discordtest.User
	inputs     inbox
	log        logBuffer
	ended      chan error
	stop       func()
}

var noLimits = discordtest.Options{NoRateLimits: true}

// newWorld does not run the adapter.
func newWorld(t testing.TB, options discordtest.Options, changes ...func(*world, *Config)) *world {
	if specs := os.Getenv("HANDPLAY_SPECS"); specs != "" {
		options.SpecPath = filepath.Join(specs, "discord-openapi.json")
	}
	fake := must(discordtest.Start(options))
	t.Cleanup(fake.Close)
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	t.Cleanup(cancel)
	w := &world{t: t, ctx: ctx, fake: fake, club: fake.AddGuild("Club"), inputs: make(inbox, 256)}
	w.games = w.club.AddChannel("games")
	w.alice = fake.AddUser(discordtest.Profile{Username: "alice", GlobalName: "Alice"})
	w.bob = fake.AddUser(discordtest.Profile{Username: "bob"})

	// An input that a test leaves unanswered is deferred later, when another test's fake may have this port.
	var over atomic.Bool
	t.Cleanup(func() { over.Store(true) })
	dial := func(ctx context.Context, network, address string) (net.Conn, error) {
		if over.Load() {
			return nil, net.ErrClosed
		}
		return loopback.DialContext(ctx, network, address)
	}
	config := Config{
		Token: fake.Token(), APIURL: fake.APIURL(), Dial: dial,
		Log: slog.New(slog.NewTextHandler(&w.log, &slog.HandlerOptions{Level: slog.LevelDebug})),
	}
	if options.NoRateLimits {
		config.RequestsPerSecond = 1_000_000
	}
	for _, change := range changes {
		change(w, &config)
	}
	w.Adapter = must(New(config))
	w.gateway.Timing.Backoff = 4 * time.Millisecond
	if options.NoRateLimits {
		w.gateway.Timing.IdentifyGap = time.Millisecond
	}
	t.Cleanup(func() {
		w.rest.CloseIdle()
		for _, violation := range fake.Violations() {
			t.Errorf("violation: %s", violation)
		}
		w.wantNoSecrets(w.log.String())
	})
	return w
}

func connected(t testing.TB, options discordtest.Options, changes ...func(*world, *Config)) *world {
	w := newWorld(t, options, changes...)
	w.connect()
	return w
}

func (w *world) run(handler chat.Handler) {
	ctx, cancel := context.WithCancel(w.ctx)
	w.ended = make(chan error, 1)
	var running sync.WaitGroup
	running.Go(func() { w.ended <- w.Run(ctx, handler) })
	w.stop = func() { cancel(); running.Wait() }
	w.t.Cleanup(w.stop)
}

func (w *world) connect() {
	w.run(w.inputs)
	w.until("connected", func() bool { return w.Ready() && w.receives(w.club) })
}

func (w *world) receives(guild *discordtest.Guild) bool {
	_, connected := w.ConnectedSince(serverID(guild))
	return connected
}

// until polls, for the states that the adapter announces to nobody.
func (w *world) until(what string, done func() bool) {
	w.t.Helper()
	for deadline := time.Now().Add(15 * time.Second); !done(); time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			w.t.Fatalf("never %s; log:\n%s", what, &w.log)
		}
	}
}

func (w *world) next() chat.Input {
	w.t.Helper()
	select {
	case input := <-w.inputs:
		return input
	case <-time.After(15 * time.Second):
		w.t.Fatalf("no input came; log:\n%s", &w.log)
		panic("unreachable")
	}
}

// command has alice run a command in the channel.
func (w *world) command(in *discordtest.Channel, name string, args ...discordtest.Argument) (*discordtest.Interaction, chat.Input) {
	w.t.Helper()
	return must(w.alice.Run(in, name, args...)), w.next()
}

// press has alice press a card's button.
func (w *world) press(on discordtest.Message) (*discordtest.Interaction, chat.Input) {
	w.t.Helper()
	return must(w.alice.Press(on, "Go")), w.next()
}

func (w *world) answer(to *discordtest.Interaction) discordtest.Answer { return must(to.Wait(w.ctx)) }

// post returns the message both as the bot and as people know it.
func (w *world) post(in *discordtest.Channel, card chat.Card) (chat.Message, discordtest.Message) {
	posted := must(w.Post(w.ctx, channelID(in), "", card))
	return posted, last(in.Messages())
}

func (w *world) ok(err error) {
	w.t.Helper()
	if err != nil {
		w.t.Fatal(err)
	}
}

func (w *world) wantNoSecrets(text string) {
	w.t.Helper()
	for _, hidden := range []string{w.fake.Token(), "aW50ZXJhY3Rpb246", secret} {
		if strings.Contains(text, hidden) {
			w.t.Errorf("%q leaked in: %s", hidden, text)
		}
	}
}

func (w *world) wantError(err error, words string) {
	w.t.Helper()
	if err == nil || !strings.Contains(err.Error(), words) {
		w.t.Fatalf("got error %v, want one that says %q", err, words)
	}
	w.wantNoSecrets(err.Error())
}

// intercepting puts a proxy before the fake that answers some routes itself.
func intercepting(routes map[string]http.HandlerFunc) func(*world, *Config) {
	return func(w *world, config *Config) {
		proxy := httputil.NewSingleHostReverseProxy(must(url.Parse(strings.TrimSuffix(w.fake.APIURL(), "/api"))))
		transport := loopback.Transport()
		proxy.Transport = transport
		mux := http.NewServeMux()
		mux.Handle("/", proxy)
		for route, handler := range routes {
			mux.Handle(strings.Replace(route, " ", " /api/v10", 1), handler)
		}
		server := httptest.NewServer(mux)
		w.t.Cleanup(func() { server.Close(); transport.CloseIdleConnections() })
		config.APIURL = server.URL + "/api"
	}
}

func answering(status int, body string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(status)
		_, _ = w.Write([]byte(body))
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func last[T any](list []T) T { return list[len(list)-1] }

func equal[T any](t testing.TB, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func errorAs[E error](t testing.TB, err error) E {
	t.Helper()
	found, ok := errors.AsType[E](err)
	if !ok {
		t.Fatalf("got error %v, want a %T", err, found)
	}
	return found
}

func serverID(g *discordtest.Guild) chat.ServerID     { return chat.ServerID(g.ID.String()) }
func channelID(c *discordtest.Channel) chat.ChannelID { return chat.ChannelID(c.ID.String()) }
func userID(u *discordtest.User) chat.UserID          { return chat.UserID(u.ID.String()) }

func says(runs ...chat.Span) chat.Card {
	return chat.Card{Sections: []chat.Section{{Lines: []chat.Line{runs}}}}
}

func note(text string) chat.Card { return says(chat.Plain(text)) }

// board is a titled card with one button, Go.
func board(text string) chat.Card {
	card := note(text)
	card.Title = "Duel"
	card.Sections[0].Buttons = [][]chat.Button{{{ID: secret, Label: "Go"}}}
	return card
}

func pictured(card chat.Card, png string) chat.Card {
	card.Picture = &chat.Picture{Alt: "A chart", Text: []string{"1500 **", "1400 *"}, PNG: func() ([]byte, error) { return []byte(png), nil }}
	return card
}

func texts(messages []discordtest.Message) []string {
	var all []string
	for _, message := range messages {
		all = append(all, message.Text())
	}
	return all
}
