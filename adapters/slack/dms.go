package slack

import (
	"context"
	"net/url"
)

// learnDM notes a user's DM with the bot. It skips a channel that is no DM.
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
	opened, err := ask[struct{ Channel identified }](ctx, w, apiCall{method: openDM, user: user}, url.Values{"users": {user}})
	if err := confirmed(opened.Channel.ID, err); err != nil {
		return "", err
	}
	w.learnDM(user, opened.Channel.ID)
	return opened.Channel.ID, nil
}
