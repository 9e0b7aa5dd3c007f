package slacktest

import (
	"bytes"
	"cmp"
	"encoding/json"
	"io"
	"maps"
	"net/http"
	"strings"
)

const maxBody = 64 << 20

type tokenKind int

const (
	botToken tokenKind = iota
	appToken
	eitherToken
	noToken
)

type method struct {
	handle    func(*Server, *request) (object, *refusal)
	scope     string
	perMinute int
	token     tokenKind
}

var methods = map[string]method{
	"apps.connections.open":        {(*Server).openConnection, "", 50, appToken},
	"api.test":                     {(*Server).apiTest, "", 100, noToken},
	"auth.test":                    {(*Server).authTest, "", 600, eitherToken},
	"chat.postMessage":             {(*Server).postMessage, "chat:write", 600, botToken},
	"chat.postEphemeral":           {(*Server).postEphemeral, "chat:write", 100, botToken},
	"chat.update":                  {(*Server).updateMessage, "chat:write", 50, botToken},
	"chat.delete":                  {(*Server).deleteMessage, "chat:write", 50, botToken},
	"chat.getPermalink":            {(*Server).getPermalink, "", 600, botToken},
	"conversations.open":           {(*Server).openConversation, "im:write", 50, botToken},
	"conversations.join":           {(*Server).joinConversation, "channels:join", 50, botToken},
	"users.info":                   {(*Server).userInfo, "users:read", 100, botToken},
	"views.open":                   {(*Server).openView, "", 100, botToken},
	"views.update":                 {(*Server).updateView, "", 100, botToken},
	"views.publish":                {(*Server).publishView, "", 100, botToken},
	"files.getUploadURLExternal":   {(*Server).startUpload, "files:write", 100, botToken},
	"files.completeUploadExternal": {(*Server).completeUpload, "files:write", 100, botToken},
	"oauth.v2.access":              {(*Server).exchangeCode, "", 0, noToken},
}

type request struct {
	method  string
	args    map[string]string // nested JSON stays encoded, as it is in a form
	token   string
	install *install
	scopes  string
}

func (r *request) cause() cause { return cause{via: r.method} }

func (s *Server) serveAPI(w http.ResponseWriter, r *http.Request) {
	body, err := io.ReadAll(r.Body)
	if err != nil {
		panic(http.ErrAbortHandler) // The sender has gone, as when a test kills it.
	}
	r.Body = io.NopCloser(bytes.NewReader(body))
	req, unreadable := readRequest(r)
	call := Call{req.method, cmp.Or(req.args["channel"], req.args["channel_id"]), req.args["text"] + req.args["blocks"] + req.args["view"]}
	reply := object{"ok": true}
	refused, answer := s.perform(w, call, func() *refusal {
		if unreadable != nil {
			return unreadable
		}
		result, refused := s.dispatch(req)
		maps.Copy(reply, result)
		return refused
	})
	if !answer {
		return
	}
	if req.scopes != "" {
		w.Header().Set("X-OAuth-Scopes", req.scopes)
	}
	if refused != nil {
		reply = object{"ok": false, "error": refused.code}
		if refused.code == "missing_scope" {
			reply["needed"], reply["provided"] = refused.detail, req.scopes
		} else if refused.detail != "" {
			reply["response_metadata"] = object{"messages": []string{"[ERROR] " + refused.detail}}
		}
	}
	writeJSON(w, http.StatusOK, reply)
}

func readRequest(r *http.Request) (*request, *refusal) {
	req := &request{method: r.PathValue("method"), args: map[string]string{}}
	req.token, _ = strings.CutPrefix(r.Header.Get("Authorization"), "Bearer ")
	if id, secret, ok := r.BasicAuth(); ok {
		req.args["client_id"], req.args["client_secret"] = id, secret
	}
	if !strings.HasPrefix(r.Header.Get("Content-Type"), "application/json") {
		if err := r.ParseForm(); err != nil {
			return req, violate("invalid_form_data", "")
		}
		for name := range r.Form {
			req.args[name] = r.Form.Get(name)
		}
		req.token = cmp.Or(req.token, r.PostForm.Get("token"))
		return req, nil
	}
	var fields map[string]json.RawMessage
	if err := json.NewDecoder(r.Body).Decode(&fields); err != nil && r.ContentLength != 0 {
		return req, violate("invalid_json", "")
	}
	for name, raw := range fields {
		var text string
		if json.Unmarshal(raw, &text) != nil {
			text = string(raw)
		}
		req.args[name] = text
	}
	return req, nil
}

func (s *Server) dispatch(r *request) (object, *refusal) {
	m, known := methods[r.method]
	if !known {
		return nil, violate("unknown_method", "")
	}
	if refused := s.authenticate(r, m); refused != nil {
		return nil, refused
	}
	key := rateKey{method: r.method}
	if r.install != nil {
		key.workspace = r.install.home
		if c := s.channels[r.args["channel"]]; c != nil && c.w.install == r.install {
			key.workspace = c.w
		}
	}
	if refused := s.spend(key, m.perMinute); refused != nil {
		return nil, refused
	}
	return m.handle(s, r)
}

func (s *Server) authenticate(r *request, m method) *refusal {
	in := s.installs[r.token]
	switch {
	case m.token == noToken:
		return nil
	case r.token == "":
		return refuse("not_authed")
	case in == nil && r.token != AppToken:
		return refuse("invalid_auth")
	case in == nil && m.token == botToken, in != nil && m.token == appToken:
		return refuse("not_allowed_token_type")
	case in == nil:
		r.scopes = "connections:write"
		return nil
	case in.token != r.token:
		return refuse("token_revoked")
	case in.revoked != "":
		return refuse(in.revoked)
	}
	r.install, r.scopes = in, strings.Join(in.Scopes, ",")
	if m.scope != "" && !in.has(m.scope) {
		return &refusal{code: "missing_scope", detail: m.scope}
	}
	return nil
}

func writeJSON(w http.ResponseWriter, status int, body object) {
	w.Header().Set("Content-Type", "application/json; charset=utf-8")
	w.WriteHeader(status)
	_, _ = w.Write(body.json())
}
