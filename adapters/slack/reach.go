package slack

import (
	"context"
	"strings"
	"sync"
	"time"

	"handplay/bot/chat"
)

// slowLookupTimeout bounds the lookups that decide what an input does: where it was made, and whom it names.
// It outlasts the ack, since a late answer is better than a match that its opponent cannot see.
const slowLookupTimeout = 5 * time.Second

// newInput looks up the sender, the place and any people in a command's text, all at once.
func (r *messageReply) newInput(ctx context.Context, id, username, channelName, typed string) (input chat.Input, text chat.Text) {
	quick, cancel := context.WithDeadline(ctx, r.pending.arrived.Add(lookupTimeout))
	defer cancel()
	slow, cancel := context.WithDeadline(context.WithoutCancel(ctx), r.pending.arrived.Add(slowLookupTimeout))
	defer cancel()

	var lookups sync.WaitGroup
	lookups.Go(func() { input = r.begin(quick, id, username) })
	if typed != "" {
		lookups.Go(func() { text = r.w.readText(slow, r.userID, typed) })
	}
	reach := r.reach(slow, channelName)
	lookups.Wait()

	input.Channel, input.Reach, input.Reply = scoped[chat.ChannelID](r.w.server, r.channel), reach, r
	r.guest = reach == chat.AsGuest
	r.w.markSeen(input.User.ID, input.Channel)
	r.w.markUnseen(text.Mentions, input.Channel)
	return input, text
}

func (r *messageReply) reach(ctx context.Context, channelName string) chat.Reach {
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
