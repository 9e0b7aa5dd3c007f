package slacktest

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/gorilla/websocket"
	"github.com/slack-go/slack"
	"github.com/slack-go/slack/slackevents"
	"github.com/slack-go/slack/socketmode"

	"handplay/adapters/loopback"
)

func (r *rig) sdk(team *Workspace) *slack.Client {
	return slack.New(team.BotToken(), slack.OptionAPIURL(r.APIURL()), slack.OptionHTTPClient(r.client), slack.OptionAppLevelToken(AppToken))
}

func (r *rig) connectSDK(api *slack.Client) *socketmode.Client {
	client := socketmode.New(api, socketmode.OptionDialer(&websocket.Dialer{NetDialContext: loopback.DialContext}))
	ctx, stop := context.WithCancel(r.ctx)
	r.t.Cleanup(stop)
	go func() { _ = client.RunContext(ctx) }()
	check(r.WaitConnected(ctx))
	return client
}

// receive acknowledges the next envelope, which must decode to T.
func receive[T any](r *rig, client *socketmode.Client, payload any) T {
	for {
		select {
		case e := <-client.Events:
			if e.Request != nil && e.Request.EnvelopeID != "" {
				check(client.AckCtx(r.ctx, e.Request.EnvelopeID, payload))
				return e.Data.(T)
			}
		case <-r.ctx.Done():
			r.t.Fatal("no envelope decoded")
		}
	}
}

func plain(text string) *slack.TextBlockObject {
	return slack.NewTextBlockObject(slack.PlainTextType, text, true, false)
}

func TestSDKHomeAndModal(t *testing.T) {
	r := newRig(t, Options{})
	api := r.sdk(r.team)
	client := r.connectSDK(api)

	opened := r.alice.OpenHome()
	user := receive[slackevents.EventsAPIEvent](r, client, nil).InnerEvent.Data.(*slackevents.AppHomeOpenedEvent).User
	must(api.PublishView(user, slack.HomeTabViewRequest{Type: slack.VTHomeTab, Blocks: slack.Blocks{BlockSet: []slack.Block{
		slack.NewRichTextBlock("", slack.NewRichTextSection(
			slack.NewRichTextSectionTextElement("<hi> ", &slack.RichTextSectionTextStyle{Bold: true}), slack.NewRichTextSectionUserElement(user, nil))),
		slack.NewActionBlock("", slack.NewButtonBlockElement("new", "", plain("New"))),
	}}}, ""))
	home := must(opened.WaitAnswer(r.ctx)).View
	equal(t, home.Text, "<hi> @alice")

	r.alice.PressView(home, "New")
	press := receive[slack.InteractionCallback](r, client, nil)
	equal(t, press.ActionCallback.BlockActions[0].ActionID, "new")
	input := func(id string, e slack.BlockElement) slack.Block {
		return slack.NewInputBlock(id, plain("Your "+id), nil, e)
	}
	must(api.OpenView(press.TriggerID, slack.ModalViewRequest{Type: slack.VTModal, Title: plain("New"), Submit: plain("Go"), Blocks: slack.Blocks{BlockSet: []slack.Block{
		input("game", slack.NewOptionsSelectBlockElement(slack.OptTypeStatic, nil, "a", slack.NewOptionBlockObject("duel", plain("Duel"), nil))),
		input("foes", slack.NewOptionsMultiSelectBlockElement(slack.MultiOptTypeUser, nil, "a")),
		input("rules", slack.NewPlainTextInputBlockElement(nil, "a")),
	}}}))
	equal(t, r.alice.Submit().Err(), ErrImpossible)
	equal(t, r.alice.Fill("game", "Chess"), ErrImpossible)
	check(r.alice.Fill("Your game", "Duel"))
	check(r.alice.Fill("foes", r.bob.ID))
	check(r.alice.Fill("rules", "hp=x"))

	d := r.alice.Submit()
	state := receive[slack.InteractionCallback](r, client, slack.NewErrorsViewSubmissionResponse(map[string]string{"rules": "No."})).View.State.Values
	equal(t, []string{state["game"]["a"].SelectedOption.Value, state["foes"]["a"].SelectedUsers[0], state["rules"]["a"].Value}, []string{"duel", r.bob.ID, "hp=x"})
	equal(t, must(d.WaitAnswer(r.ctx)).View.Fields[2].Error, "No.")
	d = r.alice.Submit()
	receive[slack.InteractionCallback](r, client, nil)
	equal(t, must(d.WaitAnswer(r.ctx)).Kind, Deleted)
	r.wantViolations()
}

