package slack

import (
	"context"
	"strings"

	"handplay/bot/chat"
)

// newInputIn is newInput for an input that was made in a channel, which is looked up too.
func (r *messageReply) newInputIn(ctx context.Context, id, channelName string, lookups ...lookup) chat.Input {
	input := r.newInput(ctx, id, append(lookups, func(ctx context.Context) { r.reach = r.findReach(ctx, channelName) })...)
	input.Channel, input.Reach, input.Reply = scoped[chat.ChannelID](r.w.server, r.channel), r.reach, r
	r.w.markSeen(input.User.ID, input.Channel)
	return input
}

func (r *messageReply) findReach(ctx context.Context, channelName string) chat.Reach {
	switch {
	case isDM(r.channel):
		// Slack names every DM alike. One that is not known to be the bot's own may have another reader.
		own, err := r.w.dmWith(ctx, r.userID)
		if err != nil {
			own, _ = r.w.dmWith(ctx, r.userID)
		}
		if own == r.channel {
			return chat.InBotDM
		}
		return chat.AsGuest
	case strings.HasPrefix(channelName, "mpdm-"), r.lacksBot(ctx):
		return chat.AsGuest
	}
	return chat.InServer
}

// lacksBot reports whether the channel is a private one that the bot is not in. Neither
// its id nor its name tells, so Slack is asked.
func (r *messageReply) lacksBot(ctx context.Context) bool {
	known, seen := r.w.channels.Get(scoped[chat.ChannelID](r.w.server, r.channel))
	fresh := r.w.config.Now().Before(known.stale)
	if known.exists && (fresh || !r.command) {
		return false // presses are many and must be quick, and a refused post will correct this
	}
	if !known.exists && fresh && !r.command { // a command may come straight after an /invite
		return true
	}
	exists, err := r.w.lookUpChannel(ctx, r.channel, r.userID)
	if err != nil {
		return seen && !known.exists
	}
	return !exists
}
