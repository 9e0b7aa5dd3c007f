package discord

import (
	"github.com/bwmarrin/discordgo"

	"handplay/bot/chat"
)

// permissions is a set of Discord's permission bits.
type permissions uint64

const (
	administrator permissions = discordgo.PermissionAdministrator
	manageServer  permissions = discordgo.PermissionManageServer
	manageThreads permissions = discordgo.PermissionManageThreads
	viewChannel   permissions = discordgo.PermissionViewChannel
	sendMessages  permissions = discordgo.PermissionSendMessages
	sendInThreads permissions = discordgo.PermissionSendMessagesInThreads
	startThreads  permissions = discordgo.PermissionCreatePublicThreads
	connect       permissions = discordgo.PermissionVoiceConnect
	attachFiles   permissions = discordgo.PermissionAttachFiles

	invitePermissions = viewChannel | sendMessages | sendInThreads | attachFiles | startThreads
)

var permissionNames = []struct {
	bit  permissions
	name string
}{
	{viewChannel, "View Channel"},
	{connect, "Connect"},
	{sendMessages, "Send Messages"},
	{sendInThreads, "Send Messages in Threads"},
	{attachFiles, "Attach Files"},
	{startThreads, "Create Public Threads"},
}

// lacking returns those of the wanted permissions that p does not grant.
func (p permissions) lacking(wanted permissions) permissions {
	if p&administrator != 0 {
		return 0
	}
	return wanted &^ p
}

func (p permissions) allow(wanted permissions) bool { return p.lacking(wanted) == 0 }

func (p permissions) names() []string {
	var names []string
	for _, permission := range permissionNames {
		if p&permission.bit != 0 {
			names = append(names, permission.name)
		}
	}
	return names
}

func missing(lacking permissions) *chat.PermanentError {
	return &chat.PermanentError{Reason: chat.NeedsPermission, Permissions: lacking.names()}
}

// toSendIn returns what anyone needs to write in a server's channel.
func toSendIn(in channel) permissions {
	switch {
	case in.isThread():
		return sendInThreads
	case in.isVoice():
		return sendMessages | connect
	}
	return sendMessages
}

// cannotPostIn says what keeps a bot with these permissions from posting a board in a server's channel.
func (p permissions) cannotPostIn(in channel) *chat.PermanentError {
	if lacking := p.lacking(viewChannel | toSendIn(in)); lacking != 0 {
		return missing(lacking)
	}
	if in.Thread.Locked && !p.allow(manageThreads) {
		return &chat.PermanentError{Reason: chat.ChannelClosed}
	}
	return nil
}
