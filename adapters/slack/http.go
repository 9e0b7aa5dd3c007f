package slack

import (
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/url"
	"strings"

	slackgo "github.com/slack-go/slack"
)

const (
	eventsPath    = "/slack/events"
	maxEventBytes = 1 << 20
)

// serveEvents takes commands, presses and events in HTTP mode.
func (a *Adapter) serveEvents(w http.ResponseWriter, r *http.Request) {
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxEventBytes))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		w.WriteHeader(http.StatusRequestEntityTooLarge)
		return
	}
	if err != nil {
		w.WriteHeader(http.StatusBadRequest)
		return
	}
	var form url.Values
	if strings.HasPrefix(r.Header.Get("Content-Type"), "application/x-www-form-urlencoded") {
		form, _ = url.ParseQuery(string(body)) // what a broken form lacks makes it undecodable below
	}
	if form.Get("ssl_check") == "1" {
		return // Slack does not sign it
	}
	if !a.signedBySlack(r.Header, body) {
		w.WriteHeader(http.StatusUnauthorized)
		return
	}

	if r.Header.Get("X-Slack-Retry-Reason") == "connection_failed" {
		a.uptime.interrupt(a.config.Now()) // presses failed too, and Slack repeats none
	}

	var p payload
	switch {
	case form == nil:
		p = decode[eventPayload](body)
	case a.replayed(r.Header):
		w.WriteHeader(http.StatusUnauthorized)
		return
	case form.Has("payload"):
		p = decode[interactionPayload]([]byte(form.Get("payload")))
	default:
		p = commandFromForm(form)
	}
	event, isEvent := p.(*eventPayload)
	if isEvent && event.Type == selfCheckType {
		a.serveSelfCheck(w, event.Challenge)
		return
	}
	a.notePublicHost(r.Host)
	if isEvent && event.Type == "url_verification" {
		w.Header().Set("Content-Type", "text/plain")
		io.WriteString(w, event.Challenge) //nolint:errcheck // Slack asks again
		return
	}

	from := &httpExchange{answer: make(chan httpAnswer, 1), hungUp: r.Context().Err}
	a.receive(p, from)
	answer := <-from.answer
	if answer.body != nil {
		w.Header().Set("Content-Type", "application/json")
	}
	w.WriteHeader(answer.status)
	w.Write(answer.body) //nolint:errcheck // nobody is left to tell
}

func (a *Adapter) signedBySlack(header http.Header, body []byte) bool {
	verifier, err := slackgo.NewSecretsVerifier(header, a.config.SigningSecret)
	if err != nil {
		return false
	}
	_, err = verifier.Write(body)
	return err == nil && verifier.Ensure() == nil
}

// replayed is for commands and presses, which Slack sends once. It repeats
// events by design, and the bot knows those by their ids.
func (a *Adapter) replayed(header http.Header) bool {
	seen, _ := a.signed.ContainsOrAdd(strings.ToLower(header.Get("X-Slack-Signature")), struct{}{})
	return seen
}

// httpExchange is the ackSender of an input that came over HTTP.
type httpExchange struct {
	hungUp func() error
	answer chan httpAnswer
}

type httpAnswer struct {
	status int
	body   json.RawMessage
}

func (e *httpExchange) intact() bool { return e.hungUp() == nil }

func (e *httpExchange) ack(body json.RawMessage) bool {
	e.answer <- httpAnswer{http.StatusOK, body}
	return true
}

func (e *httpExchange) decline() { e.answer <- httpAnswer{status: http.StatusServiceUnavailable} }
