package slacktest

import (
	"context"
	"encoding/json"
	"io"
	"net/http"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"github.com/gorilla/websocket"

	"handplay/adapters/loopback"
)

const goButton = `[{"type":"actions","elements":[{"type":"button","action_id":"go","value":"7","text":{"type":"plain_text","text":"Go"}}]}]`

// rig is a fake with one workspace, seen from an app made of plain HTTP and websocket calls.
type rig struct {
	*Server
	t          testing.TB
	ctx        context.Context
	client     *http.Client
	elapsed    atomic.Int64
	team       *Workspace
	games      *Channel
	alice, bob *User
}

func newRig(t testing.TB, opts Options) *rig {
	ctx, cancel := context.WithTimeout(t.Context(), 20*time.Second)
	t.Cleanup(cancel)
	r := &rig{t: t, ctx: ctx, client: &http.Client{Transport: loopback.Transport()}}
	opts.Now = func() time.Time { return time.Unix(1_800_000_000, r.elapsed.Load()) }
	r.Server = must(New(opts))
	t.Cleanup(r.Close)
	r.team = r.AddWorkspace(WorkspaceOptions{Name: "acme"})
	r.games = r.team.AddChannel("games", Public)
	r.alice = r.team.AddUser(UserOptions{Name: "alice", Admin: true})
	r.bob = r.team.AddUser(UserOptions{Name: "bob"})
	return r
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func equal[T any](t testing.TB, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty(), cmpopts.EquateErrors()); diff != "" {
		t.Errorf("(-want +got)\n%s", diff)
	}
}

func (r *rig) advance(d time.Duration) { r.elapsed.Add(int64(d)) }

func (r *rig) wantViolations(want ...string) {
	r.t.Helper()
	var got []string
	for _, v := range r.Violations() {
		got = append(got, v.Code)
	}
	equal(r.t, got, want)
}

type reply struct {
	Error, TS, URL string
	Token          string `json:"access_token"`
	View           struct{ ID, Hash string }
	status         int
	header         http.Header
}

func (r *rig) try(token, method string, args ...string) (reply, error) {
	form := url.Values{"token": {token}}
	for i := 0; i < len(args); i += 2 {
		form.Set(args[i], args[i+1])
	}
	resp, err := r.client.PostForm(r.APIURL()+method, form)
	if err != nil {
		return reply{}, err
	}
	defer resp.Body.Close()
	got := reply{status: resp.StatusCode, header: resp.Header}
	if got.status == http.StatusInternalServerError {
		return got, nil
	}
	return got, json.NewDecoder(resp.Body).Decode(&got)
}

func (r *rig) call(method string, args ...string) reply {
	return must(r.try(r.team.BotToken(), method, args...))
}

func (r *rig) post(blocks string) Message {
	r.t.Helper()
	got := r.call("chat.postMessage", "channel", r.games.ID, "text", "board", "blocks", blocks)
	m, ok := r.Message(got.TS)
	if !ok {
		r.t.Fatal(got.Error, r.Violations())
	}
	return m
}

func (r *rig) respond(e envelope, body string) string {
	resp, err := r.client.Post(e.Payload.ResponseURL, "application/json", strings.NewReader(body))
	check(err)
	defer resp.Body.Close()
	return strings.TrimSpace(string(must(io.ReadAll(resp.Body))))
}

type envelope struct {
	ID           string `json:"envelope_id"`
	Type, Reason string
	Attempt      int `json:"retry_attempt"`
	Payload      struct {
		Text        string
		ResponseURL string `json:"response_url"`
		TriggerID   string `json:"trigger_id"`
		EventID     string `json:"event_id"`
		Event       struct {
			Text, Subtype string
			BotID         string `json:"bot_id"`
		}
	}
}

type socket struct{ *websocket.Conn }

// dial opens a socket and returns its first frame too.
func (r *rig) dial() (socket, envelope) {
	dialer := websocket.Dialer{NetDialContext: loopback.DialContext}
	conn, resp, err := dialer.Dial(must(r.try(AppToken, "apps.connections.open")).URL, nil)
	check(err)
	resp.Body.Close()
	r.t.Cleanup(func() { conn.Close() })
	check(conn.SetReadDeadline(time.Now().Add(20 * time.Second)))
	return socket{conn}, socket{conn}.next()
}

func (k socket) next() (e envelope) {
	check(k.ReadJSON(&e))
	return e
}

// ack acknowledges the next envelope, and returns it.
func (k socket) ack(payload string) envelope {
	e := k.next()
	if payload != "" {
		payload = `,"payload":` + payload
	}
	check(k.WriteMessage(websocket.TextMessage, []byte(`{"envelope_id":"`+e.ID+`"`+payload+`}`)))
	return e
}

func texts(messages []Message) (all []string) {
	for _, m := range messages {
		all = append(all, m.Text)
	}
	return all
}
