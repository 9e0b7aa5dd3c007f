package discord

import (
	"context"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"

	"handplay/adapters/discord/rest"
	"handplay/bot/chat"
)

// How long the outcome of looking up a channel stands, so that members cannot spend the rate limit on it.
const (
	lookupLife       = time.Minute
	failedLookupLife = 5 * time.Second
)

type channelLookup struct {
	exists bool
	err    error
	until  time.Time
}

// HasChannel implements chat.Directory.
func (a *Adapter) HasChannel(ctx context.Context, channel chat.ChannelID) (bool, error) {
	shared := a.lookups.DoChan(string(channel), func() (any, error) {
		found, _ := a.channels.Get(channel)
		if time.Now().After(found.until) {
			found = a.lookUpChannel(ctx, channel)
			a.channels.Add(channel, found)
		}
		return found.exists, found.err
	})
	select {
	case result := <-shared:
		return result.Val == true, result.Err
	case <-ctx.Done():
		return false, ctx.Err()
	}
}

func (a *Adapter) lookUpChannel(ctx context.Context, channel chat.ChannelID) channelLookup {
	id, _ := splitChannel(channel)
	_, err := a.rest.Send(ctx, rest.Call{Route: "look up a channel", Method: http.MethodGet, Path: "/channels/" + id, Major: id, Ticket: id})
	switch code := rest.RefusalIn(err).Code; {
	case code == discordgo.ErrCodeUnknownChannel:
		return channelLookup{until: time.Now().Add(lookupLife)}
	case err == nil, code == discordgo.ErrCodeMissingAccess: // hidden is not gone
		return channelLookup{exists: true, until: time.Now().Add(lookupLife)}
	}
	return channelLookup{err: err, until: time.Now().Add(failedLookupLife)}
}

// Installed implements chat.Platform.
func (a *Adapter) Installed(ctx context.Context, server chat.ServerID) (bool, error) {
	id := string(server)
	_, err := a.rest.Send(ctx, rest.Call{Route: "look up a server", Method: http.MethodGet, Path: "/guilds/" + id, Major: id, Ticket: id})
	if code := rest.RefusalIn(err).Code; code == discordgo.ErrCodeUnknownGuild || code == discordgo.ErrCodeMissingAccess {
		return false, nil
	}
	return err == nil, err
}
