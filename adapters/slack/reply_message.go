package slack

import (
	"context"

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
	args := answer.args(r.channel)
	args.Set("user", r.userID)
	_, err = ask[struct{}](ctx, r.w, claim{method: postEphemeral, by: r.userID}, args)
	return chat.Message{}, writeError(r.channel, err)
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

// Remove implements chat.Remover.
func (r *messageReply) Remove(ctx context.Context) error {
	if r.pressed.ID == "" {
		return errWrongAnswer
	}
	r.receipt.ack()
	return r.respond(ctx, map[string]bool{"delete_original": true})
}

func (r *messageReply) respond(ctx context.Context, answer any) error {
	r.uses++
	return writeError(r.channel, r.w.network.respond(ctx, r.url, answer))
}
