package discordtest

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"mime"
	"mime/multipart"
	"net/http"
	"strconv"
	"strings"
	"time"
)

// Route is a method and a path, as Discord's OpenAPI spec writes them.
type Route string

// The routes that the fake serves. In the Reply routes, the message id may be @original.
const (
	RouteGateway       Route = "GET /gateway"
	RouteGatewayBot    Route = "GET /gateway/bot"
	RouteMe            Route = "GET /users/@me"
	RouteMyGuilds      Route = "GET /users/@me/guilds"
	RouteGuild         Route = "GET /guilds/{guild_id}"
	RouteChannel       Route = "GET /channels/{channel_id}"
	RouteApplication   Route = "GET /applications/@me"
	RouteOAuthApp      Route = "GET /oauth2/applications/@me"
	RouteGetCommands   Route = "GET /applications/{application_id}/commands"
	RoutePutCommands   Route = "PUT /applications/{application_id}/commands"
	RouteListEmoji     Route = "GET /applications/{application_id}/emojis"
	RouteCreateEmoji   Route = "POST /applications/{application_id}/emojis"
	RouteDeleteEmoji   Route = "DELETE /applications/{application_id}/emojis/{emoji_id}"
	RouteCallback      Route = "POST /interactions/{interaction_id}/{interaction_token}/callback"
	RouteFollowUp      Route = "POST /webhooks/{webhook_id}/{webhook_token}"
	RouteGetReply      Route = "GET /webhooks/{webhook_id}/{webhook_token}/messages/{message_id}"
	RouteEditReply     Route = "PATCH /webhooks/{webhook_id}/{webhook_token}/messages/{message_id}"
	RouteDeleteReply   Route = "DELETE /webhooks/{webhook_id}/{webhook_token}/messages/{message_id}"
	RouteCreateMessage Route = "POST /channels/{channel_id}/messages"
	RouteGetMessage    Route = "GET /channels/{channel_id}/messages/{message_id}"
	RouteEditMessage   Route = "PATCH /channels/{channel_id}/messages/{message_id}"
	RouteDeleteMessage Route = "DELETE /channels/{channel_id}/messages/{message_id}"
	RouteStartThread   Route = "POST /channels/{channel_id}/messages/{message_id}/threads"
	RouteOpenDM        Route = "POST /users/@me/channels"

	// RouteSocket marks a Refusal on the gateway, and RouteUnknown a path that is not served.
	RouteSocket  Route = "gateway socket"
	RouteUnknown Route = "unknown route"
)

const (
	maxFileSize    = 10 << 20
	maxRequestSize = 25 << 20
)

type request struct {
	*http.Request
	route   Route
	body    []byte
	files   map[string]Attachment
	payload payload
}

// endpoint runs under the Server's lock and returns the response body, or nil for 204.
type endpoint func(*request) ([]byte, *refusal)

func (s *Server) handler() http.Handler {
	mux := http.NewServeMux()
	for route, serve := range map[Route]endpoint{
		RouteGateway: s.getGateway, RouteGatewayBot: s.getGatewayBot, RouteMe: s.getMe,
		RouteMyGuilds: s.getMyGuilds, RouteGuild: s.getGuild, RouteChannel: s.getChannel,
		RouteApplication: s.getApplication, RouteOAuthApp: s.getApplication,
		RouteGetCommands: s.getCommands, RoutePutCommands: s.putCommands,
		RouteListEmoji: s.listEmoji, RouteCreateEmoji: s.createEmoji, RouteDeleteEmoji: s.deleteEmoji,
		RouteCallback: s.callback, RouteFollowUp: s.followUp,
		RouteGetReply: s.onReply, RouteEditReply: s.onReply, RouteDeleteReply: s.onReply,
		RouteGetMessage: s.onMessage, RouteEditMessage: s.onMessage, RouteDeleteMessage: s.onMessage,
		RouteCreateMessage: s.createMessage, RouteOpenDM: s.createDM, RouteStartThread: s.startThread,
		RouteMember: s.getMember, RouteGiveRole: s.setMemberRole, RouteTakeRole: s.setMemberRole,
		RouteCreateRole: s.createRole, RouteGuildChannels: s.getGuildChannels, RouteCommandPermissions: s.getCommandPermissions,
	} {
		for _, base := range []string{" /api/v9", " /api/v10"} {
			mux.Handle(strings.Replace(string(route), " ", base, 1), s.serve(route, serve))
		}
	}
	mux.HandleFunc("GET /socket", s.serveSocket)
	mux.HandleFunc("GET /socket/", s.serveSocket)
	mux.Handle("/", s.serve(RouteUnknown, func(r *request) ([]byte, *refusal) {
		refused := *notFound
		refused.detail = ": " + r.Method + " " + r.URL.Path
		return nil, &refused
	}))
	return mux
}

