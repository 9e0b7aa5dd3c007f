package discordtest

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"
)

func TestOneTimelyFittingAnswer(t *testing.T) {
	w := newWorld(t, strictOptions())
	w.connect(`"intents":0`).until("READY")
	i := w.run()
	w.want(404, 10015, "POST"+w.hook(i), hello)
	w.want(400, 50035, answerTo(i), `{"type":7,"data":`+hello+`}`)
	w.want(204, 0, answerTo(i), reply)
	w.want(400, 40060, answerTo(i), reply)
	equal(t, "answer", must(i.Wait(w.ctx)).Message.Text(), "hello")
	w.want(200, 0, "PATCH"+w.hook(i)+"/messages/%40original", hello)
	w.skipped.Store(int64(16 * time.Minute))
	w.want(401, 50027, "PATCH"+w.hook(i)+"/messages/@original", hello)

	late := w.run()
	late.sent = late.sent.Add(-3 * time.Second)
	w.want(404, 10062, answerTo(late), reply)
	_, err := late.Wait(w.ctx)
	equal(t, "no answer", errors.Is(err, ErrNoAnswer), true)
	equal(t, "violations", len(w.Violations()), 5)

	i.Redeliver()
	w.want(400, 40060, answerTo(i), reply)
	equal(t, "violations after a redelivery", len(w.Violations()), 5)
}

func TestDeferringFixesVisibility(t *testing.T) {
	w := newWorld(t, strictOptions())
	i := w.run()
	w.want(204, 0, answerTo(i), `{"type":5}`)
	w.want(200, 0, "POST"+w.hook(i), `{"content":"leaked","flags":64}`)
	w.want(200, 0, "POST"+w.hook(i), `{"content":"private","flags":64}`)
	equal(t, "public", w.games.Messages()[0].Content, "leaked")
	private := w.alice.Ephemeral()[0]
	equal(t, "private", private.Content, "private")
	w.want(404, 10008, "PATCH"+pathOf(private), hello)
	_, err := w.bob.PressID(private, "x")
	equal(t, "hidden from bob", err != nil, true)
}

func TestPressing(t *testing.T) {
	w := newWorld(t, strictOptions())
	m := w.post(w.games, board)
	press := must(w.bob.Press(m, "Go"))
	w.want(204, 0, answerTo(press), `{"type":6}`)
	w.want(200, 0, "PATCH"+w.hook(press)+"/messages/@original", hello)
	equal(t, "content", m.Latest().Content, "hello")
	_, err := w.bob.Press(m, "Off")
	equal(t, "disabled", err != nil, true)

	got := w.want(200, 0, answerTo(must(w.bob.Press(m, "Go")))+"?with_response=true", `{"type":7,"data":{"components":[]}}`)
	equal(t, "resource", strings.Contains(string(got.body), `"resource":{"type":7,"message":{`), true)
	_, err = w.bob.Press(m, "Go")
	equal(t, "removed", err != nil, true)
}

func TestCommandShapes(t *testing.T) {
	w := newWorld(t, strictOptions())
	put := fmt.Sprintf("PUT /applications/%d/commands", w.Bot().ID)
	with := func(options string) string { return `[{"name":"a","description":"d","options":[` + options + `]}]` }
	for _, body := range []string{
		`[{"name":"Big","description":"d"}]`, `[{"name":"a b","description":"d"}]`, `[{"name":"a"}]`,
		`[{"name":"a","type":2,"description":"d"}]`, "[" + list(2, `{"name":"a","description":"d"}`) + "]",
		with(list(26, `{"type":3,"name":"o#","description":"d"}`)),
		with(`{"type":3,"name":"a","description":"d"},{"type":3,"name":"b","description":"d","required":true}`),
		with(`{"type":1,"name":"a","description":"d"},{"type":3,"name":"b","description":"d"}`),
		with(`{"type":3,"name":"a","description":"d","autocomplete":true,"choices":[{"name":"x","value":"x"}]}`),
	} {
		w.want(400, 50035, put, body)
	}
	w.want(200, 0, put, `[{"name":"Challenge","type":2},
		{"name":"admin","description":"d","default_member_permissions":"32","contexts":[0]},
		{"name":"hands","description":"d","default_member_permissions":null,"options":[{"type":1,"name":"play","description":"d","options":[
			{"type":6,"name":"who","description":"d","required":true},
			{"type":3,"name":"game","description":"d","choices":[{"name":"Duel","value":"duel"}]},
			{"type":3,"name":"move","description":"d","autocomplete":true}]}]}]`)

	w.guild.SetMember(w.bob, Member{Permissions: ManageServer, Nick: "Bobby"})
	client := w.connect(`"intents":0`)
	client.until("READY")
	who := UserArg("who", w.bob)
	must(w.alice.Run(w.games, "hands play", who, Arg("game", "Duel")))
	event := string(client.until("INTERACTION_CREATE").D)
	equal(t, "choice and member", strings.Contains(event, `"value":"duel"`) && strings.Contains(event, `"nick":"Bobby"`), true)
	must(w.bob.Run(w.games, "admin"))
	must(w.alice.RunOverridden(w.games, "admin"))
	must(w.alice.RunOnUser(w.games, "Challenge", w.bob))
	typing := must(w.alice.Autocomplete(w.games, "hands play", Arg("move", "")))
	w.want(400, 50035, answerTo(typing), `{"type":8,"data":{}}`)
	w.want(204, 0, answerTo(typing), `{"type":8,"data":{"choices":[{"name":"Fist","value":"fist"}]}}`)
	equal(t, "suggestion", must(typing.Wait(w.ctx)).Choices[0].Text(), "fist")

	failure := func(_ *Interaction, err error) error { return err }
	for want, err := range map[string]error{
		"is registered":        failure(w.alice.Run(w.games, "go")),
		"subcommand is needed": failure(w.alice.Run(w.games, "hands")),
		"is required":          failure(w.alice.Run(w.games, "hands play")),
		`"who" does not take`:  failure(w.alice.Run(w.games, "hands play", Arg("who", "bob"))),
		`"game" does not take`: failure(w.alice.Run(w.games, "hands play", who, Arg("game", "chess"))),
		"lacks":                failure(w.alice.Run(w.games, "admin")),
		"not offered":          failure(w.bob.Run(w.bob.DM(), "admin")),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

// BenchmarkPress includes the cost of the plain client that answers.
func BenchmarkPress(b *testing.B) {
	for _, open := range []int{2000, 100_000} {
		b.Run(fmt.Sprint(open), func(b *testing.B) {
			w := newWorld(b, Options{Load: true})
			body := `{"embeds":[{"description":"` + strings.Repeat("x", 400) + `"}],"components":[` +
				list(3, `{"type":1,"components":[`+list(4, `{"type":2,"style":1,"label":"gesture #","custom_id":"match:round:#"}`)+`]}`) + `]}`
			boards := make([]Message, open)
			for n := range boards {
				boards[n] = w.publish(Message{Channel: w.games, Author: w.Bot(), Content: "board"}).Message
			}
			client := w.connect(`"intents":4097`)
			client.until("GUILD_CREATE")
			for n := 0; b.Loop(); n++ {
				press := must(w.bob.PressID(boards[n%open], "x"))
				_, _, err := client.ReadMessage()
				w.ok(err)
				w.want(204, 0, answerTo(press), `{"type":7,"data":`+body+`}`)
				must(press.Wait(w.ctx))
			}
		})
	}
}
