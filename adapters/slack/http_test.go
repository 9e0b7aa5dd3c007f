package slack_test

import (
	"crypto/hmac"
	"crypto/sha256"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strconv"
	"strings"
	"testing"
	"time"

	"handplay/adapters/slack/slacktest"
)

func (r *rig) postForm(body, signingSecret string, at time.Time) int {
	signature := hmac.New(sha256.New, []byte(signingSecret))
	fmt.Fprintf(signature, "v0:%d:%s", at.Unix(), body)
	request := httptest.NewRequest(http.MethodPost, "/slack/events", strings.NewReader(body))
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	if signingSecret != "" {
		request.Header.Set("X-Slack-Request-Timestamp", strconv.FormatInt(at.Unix(), 10))
		request.Header.Set("X-Slack-Signature", fmt.Sprintf("v0=%x", signature.Sum(nil)))
	}
	answer := httptest.NewRecorder()
	r.Handler().ServeHTTP(answer, request)
	return answer.Code
}

func TestOnlySlacksOwnRequestsAreTaken(t *testing.T) {
	r := overHTTP(t)
	const key = slacktest.SigningSecret
	now := time.Now()
	command := url.Values{"command": {"/hands"}, "team_id": {r.team.ID}, "user_id": {r.alice.ID}, "channel_id": {r.games.ID}, "trigger_id": {"1"}}.Encode()
	equal(t, r.postForm(command, "", now), 401)
	equal(t, r.postForm(command, "wrong", now), 401)
	equal(t, r.postForm(command, key, now.Add(-6*time.Minute)), 401)
	equal(t, r.postForm(command, key, now.Add(6*time.Minute)), 401)
	equal(t, r.postForm(command+strings.Repeat("0", 1<<20), key, now), 413)
	equal(t, r.postForm(command+"&ssl_check=1", "", now), 200)
	equal(t, r.postForm("payload=%7B"+secret, key, now), 200)
	equal(t, len(r.inputs)+r.fake.Calls("users.info"), 0)

	status := make(chan int)
	go func() { status <- r.postForm(command, key, now) }()
	r.ok(r.next().Reply.Acknowledge(r.ctx))
	equal(t, <-status, 200)
	equal(t, r.postForm(command, key, now), 401)

	_, connected := r.ConnectedSince(r.server())
	equal(t, connected, true)
	r.ok(r.stop())
	equal(t, r.postForm(command+"2", key, now), 503)
	equal(t, len(r.inputs), 0)
}
