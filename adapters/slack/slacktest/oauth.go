package slacktest

import (
	"errors"
	"net/url"
	"strings"
	"time"
)

const codeLife = 10 * time.Minute

type grant struct {
	install     *install
	redirectURI string
	scopes      []string
	issued      time.Time
}

// AuthCode is a code that oauth.v2.access takes once, within ten minutes, with the same
// redirect_uri if one is given. It grants the workspace's present scopes.
func (w *Workspace) AuthCode(redirectURI string) string {
	return locked(w.s, func() string { return w.newCode(redirectURI, w.install.Scopes) })
}

func (w *Workspace) newCode(redirectURI string, scopes []string) string {
	code := w.s.newID("code-")
	w.s.grants[code] = grant{w.install, redirectURI, scopes, w.s.opts.Now()}
	return code
}

// Approve presses Allow on the page that an app sent the browser to, and returns where the browser
// goes next: the redirect_uri, with code and state. Neither address is fetched.
func (w *Workspace) Approve(authorizeURL string) (string, error) {
	page, err := url.Parse(authorizeURL)
	if err != nil {
		return "", err
	}
	q := page.Query()
	if page.Path != "/oauth/v2/authorize" || q.Get("client_id") != ClientID || q.Get("scope") == "" {
		return "", errors.New("want /oauth/v2/authorize with the app's client_id and a scope")
	}
	scopes := strings.Fields(strings.ReplaceAll(q.Get("scope"), ",", " "))
	code := locked(w.s, func() string { return w.newCode(q.Get("redirect_uri"), scopes) })
	return q.Get("redirect_uri") + "?" + url.Values{"code": {code}, "state": {q.Get("state")}}.Encode(), nil
}

func (s *Server) exchangeCode(r *request) (object, *refusal) {
	g, known := s.grants[r.args["code"]]
	switch {
	case r.args["client_id"] != ClientID:
		return nil, refuse("invalid_client_id")
	case r.args["client_secret"] != ClientSecret:
		return nil, refuse("bad_client_secret")
	case !known || s.opts.Now().Sub(g.issued) > codeLife:
		return nil, refuse("invalid_code")
	case g.redirectURI != "" && r.args["redirect_uri"] != g.redirectURI:
		return nil, refuse("bad_redirect_uri")
	}
	delete(s.grants, r.args["code"])
	in, w := g.install, g.install.home
	if in.Scopes = g.scopes; in.revoked != "" {
		in.revoked, in.token = "", s.newID("xoxb-fake-")
		s.installs[in.token] = in
	}
	o := object{
		"app_id": AppID, "access_token": in.token, "token_type": "bot", "scope": strings.Join(in.Scopes, ","),
		"bot_user_id": w.Bot.ID, "authed_user": object{"id": in.installer},
		"team": object{"id": w.ID, "name": w.Name}, "enterprise": nil, "is_enterprise_install": in.OrgInstall,
	}
	if in.OrgInstall {
		o["team"], o["enterprise"] = nil, object{"id": w.EnterpriseID, "name": w.Name}
	}
	return o, nil
}
