package slacktest

import (
	"fmt"
	"strings"
	"testing"
	"time"
)

func TestCommandAcks(t *testing.T) {
	r := newRig(t, Options{})
	equal(t, r.alice.Command(r.games, "/hands").Err(), ErrNotConnected)
	k, _ := r.dial()
	d := r.alice.Command(r.games, "/hands @bob, <✊> & #games a@bob")
	equal(t, k.ack(`{"text":"private"}`).Payload.Text, "<@"+r.bob.ID+"|bob>, &lt;:fist:&gt; &amp; <#"+r.games.ID+"|games> a@bob")
	equal(t, must(d.WaitAnswer(r.ctx)).Audience, r.alice.ID)
	r.wantViolations()

	r.alice.Command(r.games, "/hands play fist")
	k.ack(`{"text":"ok","response_type":"in_channel"}`)
	r.bob.Press(r.post(goButton), "Go")
	k.ack(`{"text":"not accepted"}`)
	check(r.WaitAcked(r.ctx))
	equal(t, strings.Contains(fmt.Sprint(texts(r.games.Messages())), "/hands play fist"), true)
	r.wantViolations("command_published", "payload_not_accepted")
}

func TestMissingAcksAndRetries(t *testing.T) {
	r := newRig(t, Options{AckTimeout: 200 * time.Millisecond})
	k, _ := r.dial()
	d := r.bob.SendDM("fist")
	first, second := k.next(), k.next()
	check(r.WaitAcked(r.ctx))
	equal(t, d.Err(), ErrNoAck)
	r.advance(time.Minute)
	third := k.next()
	equal(t, []int{first.Attempt, second.Attempt, third.Attempt}, []int{0, 1, 2})
	equal(t, third.Payload.EventID, first.Payload.EventID)
	r.DropSockets()
	check(r.WaitAcked(r.ctx))
	r.wantViolations("no_ack", "no_ack") // the third was lost with the socket
}

func TestOversizedAck(t *testing.T) {
	r := newRig(t, Options{})
	k, _ := r.dial()
	r.alice.Command(r.games, "/hands")
	k.ack(`{"text":"` + strings.Repeat("x", 20_480) + `"}`)
	check(r.Wait(r.ctx, func() bool { return len(r.Violations()) > 0 }))
	r.wantViolations("ack_too_large")
	equal(t, r.alice.Ephemerals(), nil)
}

func TestConnectionLimitAndDisconnects(t *testing.T) {
	r := newRig(t, Options{})
	first, hello := r.dial()
	for range 9 {
		r.dial()
	}
	_, refused := r.dial()
	equal(t, []string{hello.Type, refused.Reason}, []string{"hello", "too_many_websockets"})
	oldest := r.Sockets()[0]
	oldest.Disconnect(Warning)
	equal(t, first.next().Reason, "warning")
	equal(t, len(r.Sockets()), 10)
	oldest.Disconnect(RefreshRequested)
	equal(t, first.next().Reason, "refresh_requested")
	<-oldest.Closed()
	equal(t, len(r.Sockets()), 9)
}

func TestResponseURL(t *testing.T) {
	r := newRig(t, Options{})
	k, _ := r.dial()
	board := r.post(goButton)
	r.alice.Press(board, "Go")
	idle := k.ack("")
	d := r.bob.Press(board, "Go")
	e := k.ack("")
	r.respond(e, `{"text":"yours","replace_original":false,"blocks":`+goButton+`}`)
	equal(t, r.alice.Press(must(d.WaitAnswer(r.ctx)).Message, "Go").Err(), ErrImpossible)
	r.respond(e, `{"text":"replaced by default"}`)
	r.respond(e, `{"text":"public","replace_original":false,"response_type":"in_channel"}`)
	equal(t, texts(r.games.Messages()), []string{"replaced by default", "public"})
	r.respond(e, `{"delete_original":true}`)
	equal(t, r.respond(e, `{"text":"gone"}`), "message_not_found")
	equal(t, r.respond(e, `{"text":"sixth"}`), "used_url")
	r.advance(31 * time.Minute)
	equal(t, r.respond(idle, `{"text":"late"}`), "expired_url")
	r.wantViolations("used_url")
}

func TestOwnDMsAreEchoed(t *testing.T) {
	r := newRig(t, Options{})
	k, _ := r.dial()
	d := r.bob.SendDM("a & b")
	equal(t, k.ack("").Payload.Event.Text, "a &amp; b")
	ts := r.call("chat.postMessage", "channel", r.bob.ID, "text", "got it").TS
	equal(t, k.ack("").Payload.Event.BotID != "", true)
	equal(t, must(d.WaitAnswer(r.ctx)).Message.Text, "got it")
	r.call("chat.update", "channel", r.bob.DM().ID, "ts", ts, "text", "edited")
	equal(t, k.ack("").Payload.Event.Subtype, "message_changed")
}

func TestTriggersAndHashes(t *testing.T) {
	const modal = `{"type":"modal","title":{"type":"plain_text","text":"T"},"blocks":` + goButton + `}`
	r := newRig(t, Options{})
	k, _ := r.dial()
	r.alice.Command(r.games, "/hands")
	trigger := k.ack("").Payload.TriggerID
	equal(t, r.call("views.open", "trigger_id", trigger, "view", `{"type":"modal","blocks":[]}`).Error, "invalid_arguments")
	view := r.call("views.open", "trigger_id", trigger, "view", modal).View
	equal(t, r.call("views.open", "trigger_id", trigger, "view", modal).Error, "exchanged_trigger_id")
	for _, want := range []string{"", "hash_conflict"} {
		equal(t, r.call("views.update", "view_id", view.ID, "hash", view.Hash, "view", modal).Error, want)
	}
	r.alice.CloseModal()
	equal(t, r.call("views.update", "view_id", view.ID, "view", modal).Error, "not_found")

	r = newRig(t, Options{AckTimeout: time.Millisecond})
	k, _ = r.dial()
	r.alice.Command(r.games, "/hands")
	check(r.WaitAcked(r.ctx))
	equal(t, r.call("views.open", "trigger_id", k.next().Payload.TriggerID, "view", modal).Error, "expired_trigger_id")
}

func TestLoadForgets(t *testing.T) {
	seen := make(chan Change, 200)
	r := newRig(t, Options{Load: true, OnChange: func(c Change) { seen <- c }})
	for range 120 {
		r.call("chat.postEphemeral", "channel", r.games.ID, "user", r.bob.ID, "text", "x")
	}
	equal(t, []int{len(seen), len(r.bob.Ephemerals()), r.Cursor()}, []int{120, 4, 0})
}

// BenchmarkPress is a press, its ack and a new board, with the app's side included.
func BenchmarkPress(b *testing.B) {
	r := newRig(b, Options{Load: true})
	k, _ := r.dial()
	board := r.post(goButton)
	for b.Loop() {
		d := r.bob.Press(board, "Go")
		r.respond(k.ack(""), `{"text":"board","blocks":`+goButton+`}`)
		must(d.WaitAnswer(r.ctx))
	}
}