func TestSDKInAnOrganisation(t *testing.T) {
	r := newRig(t, Options{})
	org := r.AddWorkspace(WorkspaceOptions{OrgInstall: true})
	team := org.AddSibling("second")
	games, carol := team.AddChannel("games", PublicWithoutBot), team.AddUser(UserOptions{Name: "carol", Owner: true})
	api := r.sdk(org)
	client := r.connectSDK(api)
	equal(t, must(api.AuthTest()).EnterpriseID, org.EnterpriseID)
	equal(t, must(api.GetUserInfo(carol.ID)).IsOwner, true)

	carol.Command(games, "/hands help")
	equal(t, receive[slack.SlashCommand](r, client, nil).IsEnterpriseInstall, true)
	var blocks slack.Blocks
	check(json.Unmarshal([]byte(goButton), &blocks))
	_, ts, err := api.PostMessage(games.ID, slack.MsgOptionBlocks(blocks.BlockSet...))
	check(err)
	must(api.GetPermalink(&slack.PermalinkParameters{Channel: games.ID, Ts: ts}))
	carol.Press(games.Messages()[0], "Go")
	press := receive[slack.InteractionCallback](r, client, nil)
	equal(t, []string{press.Team.ID, press.Enterprise.ID, press.Container.MessageTs}, []string{"", org.EnterpriseID, ts})

	dm, _, _, err := api.OpenConversation(&slack.OpenConversationParameters{Users: []string{carol.ID}})
	check(err)
	must(api.UploadFile(slack.UploadFileParameters{Channel: dm.ID, Filename: "a.csv", Content: "a,b", FileSize: 3}))
	equal(t, string(carol.Files()[0].Data), "a,b")
	equal(t, receive[slackevents.EventsAPIEvent](r, client, nil).InnerEvent.Type, "message")
	org.RevokeTokens()
	equal(t, receive[slackevents.EventsAPIEvent](r, client, nil).InnerEvent.Data.(*slackevents.TokensRevokedEvent).Tokens.Bot, []string{org.Bot.ID})
	r.wantViolations()
}

func TestHTTPModeIsSigned(t *testing.T) {
	app := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, req *http.Request) {
		body := must(io.ReadAll(req.Body))
		verifier := must(slack.NewSecretsVerifier(req.Header, SigningSecret))
		must(verifier.Write(body))
		check(verifier.Ensure())
		var event struct{ Challenge string }
		req.Body = io.NopCloser(bytes.NewReader(body))
		switch {
		case json.Unmarshal(body, &event) != nil:
			must(io.WriteString(w, "you said "+must(slack.SlashCommandParse(req)).Text))
		case event.Challenge == "" && req.Header.Get("X-Slack-Retry-Num") == "":
			w.WriteHeader(http.StatusInternalServerError)
		default:
			must(io.WriteString(w, event.Challenge))
		}
	}))
	defer app.Close()
	r := &rig{t: t, Server: must(New(Options{}))}
	defer r.Close()
	check(r.UseHTTP(app.URL))
	alice := r.AddWorkspace(WorkspaceOptions{}).AddUser(UserOptions{Name: "alice"})
	equal(t, must(alice.Command(alice.DM(), "/hands hi").WaitAnswer(t.Context())).Message.Text, "you said hi")
	d := alice.SendDM("fist")
	_, err := d.WaitAck(t.Context())
	equal(t, err, ErrNoAck)
	must(d.Retry().WaitAck(t.Context()))
	r.wantViolations("no_ack")
}
