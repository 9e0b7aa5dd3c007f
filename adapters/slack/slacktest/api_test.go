package slacktest

import (
	"net/url"
	"strings"
	"testing"
	"time"
)

func TestTokensAndScopes(t *testing.T) {
	r := newRig(t, Options{})
	narrow := r.AddWorkspace(WorkspaceOptions{Scopes: []string{"chat:write"}})
	open := narrow.AddChannel("open", PublicWithoutBot)
	for _, c := range [][4]string{
		{"", "auth.test", "", "not_authed"},
		{"xoxb-wrong", "auth.test", "", "invalid_auth"},
		{r.team.BotToken(), "apps.connections.open", "", "not_allowed_token_type"},
		{AppToken, "chat.postMessage", r.games.ID, "not_allowed_token_type"},
		{narrow.BotToken(), "users.info", "", "missing_scope"},
		{narrow.BotToken(), "chat.postMessage", open.ID, "not_in_channel"},
		{narrow.BotToken(), "chat.postMessage", r.games.ID, "channel_not_found"},
	} {
		equal(t, must(r.try(c[0], c[1], "channel", c[2], "text", "hi")).Error, c[3])
	}
	equal(t, must(r.try(narrow.BotToken(), "auth.test")).header.Get("x-oauth-scopes"), "chat:write")
	r.wantViolations()
}

func TestChannelKinds(t *testing.T) {
	r := newRig(t, Options{})
	archived, deleted := r.team.AddChannel("a", Public), r.team.AddChannel("d", Public)
	archived.Archive()
	deleted.Delete()
	for id, want := range map[string]string{
		r.team.AddChannel("1", PublicWithoutBot).ID:   "",
		r.team.AddChannel("2", Private).ID:            "",
		r.team.AddChannel("3", PrivateWithoutBot).ID:  "channel_not_found",
		r.team.AddChannel("4", DMBetweenPeople).ID:    "channel_not_found",
		r.team.AddUser(UserOptions{DMsFail: true}).ID: "channel_not_found",
		archived.ID: "is_archived",
		deleted.ID:  "channel_not_found",
		r.bob.ID:    "",
	} {
		equal(t, r.call("chat.postMessage", "channel", id, "text", "hi").Error, want)
	}
	equal(t, texts(r.bob.DMs()), []string{"hi"})
	r.wantViolations()
}

func TestEditsAndTheChangeLog(t *testing.T) {
	r := newRig(t, Options{})
	board := r.post(goButton)
	r.call("chat.update", "channel", r.games.ID, "ts", board.TS, "text", "over")
	equal(t, r.bob.Press(board, "Go").Err(), ErrImpossible)
	r.call("chat.postEphemeral", "channel", r.games.ID, "user", r.bob.ID, "text", "psst")
	equal(t, r.call("chat.update", "channel", r.games.ID, "ts", r.bob.Ephemerals()[0].TS, "text", "x").Error, "message_not_found")
	r.DeleteMessage(board.TS)
	equal(t, r.call("chat.delete", "channel", r.games.ID, "ts", board.TS).Error, "message_not_found")
	var log []string
	for _, c := range r.Changes(1) {
		log = append(log, string(c.Kind)+" "+c.Message.Text+" "+c.Audience)
	}
	equal(t, log, []string{"edited over ", "created psst " + r.bob.ID, "deleted over "})
	equal(t, must(r.WaitFor(r.ctx, 1, func(c Change) bool { return c.Kind == Created })).Cursor, 3)
}

func TestBlockKitLimits(t *testing.T) {
	button := func(extra string) string {
		return `{"type":"button","action_id":"a","text":{"type":"plain_text","text":"Go"}` + extra + `}`
	}
	actions := func(elements string) string { return `{"type":"actions","elements":[` + elements + `]}` }
	section := func(n int) string {
		return `{"type":"section","text":{"type":"mrkdwn","text":"` + strings.Repeat("é", n) + `"}}`
	}
	table := func(text string) string {
		return `{"type":"table","rows":[[{"type":"raw_text","text":"` + text + `"}]]}`
	}
	chart := func(point, categories string) string {
		return `{"type":"data_visualization","title":"t","chart":{"type":"line","series":[{"name":"n","data":[{"label":"` + point + `","value":1}]}],` +
			`"axis_config":{"categories":[` + categories + `]}}}`
	}
	long, line := strings.Repeat("l", 21), chart("a", `"a"`)
	r := newRig(t, Options{NoRateLimits: true})
	r.post("[" + section(3000) + strings.Repeat(`,{"type":"divider"}`, 46) + "," + table("x") + "," + line + "," + actions(button("")) + "]")
	bad := []string{
		table(""), table("x") + "," + table("x"), `{"type":"table","rows":[]}`,
		chart("a", `"b"`), chart("a", `"a","b"`), chart(long, `"`+long+`"`), line + "," + line + "," + line,
		section(0), section(3001), `{"type":"section"}`, `{"type":"table_of_contents"}`,
		section(1) + strings.Repeat(`,{"type":"divider"}`, 50),
		`{"type":"divider","block_id":"b"},{"type":"divider","block_id":"b"}`,
		`{"type":"actions","elements":null}`, actions(button("") + "," + button("")),
		actions(button(`,"disabled":true`)), actions(button(`,"style":"default"`)),
		actions(button(`,"value":"` + strings.Repeat("v", 2001) + `"`)),
		`{"type":"header","text":{"type":"mrkdwn","text":"x"}}`,
		`{"type":"context","elements":[{"type":"mrkdwn","text":"x","emoji":false}]}`,
		`{"type":"rich_text","elements":[{"type":"rich_text_section","elements":[{"type":"text","text":""}]}]}`,
	}
	for _, blocks := range bad {
		if got := r.call("chat.postMessage", "channel", r.games.ID, "blocks", "["+blocks+"]").Error; got != "invalid_blocks" {
			t.Errorf("%.120s: got %q", blocks, got)
		}
	}
	equal(t, r.call("chat.postMessage", "channel", r.games.ID, "blocks", "[]").Error, "no_text")
	equal(t, len(r.Violations()), len(bad)+1)
	equal(t, len(r.games.Messages()), 1)
}

