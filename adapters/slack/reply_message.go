package slack

import (
	"context"
	"errors"

	slackgo "github.com/slack-go/slack"

	"handplay/bot/chat"
)

// messageReply answers a command, or a press on a message.
type messageReply struct {
	responder
	url     *replyURL
	channel string
	thread  string // the ts of its first message, for a press in a thread
	command bool
	reach   chat.Reach
	pressed chat.Message // set for a shared message, or one in a DM
	// onEphemeral is set while the ephemeral message that was pressed is the one to edit.
	onEphemeral bool
	// showedEphemeral is set if the last private answer is a new ephemeral message.
	showedEphemeral bool
}

// response is a message sent in an ack or to a response_url. Slack's defaults
// differ between the two, and a wrong one would publish a pick, so all is stated.
type response struct {
	message
	Type        string `json:"response_type,omitempty"`
	Replace     bool   `json:"replace_original"`
	Thread      string `json:"thread_ts,omitempty"`
	UnfurlLinks bool   `json:"unfurl_links"`
	UnfurlMedia bool   `json:"unfurl_media"`
	Markdown    bool   `json:"mrkdwn"`
}

var deleteOriginal = map[string]bool{"delete_original": true}

func privately(m message) response { return response{message: m, Type: slackgo.ResponseTypeEphemeral} }

func notice(text string) response { return privately(message{Text: text}) }

func (r *messageReply) Private(ctx context.Context, card chat.Card) (chat.Message, error) {
	card, err := r.sendFile(ctx, card)
	if err != nil {
		return chat.Message{}, err
	}
	if r.showFigure(ctx, card) || r.showInAck(card) {
		r.showedEphemeral = true
		return chat.Message{}, nil
	}
	r.pending.ack()
	return chat.Message{}, r.showPrivately(ctx, card)
}

func (r *messageReply) showInAck(card chat.Card) bool {
	return r.command && r.pending.sender.intact() && ackWith(r.pending, privately(r.w.render(card, rich)))
}

// showFigure reports whether it showed a card with a native table or chart. That takes the Web API, so the bot must be able to post there.
func (r *messageReply) showFigure(ctx context.Context, card chat.Card) bool {
	if r.isGuest() || !hasFigure(card) {
		return false
	}
	r.pending.ack()
	return r.postEphemeral(ctx, r.w.render(card, native)) == nil
}

func (r *messageReply) showPrivately(ctx context.Context, card chat.Card) error {
	err := r.w.withFallback(func(s style) error { return r.sendEphemeral(ctx, r.w.render(card, s)) })
	r.showedEphemeral = err == nil
	if rejected(err) && r.sendEphemeral(ctx, message{Text: apology.In(r.locale)}) == nil {
		return err
	}
	return r.orByDM(ctx, card, err)
}

// sendEphemeral shows a message to the user alone, where they are looking. Only the Web API is promised to do so in a thread.
func (r *messageReply) sendEphemeral(ctx context.Context, m message) error {
	if r.thread != "" && r.postEphemeral(ctx, m) == nil {
		return nil
	}
	if r.usable() {
		answer := privately(m)
		answer.Thread = r.thread
		if err := r.respond(ctx, answer); err == nil || rejected(err) {
			return err
		}
	}
	return r.postEphemeral(ctx, m)
}

func (r *messageReply) postEphemeral(ctx context.Context, m message) error {
	args := m.args(r.channel)
	args.Set("user", r.userID)
	if r.thread != "" {
		args.Set("thread_ts", r.thread)
	}
	_, err := ask[struct{}](ctx, r.w, apiCall{method: postEphemeral, user: r.userID}, args)
	return writeError(r.channel, err)
}

// Replace leaves a posted message that it could not replace to the bot, which edits it later.
func (r *messageReply) Replace(ctx context.Context, card chat.Card) error {
	if r.command {
		return errWrongAnswer
	}
	r.pending.ack()
	isPosted := r.pressed.ID != ""
	if !isPosted && r.showFigure(ctx, card) { // the Web API cannot edit a private answer
		r.onEphemeral, r.showedEphemeral = false, true
		_ = r.respond(ctx, deleteOriginal) // at worst the old page stays above the new
		return nil
	}
	if r.usable() {
		err := r.w.withFallback(func(s style) error { return r.respond(ctx, response{message: r.w.render(card, s), Replace: true}) })
		if err == nil || isPosted && !rejected(err) && !errors.Is(err, chat.ErrTokenSpent) {
			return err
		}
	}
	switch {
	case !isPosted:
		r.onEphemeral = false
		return r.showPrivately(ctx, card)
	case r.isGuest():
		return chat.ErrTokenSpent
	}
	return r.w.Edit(ctx, r.pressed, card)
}

// Announce is for a guest, who has no other way to post. An ack would publish the typed command too.
func (r *messageReply) Announce(ctx context.Context, card chat.Card) (chat.Message, error) {
	if !r.isGuest() {
		return r.responder.Announce(ctx, card)
	}
	r.pending.ack()
	r.pressed, r.onEphemeral = chat.Message{}, false // the URL edits the pressed message, and never the new one
	err := r.w.withFallback(func(s style) error {
		return r.respond(ctx, response{message: r.w.renderPost(card, s), Type: slackgo.ResponseTypeInChannel})
	})
	return r.w.message(r.channel, string(chat.UnknownMessage)), err
}

// Ask opens a form that remembers this press.
func (r *messageReply) Ask(ctx context.Context, form chat.Form) error {
	if r.command {
		return errWrongAnswer
	}
	r.pending.ack()
	origin := formOrigin{On: chat.Posted, Channel: r.channel, Thread: r.thread, Reach: r.reach, URL: r.url.address, Expires: r.url.expires}
	if r.onEphemeral {
		origin.On = chat.Private
	}
	_, err := r.openModal(ctx, renderForm(form, r.w.sealOrigin(r.locale, origin)))
	return r.reportRejectionByDM(ctx, err)
}

// isGuest reports whether the Web API can write nothing in the channel.
func (r *messageReply) isGuest() bool { return r.reach == chat.AsGuest }

func (r *messageReply) usable() bool { return r.url.Left() > 0 }

// Remove implements chat.Responder.
func (r *messageReply) Remove(ctx context.Context) error {
	if r.pressed.ID == "" {
		return errWrongAnswer
	}
	r.pending.ack()
	r.pressed = chat.Message{}
	return r.respond(ctx, deleteOriginal)
}

// EditToken returns a token for the message that was pressed, shared or ephemeral.
func (r *messageReply) EditToken() chat.EditToken {
	if r.pressed.ID == "" && !r.onEphemeral || !r.usable() {
		return nil
	}
	token := &editToken{replyURL: r.url}
	if !r.isGuest() && !isDM(r.channel) {
		token.board = r.pressed
	}
	return token
}

// PrivateToken returns a token for the card that Private last showed. Its edits are new ephemeral
// messages: this URL would replace the message that was pressed, and cannot replace a command's answer.
func (r *messageReply) PrivateToken() chat.EditToken {
	if !r.showedEphemeral || !r.usable() {
		return nil
	}
	return &editToken{replyURL: r.url, postsAnew: true, thread: r.thread}
}

func (r *messageReply) respond(ctx context.Context, answer any) error {
	return writeError(r.channel, r.url.send(ctx, answer))
}
