package commands

import (
	"context"
	"errors"

	"handplay/bot/chat"
	"handplay/bot/refusal"
	"handplay/bot/request"
	"handplay/store"
)

// actIn has the rest of a request act in a channel that its sender chose. With none, it stays where it was made.
func actIn(req *request.Request, channel chat.ChannelID) error {
	if channel == "" || channel == req.In.Channel {
		return nil
	}
	if req.Servers.ChannelGone(store.ChannelID(channel)) {
		return refusal.UnseenChannel
	}
	in := &req.In
	in.Channel, in.Parent, in.Reach, in.CannotPost, in.Reply = channel, "", chat.InServer, nil, privateOnly{in.Reply}
	return nil
}

// privateOnly keeps what is meant for another channel out of the one in which the input was made.
type privateOnly struct{ chat.Responder }

func (privateOnly) Announce(context.Context, chat.Card) (chat.Message, error) {
	return chat.Message{}, errors.ErrUnsupported
}
