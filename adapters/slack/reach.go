package slack

import (
	"context"
	"strings"

	"handplay/bot/chat"
)

// locate says where an input was made.
func (r *messageReply) locate(ctx context.Context, input *chat.Input, name string) {
	input.Channel, input.Reach = scoped[chat.ChannelID](r.w.server, r.channel), r.reach(ctx, name)
	r.guest = input.Reach == chat.AsGuest
	r.w.sight(input.User.ID, input.Channel)
}

func (r *messageReply) reach(ctx context.Context, name string) chat.Reach {
	switch {
	case isDM(r.channel):
		// Slack names every DM alike. One that is not known to be the bot's own may have another reader.
		if own, _ := r.w.dmWith(ctx, r.userID); own == r.channel {
			return chat.InBotDM
		}
		return chat.AsGuest
	case strings.HasPrefix(name, "mpdm-"), r.shutOut(ctx, name):
		return chat.AsGuest
	}
	return chat.InServer
}

// shutOut reports whether the channel is a private one that lacks the bot. Slack
// is asked only if the channel looks private, or has been hidden from the bot before.
func (r *messageReply) shutOut(ctx context.Context, name string) bool {
	known, seen := r.w.channels.Get(scoped[chat.ChannelID](r.w.server, r.channel))
	hidden := seen && !known.exists
	suspect := hidden || name == "privategroup" || strings.HasPrefix(r.channel, "G")
	// A command may come straight after an /invite.
	if !suspect || r.w.config.Now().Before(known.stale) && (!hidden || !r.command) {
		return hidden
	}
	exists, err := r.w.lookUpChannel(ctx, r.channel, r.userID)
	if err != nil {
		return hidden // when in doubt, a post will tell
	}
	return !exists
}
