package discord

import (
	"context"
	"time"

	"github.com/bwmarrin/discordgo"

	"handplay/adapters/discord/rest"
	"handplay/bot/chat"
)

// How long the outcome of looking up a channel is cached, so that members cannot spend the rate limit on it.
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
	err := a.rest.Do(ctx, rest.Call{Route: "look up a channel", Major: id, Key: id}, func(s *discordgo.Session) error { return errorOf(s.Channel(id)) })
	switch code := rest.AsAPIError(err).Code; {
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
	err := a.rest.Do(ctx, rest.Call{Route: "look up a server", Major: id, Key: id}, func(s *discordgo.Session) error { return errorOf(s.Guild(id)) })
	if code := rest.AsAPIError(err).Code; code == discordgo.ErrCodeUnknownGuild || code == discordgo.ErrCodeMissingAccess {
		return false, nil
	}
	return err == nil, err
}
