package slack_test

import (
	"bytes"
	"errors"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"handplay/adapters/slack"
	"handplay/adapters/slack/slacktest"
	"handplay/bot/chat"
)

func withOAuth(t *testing.T) (*rig, *vault) {
	r, tokens := plainRig(t), newVault()
	r.config.BotToken, r.config.ClientID, r.config.ClientSecret = "", slacktest.ClientID, slacktest.ClientSecret
	r.config.PublicURL, r.config.EncryptionKey, r.config.Vault = "https://handplay.invalid/", strings.Repeat("k", 32), tokens
	r.start()
	return r, tokens
}

func visit(a *slack.Adapter, address string, cookies []*http.Cookie) *httptest.ResponseRecorder {
	request, page := httptest.NewRequest(http.MethodGet, address, nil), httptest.NewRecorder()
	for _, cookie := range cookies {
		request.AddCookie(cookie)
	}
	a.Handler().ServeHTTP(page, request)
	return page
}

// approve returns where Slack sends the browser back to, and that browser's cookies.
func (r *rig) approve(team *slacktest.Workspace) (string, []*http.Cookie) {
	page := visit(r.Adapter, "/slack/install", nil)
	return must(team.Approve(page.Header().Get("Location"))), []*http.Cookie{must(http.ParseSetCookie(page.Header().Get("Set-Cookie")))}
}

// install ends on another process than the rig's.
func (r *rig) install(team *slacktest.Workspace) {
	r.Helper()
	back, cookies := r.approve(team)
	contains(r, visit(must(slack.New(r.config)), back, cookies).Body.String(), "is installed")
}

func (r *rig) installed(server chat.ServerID) string {
	switch installed, err := r.Installed(r.ctx, server); {
	case err != nil:
		return "unsure"
	case installed:
		return "yes"
	}
	return "no"
}

func TestAnInstallNeedsItsOwnState(t *testing.T) {
	r, tokens := withOAuth(t)
	back, cookies := r.approve(r.team)
	_, otherBrowser := r.approve(r.team)
	contains(t, back, "https://handplay.invalid/slack/oauth?")
	equal(t, cookies[0].Secure && cookies[0].HttpOnly, true)
	equal(t, visit(r.Adapter, back, nil).Code, 400)
	equal(t, visit(r.Adapter, back, otherBrowser).Code, 400)
	equal(t, visit(r.Adapter, strings.Replace(back, "state=", "state=9", 1), cookies).Code, 400)
	contains(t, visit(r.Adapter, strings.Replace(back, "code=", "error=", 1), cookies).Body.String(), "cancelled")
	equal(t, r.fake.Calls("oauth.v2.access"), 0)
	equal(t, visit(r.Adapter, strings.Replace(back, "code=", "code=x", 1), cookies).Code, 502)
	r.advance(11 * time.Minute)
	equal(t, visit(r.Adapter, back, cookies).Code, 400)
	equal(t, len(tokens.contents()), 0)
	equal(t, r.installed(r.server()), "unsure")
}

func TestAnOrganisationIsToldToAddTheAppToItsWorkspaces(t *testing.T) {
	r, _ := withOAuth(t)
	organisation := r.fake.AddWorkspace(slacktest.WorkspaceOptions{OrgInstall: true, AwaitsAdmin: true})
	carol, general := organisation.AddUser(slacktest.UserOptions{Name: "carol"}), organisation.AddChannel("general", slacktest.Public)
	back, cookies := r.approve(organisation)
	contains(t, visit(r.Adapter, back, cookies).Body.String(), "in no workspace yet", "Add to more workspaces")
	equal(t, errors.Is(carol.Command(general, "/hands").Err(), slacktest.ErrImpossible), true)
	organisation.AddApp()
	equal(t, r.take(carol.Command(general, "/hands")).Server, serverOf(organisation))
}

