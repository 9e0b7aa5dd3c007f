package slack

import (
	"context"
	"errors"
	"strings"

	"handplay/bot/chat"
)

// Channel reads a channel's id as a host types it: "C123", or with its workspace's as "T123/C123".
func (a *Adapter) Channel(ctx context.Context, typed string) (chat.ChannelID, error) {
	if strings.Contains(typed, "/") {
		return chat.ChannelID(typed), nil
	}
	if a.installs != nil {
		return "", errors.New("the bot serves many workspaces, so put the workspace's id in front of the channel's, as in T123/C123")
	}
	w, err := a.singleWorkspace(ctx)
	if err != nil {
		return "", err
	}
	return scoped[chat.ChannelID](w.server, typed), nil
}
