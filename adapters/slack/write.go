package slack

import (
	"cmp"
	"context"

	slackgo "github.com/slack-go/slack"

	"handplay/bot/chat"
)

// Post implements chat.Platform. Slack cannot drop a repeat, so the key only holds a place in the queue.
func (a *Adapter) Post(ctx context.Context, channel chat.ChannelID, key string, card chat.Card) (chat.Message, error) {
	return a.postTo(ctx, string(channel), key, card)
}

// PostDirect implements chat.Platform. Posting to the user's id spares a call to open the DM.
func (a *Adapter) PostDirect(ctx context.Context, user chat.UserID, key string, card chat.Card) (chat.Message, error) {
	return a.postTo(ctx, string(user), key, card)
}

func (a *Adapter) postTo(ctx context.Context, id, key string, card chat.Card) (chat.Message, error) {
	server, target := unscoped(id)
	w, err := a.workspace(ctx, server)
	if err != nil {
		return chat.Message{}, err
	}
	return w.post(ctx, target, key, card)
}

// post writes to a channel, or to a user's DM.
func (w *workspace) post(ctx context.Context, target, key string, card chat.Card) (chat.Message, error) {
	var channel, ts string
	err := w.spend(claim{method: postMessage, channel: w.counted(target), ticket: key}, func() (err error) {
		channel, ts, err = w.api.PostMessageContext(ctx, target, w.renderPost(card, !isUser(target) && !isDM(target)).options()...)
		return confirmed(ts, err)
	})
	if err != nil {
		return chat.Message{}, writeError(w.counted(target), err)
	}
	if isUser(target) {
		w.learnDM(target, channel)
	}
	return w.message(cmp.Or(channel, target), ts), nil
}

// counted gives a DM one name, its user's id, however it is addressed.
func (w *workspace) counted(target string) string {
	if !isDM(target) {
		return target
	}
	user, _ := w.dms.get(scoped[string](w.server, target))
	return cmp.Or(user, target)
}

// Edit implements chat.Platform.
func (a *Adapter) Edit(ctx context.Context, message chat.Message, card chat.Card) error {
	server, channel := unscoped(message.Channel)
	w, err := a.workspace(ctx, server)
	if err != nil {
		return err
	}
	err = w.update(ctx, channel, string(message.ID), card)
	if !isDM(channel) && refusedWith(err, "not_in_channel", "channel_not_found", "cant_update_message") {
		// Slack does not say whether leave to post in any public channel covers edits there, or how it would refuse one.
		switch notJoined := w.join(ctx, channel); {
		case notJoined == nil:
			err = w.update(ctx, channel, string(message.ID), card)
		case refusedWith(err, "not_in_channel"):
			err = notJoined
		}
	}
	if refusedWith(err, "channel_not_found") {
		// The bot has posted there, so the channel is deleted or the bot was put out.
		return &chat.Barrier{Kind: chat.ChannelClosed}
	}
	return writeError(channel, err)
}

func (w *workspace) update(ctx context.Context, channel, ts string, card chat.Card) error {
	return w.spend(claim{method: updateMessage, ticket: channel + ts}, func() error {
		_, ts, _, err := w.api.UpdateMessageContext(ctx, channel, ts, w.render(card).options()...)
		return confirmed(ts, err)
	})
}

func (w *workspace) join(ctx context.Context, channel string) error {
	return w.spend(claim{method: joinChannel}, func() error {
		_, _, _, err := w.api.JoinConversationContext(ctx, channel)
		return err
	})
}

// confirmed asks for proof of a write, since slack-go takes {"ok":false} for success.
func confirmed(proof string, err error) error {
	if err == nil && proof == "" {
		return errUnreadable
	}
	return err
}

func (w *workspace) message(channel, ts string) chat.Message {
	return chat.Message{Channel: scoped[chat.ChannelID](w.server, channel), ID: chat.MessageID(ts)}
}

func (m message) options() []slackgo.MsgOption {
	return []slackgo.MsgOption{
		slackgo.MsgOptionText(m.Text, false), slackgo.MsgOptionBlocks(m.Blocks...),
		slackgo.MsgOptionDisableMarkdown(), slackgo.MsgOptionParse(false),
		slackgo.MsgOptionDisableLinkUnfurl(), slackgo.MsgOptionDisableMediaUnfurl(),
	}
}
