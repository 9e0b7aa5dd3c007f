package slack

import (
	"context"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	slackgo "github.com/slack-go/slack"

	"handplay/bot/chat"
)

const (
	installPath = "/slack/install"
	oauthPath   = "/slack/oauth"

	stateCookie = "handplay_slack_install"
	stateLife   = 10 * time.Minute
)

const organisationPage = `Handplay is installed for your organisation, but it is in no workspace yet.

An admin of the organisation must add it: in the organisation's settings, open Integrations > Installed apps,
find Handplay, and choose "Add to more workspaces". People there can then type /` + string(chat.Hands) + ` in any channel to play.`

var errTokenRotates = errors.New("the app has token rotation on, so its tokens would expire within hours: use an app made from the manifest that `handplay setup slack` prints")

// serveInstall sends the browser to Slack's consent page.
func (a *Adapter) serveInstall(w http.ResponseWriter, r *http.Request) {
	nonce := rand.Text()
	a.setStateCookie(w, nonce, int(stateLife.Seconds()))
	consent := a.network.api.JoinPath("../oauth/v2/authorize")
	consent.RawQuery = url.Values{
		"client_id":    {a.config.ClientID},
		"scope":        {strings.Join(botScopes, ",")},
		"redirect_uri": {a.config.PublicURL + oauthPath},
		"state":        {a.state(nonce, a.config.Now().Add(stateLife).Unix())},
	}.Encode()
	http.Redirect(w, r, consent.String(), http.StatusFound)
}

// serveOAuth takes the browser back from Slack, and finishes the install.
func (a *Adapter) serveOAuth(w http.ResponseWriter, r *http.Request) {
	again := " Start again at " + a.config.PublicURL + installPath
	query := r.URL.Query()
	if !a.validState(r, query.Get("state")) {
		page(w, http.StatusBadRequest, "This install took too long, or began in another browser."+again)
		return
	}
	a.setStateCookie(w, "", -1)
	if query.Get("code") == "" {
		page(w, http.StatusOK, "The install was cancelled, and nothing has changed."+again)
		return
	}
	// A code is good for one exchange, so a closed tab must not cut it short.
	server, organisationWide, err := a.install(context.WithoutCancel(r.Context()), query.Get("code"))
	if err != nil {
		a.config.Log.Error("an install failed", "error", err)
		page(w, http.StatusBadGateway, "The install could not be finished."+again)
		return
	}
	a.config.Log.Info("installed", "server", server)
	if organisationWide {
		page(w, http.StatusOK, organisationPage)
		return
	}
	page(w, http.StatusOK, "Handplay is installed. Type /"+string(chat.Hands)+" in any channel to play.")
}

func (a *Adapter) install(ctx context.Context, code string) (server chat.ServerID, organisationWide bool, err error) {
	access, err := slackgo.GetOAuthV2ResponseContext(ctx, a.network.client, a.config.ClientID, a.config.ClientSecret,
		code, a.config.PublicURL+oauthPath, slackgo.OAuthOptionAPIURL(a.config.APIURL))
	if err != nil {
		return "", false, redact(oauthAccess, err)
	}
	if access.ExpiresIn > 0 {
		return "", false, errTokenRotates
	}
	w, err := a.identify(ctx, access.AccessToken)
	if err != nil {
		return "", false, err
	}
	server = installation(access.Team.ID, access.Enterprise.ID, access.IsEnterpriseInstall)
	_, earlier := a.installs.find(ctx, server)
	if err := a.installs.save(ctx, server, w.grant); err != nil {
		return "", false, err
	}
	if errors.Is(earlier, errUnknownWorkspace) || errors.Is(earlier, errRemoved) {
		a.newWorkspace(server, w.grant).reportJoined(ctx, access.AuthedUser.ID)
	}
	return server, access.IsEnterpriseInstall, nil
}

// reportJoined tells the bot, if it is running, who has just added it to a workspace.
func (w *workspace) reportJoined(ctx context.Context, installer string) {
	handler := w.intake.current()
	if handler == nil {
		return
	}
	now := w.Now()
	input := chat.Input{Platform: platformName, ID: fmt.Sprint(w.server, "/joined/", now.UnixMicro()), Time: now, Server: w.server, Action: chat.Joined{}}
	if installer != "" {
		ctx, cancel := context.WithTimeout(ctx, slowLookupTimeout)
		defer cancel()
		p := w.profile(ctx, installer, installer)
		input.User, input.SeemsAdmin = w.user(namedUser{id: installer}, p), p.admin
	}
	handler.Submit(input)
}

// state ties an install to one browser until a time. It is signed and not
// stored, so any process can check it.
func (a *Adapter) state(nonce string, expires int64) string {
	signature := hmac.New(sha256.New, a.installs.stateKey)
	fmt.Fprintf(signature, "%d.%s", expires, nonce)
	return strconv.FormatInt(expires, 10) + "." + hex.EncodeToString(signature.Sum(nil))
}

func (a *Adapter) validState(r *http.Request, state string) bool {
	cookie, err := r.Cookie(stateCookie)
	if err != nil {
		return false
	}
	digits, _, _ := strings.Cut(state, ".")
	expires, err := strconv.ParseInt(digits, 10, 64)
	return err == nil && a.config.Now().Unix() <= expires && hmac.Equal([]byte(state), []byte(a.state(cookie.Value, expires)))
}

func (a *Adapter) setStateCookie(w http.ResponseWriter, nonce string, seconds int) {
	w.Header().Set("Cache-Control", "no-store")
	http.SetCookie(w, &http.Cookie{
		Name: stateCookie, Value: nonce, MaxAge: seconds,
		HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: strings.HasPrefix(a.config.PublicURL, "https:"),
	})
}

func page(w http.ResponseWriter, status int, text string) {
	w.Header().Set("Content-Type", "text/plain; charset=utf-8")
	w.WriteHeader(status)
	fmt.Fprintln(w, text)
}