func TestWorkspacesAreKeptApart(t *testing.T) {
	r, tokens := withOAuth(t)
	organisation := r.fake.AddWorkspace(slacktest.WorkspaceOptions{OrgInstall: true})
	sibling := organisation.AddSibling("sales")
	carol, general := sibling.AddUser(slacktest.UserOptions{Name: "carol", Admin: true}), sibling.AddChannel("general", slacktest.Public)
	contains(t, r.answer(carol.Command(general, "/hands")).Message.Text, "not set up")
	r.install(r.team)
	r.install(organisation)
	equal(t, bytes.Contains(tokens.contents(), []byte("xoxb")), false)

	command := r.take(carol.Command(general, "/hands"))
	equal(t, must(command.Reply.IsAdmin(r.ctx)), true)
	board := r.shown(must(r.Post(r.ctx, command.Channel, "key", say("Board", "Go"))))
	for _, input := range []chat.Input{command, r.take(carol.Press(board, "Go")), r.take(carol.SendDM("hi")), r.take(carol.OpenHome())} {
		equal(t, string(input.Server), organisation.EnterpriseID)
		equal(t, input.User, chat.User{ID: chat.UserID(organisation.EnterpriseID + "/" + carol.ID), Name: "carol", Username: "carol", Locale: "en-US"})
	}
	_, board = r.post(say("Board", "Go"))
	outsider := r.team.AddUser(slacktest.UserOptions{Name: "dan", Outsider: true})
	equal(t, r.take(outsider.Press(board, "Go")).Server, r.server())

	equal(t, r.take(organisation.Uninstall()).Server, serverOf(organisation))
	equal(t, []string{r.installed(r.server()), r.installed(serverOf(organisation))}, []string{"yes", "no"})
}

func TestATokenOpensOnlyWithItsKeyAndWorkspace(t *testing.T) {
	r, tokens := withOAuth(t)
	r.install(r.team)
	equal(t, len(r.Check(r.ctx)), 0)
	r.ok(tokens.Put(r.ctx, "slack/install/T0OTHER", must(tokens.Get(r.ctx, "slack/install/"+r.team.ID))))
	equal(t, r.installed("T0OTHER"), "unsure")

	r.config.EncryptionKey = strings.Repeat("x", 32)
	rekeyed := must(slack.New(r.config))
	_, err := rekeyed.Installed(r.ctx, r.server())
	contains(t, err.Error(), "slack.encryption_key")
	contains(t, rekeyed.Check(r.ctx)[0].Error(), "slack.encryption_key")
}

func TestUninstallAndReinstall(t *testing.T) {
	r, tokens := withOAuth(t)
	r.install(r.team)
	other := must(slack.New(r.config))
	board := must(other.Post(r.ctx, r.channelID(r.games), "key", say("Board")))
	sealed := must(tokens.Get(r.ctx, "slack/install/"+r.team.ID))

	revoked := r.team.RevokeTokens()
	first := r.take(revoked)
	uninstalled := r.team.Uninstall()
	for _, input := range []chat.Input{first, r.take(uninstalled)} {
		equal(t, input.Action == chat.Removed{} && input.Server == r.server() && input.Reply == nil, true)
	}
	equal(t, bytes.Contains(tokens.contents(), sealed), false)
	equal(t, r.installed(r.server()), "no")
	equal(t, outcome(other.Edit(r.ctx, board, say("Next"))), string(chat.ChannelClosed))
	equal(t, r.fake.Calls("chat.update"), 0)

	r.install(r.team)
	r.wantIgnored(uninstalled.Retry())
	r.wantIgnored(revoked.Retry())
	equal(t, r.installed(r.server()), "yes")
	r.ok(other.Edit(r.ctx, board, say("Next")))

	tokens.away.Store(true)
	equal(t, r.take(r.alice.Command(r.games, "/hands")).Server, r.server())
}

func TestInstalledIsFalseOnlyWhenCertain(t *testing.T) {
	r := running(t)
	equal(t, r.installed(r.server()), "yes")
	equal(t, r.installed("T0OTHER"), "unsure")
	for _, fault := range []slacktest.Fault{{Effect: slacktest.ServerError}, {Effect: slacktest.Refuse, Code: "invalid_auth"}, {Effect: slacktest.Refuse}} {
		fault.Method = "auth.test"
		r.fake.Inject(fault)
		equal(t, r.installed(r.server()), "unsure")
	}
	equal[chat.Action](t, r.take(r.team.Uninstall()).Action, chat.Removed{})
	equal(t, r.installed(r.server()), "no")
}

func TestOnlyANewInstallIsReportedAsJoined(t *testing.T) {
	r, _ := withOAuth(t)
	r.team.SetInstaller(r.alice)
	install := func() {
		back, cookies := r.approve(r.team)
		contains(t, visit(r.Adapter, back, cookies).Body.String(), "is installed")
	}
	install()
	joined := r.next()
	equal[chat.Action](t, joined.Action, chat.Joined{})
	equal(t, joined.User, r.user(r.alice))
	equal(t, joined.Server == r.server() && joined.Reply == nil, true)
	install()
	equal(t, len(r.inputs), 0)
}
