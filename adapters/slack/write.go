package slack

import (
	"cmp"
	"context"
	"encoding/json"
	"net/url"

	"handplay/bot/chat"
)

// Post implements chat.Platform. Slack cannot drop a repeat, so the key only holds a place in the queue.
func (a *Adapter) Post(ctx context.Context, channel chat.ChannelID, key string, card chat.Card) (chat.Message, error) {
	return a.postTo(ctx, string(channel), "", key, card)
}

// PostDirect implements chat.Platform. Posting to the user's id spares a call to open the DM.
func (a *Adapter) PostDirect(ctx context.Context, user chat.UserID, key string, card chat.Card) (chat.Message, error) {
	return a.postTo(ctx, string(user), "", key, card)
}

// PostUnder posts in the thread of a message.
func (a *Adapter) PostUnder(ctx context.Context, parent chat.Message, key string, card chat.Card) (chat.Message, error) {
	return a.postTo(ctx, string(parent.Channel), string(parent.ID), key, card)
}

func (a *Adapter) postTo(ctx context.Context, id, thread, key string, card chat.Card) (chat.Message, error) {
	server, target := unscoped(id)
	w, err := a.workspace(ctx, server)
	if err != nil {
		return chat.Message{}, err
	}
	return w.post(ctx, target, thread, key, card)
}

// posted is all that is read of the reply to a write.
type posted struct {
	Channel string `json:"channel"`
	TS      string `json:"ts"`
}

// write takes one token for all styles: a fallback that had to queue again would never go.
func (w *workspace) write(ctx context.Context, c apiCall, card chat.Card, args func(style) url.Values) (reply posted, err error) {
	c.urgency = card.Urgency
	err = w.spend(c, func() error {
		return w.withFigureFallback(card, func(s style) error {
			if err != nil {
				w.limits.charge(w.server, c)
			}
			reply, err = call[posted](ctx, w.network, w.Token, c.method, args(s))
			return err
		})
	})
	return reply, err
}

// post writes to a channel, or to a user's DM. The thread is a message's ts, or empty.
func (w *workspace) post(ctx context.Context, target, thread, key string, card chat.Card) (chat.Message, error) {
	reply, err := w.write(ctx, apiCall{method: postMessage, channel: w.limitTarget(target), key: key}, card, func(s style) url.Values {
		args := w.renderPost(card, s).args(target)
		if thread != "" {
			args.Set("thread_ts", thread)
		}
		return args
	})
	if refusedWith(err, "channel_not_found") {
		w.invalidateChannel(target)
	}
	if err := confirmed(reply.TS, err); err != nil {
		return chat.Message{}, writeError(w.limitTarget(target), err)
	}
	w.observe(reply.TS)
	if isUser(target) {
		w.learnDM(target, reply.Channel)
	}
	return w.message(cmp.Or(reply.Channel, target), reply.TS), nil
}

// limitTarget gives a DM one name, its user's id, however it is addressed.
func (w *workspace) limitTarget(target string) string {
	if !isDM(target) {
		return target
	}
	user, _ := w.dms.Get(scoped[string](w.server, target))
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
		return &chat.PermanentError{Reason: chat.ChannelClosed}
	}
	return writeError(channel, err)
}

func (w *workspace) update(ctx context.Context, channel, ts string, card chat.Card) error {
	_, err := w.write(ctx, apiCall{method: updateMessage, key: channel + ts}, card, func(s style) url.Values {
		args := w.render(card, s).args(channel)
		args.Set("ts", ts)
		return args
	})
	return err
}

// Delete removes one of the bot's messages.
func (a *Adapter) Delete(ctx context.Context, message chat.Message) error {
	server, channel := unscoped(message.Channel)
	w, err := a.workspace(ctx, server)
	if err != nil {
		return err
	}
	ts := string(message.ID)
	_, err = ask[struct{}](ctx, w, apiCall{method: deleteMessage, key: channel + ts}, url.Values{"channel": {channel}, "ts": {ts}})
	return writeError(w.limitTarget(channel), err)
}

func (w *workspace) join(ctx context.Context, channel string) error {
	_, err := ask[struct{}](ctx, w, apiCall{method: joinChannel}, url.Values{"channel": {channel}})
	return err
}

func (w *workspace) message(channel, ts string) chat.Message {
	return chat.Message{Channel: scoped[chat.ChannelID](w.server, channel), ID: chat.MessageID(ts)}
}

func (m message) args(channel string) url.Values {
	args := url.Values{
		"channel": {channel}, "text": {m.Text},
		"mrkdwn": {"false"}, "parse": {"none"}, "unfurl_links": {"false"}, "unfurl_media": {"false"},
	}
	if len(m.Blocks) > 0 {
		blocks, _ := json.Marshal(m.Blocks) // strings, numbers and booleans always encode
		args.Set("blocks", string(blocks))
	}
	return args
}
