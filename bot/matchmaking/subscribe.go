package matchmaking

import (
	"slices"

	"handplay/bot/people"
	"handplay/bot/refusal"
	"handplay/bot/servers"
	"handplay/bot/txn"
	"handplay/store"
)

// The most subscriptions that there can be in a channel, on a server, and of one player on a server.
const (
	maxInChannel = 200
	maxOnServer  = 1000
	maxOfPlayer  = 10
)

// Channels lists where on a server a player has pings on.
func Channels(r *txn.Reader, server store.ServerKey, player store.PlayerNo) ([]store.ChannelID, error) {
	record, err := load(r, server)
	if err != nil {
		return nil, err
	}
	return channelsOf(record, player), nil
}

func channelsOf(record *store.Matchmaking, player store.PlayerNo) (channels []store.ChannelID) {
	for _, subscriber := range record.Subscribers {
		if subscriber.Player == player {
			channels = append(channels, subscriber.Channel)
		}
	}
	return channels
}

func playersIn(record *store.Matchmaking, channel store.ChannelID) (players []store.PlayerNo) {
	for _, subscriber := range record.Subscribers {
		if subscriber.Channel == channel {
			players = append(players, subscriber.Player)
		}
	}
	return players
}

// Subscribe turns a player's pings on in a channel. parent is the channel that holds it, if it is a thread.
func Subscribe(u *txn.Update, key store.ServerKey, player *store.Player, channel, parent store.ChannelID) error {
	record, err := load(&u.Reader, key)
	if err != nil {
		return err
	}
	server, err := servers.Open(u, key)
	if err != nil {
		return err
	}
	if err := servers.CheckChannel(server, channel, parent); err != nil {
		return err
	}
	switch mine := channelsOf(record, player.No); {
	case people.IsBanned(server, player.Numbers()...):
		return refusal.YouAreBanned
	case slices.Contains(mine, channel):
		return nil
	case len(mine) >= maxOfPlayer:
		return &refusal.Refusal{Code: refusal.TooManyPingChannels, Channels: mine}
	case len(playersIn(record, channel)) >= maxInChannel:
		return refusal.ChannelPingsFull.Past(maxInChannel)
	case len(record.Subscribers) >= maxOnServer:
		return refusal.ServerPingsFull.Past(maxOnServer)
	}
	record.Subscribers = append(record.Subscribers, store.Subscriber{Player: player.No, Channel: channel})
	return save(u, key, record)
}

// Unsubscribe turns a player's pings off in a channel.
func Unsubscribe(u *txn.Update, server store.ServerKey, player store.PlayerNo, channel store.ChannelID) error {
	return remove(u, server, func(s store.Subscriber) bool { return s.Player == player && s.Channel == channel })
}

// UnsubscribeAll turns a player's pings off in every channel of a server.
func UnsubscribeAll(u *txn.Update, server store.ServerKey, player store.PlayerNo) error {
	return remove(u, server, func(s store.Subscriber) bool { return s.Player == player })
}

func remove(u *txn.Update, server store.ServerKey, unwanted func(store.Subscriber) bool) error {
	record, err := load(&u.Reader, server)
	if err != nil || !slices.ContainsFunc(record.Subscribers, unwanted) {
		return err
	}
	record.Subscribers = slices.DeleteFunc(record.Subscribers, unwanted)
	return save(u, server, record)
}
