package discord

import (
	"slices"

	"github.com/bwmarrin/discordgo"

	"handplay/bot/chat"
)

// joinedGuild is what the adapter reads of a server to which the bot has just been added.
type joinedGuild struct {
	ID            string               `json:"id"`
	Locale        chat.Locale          `json:"preferred_locale"`
	Features      []string             `json:"features"`
	SystemChannel string               `json:"system_channel_id"`
	Roles         []*discordgo.Role    `json:"roles"`
	Members       []*discordgo.Member  `json:"members"` // the bot is among them
	Channels      []*discordgo.Channel `json:"channels"`
}

// welcomeChannel is the system channel if the bot may write there, and otherwise empty.
func (g *joinedGuild) welcomeChannel(self chat.UserID) chat.ChannelID {
	at := slices.IndexFunc(g.Channels, func(c *discordgo.Channel) bool { return c.ID == g.SystemChannel })
	if at < 0 {
		return ""
	}
	system := g.Channels[at]
	system.GuildID = g.ID // this event leaves it out
	state := discordgo.NewState()
	if state.GuildAdd(&discordgo.Guild{ID: g.ID, Roles: g.Roles, Members: g.Members, Channels: []*discordgo.Channel{system}}) != nil {
		return ""
	}
	granted, err := state.UserChannelPermissions(string(self), system.ID)
	if err != nil || !permissions(granted).allow(viewChannel|sendMessages) {
		return ""
	}
	return chat.ChannelID(system.ID)
}
