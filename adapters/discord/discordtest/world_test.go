package discordtest

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"go.uber.org/goleak"

	"handplay/adapters/loopback"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// world is a fake with one guild, two people, a command, and a plain HTTP client as its bot.
type world struct {
	*Server
	t          testing.TB
	ctx        context.Context
	client     *http.Client
	skipped    atomic.Int64
	guild      *Guild
	games      *Channel
	alice, bob *User
}

func newWorld(t testing.TB, options Options) *world {
	w := &world{t: t, client: &http.Client{Transport: loopback.Transport()}}
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	t.Cleanup(cancel)
	options.Now = func() time.Time { return time.Now().Add(time.Duration(w.skipped.Load())) }
	w.Server, w.ctx = must(Start(options)), ctx
	t.Cleanup(w.Close)
	w.guild = w.AddGuild("Club")
	w.games = w.guild.AddChannel("games")
	w.alice, w.bob = w.AddUser(Profile{Username: "alice"}), w.AddUser(Profile{Username: "bob"})
	w.ok(w.Register(Command{Name: "go", Description: "Go"}))
	return w
}

// strictOptions has the spec where there is one; the tests that use it hold either way.
func strictOptions() Options {
	options := Options{NoRateLimits: true}
	if folder := os.Getenv("HANDPLAY_SPECS"); folder != "" {
		options.SpecPath = filepath.Join(folder, "discord-openapi.json")
	}
	return options
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func (w *world) ok(err error) {
	w.t.Helper()
	if err != nil {
		w.t.Fatal(err)
	}
}

func equal[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

type response struct {
	status     int
	header     http.Header
	body       []byte
	Code       int
	ID         ID
	RetryAfter float64 `json:"retry_after"`
}

func (w *world) try(line, contentType, body string) (response, error) {
	method, path, _ := strings.Cut(line, " ")
	r := must(http.NewRequestWithContext(w.ctx, method, w.APIURL()+"/v10"+path, strings.NewReader(body)))
	r.Header.Set("Authorization", "Bot "+w.Token())
	r.Header.Set("Content-Type", contentType)
	answer, err := w.client.Do(r)
	if err != nil {
		return response{}, err
	}
	defer answer.Body.Close()
	got := response{status: answer.StatusCode, header: answer.Header, body: must(io.ReadAll(answer.Body))}
	_ = json.Unmarshal(got.body, &got)
	return got, nil
}

// want makes a request and checks its status and error code.
func (w *world) want(status, code int, line, body string) response {
	w.t.Helper()
	got := must(w.try(line, "application/json", body))
	if got.status != status || got.Code != code {
		w.t.Errorf("%s %.100s: got %d %.600s, want %d with code %d", line, body, got.status, got.body, status, code)
	}
	return got
}

func (w *world) post(c *Channel, body string) Message {
	w.t.Helper()
	w.want(200, 0, postTo(c), body)
	all := c.Messages()
	return all[len(all)-1]
}

func (w *world) run() *Interaction { return must(w.alice.Run(w.games, "go")) }

func postTo(c *Channel) string { return fmt.Sprintf("POST /channels/%d/messages", c.ID) }
func pathOf(m Message) string  { return fmt.Sprintf(" /channels/%d/messages/%d", m.Channel.ID, m.ID) }
func answerTo(i *Interaction) string {
	return fmt.Sprintf("POST /interactions/%d/%s/callback", i.ID, i.Token())
}
func (w *world) hook(i *Interaction) string {
	return fmt.Sprintf(" /webhooks/%d/%s", w.Bot().ID, i.Token())
}

const (
	hello = `{"content":"hello"}`
	reply = `{"type":4,"data":` + hello + `}`
	board = `{"content":"board","components":[{"type":1,"components":[` +
		`{"type":2,"style":1,"label":"Go","custom_id":"go","emoji":{"name":"🖐️"}},` +
		`{"type":2,"style":1,"label":"Off","custom_id":"off","disabled":true}]}]}`
)