func TestTextAndPings(t *testing.T) {
	r := newRig(t, Options{NoRateLimits: true})
	for _, c := range []struct {
		object, text string
		pings        []string
	}{
		{`"type":"mrkdwn","text":"<@` + r.bob.ID + `> by <!date^1800000000^{time}|soon> <https://a.invalid|here>"`, "@bob by 8:00 AM here", []string{r.bob.ID}},
		{`"type":"mrkdwn","text":"<!channel> @here"`, "@channel @here", []string{"channel", "here"}},
		{`"type":"mrkdwn","verbatim":true,"text":"&lt;!channel&gt; &amp;lt; @here"`, "<!channel> &lt; @here", nil},
		{`"type":"plain_text","text":"<!channel>"`, "<!channel>", nil},
	} {
		m := r.post(`[{"type":"section","text":{` + c.object + `}}]`)
		equal(t, m.Text, c.text)
		equal(t, m.Pings, c.pings)
	}
}

func TestRateTiers(t *testing.T) {
	r := newRig(t, Options{})
	board := r.post(goButton)
	update := func() reply { return r.call("chat.update", "channel", r.games.ID, "ts", board.TS, "text", "x") }
	for range 50 {
		equal(t, update().status, 200)
		r.advance(time.Second)
	}
	equal(t, update().header.Get("Retry-After"), "10")
	r.advance(10 * time.Second)
	equal(t, []int{update().status, update().status}, []int{200, 429})

	for range 5 {
		r.post(goButton)
	}
	equal(t, r.call("chat.postMessage", "channel", r.games.ID, "text", "x").status, 429)
	r.advance(time.Second)
	r.post(goButton)
	equal(t, []int{r.RateLimited(), r.Calls("chat.update")}, []int{3, 53})
}

func TestFaults(t *testing.T) {
	r := newRig(t, Options{})
	post := func() (reply, error) {
		return r.try(r.team.BotToken(), "chat.postMessage", "channel", r.games.ID, "text", "x")
	}
	r.Inject(Fault{Method: "chat.update", Effect: ServerError})
	r.Inject(Fault{Effect: TooManyRequests, Times: 2})
	r.Inject(Fault{Effect: ServerError})
	r.Inject(Fault{Effect: ApplyThenDrop})
	held := r.Inject(Fault{Effect: Hold})
	equal(t, []int{must(post()).status, must(post()).status, must(post()).status}, []int{429, 429, 500})
	if _, err := post(); err == nil {
		t.Error("a dropped call was answered")
	}
	status := make(chan int)
	go func() { status <- must(post()).status }()
	check(held.WaitHit(r.ctx))
	equal(t, len(r.games.Messages()), 1)
	held.Release()
	equal(t, <-status, 200)
	equal(t, len(r.games.Messages()), 2)
}

func TestUninstallAndInstallAgain(t *testing.T) {
	r := newRig(t, Options{})
	old := r.team.BotToken()
	r.team.Uninstall()
	equal(t, r.call("auth.test").Error, "account_inactive")
	const back = "http://127.0.0.1/back"
	next := must(url.Parse(must(r.team.Approve("/oauth/v2/authorize?scope=commands&state=s&client_id=" + ClientID + "&redirect_uri=" + back)))).Query()
	equal(t, next.Get("state"), "s")
	exchange := func(secret, redirect string) reply {
		return must(r.try("", "oauth.v2.access", "client_id", ClientID, "client_secret", secret, "code", next.Get("code"), "redirect_uri", redirect))
	}
	equal(t, exchange("wrong", back).Error, "bad_client_secret")
	equal(t, exchange(ClientSecret, "").Error, "bad_redirect_uri")
	token := exchange(ClientSecret, back).Token
	equal(t, exchange(ClientSecret, back).Error, "invalid_code")
	equal(t, must(r.try(token, "auth.test")).header.Get("x-oauth-scopes"), "commands")
	equal(t, must(r.try(old, "auth.test")).Error, "token_revoked")
}
