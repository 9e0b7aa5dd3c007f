package slack

import (
	"context"
	"net/url"
	"strings"

	"handplay/bot/chat"
)

// learnDM notes a user's DM with the bot. It passes over a channel that is no DM.
func (w *workspace) learnDM(user, channel string) {
	if isDM(channel) {
		w.dms.Add(scoped[string](w.server, user), channel)
		w.dms.Add(scoped[string](w.server, channel), user)
	}
}

// dmWith returns the id of the user's DM with the bot.
func (w *workspace) dmWith(ctx context.Context, user string) (string, error) {
	if channel, ok := w.dms.Get(scoped[string](w.server, user)); ok {
		return channel, nil
	}
	opened, err := ask[struct{ Channel identified }](ctx, w, claim{method: openDM, by: user}, url.Values{"users": {user}})
	if err := confirmed(opened.Channel.ID, err); err != nil {
		return "", err
	}
	w.learnDM(user, opened.Channel.ID)
	return opened.Channel.ID, nil
}

// locate says where an input was made. Slack names every DM alike, so the
// bot's own is known only by its id.
func (w *workspace) locate(ctx context.Context, input *chat.Input, channel, name string) {
	input.Channel = scoped[chat.ChannelID](w.server, channel)
	w.sight(input.User.ID, input.Channel)
	betweenPeople := strings.HasPrefix(name, "mpdm-")
	if isDM(channel) {
		own, err := w.dmWith(ctx, bare(input.User.ID))
		if input.Reach = chat.AsGuest; own == channel {
			input.Reach = chat.InBotDM
		}
		betweenPeople = err == nil && !input.Direct() // when in doubt, a post will tell
	}
	if betweenPeople {
		input.Reach, input.Barrier = chat.AsGuest, &chat.Barrier{Kind: chat.BetweenPeople}
	}
}
