package slack

import (
	"context"
	"net/url"
	"time"

	"handplay/bot/chat"
)

// channelLife is how long what Slack says of a channel is cached.
const channelLife = 30 * time.Second

// linkReserve is how much of the chat.getPermalink rate limit a check for a deleted
// message must leave to lookups of channels, and to the checks of more urgent messages.
var linkReserve = [...]int{chat.PlayerWaits: 30, chat.ResultWaits: 50, chat.SpectatorsWait: 70, chat.NobodyWaits: 90}

type knownChannel struct {
	exists bool
	stale  time.Time
}

// HasChannel implements chat.Directory. Slack hides a private channel that the bot is not in, so that counts as gone.
func (a *Adapter) HasChannel(ctx context.Context, id chat.ChannelID) (bool, error) {
	if known, _ := a.channels.Get(id); a.config.Now().Before(known.stale) {
		return known.exists, nil
	}
	server, channel := unscoped(id)
	w, err := a.workspace(ctx, server)
	if err != nil {
		return false, err
	}
	return w.lookUpChannel(ctx, channel, "")
}

// lookUpChannel asks Slack, within the share of any user named, and caches the answer.
func (w *workspace) lookUpChannel(ctx context.Context, channel, user string) (bool, error) {
	exists, err := w.findChannel(ctx, channel, user)
	if err == nil && !exists {
		exists, err = w.findChannel(ctx, channel, user) // Slack can say so once in passing
	}
	if err == nil {
		w.channels.Add(scoped[chat.ChannelID](w.server, channel), knownChannel{exists, w.config.Now().Add(channelLife)})
	}
	return exists, err
}

// invalidateChannel has the next input from a channel look it up.
func (w *workspace) invalidateChannel(channel string) {
	w.channels.Add(scoped[chat.ChannelID](w.server, channel), knownChannel{})
}

// findChannel asks for a link to a message that never was. That needs no scope, and the refusal says which part is missing.
func (w *workspace) findChannel(ctx context.Context, channel, user string) (bool, error) {
	_, err := ask[struct{}](ctx, w, apiCall{method: getPermalink, user: user}, url.Values{"channel": {channel}, "message_ts": {"1000000000.000000"}})
	switch {
	case err == nil || refusedWith(err, "message_not_found"):
		return true, nil
	case refusedWith(err, "channel_not_found"):
		return false, nil
	}
	return false, err
}

// seemsDeleted asks for a link to a message, which spends none of the workspace's edits. It reports false when it cannot tell.
func (w *workspace) seemsDeleted(ctx context.Context, message chat.Message, urgency chat.Urgency) bool {
	ctx, cancel := context.WithTimeout(ctx, 2*time.Second) // the message's next edit waits for this
	defer cancel()
	_, channel := unscoped(message.Channel)
	_, err := ask[struct{}](ctx, w, apiCall{method: getPermalink, spare: linkReserve[urgency]}, url.Values{"channel": {channel}, "message_ts": {string(message.ID)}})
	return refusedWith(err, "message_not_found")
}
