package discordtest

import (
	"fmt"
	"mime/multipart"
	"strings"
	"testing"
	"time"
)

func list(n int, format string) string {
	items := make([]string, n)
	for i := range items {
		items[i] = strings.ReplaceAll(format, "#", fmt.Sprint(i))
	}
	return strings.Join(items, ",")
}

func TestMessageLimits(t *testing.T) {
	text := func(n int) string { return strings.Repeat("é", n) }
	row := func(buttons string) string { return `{"components":[{"type":1,"components":[` + buttons + `]}]}` }
	const button = `{"type":2,"style":1,"label":"x","custom_id":"#"}`
	w := newWorld(t, strictOptions())
	limits := map[int]func(n int) string{
		2000: func(n int) string { return `{"content":"` + text(n) + `"}` },
		25:   func(n int) string { return `{"content":"x","nonce":"` + text(n) + `"}` },
		100:  func(n int) string { return row(`{"type":2,"style":1,"label":"x","custom_id":"` + text(n) + `"}`) },
		80:   func(n int) string { return row(`{"type":2,"style":1,"custom_id":"x","label":"` + text(n) + `"}`) },
		5:    func(n int) string { return row(list(n, button)) },
		4: func(n int) string {
			return `{"components":[` + list(n+1, `{"type":1,"components":[`+button+`]}`) + `]}`
		},
		3000: func(n int) string { return `{"embeds":[` + list(2, `{"description":"`+text(n)+`"}`) + `]}` },
		1024: func(n int) string { return `{"embeds":[{"fields":[{"name":"x","value":"` + text(n) + `"}]}]}` },
	}
	for limit, body := range limits {
		w.want(200, 0, postTo(w.games), body(limit))
		w.want(400, 50035, postTo(w.games), body(limit+1))
	}
	malformed := map[string]int{
		`{`: 50109, `{}`: 50006, `{"content":" "}`: 50006, `{"embeds":[{}]}`: 50035, row(""): 50035,
		row(button + "," + button): 50035,
		row(`{"type":2,"style":1,"custom_id":"x","emoji":{"name":"✊✋"}}`):      50035,
		row(`{"type":2,"style":1,"custom_id":"x","emoji":{"name":":fist:"}}`):  50035,
		`{"content":"x","allowed_mentions":{"parse":["users"],"users":["1"]}}`: 50035,
	}
	for body, code := range malformed {
		w.want(400, code, postTo(w.games), body)
	}
	w.want(200, 0, postTo(w.games), `{"content":"x","allowed_mention":{}}`)
	equal(t, "violations", len(w.Violations()), len(limits)+len(malformed)+1)
	equal(t, "messages", len(w.games.Messages()), len(limits)+1)
}

func TestSpecCatchesWhatTheRulesDoNot(t *testing.T) {
	if strictOptions().SpecPath == "" {
		t.Skip("HANDPLAY_SPECS is not set")
	}
	w := newWorld(t, strictOptions())
	w.want(400, 50035, postTo(w.games), `{"content":"x","tts":"yes"}`)
}

func TestScenarioRefusalsAreNotViolations(t *testing.T) {
	w := newWorld(t, strictOptions())
	dm := w.want(200, 0, "POST /users/@me/channels", fmt.Sprintf(`{"recipient_id":"%d"}`, w.alice.ID))
	equal(t, "DM channel", dm.ID, w.alice.DM().ID)
	w.alice.SetDMsClosed(true)
	w.want(403, 50007, postTo(w.alice.DM()), hello)

	thread := w.games.AddThread("side")
	m := w.post(thread, hello)
	thread.SetThread(ThreadState{Archived: true})
	w.want(400, 50083, "PATCH"+pathOf(m), hello)
	w.post(thread, hello)
	w.want(200, 0, "PATCH"+pathOf(m), hello)
	w.DeleteMessage(m)
	w.want(404, 10008, "PATCH"+pathOf(m), hello)
	thread.SetThread(ThreadState{Locked: true})
	w.want(403, 160005, postTo(thread), hello)

	w.games.SetBotPermissions(ViewChannel | SendMessages)
	w.want(403, 50013, postTo(w.games), `{"embeds":[{"title":"x"}]}`)
	w.games.SetBotPermissions(ViewChannel)
	w.want(403, 50013, postTo(w.games), hello)
	w.games.SetBotPermissions(SendMessages)
	w.want(403, 50001, postTo(w.games), hello)
	w.games.Delete()
	w.want(404, 10003, postTo(thread), hello)
	w.guild.RemoveBot()
	w.want(403, 50278, postTo(w.bob.DM()), hello)
	equal(t, "violations", len(w.Violations()), 0)
	equal(t, "refusals", len(w.Refusals()), 9)
}

