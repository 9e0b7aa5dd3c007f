package servers

import (
	"slices"

	"handplay/bot/chat"
	"handplay/bot/refusal"
	"handplay/bot/txn"
	"handplay/store"
)

const maxChannels = 50

// ChannelChange is a change to where games may start, as the command spells it.
type ChannelChange string

// The changes.
const (
	AddChannel    ChannelChange = "add"
	RemoveChannel ChannelChange = "remove"
	AllChannels   ChannelChange = "all"
)

// CheckChannel refuses a channel, or a thread of one, in which a server lets no game start.
func CheckChannel(server *store.Server, channel, parent store.ChannelID) error {
	if len(server.Channels) == 0 || slices.Contains(server.Channels, channel) || slices.Contains(server.Channels, parent) {
		return nil
	}
	return &refusal.Refusal{Code: refusal.WrongChannel, Channels: server.Channels}
}

// ChangeChannels changes where games may start.
func (a Admin) ChangeChannels(change ChannelChange, channel store.ChannelID) error {
	entry := store.LogEntry{Channel: channel}
	switch list := &a.Record.Channels; {
	case change == AllChannels:
		*list, entry = nil, store.LogEntry{Action: store.DidAllowAll}
	case change == AddChannel && len(*list) >= maxChannels:
		return refusal.ListFull.Past(maxChannels)
	case change == AddChannel:
		txn.Include(list, channel)
		entry.Action = store.DidAllow
	case change != RemoveChannel:
		return refusal.UnknownButton
	case !slices.Contains(*list, channel):
		return refusal.NotListed
	case len(*list) == 1:
		return refusal.LastChannel
	default:
		*list, entry.Action = txn.Without(*list, channel), store.DidDisallow
	}
	return a.Log(entry)
}

// ChannelGone reports whether the platform says that a channel is gone, or hidden from the bot.
func (m Maintenance) ChannelGone(channel store.ChannelID) bool {
	ctx, cancel := askContext()
	defer cancel()
	there, err := m.Platform.HasChannel(ctx, chat.ChannelID(channel))
	return !there && err == nil
}

// DropDeleted takes off a server's list any of these channels that are gone, and returns the rest.
func (m Maintenance) DropDeleted(key store.ServerKey, listed []store.ChannelID) ([]store.ChannelID, error) {
	gone := slices.DeleteFunc(slices.Clone(listed), func(channel store.ChannelID) bool { return !m.ChannelGone(channel) })
	if len(gone) == 0 {
		return listed, nil
	}
	return txn.Without(slices.Clone(listed), gone...), m.change(key, func(_ *txn.Update, server *store.Server) error {
		server.Channels = txn.Without(server.Channels, gone...)
		return nil
	})
}
