package discord

import (
	"cmp"

	"github.com/bwmarrin/discordgo"

	"handplay/bot/chat"
)

// These types hold only the parts of Discord's events that the adapter reads.

type user struct {
	ID         chat.UserID `json:"id"`
	Username   string      `json:"username"`
	GlobalName string      `json:"global_name"`
	Bot        bool        `json:"bot"`
}

func (u user) toChat(self chat.UserID) chat.User {
	return chat.User{ID: u.ID, Name: cmp.Or(u.GlobalName, u.Username), Bot: u.Bot || u.ID == self, Self: u.ID == self}
}

type channel struct {
	ID       string                `json:"id"`
	Type     discordgo.ChannelType `json:"type"`
	ParentID chat.ChannelID        `json:"parent_id"` // of any other channel than a thread, its category
	Thread   struct {
		Locked bool `json:"locked"`
	} `json:"thread_metadata"`
}

func (c channel) isThread() bool { return (&discordgo.Channel{Type: c.Type}).IsThread() }

type interaction struct {
	ID             string                    `json:"id"`
	ApplicationID  string                    `json:"application_id"`
	Type           discordgo.InteractionType `json:"type"`
	Token          string                    `json:"token"`
	GuildID        chat.ServerID             `json:"guild_id"`
	ChannelID      string                    `json:"channel_id"`
	Channel        channel                   `json:"channel"`
	AppPermissions permissions               `json:"app_permissions,string"`
	User           user                      `json:"user"`
	Member         struct {
		User        user        `json:"user"`
		Permissions permissions `json:"permissions,string"`
	} `json:"member"`
	Message struct {
		ID    chat.MessageID         `json:"id"`
		Flags discordgo.MessageFlags `json:"flags"`
	} `json:"message"`
	Data interactionData `json:"data"`
}

type interactionData struct {
	CustomID chat.ButtonID `json:"custom_id"`
	Name     string        `json:"name"`
	TargetID chat.UserID   `json:"target_id"`
	Options  []givenOption `json:"options"`
	Resolved resolved      `json:"resolved"`
}

type givenOption struct {
	Name    string        `json:"name"`
	Value   string        `json:"value"`
	Focused bool          `json:"focused"`
	Options []givenOption `json:"options"`
}

// resolved describes what an input mentions.
type resolved struct {
	Users    map[chat.UserID]user `json:"users"`
	Roles    map[string]named     `json:"roles"`
	Channels map[string]named     `json:"channels"`
}

type named struct {
	Name string `json:"name"`
}

type typedMessage struct {
	ID        string                `json:"id"`
	Type      discordgo.MessageType `json:"type"`
	GuildID   string                `json:"guild_id"`
	ChannelID string                `json:"channel_id"`
	Author    user                  `json:"author"`
	Content   string                `json:"content"`
	Mentions  []user                `json:"mentions"`
}

type guild struct {
	ID          chat.ServerID `json:"id"`
	Unavailable bool          `json:"unavailable"`
}

type ready struct {
	SessionID string  `json:"session_id"`
	ResumeURL string  `json:"resume_gateway_url"`
	User      user    `json:"user"`
	Guilds    []guild `json:"guilds"`
}