func TestPings(t *testing.T) {
	w := newWorld(t, strictOptions())
	content := fmt.Sprintf(`"content":"@everyone <@%d> <@%d>"`, w.alice.ID, w.bob.ID)
	check := func(what string, got Mentions, users int, everyone bool) {
		t.Helper()
		equal(t, what+" users", len(got.Users), users)
		equal(t, what+" everyone", got.Everyone, everyone)
	}
	check("default", w.post(w.games, "{"+content+"}").Pings, 2, true)
	m := w.post(w.games, fmt.Sprintf(`{%s,"allowed_mentions":{"parse":[],"users":["%d"]}}`, content, w.bob.ID))
	check("listed", m.Pings, 1, false)
	w.want(200, 0, "PATCH"+pathOf(m), "{"+content+"}")
	check("an edit's mentions", m.Latest().Mentions, 2, true)
	check("an edit's pings", m.Latest().Pings, 1, false)
	i := w.run()
	w.want(204, 0, answerTo(i), `{"type":4,"data":{`+content+`}}`)
	check("interaction", i.Replies()[0].Pings, 2, false)
}

func TestFiles(t *testing.T) {
	w := newWorld(t, strictOptions())
	m := w.post(w.games, hello)
	upload := func(payload string, size int) int {
		var body strings.Builder
		form := multipart.NewWriter(&body)
		w.ok(form.WriteField("payload_json", payload))
		must(must(form.CreateFormFile("files[0]", "a.png")).Write(make([]byte, size)))
		w.ok(form.Close())
		return must(w.try("PATCH"+pathOf(m), form.FormDataContentType(), body.String())).status
	}
	equal(t, "too large", upload(`{}`, 10<<20+1), 413)
	upload(`{}`, 10<<20)
	upload(`{}`, 1)
	equal(t, "appended", len(m.Latest().Attachments), 2)
	equal(t, "status", upload(`{"attachments":[{"id":0,"description":"alt"}]}`, 1), 200)
	equal(t, "replaced", len(m.Latest().Attachments), 1)
	equal(t, "alt text", m.Latest().Attachments[0].Description, "alt")
}

func TestNonceSurvivesADroppedConnection(t *testing.T) {
	w := newWorld(t, strictOptions())
	const body = `{"content":"x","nonce":"n","enforce_nonce":true}`
	w.Inject(Fault{Effect: ApplyThenDrop, Route: RouteCreateMessage})
	_, err := w.try(postTo(w.games), "application/json", body)
	equal(t, "dropped", err != nil, true)
	first := w.games.Messages()[0]
	equal(t, "retry", w.post(w.games, body).ID, first.ID)
	w.skipped.Store(int64(time.Hour))
	equal(t, "posted again later", w.post(w.games, body).ID > first.ID, true)
}

func TestFaults(t *testing.T) {
	w := newWorld(t, strictOptions())
	for effect, status := range map[Effect]int{RateLimit: 429, GlobalRateLimit: 429, ServerError: 500, BadGateway: 502} {
		w.Inject(Fault{Effect: effect, Channel: w.games, Times: 2})
		w.post(w.alice.DM(), hello)
		w.want(status, 0, postTo(w.games), hello)
		w.want(status, 0, postTo(w.games), hello)
	}
	held, cursor, done := w.Inject(Fault{Effect: Hold}), w.Cursor(), make(chan Message)
	go func() { done <- w.post(w.games, hello) }()
	w.ok(held.Wait(w.ctx, 1))
	equal(t, "messages while held", len(w.games.Messages()), 0)
	held.Release()
	change := must(w.WaitFor(w.ctx, cursor, func(c Change) bool { return c.Kind == Created }))
	equal(t, "released", change.Message.ID, (<-done).ID)
	equal(t, "429s", w.Stats().RateLimited, 4)
	equal(t, "calls", w.Stats().TotalCalls(), 13)
}

func TestRateLimits(t *testing.T) {
	w := newWorld(t, Options{})
	for n := range 5 {
		equal(t, "remaining", w.want(200, 0, postTo(w.games), hello).header.Get("X-RateLimit-Remaining"), fmt.Sprint(4-n))
	}
	got := w.want(429, 0, postTo(w.games), hello)
	equal(t, "scope", got.header.Get("X-RateLimit-Scope"), "user")
	equal(t, "retry_after", got.RetryAfter > 0 && got.RetryAfter <= 5, true)

	old := w.post(w.alice.DM(), hello)
	w.skipped.Store(int64(2 * time.Hour))
	for range 3 {
		w.want(200, 0, "PATCH"+pathOf(old), hello)
	}
	w.want(429, 30046, "PATCH"+pathOf(old), hello)

	for n := 0; n < 1000 && got.header.Get("X-RateLimit-Global") == ""; n++ {
		got = must(w.try("GET /users/@me", "", ""))
	}
	equal(t, "global scope", got.header.Get("X-RateLimit-Scope"), "global")
	w.want(204, 0, answerTo(w.run()), reply)
}