func (s *Server) serve(route Route, serve endpoint) http.HandlerFunc {
	return func(w http.ResponseWriter, incoming *http.Request) {
		r := &request{Request: incoming, route: route}
		malformed := cmp.Or(r.read(w), s.decode(r))

		fault := s.admit(r)
		fault.holdIf(Hold)
		if fault.is(RateLimit) {
			describeBucket(w.Header(), route, 5, 0, fault.fault.RetryAfter)
		}

		var body []byte
		s.mu.Lock()
		refused := cmp.Or(fault.refusal(), s.authorize(r))
		if refused == nil {
			refused = cmp.Or(s.throttle(r, w.Header()), malformed)
		}
		if refused == nil {
			body, refused = serve(r)
		}
		if refused != nil {
			s.note(route, refused)
			s.noteRejection(r, refused)
		}
		if r.payload.unknownKey != "" {
			s.note(route, violation(0, 0, "Discord ignores the key "+r.payload.unknownKey))
		}
		s.unlock()

		fault.holdIf(ApplyThenHold)
		if fault.is(ApplyThenDrop) {
			panic(http.ErrAbortHandler)
		}
		w.Header().Set("Date", s.options.Now().UTC().Format(http.TimeFormat))
		respond(w, body, refused)
	}
}

func respond(w http.ResponseWriter, body []byte, refused *refusal) {
	status, contentType := http.StatusOK, "application/json"
	switch {
	case refused == badGateway:
		status, contentType, body = refused.status, "text/html", []byte("<html><h1>502 Bad Gateway</h1></html>")
	case refused != nil:
		status, body = refused.status, refused.wire()
		refused.limit.describe(w.Header())
	case body == nil:
		w.WriteHeader(http.StatusNoContent)
		return
	}
	w.Header().Set("Content-Type", contentType)
	w.Header().Set("Content-Length", strconv.Itoa(len(body)))
	w.WriteHeader(status)
	_, _ = w.Write(body)
}

// byInteraction reports whether the request is authorized by an interaction's token.
func (r *request) byInteraction() bool {
	return r.route == RouteCallback || strings.Contains(string(r.route), "/webhooks/")
}

func (s *Server) authorize(r *request) *refusal {
	if r.byInteraction() || r.route == RouteGateway || r.route == RouteUnknown {
		return nil
	}
	if token, ok := strings.CutPrefix(r.Header.Get("Authorization"), "Bot "); !ok || !s.accepts(token) {
		return unauthorized
	}
	return nil
}

func (s *Server) accepts(token string) bool { return token == s.options.Token && !s.tokenReset }

// read takes the JSON and the files out of the body.
func (r *request) read(w http.ResponseWriter) *refusal {
	if r.Method == http.MethodGet || r.Method == http.MethodDelete || r.route == RouteGiveRole || r.route == RouteUnknown {
		return nil
	}
	body := bytes.NewBuffer(make([]byte, 0, min(max(r.ContentLength, 0), maxRequestSize)+bytes.MinRead))
	if _, err := body.ReadFrom(http.MaxBytesReader(w, r.Body, maxRequestSize)); err != nil {
		if _, ok := errors.AsType[*http.MaxBytesError](err); ok {
			return tooLarge
		}
		panic(http.ErrAbortHandler) // The sender has gone, as when a test kills it.
	}
	switch kind, params, _ := mime.ParseMediaType(r.Header.Get("Content-Type")); kind {
	case "application/json":
		r.body = body.Bytes()
		return nil
	case "multipart/form-data":
		return r.readParts(multipart.NewReader(body, params["boundary"]))
	default:
		return invalidForm("Content-Type %q is not accepted", kind)
	}
}

func (r *request) readParts(parts *multipart.Reader) *refusal {
	r.body, r.files = []byte("{}"), map[string]Attachment{}
	for {
		part, err := parts.NextPart()
		if errors.Is(err, io.EOF) {
			return nil
		}
		var data []byte
		if err == nil {
			data, err = io.ReadAll(part)
		}
		switch {
		case err != nil:
			return invalidForm("multipart: %v", err)
		case len(data) > maxFileSize:
			return tooLarge
		case part.FormName() == "payload_json":
			r.body = data
		case part.FileName() != "":
			r.files[part.FormName()] = Attachment{Filename: part.FileName(), Data: data}
		}
	}
}

func unmarshal[T any](data []byte, into *T) *refusal {
	err := json.Unmarshal(data, into)
	if _, ok := errors.AsType[*json.SyntaxError](err); ok {
		return invalidJSON
	} else if err != nil {
		return invalidForm("%v", err)
	}
	return nil
}

func (s *Server) socketURL() string { return "ws://" + s.address + "/socket" }

func (s *Server) getGateway(*request) ([]byte, *refusal) {
	return fmt.Appendf(nil, `{"url":%q}`, s.socketURL()), nil
}

func (s *Server) getGatewayBot(*request) ([]byte, *refusal) {
	o := s.options
	return fmt.Appendf(nil, `{"url":%q,"shards":%d,"session_start_limit":{"total":%d,"remaining":%d,"reset_after":%d,"max_concurrency":%d}}`,
		s.socketURL(), o.Shards, o.SessionStarts, max(o.SessionStarts-s.stats.Identifies, 0),
		(24 * time.Hour).Milliseconds(), o.MaxConcurrency), nil
}

func (s *Server) getMe(*request) ([]byte, *refusal) { return s.bot.wire, nil }

func (s *Server) getApplication(*request) ([]byte, *refusal) {
	return fmt.Appendf(nil, `{"id":"%d","name":%s,"icon":null,"description":"","flags":0,"bot_public":true,`+
		`"bot_require_code_grant":false,"interactions_endpoint_url":null,"integration_types_config":%s,"bot":%s}`,
		s.bot.ID, encode(s.bot.Username), s.installationTypes(), s.bot.wire), nil
}
