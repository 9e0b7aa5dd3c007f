package slack

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"time"

	slackgo "github.com/slack-go/slack"
)

// maxReplyBytes leaves room for a view, which Slack sends back whole.
const maxReplyBytes = 4 << 20

// apiStatus is the part that all of Slack's replies share.
type apiStatus struct {
	OK       bool   `json:"ok"`
	Error    string `json:"error"`
	Needed   string `json:"needed"`
	Metadata struct {
		Messages []string `json:"messages"`
	} `json:"response_metadata"`
}

// call makes one call to the Web API. It decodes only the fields of Reply, where
// slack-go would fail a write that took place over any element that it does not know.
func call[Reply any](ctx context.Context, n *network, token string, m method, args url.Values) (Reply, error) {
	header := http.Header{"Content-Type": {"application/x-www-form-urlencoded"}}
	if token != "" {
		header.Set("Authorization", "Bearer "+token)
	}
	var reply Reply
	body, err := n.post(ctx, n.api.JoinPath(string(m)).String(), header, []byte(args.Encode()))
	if err == nil {
		err = json.Unmarshal(body, &reply)
	}
	return reply, redact(m, err)
}

// respond posts to a response_url.
func (n *network) respond(ctx context.Context, address string, answer any) error {
	body, err := json.Marshal(answer)
	if err == nil {
		_, err = n.post(ctx, address, http.Header{"Content-Type": {"application/json; charset=utf-8"}}, body)
	}
	return redact(responseURL, err)
}

// post returns the body of a reply that says ok. Its errors are slack-go's, so that one function reads them all.
func (n *network) post(ctx context.Context, address string, header http.Header, body []byte) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, address, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header = header
	reply, err := n.client.Do(request)
	if err != nil {
		return nil, err
	}
	defer reply.Body.Close()
	if body, err = io.ReadAll(io.LimitReader(reply.Body, maxReplyBytes)); err != nil {
		return nil, err
	}

	var v apiStatus
	if json.Valid(body) {
		_ = json.Unmarshal(body, &v) // a field of another type is skipped, and the rest is decoded
	} else { // some response URLs answer with a bare word
		v.Error = string(bytes.TrimSpace(body))
		v.OK = v.Error == "ok" || v.Error == ""
	}
	seconds, err := strconv.Atoi(reply.Header.Get("Retry-After"))
	switch {
	case reply.StatusCode == http.StatusTooManyRequests && err == nil:
		return nil, &slackgo.RateLimitedError{RetryAfter: time.Duration(seconds) * time.Second}
	case reply.StatusCode == http.StatusOK && v.OK:
		return body, nil
	case reply.StatusCode < http.StatusInternalServerError && !v.OK && errorCode.MatchString(v.Error):
		return nil, slackgo.SlackErrorResponse{Err: v.Error, Needed: v.Needed, ResponseMetadata: slackgo.ResponseMetadata{Messages: v.Metadata.Messages}}
	}
	return nil, slackgo.StatusCodeError{Code: reply.StatusCode}
}

// confirmed asks for proof that a call did its work.
func confirmed(proof string, err error) error {
	if err == nil && proof == "" {
		return errUnreadable
	}
	return err
}
