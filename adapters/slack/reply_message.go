package slack

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"strconv"
	"time"

	slackgo "github.com/slack-go/slack"

	"handplay/bot/chat"
)

// responseURLUses is how often Slack lets one response_url be used.
const responseURLUses = 5

// messageReply answers a command, or a press on a message.
type messageReply struct {
	responder
	url     string
	uses    int
	channel string
	command bool
	pressed chat.Message // set for a lasting message
}

// response is a message sent in an ack or to a response_url. Slack's defaults
// differ between the two, and a wrong one would publish a pick, so all is stated.
type response struct {
	message
	Type        string `json:"response_type,omitempty"`
	Replace     bool   `json:"replace_original"`
	UnfurlLinks bool   `json:"unfurl_links"`
	UnfurlMedia bool   `json:"unfurl_media"`
	Markdown    bool   `json:"mrkdwn"`
}

func privately(m message) response { return response{message: m, Type: slackgo.ResponseTypeEphemeral} }

func notice(text string) response { return privately(message{Text: text}) }

func (r *messageReply) Private(ctx context.Context, card chat.Card) (chat.Message, error) {
	card, err := r.sendFile(ctx, card)
	if err != nil {
		return chat.Message{}, err
	}
	answer := privately(r.w.render(card))
	if r.command && r.receipt.carrier.intact() && ackWith(r.receipt, answer) {
		return chat.Message{}, nil
	}
	r.receipt.ack()
	if r.usable() {
		return chat.Message{}, r.respond(ctx, answer)
	}
	return chat.Message{}, writeError(r.channel, r.w.spend(claim{method: postEphemeral}, func() error {
		return confirmed(r.w.api.PostEphemeralContext(ctx, r.channel, r.userID, answer.options()...))
	}))
}

func (r *messageReply) Replace(ctx context.Context, card chat.Card) error {
	if r.command {
		return errWrongAnswer
	}
	r.receipt.ack()
	switch {
	case r.usable():
		return r.respond(ctx, response{message: r.w.render(card), Replace: true})
	case r.pressed.ID != "":
		return r.w.Edit(ctx, r.pressed, card)
	}
	_, err := r.Private(ctx, card)
	return err
}

func (r *messageReply) usable() bool { return r.url != "" && r.uses < responseURLUses }

func (r *messageReply) respond(ctx context.Context, answer response) error {
	r.uses++
	return writeError(r.channel, discreet(responseURL, r.w.network.respond(ctx, r.url, answer)))
}

// respond posts to a response_url. slack-go's own call ignores the answer's body, which is where a refusal is.
func (n *network) respond(ctx context.Context, address string, answer response) error {
	body, err := json.Marshal(answer)
	if err != nil {
		return err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, address, bytes.NewReader(body))
	if err != nil {
		return err
	}
	request.Header.Set("Content-Type", "application/json; charset=utf-8")
	reply, err := n.client.Do(request)
	if err != nil {
		return err
	}
	defer reply.Body.Close()
	if body, err = io.ReadAll(io.LimitReader(reply.Body, 4<<10)); err != nil {
		return err
	}

	// The verdict is a bare word or an object, depending on what the URL belongs to.
	var verdict slackgo.SlackResponse
	if json.Unmarshal(body, &verdict) != nil {
		verdict.Error = string(bytes.TrimSpace(body))
		verdict.Ok = verdict.Error == "ok" || verdict.Error == ""
	}
	seconds, err := strconv.Atoi(reply.Header.Get("Retry-After"))
	switch {
	case reply.StatusCode == http.StatusTooManyRequests && err == nil:
		return &slackgo.RateLimitedError{RetryAfter: time.Duration(seconds) * time.Second}
	case reply.StatusCode == http.StatusOK && verdict.Ok:
		return nil
	case !verdict.Ok && errorCode.MatchString(verdict.Error):
		return verdict.Err()
	}
	return slackgo.StatusCodeError{Code: reply.StatusCode}
}
